package planted_test

import (
	"bytes"
	"context"
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clew/clew/internal/judge/planted"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/internal/tester"
)

var seeds = flag.Uint64("seeds", 2, "how many seeds each mistake must be caught with")

// As in clew judge.
const defaultRuns, shrinkRuns = 300, 1000

// inProcess returns a judge of a program that fails wherever one of the mistakes does.
func inProcess(s planted.Solver, mistakes ...planted.Mistake) *tester.Tester {
	k, _ := kinds.All().Named(s.Kind)
	return &tester.Tester{Cases: tester.Cases{Kind: k.(kind.Judged)}, Timeout: time.Second, Program: func(_ context.Context, input []byte, _ tester.Limits) (tester.Run, error) {
		return s.Run(input, mistakes...), nil
	}}
}

func eachSolver(t *testing.T, test func(t *testing.T, s planted.Solver, cases tester.Cases)) {
	for _, s := range planted.Solvers() {
		t.Run(s.Kind, func(t *testing.T) {
			t.Parallel()
			k, _ := kinds.All().Named(s.Kind)
			test(t, s, tester.Cases{Kind: k.(kind.Judged)})
		})
	}
}

func find(t *testing.T, j *tester.Tester, cases ...tester.Case) *tester.Result {
	t.Helper()
	f, _, err := j.Find(t.Context(), slices.Values(cases))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestEveryMistakeIsCaughtAndShrunk(t *testing.T) {
	eachSolver(t, func(t *testing.T, s planted.Solver, cs tester.Cases) {
		for seed := range *seeds {
			cases := slices.Collect(cs.Probes(seed, defaultRuns))
			if f := find(t, inProcess(s, ""), cases...); f != nil {
				t.Errorf("seed %d: the right program is accused on\n%s", seed, f.Input)
			}
			for _, m := range s.Mistakes {
				catch(t, cs.Kind, inProcess(s, m), m, cases, seed)
			}
		}
	})
}

func TestTheSuiteCatchesEveryMistake(t *testing.T) {
	eachSolver(t, func(t *testing.T, s planted.Solver, cs tester.Cases) {
		suite := cs.Suite()
		if f := find(t, inProcess(s, ""), suite...); f != nil {
			t.Errorf("the right program is accused by %s", f.Name)
		}
		for _, m := range s.Mistakes {
			if f := find(t, inProcess(s, m), suite...); f == nil || f.IsUnlikely() != needsUnlikely(m) {
				t.Errorf("%s is not caught, or by the wrong sort of case", m)
			}
		}
	})
}

// A program that swaps width and height may well have other mistakes, which smaller maps show.
func TestShrinkingKeepsTheCause(t *testing.T) {
	eachSolver(t, func(t *testing.T, s planted.Solver, cs tester.Cases) {
		for _, pair := range [][2]planted.Mistake{
			{"size-swapped", "start-is-an-arrow"}, {"bounds-swapped", "edge-is-valid"}, {"wraps", "start-is-an-arrow"}, {"longest", "wall-is-valid"},
			{"e-ends-the-row", "blank-lines-dropped"}, {"two-sweeps", "all-indents-eaten"}, {"never-up", "lines-padded"},
		} {
			if !slices.Contains(s.Mistakes, pair[0]) {
				continue
			}
			cause, other, both := inProcess(s, pair[0]), inProcess(s, pair[1]), inProcess(s, pair[:]...)
			shrunk, suite := 0, cs.Suite()
			tester.Sort(suite)
			for _, c := range suite {
				if shrunk == 2 || find(t, cause, c) == nil || find(t, other, c) != nil {
					continue
				}
				shrunk++
				if small, _ := both.Diagnose(t.Context(), *find(t, both, c), shrinkRuns); find(t, cause, small.Case) == nil {
					t.Errorf("%s slipped from %s to %s:\n%s", c.Name, pair[0], pair[1], small.Input)
				}
			}
			if shrunk == 0 {
				t.Errorf("no case shows %s without %s", pair[0], pair[1])
			}
		}
	})
}

func catch(t *testing.T, k kind.Judged, j *tester.Tester, m planted.Mistake, cases []tester.Case, seed uint64) {
	t.Helper()
	f := find(t, j, cases...)
	if f == nil {
		t.Errorf("seed %d: %s is not caught", seed, m)
		return
	}
	if needsSize(m) && seed > 0 {
		return // shrinking these takes most of the time
	}
	s, err := j.Diagnose(t.Context(), *f, shrinkRuns)
	v, checkErr := kind.CheckStrictly(t.Context(), k, kind.Input{Reader: bytes.NewReader(s.Case.Input)}, false)
	if err != nil || checkErr != nil || !v.Legal() {
		t.Errorf("seed %d: %s was shrunk to a case that is not legal (%v, %v, %v):\n%s", seed, m, err, checkErr, v.Broken, s.Input)
	}
	if s.Case.IsUnlikely() != needsUnlikely(m) || !needsSize(m) && !isSmall(k.Name(), s.Input) {
		t.Errorf("seed %d: %s was shrunk to\n%s", seed, m, s.Input)
	}
	t.Logf("NAME %s %s: %s: %s", k.Name(), m, s.ID, s.Title)
}

// needsUnlikely reports whether a mistake shows only on an unlikely case.
func needsUnlikely(m planted.Mistake) bool {
	return slices.Contains([]planted.Mistake{
		"start-is-an-arrow", "start-on-treasure-invalid", "start-on-wall-crashes",
		"wall-is-first-character", "first-indent-eaten", "blank-lines-dropped", "blank-line-ends-maze", "lattice-from-column-0",
	}, m)
}

// needsSize reports whether a mistake shows only on a large case.
func needsSize(m planted.Mistake) bool {
	return strings.HasPrefix(string(m), "gives-up") || slices.Contains([]planted.Mistake{
		"length-in-a-byte", "best-starts-at-100", "eight-maps",
		"count-of-one-digit", "fifty-mazes", "lines-of-79", "maze-of-28-lines", "maze-of-29-lines", "stack-of-500", "two-sweeps",
	}, m)
}

func isSmall(kind, input string) bool {
	switch kind {
	case "moving":
		return len(strings.NewReplacer("#", "", "\n", "").Replace(input)) <= 20 // tiles
	case "dungeons":
		return len(input) <= 100
	}
	return strings.Count(input, "\n") <= 17 && len(input) <= 200
}
