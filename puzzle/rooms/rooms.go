// Package rooms solves Maze Exploration, an ACM ICPC problem that is also
// UVa 784: in each maze, paint all the floor that can be reached from the star.
//
// [Parse] or [New] gives a [Puzzle], and [Puzzle.Solve] its [Answer]: the
// [Painting] of each maze, and the text that the judge wants. A [Reader] hands
// out the mazes of a long input one at a time.
package rooms

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/clew/clew/text"
)

// The paints that the two judges want.
const (
	ContestPaint = '░' // byte 176 of code page 437
	UVaPaint     = '#'
)

// A Puzzle is a list of mazes. It never changes.
type Puzzle struct {
	mazes    []*Maze
	count    count
	warnings []text.Warning
}

// Mazes returns the mazes in order.
func (p *Puzzle) Mazes() []*Maze { return slices.Clone(p.mazes) }

// Warnings returns what was odd about the input.
// What is odd about a maze's stars and paint is in [Painting.Warnings].
func (p *Puzzle) Warnings() []text.Warning { return slices.Clone(p.warnings) }

// String returns the puzzle as the judge gives it, with the true count.
func (p *Puzzle) String() string {
	var b strings.Builder
	b.WriteString(strconv.Itoa(len(p.mazes)) + "\n")
	for _, m := range p.mazes {
		b.Write(m.text)
	}
	return b.String()
}

// An Answer holds the painting of each maze.
type Answer struct {
	Paintings []*Painting
}

// Solve paints every maze.
func (p *Puzzle) Solve() *Answer {
	var painter Painter
	a := &Answer{Paintings: make([]*Painting, len(p.mazes))}
	for i, m := range p.mazes {
		a.Paintings[i] = painter.Paint(m)
	}
	return a
}

// Write writes the answer in UTF-8, with the given paint.
func (a *Answer) Write(w io.Writer, paint rune) error {
	for _, p := range a.Paintings {
		if err := p.Write(w, paint); err != nil {
			return err
		}
	}
	return nil
}

// String returns the answer as the contest's judge wants it, in [ContestPaint].
func (a *Answer) String() string {
	var b strings.Builder
	_ = a.Write(&b, ContestPaint) // a Builder cannot fail
	return b.String()
}
