package tester

import (
	"context"
	"iter"
	"time"
)

// shrinkTime bounds the time that the runs of one shrinking take together, for programs that hang.
const shrinkTime = 20 * time.Second

// A shrunk is the smallest failure that was found.
type shrunk struct {
	Result
	steps, runs int    // the cuts that were kept, and all that were tried
	cutShort    bool   // by shrinkTime
	passed      []Case // the cuts that the program got right
}

// quickLimit is the time after which a run is taken to hang, where a wrong guess
// accuses nobody: far longer than any right answer has taken.
func (t *Tester) quickLimit() time.Duration {
	const factor, margin = 3, 100 * time.Millisecond
	if t.slowest == 0 {
		return t.Timeout
	}
	return min(t.Timeout, factor*t.slowest+margin)
}

// shrinkAndConfirm shrinks again, one run at a time, if it turns out that the runs got in each other's way.
func (t *Tester) shrinkAndConfirm(ctx context.Context, failure Result, same func(Result) bool, maxRuns int) (shrunk, error) {
	s, err := t.shrink(ctx, failure, same, maxRuns)
	if err != nil || !t.SharesFiles || !s.crowded || s.steps == 0 {
		return s, err
	}
	if _, err := t.confirm(ctx, s.Result); err != nil || t.Jobs > 1 {
		return s, err
	}
	t.sample = nil // no better to be trusted
	if err := t.runSample(ctx); err != nil {
		return s, err
	}
	return t.shrink(ctx, failure, same, maxRuns)
}

// shrink replaces a failure with the first smaller one that shows the same mistake,
// again and again. The runs are bounded by a count, so that it repeats exactly.
func (t *Tester) shrink(ctx context.Context, failure Result, same func(Result) bool, maxRuns int) (shrunk, error) {
	if failure.Verdict != Timeout || t.slowest == 0 {
		return t.shrinkWithin(ctx, failure, same, maxRuns, t.Timeout)
	}
	// Waiting out the whole time limit at every step would leave room for ten steps.
	// So only the last case is given the whole limit, to prove that it hangs.
	s, err := t.shrinkWithin(ctx, failure, same, maxRuns, t.quickLimit())
	if err != nil || s.steps == 0 {
		return s, err
	}
	s.Result, err = t.runAlone(ctx, s.Case)
	if err == nil && s.Verdict != Timeout {
		return t.shrinkWithin(ctx, failure, same, maxRuns, t.Timeout)
	}
	return s, err
}

func (t *Tester) shrinkWithin(ctx context.Context, failure Result, same func(Result) bool, maxRuns int, timeout time.Duration) (shrunk, error) {
	s := shrunk{Result: failure}
	tried := map[string]bool{}
	var spent time.Duration
	for steps := -1; steps < s.steps && s.Smaller != nil; {
		steps = s.steps
		for r, err := range t.runAll(ctx, cuts(s.Case, tried), timeout) {
			if err != nil {
				return s, err
			}
			tried[string(r.Input)] = true
			s.runs++
			spent += r.Took
			if r.Verdict == Right {
				s.passed = append(s.passed, r.Case)
			} else if same(r) {
				s.Result = r
				s.steps++
			}
			s.cutShort = spent >= shrinkTime
			if s.cutShort || s.runs == maxRuns {
				return s, nil
			}
			if s.steps > steps {
				break
			}
		}
	}
	return s, nil
}

// cuts yields the smaller cases that are worth a run, each once. A likely case stays likely.
func cuts(c Case, tried map[string]bool) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		offered := map[string]bool{} // runs ahead of tried, by as many as there are jobs
		for smaller := range c.Smaller {
			input := string(smaller.Input)
			if tried[input] || offered[input] || smaller.IsUnlikely() && !c.IsUnlikely() {
				continue
			}
			offered[input] = true
			if !yield(smaller) {
				return
			}
		}
	}
}
