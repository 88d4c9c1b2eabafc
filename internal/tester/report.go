package tester

import (
	"context"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/text"
)

// How many cases are generated, and how long a run may take, unless the user says otherwise.
const (
	DefaultRuns    = 300
	DefaultTimeout = 2 * time.Second
)

// maxShrinkRuns bounds the shrinking of [Tester.Test].
const maxShrinkRuns = 1000

// A Plan says which cases [Tester.Test] tries.
type Plan struct {
	Seed  uint64
	Runs  int // how many cases to generate. If any, the statement's example is tried first
	Given Given
}

// Total returns the number of cases, which the example is not counted among.
func (p Plan) Total() int {
	return len(p.Given.Likely) + p.Runs + len(p.Given.Unlikely) + len(p.Given.NotLegal)
}

// A Report is what came of testing a program.
type Report struct {
	Plan
	Tried   int      // cases, up to and including the one that failed
	Failure *Failure // nil if all passed

	where   string // names the case that failed first
	given   bool   // that case is one of the user's
	another bool   // the failure comes from another case, which shows the mistake more clearly
}

// Test tries the cases of a plan, the likely and legal ones first, and diagnoses the first failure.
func (t *Tester) Test(ctx context.Context, plan Plan) (Report, error) {
	report := Report{Plan: plan}
	failure, err := t.findFirst(ctx, &report)
	if failure == nil {
		return report, err
	}
	t.progress = Progress{Stage: "a case failed; shrinking"}
	if failure.Verdict == Wrong && !report.given {
		if err := t.runSample(ctx); err != nil {
			return report, err
		}
		wrong := slices.DeleteFunc(t.evidenceOn(*failure), func(r Result) bool { return r.Verdict != Wrong })
		if clearest := Clearest(append([]Result{*failure}, wrong...)); clearest > 0 {
			failure, report.another = &wrong[clearest-1], true
		}
	}
	report.Failure, err = t.Diagnose(ctx, *failure, maxShrinkRuns)
	if err != nil {
		return report, err
	}
	if failure.Verdict == Timeout {
		report.Failure.note("It may be too slow, or it may never end, as a search does that keeps coming back to the same cells.")
	}
	if trait, is := report.Failure.Case.Unlikely(); failure.NotLegal {
		report.Failure.note("The program passed all the legal cases. This one is not legal: see the warning.")
	} else if is && t.Reference != nil {
		report.Failure.note("The program passed all the likely cases. This is one of the unlikely ones.")
	} else if is {
		report.Failure.note("The program passed all the likely cases. The statement does not forbid %s, but the real judge probably has no such case.", trait.Name)
	}
	return report, nil
}

// findFirst returns the first failure, and notes in the report where it was.
func (t *Tester) findFirst(ctx context.Context, report *Report) (*Result, error) {
	t.progress = Progress{Stage: "judging", Total: report.Total()}
	if report.Runs > 0 {
		t.progress.Done-- // the example is not counted
		example := t.Example()
		report.where = example.Name
		failure, _, err := t.Find(ctx, slices.Values([]Case{example}))
		if failure != nil || err != nil {
			return failure, err
		}
	}
	for _, part := range []struct {
		cases iter.Seq[Case]
		given bool
	}{
		{slices.Values(report.Given.Likely), true},
		{t.Probes(report.Seed, report.Runs), false},
		{slices.Values(slices.Concat(report.Given.Unlikely, report.Given.NotLegal)), true},
	} {
		failure, tried, err := t.Find(ctx, part.cases)
		report.Tried += tried
		report.where = fmt.Sprintf("case %d of %d", report.Tried, report.Total())
		report.given = failure != nil && part.given
		if report.given {
			report.where += fmt.Sprintf(" (%s)", text.Escape(failure.Name))
		}
		if failure != nil || err != nil {
			return failure, err
		}
	}
	return nil, nil
}

// Sentences returns the lines with which the report begins. After a failure they
// say what the output did, the rule if one is known, which case failed, and the notes.
func (r Report) Sentences() []string {
	f := r.Failure
	if f == nil {
		return r.passed()
	}
	lines := []string{f.What}
	if f.Rule != "" {
		lines = append(lines, f.Rule)
	}
	verdict := [...]string{Wrong: "Wrong answer", Crash: "Crash", Timeout: "Time-out", Flood: "Flood of output"}[f.Verdict]
	where := fmt.Sprintf("%s on %s.", verdict, r.where)
	if r.another {
		where = fmt.Sprintf("%s on %s. The input below is another that fails.", verdict, r.where)
	} else if f.Shrunk {
		where = fmt.Sprintf("%s on %s, shrunk to the input below.", verdict, r.where)
	}
	return slices.Concat(lines, []string{where}, f.Notes)
}

func (r Report) passed() []string {
	count := fmt.Sprintf("Passed %d of %d cases", r.Tried, r.Total())
	if r.Runs > 0 {
		count += fmt.Sprintf(" (seed %d)", r.Seed)
	}
	lines := []string{count + "."}
	if r.Given.Faulty > 0 {
		lines = append(lines, fmt.Sprintf("But %d of the given cases had to be left out or corrected; see the warnings.", r.Given.Faulty))
	}
	return lines
}

// WriteCase writes what follows the sentences of a report on a terminal: the
// input, the two outputs, the standard error, and the picture or the explanation.
func (f *Failure) WriteCase(w io.Writer, terminal picture.Terminal) error {
	var b strings.Builder
	fmt.Fprintf(&b, "Input:\n%s\n%s", excerpt(strings.TrimSuffix(f.Input, "\n"), inputLines), f.Comparison(terminal.Color))
	if f.Stderr != "" {
		fmt.Fprintf(&b, "\nThe program's standard error:\n%s", Excerpt(f.Stderr))
	}
	if f.Warnings != "" {
		fmt.Fprintf(&b, "\nThe compiler's warnings:\n%s", Excerpt(f.Warnings))
	}
	var err error
	if len(f.Scene.Panels) > 0 {
		b.WriteString("\n")
		err = terminal.Draw(&b, f.Scene)
	} else if len(f.Explanation) > 0 {
		b.WriteString("\nWhy that is the answer:\n\n")
		err = f.Explanation.Write(&b, terminal)
	}
	if err == nil {
		_, err = io.WriteString(w, b.String())
	}
	return err
}
