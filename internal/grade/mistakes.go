package grade

import (
	"context"
	"slices"

	"github.com/clew/clew/internal/tester"
)

// A Mistake is one of the things that a submission gets wrong, on a small case.
type Mistake struct {
	*tester.Failure
	Cases int // the failures that show it
}

// Label names the mistake in the same words for every student.
func (m Mistake) Label() string {
	if m.Case.IsUnlikely() {
		return m.Title + " (unlikely)"
	}
	return m.Title
}

const (
	mostShrinks   = 8   // failures of one submission
	shrinkRuns    = 300 // for each of them
	minVagueCases = 3
)

// findMistakes diagnoses the clearest failure, and sets aside every failure that
// shows the same mistake. It repeats that with the rest.
func (grade *Grade) findMistakes(ctx context.Context, t *tester.Tester, results []tester.Result) error {
	t.Jobs = 1 // the other slots have better uses than cuts that may not be needed
	failures := slices.DeleteFunc(results, func(r tester.Result) bool { return r.Verdict == tester.Right })
	for shrinks := 0; shrinks < mostShrinks && len(failures) > 0; shrinks++ {
		clearest := tester.Clearest(failures)
		f, err := t.Diagnose(ctx, failures[clearest], shrinkRuns)
		if err != nil {
			return err
		}
		before := len(failures)
		failures = slices.DeleteFunc(slices.Delete(failures, clearest, clearest+1), f.Explains)
		grade.add(Mistake{f, before - len(failures)})
	}
	grade.Unexplained += len(failures)
	return nil
}

// add counts a mistake that is known already with the first of its name. A vague wrong
// answer on very few cases may only follow from an earlier mistake, and gets no name.
func (grade *Grade) add(m Mistake) {
	known := slices.IndexFunc(grade.Mistakes, func(known Mistake) bool { return known.Title == m.Title })
	switch {
	case known >= 0:
		grade.Mistakes[known].Cases += m.Cases
	case m.Vague && m.Verdict == tester.Wrong && len(grade.Mistakes) > 0 && m.Cases < minVagueCases:
		grade.Unexplained += m.Cases
	default:
		grade.Mistakes = append(grade.Mistakes, m)
	}
}
