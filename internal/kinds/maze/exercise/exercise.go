// Package exercise is the plain shortest-path exercise, for a first lesson in
// breadth-first search. It is what the kind maze means when a program is judged.
package exercise

import (
	"bytes"
	"context"
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/text"
)

// An adapter is the everyday maze, but with the exercise's own idea of what is legal and what is an answer.
type adapter struct {
	kind.Kind
	kind.ASCIIOnly
}

// New returns the exercise. Its name, and all that judging does not need, are those of the given kind.
func New(maze kind.Kind) kind.Stated { return adapter{Kind: maze} }

// example is not square, and has a longer way round beside the shortest.
const example = `4 6
S..#..
.#.#.#
.#...E
...#..
`

func (k adapter) Example(*text.Encoding) kind.Case {
	c, _ := k.Case([]byte(example)) // a test shows that it is legal
	return c
}

func (adapter) Probes(rng *rand.Rand, _ *text.Encoding) iter.Seq[kind.Case] {
	return kind.NewCases(probes(rng), caseOf)
}

func (adapter) Case(saved []byte) (kind.Case, error) {
	p, err := parse(bytes.NewReader(saved))
	if err != nil {
		return kind.Case{}, err
	}
	return kind.NewCase(p, caseOf), nil
}

func caseOf(p puzzle) kind.Case {
	steps := p.steps(plainMoves)
	return kind.Case{Input: []byte(p.String()), Want: fmt.Appendln(nil, steps), Traits: p.traits(steps)}
}

func (adapter) Solve(_ context.Context, in kind.Input, out kind.Output) error {
	p, err := parse(in.Reader)
	if err == nil {
		_, err = fmt.Fprintln(out.Writer, p.steps(plainMoves))
	}
	return err
}

func (adapter) Check(_ context.Context, in kind.Input, anySize bool) (v kind.Verdict, err error) {
	p, err := parse(in.Reader)
	if err == nil && !anySize && max(p.height, p.width) > maxSide {
		v.Broken = append(v.Broken, text.Errorf(1, 1, "the maze is %d high and %d wide; expected at most %d each way", p.height, p.width, maxSide))
	}
	return v, err
}

func (adapter) Explain(_ context.Context, in kind.Input) (kind.Explanation, error) {
	p, err := parse(in.Reader)
	if err != nil {
		return nil, err
	}
	return kind.Explanation{{Scene: p.scene(), Sentences: []string{"The answer is " + p.reason() + "."}}}, nil
}

func (adapter) Draw(_ context.Context, in kind.Input, _ kind.View) (picture.Scene, error) {
	p, err := parse(in.Reader)
	if err != nil {
		return picture.Scene{}, err
	}
	return p.scene(), nil
}

// reason gives the answer, and what it stands for.
func (p puzzle) reason() string {
	steps := p.steps(plainMoves)
	if steps == noWay {
		return "-1, since no path leads from S to E"
	}
	return fmt.Sprintf("%d, since the shortest path from S to E has %s", steps, words.Count(steps, "step"))
}

// scene shows a shortest path, or else all that can be reached from S.
func (p puzzle) scene() picture.Scene {
	distances := p.distances(plainMoves)
	panel := picture.Panel{Width: p.width, Height: p.height, Style: picture.Squares, Ruler: picture.FromZero, Thread: p.shortestPath()}
	panel.Caption = "A shortest path"
	if panel.Thread == nil {
		panel.Spread, panel.Caption = 1, "All that S can reach"
	}
	panel.Cell = func(at grid.Point) (c picture.Cell) {
		switch p.at(at) {
		case wall:
			c.Ground = picture.Wall
		case start:
			c.Mark, c.Char = picture.Start, start
		case goal:
			c.Mark, c.Char = picture.Goal, goal
		}
		if distances[p.index(at)] != noWay {
			c.Paint = 1
		}
		return c
	}
	return picture.SceneOf(panel)
}

func (adapter) Statement() kind.Statement {
	return kind.Statement{
		Title: "Shortest path in a maze",
		Rules: []string{
			"Find the fewest steps from `S` to `E`. A step goes up, down, left or right, never into a wall and never off the edge.",
			"Input: a line `H W`, the height and then the width, each from 1 to 100. Then H rows of W characters: " +
				"`#` is a wall and `.` is floor, and there is one `S` and one `E`. There need be no wall round the outside.",
			"Output: the fewest steps, or `-1` if there is no way from `S` to `E`.",
		},
		Python: `height, width = map(int, input().split())
rows = [input() for _ in range(height)]

# Print the fewest steps from S to E, or -1.
`,
		JavaScript: `const [height, width] = readline().split(" ").map(Number);
const rows = Array.from({ length: height }, () => readline());

// Print the fewest steps from S to E, or -1.
`,
	}
}
