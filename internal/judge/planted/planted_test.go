package planted_test

import (
	"bytes"
	"context"
	"flag"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/clew/clew/internal/judge/planted"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/tester"
)

var (
	seeds = flag.Uint64("seeds", 2, "how many seeds each mistake must be named with")
	runs  = flag.Int("runs", 40, "how many cases are generated, of which the first round has every aim")
)

const shrinkRuns = 1000 // as in clew judge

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

// After a change to the aims or the traits, run this with -seeds 20.
func TestEveryMistakeIsNamed(t *testing.T) {
	eachSolver(t, func(t *testing.T, s planted.Solver, cs tester.Cases) {
		pool := tester.NewPool(cs)
		for seed := range *seeds {
			if f := find(t, inProcess(s, ""), slices.Collect(cs.Probes(seed, tester.DefaultRuns))...); f != nil {
				t.Errorf("seed %d: the right program is accused on\n%s", seed, f.Input)
			}
			for _, m := range s.Mistakes {
				j := inProcess(s, m)
				j.Pool = pool
				checkReport(t, j, m, seed)
			}
		}
	})
}

// The aims catch the mistakes, and no lucky seed does.
func TestAnyRoundCatchesEveryMistake(t *testing.T) {
	eachSolver(t, func(t *testing.T, s planted.Solver, cs tester.Cases) {
		for seed := range uint64(20) { // the suite's own is among them
			round := cs.Round(seed)
			tester.Sort(round)
			for _, m := range s.Mistakes {
				if f := find(t, inProcess(s, m), round...); f == nil || f.IsUnlikely() != needsUnlikely(m) {
					t.Errorf("seed %d: %s is not caught, or by the wrong sort of case", seed, m)
				}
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

func checkReport(t *testing.T, j *tester.Tester, m planted.Mistake, seed uint64) {
	t.Helper()
	report, err := j.Test(t.Context(), tester.Plan{Seed: seed, Runs: *runs})
	f := report.Failure
	if f == nil || err != nil {
		t.Errorf("seed %d: %s is not caught: %v", seed, m, err)
		return
	}
	if name := f.ID + ": " + f.Title; !regexp.MustCompile("^(" + nameOf(m) + ")$").MatchString(name) {
		t.Errorf("seed %d: %s is called %q; want %q", seed, m, name, nameOf(m))
	}
	v, err := kind.CheckStrictly(t.Context(), j.Kind, kind.Input{Reader: bytes.NewReader(f.Case.Input)}, false)
	if err != nil || !v.Legal() {
		t.Errorf("seed %d: %s was shrunk to a case that is not legal (%v, %v):\n%s", seed, m, err, v.Broken, f.Input)
	}
	// Now and then shrinking ends at a larger case that no single cut improves, so only the first seeds are held to a size.
	if f.Case.IsUnlikely() != needsUnlikely(m) || seed < 2 && !needsSize(m) && !isSmall(j.Kind.Name(), f.Input) {
		t.Errorf("seed %d: %s was shrunk to\n%s", seed, m, f.Input)
	}
	if err := f.WriteCase(io.Discard, picture.Terminal{Width: 80}); err != nil {
		t.Errorf("seed %d: %s: %v", seed, m, err)
	}
}

// needsUnlikely reports whether a mistake shows only on an unlikely case.
func needsUnlikely(m planted.Mistake) bool {
	return slices.Contains([]planted.Mistake{
		"start-is-an-arrow", "start-on-treasure-invalid", "start-on-wall-crashes",
		"wall-is-first-character", "first-indent-eaten", "blank-lines-dropped", "blank-line-ends-maze", "lattice-from-column-0",
	}, m)
}

// needsSize reports whether a mistake shows only on a large case, or one with two paths or mazes that no cut can part.
func needsSize(m planted.Mistake) bool {
	return strings.HasPrefix(string(m), "gives-up") || slices.Contains([]planted.Mistake{
		"length-in-a-byte", "best-starts-at-100", "eight-maps", "pushes-any-line", "counts-all-arrows", "blank-line-ends-maze", "star-of-first-maze",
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
