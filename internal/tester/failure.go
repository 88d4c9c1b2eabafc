package tester

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/words"
)

// A Failure is a small case that a program gets wrong, and all that can be said about it.
type Failure struct {
	kind.Mistake
	Verdict Verdict
	Case    Case
	// These are in UTF-8, and not yet safe to show on a terminal.
	Input, Expected, Actual, Stderr string
	// Warnings are the compiler's, after a run that did not end well.
	Warnings string
	// Notes are further sentences, such as the counts on which a cause rests.
	Notes []string
	// Explanation says why the expected output is right. It is empty where our rules cannot say.
	Explanation kind.Explanation
	// Shrunk says that Case is smaller than the one that failed first.
	Shrunk bool
	// PassedNone says that the program failed on every case that was tried,
	// and NoAnswer that it crashed, hung or printed nothing on each.
	PassedNone, NoAnswer bool

	explains func(Result) bool
}

// Explains reports whether another result of the same program shows the same mistake.
func (f *Failure) Explains(r Result) bool { return f.explains(r) }

// Diagnose takes a failure that [Tester.Try] gave. It compares it with the program's
// results on other cases, and shrinks it in at most so many runs.
func (t *Tester) Diagnose(ctx context.Context, failure Result, maxRuns int) (*Failure, error) {
	f := &Failure{}
	f.explains = func(r Result) bool { return r.Mistake.Title == failure.Mistake.Title && r.Status == failure.Status }
	if failure.NotLegal {
		return f, t.describe(ctx, f, failure)
	}
	if err := t.runSample(ctx); err != nil {
		return nil, err
	}
	f.PassedNone = !t.passedAny
	f.NoAnswer = f.PassedNone && !slices.ContainsFunc(t.sample, isWrongAnswer)
	if f.PassedNone {
		f.note("It passed none of %d more cases that were tried.", len(t.sample))
	}
	if f.NoAnswer {
		return f, t.describe(ctx, f, failure)
	}
	pattern, answers := findPattern(failure, t.evidenceOn(failure))
	if answers > 0 {
		f.explains = func(r Result) bool { return slices.Contains(r.Mistake.Patterns, pattern) }
	}

	small, err := t.shrinkAndConfirm(ctx, failure, f.explains, maxRuns)
	if err == nil {
		err = t.describe(ctx, f, small.Result)
	}
	switch {
	case err != nil:
	case answers > 0:
		f.Title, f.Rule, f.Vague = pattern.Title, pattern.Rule, false
		f.What += fmt.Sprintf(" Each of your %d wrong answers %s.", answers, pattern.Each)
	case t.Reference != nil:
	case f.Vague || isRare(t.evidenceOn(failure), f.explains):
		err = t.addCause(ctx, f, small)
	}
	f.Shrunk = small.steps > 0
	if small.cutShort {
		f.note("Shrinking was cut short after %v, so a smaller case may fail too, and another run may show another.", shrinkTime)
	} else if small.runs == maxRuns {
		f.note("Shrinking stopped at its limit of %s, so a smaller case may fail too.", words.Count(maxRuns, "run"))
	}
	return f, err
}

// addCause names the trait that separates the failures from the passes, if one does.
func (t *Tester) addCause(ctx context.Context, f *Failure, small shrunk) error {
	cause, found, err := t.findCause(ctx, small, f.explains)
	// A broken rule gives way only to a cause of all the failures, of which it is then a chance effect.
	if !found || !f.Vague && (cause.failWithout > 0 || cause.onlySame) {
		return err
	}
	same := f.explains
	// Output of the wrong form breaks its own rule, and the trait says only when it is printed.
	if !f.Malformed {
		f.Title, f.Rule = "fails on cases with "+cause.trait.Name, cause.trait.Rule
	}
	f.Vague = false
	f.What += fmt.Sprintf(" That happens on cases with %v.", cause.trait)
	f.note("%s", cause.evidence())
	f.explains = func(r Result) bool { return (same(r) || !cause.onlySame && r.Verdict != Right) && r.Has(cause.trait) }
	return nil
}

func (f *Failure) note(format string, args ...any) {
	f.Notes = append(f.Notes, fmt.Sprintf(format, args...))
}

// describe fills in what one result shows.
func (t *Tester) describe(ctx context.Context, f *Failure, r Result) (err error) {
	f.Mistake, f.Verdict, f.Case = r.Mistake, r.Verdict, r.Case
	f.Input, f.Expected = string(t.Kind.Decode(r.Input)), t.Text(r.Want)
	f.Actual, f.Stderr = t.Text(r.Brief().Stdout), t.Text(r.Stderr)
	if r.Verdict != Wrong {
		f.Warnings = r.Warnings
	}
	if t.Reference == nil && !f.NoAnswer {
		f.Explanation, err = t.Kind.Explain(ctx, kind.Input{Reader: bytes.NewReader(r.Input)})
	}
	return err
}

// Comparison sets the right output beside the program's, and says how they differ.
// No character of the program's is left for a terminal to obey.
func (f *Failure) Comparison(colour bool) string {
	sides := sideBySide(f.Expected, f.Actual, colour)
	switch {
	case f.Expected == f.Actual:
		return sides + "The output is right, but the program must also end in time and with exit status 0.\n"
	case withoutSpacing(f.Expected) == withoutSpacing(f.Actual):
		return sides + "Only the spacing differs.\n"
	}
	return sides
}

func withoutSpacing(s string) string { return strings.Join(strings.Fields(s), "") }
