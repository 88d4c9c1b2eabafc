package grade

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/clew/clew/internal/tester"
)

// gradeBest grades the candidate that does best, so that an older version beside it does no harm.
func (g *Grader) gradeBest(ctx context.Context, candidates []*candidate) (Grade, error) {
	var best score
	var bestTester *tester.Tester
	for _, c := range candidates {
		s, err := score{}, c.err
		if err == nil {
			s, err = g.score(ctx, c.tester)
		}
		if err == nil && s.Passed == 0 && c.build != nil {
			err = cmp.Or(c.build.CheckTools(ctx), missingFile(s.failures[0]))
		}
		s.Language, s.Program, s.fingerprint = c.language, c.name, c.fingerprint
		if err != nil {
			return s.Grade, err
		}
		if bestTester == nil || s.Verdict == Passed || s.Passed > best.Passed {
			best, bestTester = s, c.tester
		}
		if s.Verdict == Passed {
			break
		}
	}
	err := best.findMistakes(ctx, bestTester, best.failures)
	best.Unexplained += best.dropped
	return best.Grade, err
}

// missingFile returns an error if a program crashed for want of a library or a file, which the student may well have had.
func missingFile(r tester.Result) error {
	messages := []string{ // of Python, Node.js, Ruby and Java
		"No module named", "ImportError:", "Cannot find module", "Cannot find package", "cannot load such file",
		"FileNotFoundError:", "ENOENT", "FileNotFoundException:", "NoSuchFileException:",
	}
	for line := range strings.Lines(string(r.Stderr)) {
		if r.Verdict == tester.Crash && slices.ContainsFunc(messages, func(message string) bool { return strings.Contains(line, message) }) {
			return errors.New("it needs something that its run did not have: " + strings.TrimSpace(line))
		}
	}
	return nil
}

// A score is a grade before its mistakes are worked out.
type score struct {
	Grade
	failures []tester.Result
	dropped  int // failures past maxFailures
}

const (
	// hopeless is how many cases a program may hang on, from the first, before the rest are left.
	hopeless = tester.MaxHangs
	// maxFailures bounds the memory that one submission takes, however many cases there are.
	maxFailures = 1000
)

// score runs a program on the cases that count, and then, if it passes, on fresh ones.
func (g *Grader) score(ctx context.Context, t *tester.Tester) (score, error) {
	s := score{Grade: Grade{Verdict: Passed}}
	tried, timeouts := 0, 0
	for r, err := range t.Try(ctx, g.counted()) {
		if err != nil {
			return s, err
		}
		tried++
		if r.Verdict == tester.Right {
			s.Passed++
			continue
		}
		s.fail(r)
		if r.Verdict == tester.Timeout {
			timeouts++
		}
		if timeouts == hopeless && tried == hopeless {
			s.Untried = len(g.fixed) + g.Runs - tried
			break
		}
	}
	if s.Verdict == Passed {
		failure, _, err := t.Find(ctx, slices.Values(g.fresh))
		if err != nil {
			return s, err
		}
		if failure != nil {
			s.FailedFresh = true
			s.fail(*failure)
		}
	}
	return s, nil
}

// fail records a failure. The first on a likely and legal case decides the verdict, and is explained first.
func (s *score) fail(r tester.Result) {
	switch {
	case s.Verdict == Passed && !r.IsUnlikely() && !r.NotLegal:
		s.Verdict = Verdict(r.Verdict.String())
		s.failures = slices.Insert(s.failures, 0, r.Brief())
	case len(s.failures) < maxFailures:
		s.failures = append(s.failures, r.Brief())
	default:
		s.dropped++
	}
}
