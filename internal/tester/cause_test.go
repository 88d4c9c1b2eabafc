package tester_test

import (
	"bytes"
	"context"
	"strings"
	"testing"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds/dungeons"
	"github.com/clew/clew/internal/kinds/maze"
	"github.com/clew/clew/internal/kinds/maze/exercise"
	"github.com/clew/clew/internal/tester"
)

// These programs solve every case, and go wrong only in printing a path that they have found.
func TestAFaultInPrintingIsNotBlamedOnTheSearch(t *testing.T) {
	for _, k := range []kind.Judged{exercise.New(maze.New()), dungeons.New()} {
		for name, fault := range map[string]func(answer []byte) tester.Run{
			"a label": func(answer []byte) tester.Run { return tester.Run{Stdout: append([]byte("Best: "), answer...)} },
			"twice":   func(answer []byte) tester.Run { return tester.Run{Stdout: bytes.Repeat(answer, 2)} },
			"nothing": func([]byte) tester.Run { return tester.Run{} },
			"a crash": func([]byte) tester.Run { return tester.Run{Verdict: tester.Crash} },
		} {
			judge := tester.Tester{Cases: tester.Cases{Kind: k}, Timeout: tester.DefaultTimeout, Jobs: 1}
			judge.Program = func(_ context.Context, input []byte, _ tester.Limits) (tester.Run, error) {
				c, err := k.Case(input)
				if answer := string(c.Want); answer == "-1\n" || answer == "TRAP\n" {
					return tester.Run{Stdout: c.Want}, err
				}
				return fault(c.Want), err
			}
			report, err := judge.Test(t.Context(), tester.Plan{Seed: 3, Runs: 1})
			if err != nil || report.Failure == nil {
				t.Fatalf("%s, %s: got %v, %v; want a failure", k.Name(), name, report.Failure, err)
			}
			if rule := report.Failure.Rule; !strings.HasPrefix(rule, "Print only the") {
				t.Errorf("%s, %s: the rule is %q; want the one on what to print", k.Name(), name, rule)
			}
		}
	}
}
