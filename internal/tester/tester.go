// Package tester finds a case that a program gets wrong, makes that case small,
// and says which rule the answer breaks. It knows no puzzle and starts no
// process: a program is a function, so the same code runs in a browser.
package tester

import (
	"bytes"
	"context"
	"iter"
	"time"

	"github.com/clew/clew/internal/kind"
)

// A Case is an input with its right answer.
type Case = kind.Case

// A Result is a case together with the program's run on it.
type Result struct {
	Case
	Run
	// Mistake is what this one run shows, unless it is Right. Only a Wrong one has an ID.
	Mistake kind.Mistake

	crowded bool // other runs may have gone on beside this one
}

// A Tester tries one program. Its methods are called from one goroutine at a time.
type Tester struct {
	Cases
	Program Program
	// Reference, if not nil, gives the right answer to every input, and may be called from
	// several goroutines. The puzzle's rules may then be other ones, so none of ours is named.
	Reference func(ctx context.Context, input []byte) ([]byte, error)
	Timeout   time.Duration
	Jobs      int // how many of its runs may go on at once
	// SharesFiles says that runs which go on at once may overwrite each other's files.
	SharesFiles bool
	// Slots are shared with the other testers that are at work. If nil, there are none.
	Slots *Slots
	// Pool may be shared with the other testers of the same Cases. If nil, it has its own.
	Pool *Pool
	// Progress, if not nil, is called after each run that counts.
	Progress func(Progress)

	progress  Progress
	passedAny bool
	slowest   time.Duration // of the right answers so far
	timesOut  bool          // even with the machine to itself
	sample    []Result      // see sample.go
	hangs     int           // in the sample, for the whole time limit
}

// Progress says how far a tester has come.
type Progress struct {
	Stage string // in words, such as "judging"
	Done  int    // runs in this stage
	Total int    // or 0 if that is not known
}

// spareOutput is how much a program may print beyond twice the answer's length.
const spareOutput = 1 << 20

// Find returns the first of the cases on which the program fails, or nil, and
// the number of cases up to and including that one. Neither depends on Jobs.
func (t *Tester) Find(ctx context.Context, cases iter.Seq[Case]) (failure *Result, tried int, err error) {
	for r, err := range t.Try(ctx, cases) {
		if err != nil {
			return nil, tried, err
		}
		tried++
		if r.Verdict != Right {
			return &r, tried, nil
		}
	}
	return nil, tried, nil
}

// Try yields the result of each case in order, and ends after an error.
//
// Other runs may have slowed one that times out, or we may have been suspended.
// So it is run again with the machine to itself, until one has timed out even so.
func (t *Tester) Try(ctx context.Context, cases iter.Seq[Case]) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		for r, err := range t.runAll(ctx, cases, t.Timeout) {
			suspended := r.Took > t.Timeout+t.Timeout/4
			if err == nil && r.Verdict == Timeout && (!t.timesOut || suspended) {
				r, err = t.runAlone(ctx, r.Case)
				t.timesOut = t.timesOut || r.Verdict == Timeout
			}
			if err == nil && r.Verdict != Right && r.Verdict != Timeout && r.crowded && t.SharesFiles {
				r, err = t.confirm(ctx, r)
			}
			if !yield(r, err) || err != nil {
				return
			}
		}
	}
}

// confirm runs a failing case again by itself. If the program then does something
// else, its runs get in each other's way, and from now on they take turns.
func (t *Tester) confirm(ctx context.Context, failure Result) (Result, error) {
	r, err := t.runAlone(ctx, failure.Case)
	if r.Verdict != failure.Verdict || !bytes.Equal(r.Stdout, failure.Stdout) {
		t.Jobs = 1
	}
	return r, err
}

// runAll keeps Jobs runs going, but yields their results in order.
func (t *Tester) runAll(ctx context.Context, cases iter.Seq[Case], timeout time.Duration) iter.Seq2[Result, error] {
	type outcome struct {
		Result
		err error
	}
	if t.Slots == nil {
		t.Slots = NewSlots(t.Jobs)
	}
	return func(yield func(Result, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var running []chan outcome
		defer func() {
			cancel()
			for _, done := range running {
				<-done
			}
		}()
		yieldOldest := func() bool {
			o := <-running[0]
			running = running[1:]
			t.count(o.Result, o.err)
			return yield(o.Result, o.err) && o.err == nil
		}

		for c := range cases {
			done := make(chan outcome, 1)
			running = append(running, done)
			crowded := t.Jobs > 1
			go func() {
				var o outcome
				o.err = t.Slots.Share(ctx, func() (err error) {
					o.Result, err = t.run(ctx, c, timeout)
					return err
				})
				o.crowded = crowded
				done <- o
			}()
			for len(running) >= max(t.Jobs, 1) {
				if !yieldOldest() {
					return
				}
			}
		}
		for len(running) > 0 {
			if !yieldOldest() {
				return
			}
		}
	}
}

func (t *Tester) count(r Result, err error) {
	if err != nil {
		return
	}
	if r.Verdict == Right {
		t.passedAny, t.slowest = true, max(t.slowest, r.Took)
	}
	t.progress.Done++
	if t.Progress != nil {
		t.Progress(t.progress)
	}
}

func (t *Tester) runAlone(ctx context.Context, c Case) (r Result, err error) {
	err = t.Slots.takeAll(ctx, func() error {
		r, err = t.run(ctx, c, t.Timeout)
		return err
	})
	return r, err
}

func (t *Tester) run(ctx context.Context, c Case, timeout time.Duration) (Result, error) {
	if t.Reference != nil {
		want, err := t.Reference(ctx, c.Input)
		if err != nil {
			return Result{}, err
		}
		c.Want, c.Also = want, nil
	}
	run, err := t.Program(ctx, c.Input, Limits{Time: timeout, Output: 2*len(c.Want) + spareOutput})
	if err != nil {
		return Result{}, err
	}
	return t.resultOf(c, run), nil
}
