// Package planted holds a solver for each puzzle, written as a learner would
// write it and sharing no code with clew, into which one mistake can be planted.
// Only tests use it, to show that the judge catches every mistake and no right program.
package planted

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"
)

// A Mistake names what a solver gets wrong. The empty one is no mistake.
type Mistake string

// A Solver answers one kind of puzzle.
type Solver struct {
	Kind     string
	Mistakes []Mistake
	solve    func(m Mistake, input string) string
}

// Solvers returns a solver for each kind that can be judged.
func Solvers() []Solver {
	return []Solver{
		{"moving", movingMistakes(), solveMoving},
		{"dungeons", dungeonsMistakes(), solveDungeons},
		{"rooms", roomsMistakes(), func(m Mistake, input string) string { return solveRooms(m, input, '░') }},
		{"uva784", uvaMistakes(), func(m Mistake, input string) string { return solveRooms(m, input, '#') }},
	}
}

// Named returns the solver of a kind.
func Named(kind string) Solver {
	all := Solvers()
	return all[slices.IndexFunc(all, func(s Solver) bool { return s.Kind == kind })]
}

// ErrHangs stands for a run that would never end.
var ErrHangs = errors.New("hangs")

// Solve returns the output. An error is [ErrHangs] or a crash.
func (s Solver) Solve(m Mistake, input string) (output string, err error) {
	defer func() {
		if r := recover(); r != nil {
			err, _ = r.(error)
			if err == nil {
				err = fmt.Errorf("%v", r)
			}
		}
	}()
	return s.solve(m, input), nil
}

// Main is the command "planted KIND [MISTAKE [FILE]]", which really hangs or crashes.
func Main() {
	var args [3]string
	copy(args[:], os.Args[1:])
	input, err := io.ReadAll(os.Stdin)
	if args[2] != "" {
		input, err = os.ReadFile(args[2])
	}
	var output string
	if err == nil {
		output, err = Named(args[0]).Solve(Mistake(args[1]), string(input))
	}
	if errors.Is(err, ErrHangs) {
		time.Sleep(time.Hour)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Print(output)
}

type cell struct{ r, c int }

func (a cell) plus(b cell) cell { return cell{a.r + b.r, a.c + b.c} }

const arrows = "^v<>"

// way returns the step of the arrow with the given index.
func way(i int) cell { return [...]cell{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}[i] }
