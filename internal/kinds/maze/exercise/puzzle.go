package exercise

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

const (
	wall, floor, start, goal = '#', '.', 'S', 'E'

	maxSide = 100
	noWay   = -1
)

// A puzzle has one start and one goal among its cells, which lie row after row.
type puzzle struct {
	height, width int
	cells         []byte
}

func (p puzzle) index(at grid.Point) int { return at.Row*p.width + at.Col }
func (p puzzle) at(at grid.Point) byte   { return p.cells[p.index(at)] }
func (p puzzle) place(i int) grid.Point  { return grid.Point{Row: i / p.width, Col: i % p.width} }
func (p puzzle) find(c byte) grid.Point  { return p.place(bytes.IndexByte(p.cells, c)) }

func (p puzzle) String() string {
	return fmt.Sprintf("%d %d\n%s\n", p.height, p.width, bytes.Join(slices.Collect(slices.Chunk(p.cells, p.width)), []byte("\n")))
}

func parse(r io.Reader) (p puzzle, err error) {
	lines := text.NewReader(r)
	header, err := lines.ReadNonBlank()
	if err != nil && !errors.Is(err, io.EOF) {
		return p, err
	}
	if _, err := fmt.Sscanln(header.Text, &p.height, &p.width); err != nil || p.height < 1 || p.width < 1 {
		return p, text.Errorf(max(header.Number, 1), 1, "expected a line with the height and then the width, such as 4 6")
	}
	for rows := 0; ; rows++ {
		line, err := lines.ReadNonBlank()
		row := strings.TrimSpace(line.Text)
		switch {
		case errors.Is(err, io.EOF) && rows != p.height:
			return p, text.Errorf(header.Number, 1, "the height is given as %d, but the rows number %d", p.height, rows)
		case errors.Is(err, io.EOF) && (bytes.Count(p.cells, []byte{start}) != 1 || bytes.Count(p.cells, []byte{goal}) != 1):
			return p, text.Errorf(header.Number, 1, "expected one S and one E in this maze")
		case errors.Is(err, io.EOF):
			return p, nil
		case err != nil:
			return p, err
		case len(row) != p.width || strings.Trim(row, "#.SE") != "":
			return p, text.Errorf(line.Number, 1, "expected a row of %d characters, each one of # . S E", p.width)
		}
		p.cells = append(p.cells, row...)
	}
}

// moves says which steps a search may take. All but plainMoves are mistakes that learners make.
type moves int

const (
	plainMoves    moves = iota
	throughWalls        // and so straight to the goal
	diagonally          // as well
	negativeIndex       // off the top or left edge and in at the other, as an index of -1 does in Python
	downRightOnly
)

// offsets returns the steps that m may take.
func (m moves) offsets() []grid.Point {
	straight := []grid.Point{{Row: 1}, {Col: 1}, {Row: -1}, {Col: -1}}
	switch m {
	case diagonally:
		return append(straight, grid.Point{Row: 1, Col: 1}, grid.Point{Row: 1, Col: -1}, grid.Point{Row: -1, Col: 1}, grid.Point{Row: -1, Col: -1})
	case downRightOnly:
		return straight[:2]
	}
	return straight
}

// distances returns the fewest steps from the start to each cell, or noWay, by breadth-first search.
func (p puzzle) distances(m moves) []int {
	distances, offsets := slices.Repeat([]int{noWay}, len(p.cells)), m.offsets()
	queue := append(make([]grid.Point, 0, len(p.cells)), p.find(start))
	distances[p.index(queue[0])] = 0
	for ; len(queue) > 0; queue = queue[1:] {
		for _, by := range offsets {
			next := queue[0].Add(by)
			if m == negativeIndex && min(next.Row, next.Col) < 0 {
				next = next.Mod(p.width, p.height)
			}
			i := p.index(next)
			if next.In(p.width, p.height) && distances[i] == noWay && (p.cells[i] != wall || m == throughWalls) {
				distances[i] = distances[p.index(queue[0])] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

func (p puzzle) steps(m moves) int { return p.distances(m)[p.index(p.find(goal))] }

// shortestPath returns the cells from the start to the goal, both included, or nil.
func (p puzzle) shortestPath() []grid.Point {
	distances, at := p.distances(plainMoves), p.find(goal)
	if distances[p.index(at)] == noWay {
		return nil
	}
	path := make([]grid.Point, distances[p.index(at)]+1)
	for steps := len(path) - 1; steps >= 0; steps-- {
		path[steps] = at
		for _, d := range grid.Dirs() {
			if before := path[steps].Step(d); before.In(p.width, p.height) && distances[p.index(before)] == steps-1 {
				at = before
			}
		}
	}
	return path
}
