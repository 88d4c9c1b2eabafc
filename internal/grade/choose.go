package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/tester"
	"github.com/clew/clew/internal/words"
)

// An UnclearError says why no program could be picked out of a submission.
type UnclearError string

func (e UnclearError) Error() string { return string(e) }

// A build is a [judge.Build]. Tests put their own in its place.
type build interface {
	Run(ctx context.Context, input []byte, limits tester.Limits) (tester.Run, error)
	CheckTools(ctx context.Context) error
	Remove()
}

func (g *Grader) buildSource(ctx context.Context, s *judge.Source) (build, error) {
	return s.Build(ctx, g.Files)
}

// start makes c ready to be tested.
func (g *Grader) start(ctx context.Context, c *candidate) error {
	c.tester = &tester.Tester{Cases: g.Cases, Reference: g.Reference, Timeout: g.Timeout, Jobs: g.Jobs, Slots: g.slots, Pool: g.pool}
	if c.command == nil {
		return g.slots.Share(ctx, func() error { return g.buildAnySet(ctx, c) })
	}
	command, err := judge.NewCommandIn(c.dir, c.command, g.Files)
	c.tester.Program, c.tester.Jobs = command.Run, 1 // the command may build in its folder, as make does
	return err
}

// buildAnySet builds the first of c's sets of files that will, or else returns the first set's error.
func (g *Grader) buildAnySet(ctx context.Context, c *candidate) (firstErr error) {
	for _, files := range c.fileSets {
		source, err := judge.NewSource(c.dir, files, c.main)
		if err != nil {
			return err
		}
		b, err := g.build(ctx, source)
		if err == nil {
			c.build, c.tester.Program, c.tester.Timeout = b, b.Run, g.Timeout+source.StartUp
		}
		if !isBuildError(err) {
			return err
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return firstErr
}

// choose returns the candidates that answer the example. If none does, it returns
// the one that is plainly meant to be the program, or else an [UnclearError].
func (g *Grader) choose(ctx context.Context, f folder, candidates []*candidate) ([]*candidate, error) {
	if len(candidates) == 1 && !candidates[0].isGuess && f.isSurelyTheProgram(candidates[0]) {
		return candidates, nil
	}
	var answering, wrong, silent []*candidate
	var failedGuesses []string
	for _, c := range candidates {
		failure, err := (*tester.Result)(nil), c.err
		if err == nil {
			failure, _, err = c.tester.Find(ctx, slices.Values(g.fixed[:1]))
		}
		switch {
		case isReferenceError(err) || ctx.Err() != nil:
			return nil, errors.Join(err, ctx.Err())
		case err == nil && failure == nil:
			answering = append(answering, c)
		case err == nil && g.Cases.Text(failure.Stdout) != "":
			wrong = append(wrong, c)
		case c.isGuess:
			failedGuesses = append(failedGuesses, c.name+" "+describeSilence(failure, err))
		case err != nil && !isBuildError(err):
			f.doubts = append(f.doubts, fmt.Sprintf("%s was not tried: %v", c.name, err))
		case err != nil || failure.Verdict != tester.Wrong:
			wrong = append(wrong, c)
		default:
			silent = append(silent, c) // as a module that others import is
		}
	}
	if len(answering) > 0 {
		return answering, nil
	}

	left := narrow(slices.Concat(wrong, silent),
		func(c *candidate) bool { return c.command != nil },
		func(c *candidate) bool { return rank(c.name) != asideName },
		func(c *candidate) bool { return !slices.Contains(silent, c) },
		func(c *candidate) bool { return rank(c.name) == usualName },
	)
	if len(left) == 1 && f.isSurelyTheProgram(left[0]) {
		return left, nil
	}
	var reasons []string
	switch names := namesOf(left); {
	case len(left) > 1:
		reasons = append(reasons, fmt.Sprintf("the program could be %s, and none answers the example", words.List(names, "or")))
	case len(left) == 1:
		reasons = append(reasons, names[0]+" does not answer the example")
	case len(failedGuesses) > 0:
		reasons = failedGuesses
	case len(candidates) == 0 && len(f.doubts) == 0:
		reasons = append(reasons, noSource(f.files))
	}
	return nil, UnclearError(strings.Join(append(reasons, f.doubts...), "; "))
}

// isSurelyTheProgram reports whether the last candidate that is left may be graded even if it is wrong.
// One that the teacher's flag or command made print an answer may. A test that came with the assignment
// may not, if the student's work could be in another file.
func (f folder) isSurelyTheProgram(c *candidate) bool {
	return c.isGuess || len(f.doubts) == 0 && (rank(path.Base(c.name)) != asideName || len(f.files) == 1)
}

// narrow applies each test in turn, but passes over one that would leave no candidate.
func narrow(candidates []*candidate, tests ...func(*candidate) bool) []*candidate {
	for _, test := range tests {
		if slices.ContainsFunc(candidates, test) {
			candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return !test(c) })
		}
	}
	return candidates
}

func namesOf(candidates []*candidate) (names []string) {
	for _, c := range candidates {
		names = append(names, c.name)
	}
	return names
}

// describeSilence says why a candidate printed nothing for the example.
func describeSilence(failure *tester.Result, err error) string {
	if fault, ok := errors.AsType[*judge.BuildError](err); ok {
		return "does not build: " + fault.Summary()
	} else if err != nil {
		return "was not tried: " + err.Error()
	}
	lines := strings.Split(strings.TrimSpace(string(failure.Stderr)), "\n")
	return strings.TrimSuffix("prints nothing for the example: "+lines[len(lines)-1], ": ")
}

func noSource(files []string) string {
	const shown = 5
	switch {
	case len(files) == 0:
		return "it holds no files"
	case len(files) > shown:
		files = append(files[:shown:shown], words.Count(len(files)-shown, "other file"))
	}
	return "no source code in a known language, only " + words.List(files, "and")
}
