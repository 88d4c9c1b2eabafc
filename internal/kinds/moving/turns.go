package moving

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

func pushesOption(pushes *int) kind.Option {
	return kind.Option{
		Name: "pushes", Help: "allow up to `N` pushes, with a walk after each (default 1)", Value: kind.Number(pushes),
		Label: "Most pushes", Hint: "1", Most: 6,
	}
}

// A task is a puzzle, and the most pushes that its answer may have.
// With more than one, the answer is in turns.
type task struct {
	*moving.Puzzle
	pushes int
}

func (k adapter) parseTask(in kind.Input) (t task, err error) {
	t.pushes = 1
	err = in.Options.Apply(pushesOption(&t.pushes))
	if err == nil {
		t.Puzzle, err = k.parse(in)
	}
	return t, err
}

func (t task) turns(ctx context.Context) ([]moving.Turn, error) {
	turns, err := t.SolveTurns(ctx, t.pushes)
	if errors.Is(err, search.ErrNoPath) {
		err = fmt.Errorf("%w from P to T within %s", err, words.Count(t.pushes, "push"))
	}
	return turns, err
}

type turnJSON struct {
	Push *pushJSON       `json:"push"`
	Path []kind.JSONCell `json:"path"`
}

func (t task) solveInTurns(ctx context.Context, out kind.Output, record kind.Record) error {
	turns, err := t.turns(ctx)
	if out.JSON && (err == nil || errors.Is(err, search.ErrNoPath)) {
		result := struct {
			kind.Record
			Turns []turnJSON `json:"turns"`
		}{Record: record}
		for _, turn := range turns {
			result.Turns = append(result.Turns, turnJSON{newPushJSON(turn.Push), kind.PathJSON(turn.Path)})
		}
		return cmp.Or(out.JSONEncoder().Encode(result), err)
	} else if err != nil {
		return err
	}
	var parts []string
	for _, turn := range turns {
		heading := "no push"
		if turn.Push != nil {
			heading = "push " + turn.Push.String()
		}
		parts = append(parts, heading+"\n"+turn.String())
	}
	_, err = io.WriteString(out.TextWriter(text.UTF8), strings.Join(parts, "\n"))
	return err
}

// checkTurns asks for a path within the pushes allowed, where the statement asks for exactly one path.
func (t task) checkTurns(ctx context.Context, anySize bool) (kind.Verdict, error) {
	broken, answers, err := t.CheckContext(ctx, anySize)
	if err != nil {
		return kind.Verdict{}, err
	}
	turns, err := t.turns(ctx)
	within := "within " + words.Count(t.pushes, "push")
	last := len(broken) - 1 // the statement's rule on paths, unless there is exactly one
	switch {
	case errors.Is(err, search.ErrNoPath):
		broken[last].Message = "no path leads from P to T " + within + "; expected one"
		return kind.Verdict{Broken: broken, Summary: "no path " + within}, nil
	case err != nil:
		return kind.Verdict{}, err
	case len(answers) != 1:
		broken = broken[:last]
	}
	return kind.Verdict{Broken: broken, Summary: "a path " + within, Detail: "the best with " + total(turns)}, nil
}

// total returns "3 pushes and 12 steps".
func total(turns []moving.Turn) string {
	pushes, steps := "no push", 0
	if turns[0].Push != nil {
		pushes = words.Count(len(turns), "push")
	}
	for _, turn := range turns {
		steps += len(turn.Path) - 1
	}
	return pushes + " and " + words.Count(steps, "step")
}
