// Package grade runs a class's submissions on the same cases, works out the
// distinct mistakes of each, and writes the results for the teacher and the students.
package grade

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/tester"
)

// A Verdict sums up a submission. One that runs gets that of its first failure on a likely case.
type Verdict string

// The verdicts, as JSON and CSV spell them.
const (
	Passed      Verdict = "passed"
	WrongAnswer Verdict = "wrong-answer"
	Crash       Verdict = "crash"
	Timeout     Verdict = "time-out"
	Flood       Verdict = "flood"
	BuildError  Verdict = "build-error"
	NotRun      Verdict = "not-run" // through no fault of the submission
)

func verdictOf(v tester.Verdict) Verdict { return Verdict(v.String()) }

// A Grade is what came of one submission.
type Grade struct {
	Name, Language string
	Verdict        Verdict
	Passed, Total  int
	Mistakes       []Mistake
	// Unexplained counts the failures that were left once mostShrinks had been shrunk.
	Unexplained int
	// Untried counts the cases that were left once the first few had all timed out.
	Untried int
	// Err is the cause of a BuildError or of NotRun.
	Err error
}

// A Grader grades submissions.
type Grader struct {
	Cases tester.Cases
	// Runs more cases, of this Seed, follow the suite.
	Runs    int
	Seed    uint64
	Timeout time.Duration
	Jobs    int
	Files   judge.Files
	// Progress, if not nil, is called once for each case of each submission, a call at a time.
	Progress func()

	build    func(context.Context, *judge.Source) (program tester.Program, remove func(), err error) // buildSource, but in tests
	cases    []tester.Case
	slots    *tester.Slots
	progress sync.Mutex
}

// AllCases returns what each submission is run on: the example, and then the likely and small cases first.
func (g *Grader) AllCases() []tester.Case {
	if g.cases == nil {
		g.cases = slices.AppendSeq(g.Cases.Suite(), g.Cases.Probes(g.Seed, g.Runs))
		tester.Sort(g.cases[1:])
	}
	return g.cases
}

// Grade returns the grades in the order of the submissions. It fails only when ctx ends.
func (g *Grader) Grade(ctx context.Context, submissions []Submission) ([]Grade, error) {
	g.AllCases()
	if g.build == nil {
		g.build = g.buildSource
	}
	g.slots = tester.NewSlots(g.Jobs)
	grades := make([]Grade, len(submissions))
	var group errgroup.Group
	group.SetLimit(max(g.Jobs, 1))
	for i, s := range submissions {
		group.Go(func() error {
			grades[i] = g.grade(ctx, s)
			return ctx.Err()
		})
	}
	return grades, group.Wait()
}

func (g *Grader) grade(ctx context.Context, s Submission) Grade {
	blank := Grade{Name: s.Name, Total: len(g.cases)}
	if s.source != nil {
		blank.Language = s.source.Name
	}
	grade, left := blank, len(g.cases)
	advance := func() {
		g.progress.Lock()
		defer g.progress.Unlock()
		if left--; g.Progress != nil {
			g.Progress()
		}
	}
	if err := g.buildAndTry(ctx, s, &grade, advance); err != nil {
		grade, grade.Verdict, grade.Err = blank, NotRun, err
		if _, unbuilt := errors.AsType[*judge.BuildError](err); unbuilt || errors.Is(err, judge.ErrNoSource) {
			grade.Verdict = BuildError
		}
	}
	for left > 0 {
		advance()
	}
	return grade
}

func (g *Grader) buildAndTry(ctx context.Context, s Submission, grade *Grade, advance func()) error {
	if s.err != nil {
		return s.err
	}
	var program tester.Program
	var remove func()
	err := g.slots.Share(ctx, func() (err error) {
		program, remove, err = g.build(ctx, s.source)
		return err
	})
	if err != nil {
		return err
	}
	defer remove()
	t := &tester.Tester{Cases: g.Cases, Program: program, Timeout: g.Timeout + s.source.StartUp, Jobs: g.Jobs, Slots: g.slots}
	return grade.try(ctx, t, g.cases, advance)
}

func (g *Grader) buildSource(ctx context.Context, s *judge.Source) (tester.Program, func(), error) {
	build, err := s.Build(ctx, g.Files)
	return build.Run, build.Remove, err
}

// hopeless is how many cases a program may hang on, from the first, before the rest are left.
const hopeless = tester.MaxHangs

// try runs the program on the cases, and finds its mistakes.
func (grade *Grade) try(ctx context.Context, t *tester.Tester, cases []tester.Case, advance func()) error {
	grade.Verdict = Passed
	var results []tester.Result
	timeouts := 0
	for r, err := range t.Try(ctx, slices.Values(cases)) {
		if err != nil {
			return err
		}
		advance()
		switch {
		case r.Verdict == tester.Right:
			grade.Passed++
		case grade.Verdict == Passed && !r.IsUnlikely():
			grade.Verdict = verdictOf(r.Verdict)
		}
		if r.Verdict == tester.Timeout {
			timeouts++
		}
		results = append(results, r.Brief())
		if timeouts == hopeless && len(results) == hopeless {
			break
		}
	}
	grade.Untried = len(cases) - len(results)
	return grade.findMistakes(ctx, t, results)
}
