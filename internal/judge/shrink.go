package judge

import (
	"context"
	"errors"
	"iter"
	"time"
)

const (
	// ShrinkRuns bounds shrinking by a count, so that it repeats exactly.
	ShrinkRuns = 1000
	// Backstop bounds it by the clock as well, for programs that hang.
	Backstop = 20 * time.Second
)

// A Shrunk is the smallest failure that was found.
type Shrunk struct {
	Failure
	Steps, Runs int  // the cuts that kept it failing, and all that were tried
	CutShort    bool // by the Backstop
}

// Shrink replaces f with the first smaller case that also fails, again and again.
func (j *Judge) Shrink(ctx context.Context, f Failure) (Shrunk, error) {
	clock, cancel := context.WithTimeout(ctx, Backstop)
	defer cancel()

	// Waiting out the whole time limit at every step would leave room for ten
	// steps. So a run that takes far longer than any right answer did is taken
	// to hang, and only the last one is given the whole limit to prove it.
	patience := j.Timeout
	if j.slowest > 0 {
		patience = min(patience, 3*j.slowest+100*time.Millisecond)
	}
	s, err := j.descend(clock, f, patience)
	if err != nil || s.Steps == 0 || s.Verdict != Timeout || patience == j.Timeout {
		return s, err
	}
	last := j.start(ctx, s.Case, j.Timeout)
	if <-last.done; last.err == nil && last.Verdict != Timeout {
		return j.descend(clock, f, j.Timeout)
	}
	s.Run = last.Run
	return s, last.err
}

func (j *Judge) descend(ctx context.Context, f Failure, timeout time.Duration) (Shrunk, error) {
	s := Shrunk{Failure: f}
	passed := map[string]bool{}
	for s.Smaller != nil && s.Runs < ShrinkRuns {
		var offered []string
		smaller, tried, err := j.first(ctx, untried(s.Smaller, passed, &offered, ShrinkRuns-s.Runs), timeout)
		s.Runs += tried
		if s.CutShort = errors.Is(err, context.DeadlineExceeded); s.CutShort {
			return s, nil
		}
		if smaller == nil {
			return s, err
		}
		for _, input := range offered[:tried] { // how many more were offered depends on Jobs
			passed[input] = true
		}
		smaller.Name = f.Name
		s.Failure = *smaller
		s.Steps++
	}
	return s, nil
}

// untried yields at most limit of the cases, leaving out repeats and those that
// have passed. It notes the input of each in offered.
func untried(cases iter.Seq[Case], passed map[string]bool, offered *[]string, limit int) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		seen := map[string]bool{}
		for c := range cases {
			input := string(c.Input)
			if passed[input] || seen[input] {
				continue
			}
			seen[input] = true
			*offered = append(*offered, input)
			if !yield(c) || len(*offered) == limit {
				return
			}
		}
	}
}
