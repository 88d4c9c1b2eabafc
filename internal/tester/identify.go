package tester

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/clew/clew/internal/kind"
)

// Identify returns the index of the kind whose example the program answers, or -1 with its
// result on each. It pays no heed to t.Kind. A program that is given another puzzle's input
// may hang or eat memory, so all run at once, and the first right answer ends the others.
func (t *Tester) Identify(ctx context.Context, kinds []kind.Judged) (int, []Result, error) {
	results := make([]Result, len(kinds))
	try := func(ctx context.Context, i int) (err error) {
		one := Tester{Cases: Cases{Kind: kinds[i], Encoding: t.Encoding}, Program: t.Program, Reference: t.Reference, Timeout: t.Timeout}
		results[i], err = one.run(ctx, one.Example(), t.Timeout)
		if err == nil && results[i].Verdict == Right {
			return answered(i)
		}
		return err
	}
	group, untilAnswered := errgroup.WithContext(ctx)
	for i := range kinds {
		group.Go(func() error { return try(untilAnswered, i) })
	}
	err := group.Wait()
	for i := range kinds {
		if err == nil && results[i].Verdict == Timeout { // the others may have slowed it
			err = try(ctx, i)
		}
	}
	if i, ok := errors.AsType[answered](err); ok {
		return int(i), nil, nil
	}
	return -1, results, err
}

// answered is the index of a kind, as the error that ends a group of runs.
type answered int

func (answered) Error() string { return "answered" }
