package planted

import (
	"errors"

	"github.com/clew/clew/internal/tester"
)

// Run answers an input with the first of the mistakes that makes a difference to it.
func (s Solver) Run(input []byte, mistakes ...Mistake) tester.Run {
	var output string
	for i, m := range mistakes {
		var err error
		output, err = s.Solve(m, string(input))
		switch {
		case errors.Is(err, ErrHangs):
			return tester.Run{Verdict: tester.Timeout}
		case err != nil:
			return tester.Run{Verdict: tester.Crash, Status: "exit status 1"}
		case i < len(mistakes)-1 && output != s.solve("", string(input)):
			return tester.Run{Stdout: []byte(output)}
		}
	}
	return tester.Run{Stdout: []byte(output)}
}
