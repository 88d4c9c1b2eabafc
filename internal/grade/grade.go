// Package grade runs a class's submissions on the same cases, works out the
// distinct mistakes of each, and writes the results for the teacher and the students.
package grade

import (
	"context"
	"errors"
	"iter"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clew/clew/internal/export"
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
	NotRun      Verdict = "not-run" // through no fault that can be laid on the student
)

// A Grade is what came of one submission.
type Grade struct {
	Name, Student, ID string // as in [export.Submission]
	Language          string
	// Program names the file that was graded, if others could have been.
	Program       string
	Verdict       Verdict
	Passed, Total int // of the cases that everyone is given, which leaves out the fresh ones
	Mistakes      []Mistake
	// FailedFresh says that it passed those cases, and then failed fresh ones.
	FailedFresh bool
	// Unexplained counts the failures that no mistake accounts for.
	Unexplained int
	// Untried counts the cases that were left once the first few had all timed out.
	Untried int
	// Err is the cause of a BuildError or of NotRun.
	Err error
	// SameAs names the first submission with the same source, which may be this one.
	// It is empty if the source is unique.
	SameAs string

	fingerprint string // of the source, or ""
}

// A Grader grades submissions.
type Grader struct {
	Cases tester.Cases
	Given tester.Given // are added to the suite
	Runs  int          // generated cases follow those
	Seed  uint64       // of those, and of the fresh cases
	// Reference is as in [tester.Tester].
	Reference func(ctx context.Context, input []byte) ([]byte, error)
	Timeout   time.Duration
	Jobs      int
	Files     judge.Files
	// Language, if not nil, is the one to prefer, and that of a file whose name does not tell.
	Language *judge.Language
	// Command, if not nil, is one more way to run a submission. See [FilePlaceholder].
	Command []string
	// Progress, if not nil, is called once for each submission, a call at a time.
	Progress func()

	build        func(context.Context, *judge.Source) (build, error) // buildSource, unless a test has set it
	fixed, fresh []tester.Case
	slots        *tester.Slots
	pool         *tester.Pool
}

func (g *Grader) prepare() {
	g.fixed = slices.Concat(g.Cases.Suite(), g.Given.Likely, g.Given.Unlikely, g.Given.NotLegal)
	tester.Sort(g.fixed[1:]) // the example stays first
	likely := g.Cases
	likely.Likely = true
	g.fresh = likely.Round(^g.Seed) // so that no seed that people type is the suite's own
	tester.Sort(g.fresh)
	g.slots, g.pool = tester.NewSlots(g.Jobs), tester.NewPool(g.Cases)
	if g.build == nil {
		g.build = g.buildSource
	}
}

// counted yields the cases that Passed and Total count. Generated ones are made
// again for each submission, so that memory does not grow with their number.
func (g *Grader) counted() iter.Seq[tester.Case] {
	return func(yield func(tester.Case) bool) {
		for _, part := range []iter.Seq[tester.Case]{slices.Values(g.fixed), g.Cases.Probes(g.Seed, g.Runs)} {
			for c := range part {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// Grade returns the grades in the order of the submissions. It fails only when ctx ends or the reference fails.
func (g *Grader) Grade(ctx context.Context, submissions []*export.Submission) ([]Grade, error) {
	g.prepare()
	grades := make([]Grade, len(submissions))
	var progress sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(g.Jobs, 1))
	for i, s := range submissions {
		group.Go(func() error {
			grades[i] = g.grade(ctx, s)
			if g.Progress != nil {
				progress.Lock()
				g.Progress()
				progress.Unlock()
			}
			if isReferenceError(grades[i].Err) {
				return grades[i].Err
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	markCopies(grades)
	return grades, nil
}

func isReferenceError(err error) bool {
	_, is := errors.AsType[*tester.ReferenceError](err)
	return is
}

func isBuildError(err error) bool {
	_, is := errors.AsType[*judge.BuildError](err)
	return is
}

func (g *Grader) grade(ctx context.Context, s *export.Submission) Grade {
	grade, err := g.unpackAndGrade(ctx, s)
	if err != nil {
		grade = Grade{Language: grade.Language, Program: grade.Program, fingerprint: grade.fingerprint, Verdict: NotRun, Err: err}
	}
	if isBuildError(err) {
		grade.Verdict = BuildError
	}
	grade.Name, grade.Student, grade.ID, grade.Total = s.Name, s.Student, s.ID, len(g.fixed)+g.Runs
	return grade
}

func (g *Grader) unpackAndGrade(ctx context.Context, s *export.Submission) (Grade, error) {
	dir, err := os.MkdirTemp("", "clew-grade-")
	if err != nil {
		return Grade{}, err
	}
	defer os.RemoveAll(dir) //nolint:errcheck // what a program has made unremovable does not change its verdict
	contents, err := s.Unpack(ctx, dir)
	if err != nil {
		return Grade{}, err
	}
	f := folder{dir: dir, files: contents.Files, doubts: contents.Unread}
	candidates := g.findCandidates(&f)
	for _, c := range candidates {
		c.err = g.start(ctx, c)
		if c.build != nil {
			defer c.build.Remove()
		}
	}
	chosen, err := g.choose(ctx, f, candidates)
	if err != nil {
		return Grade{}, err
	}
	grade, err := g.gradeBest(ctx, chosen)
	if len(candidates) == 1 {
		grade.Program = ""
	}
	return grade, err
}

// markCopies sets SameAs.
func markCopies(grades []Grade) {
	first := map[string]*Grade{}
	for i := range grades {
		g := &grades[i]
		if original := first[g.fingerprint]; original != nil {
			g.SameAs, original.SameAs = original.Name, original.Name
		} else if g.fingerprint != "" {
			first[g.fingerprint] = g
		}
	}
}
