package maze

import (
	"strings"

	"github.com/clew/clew/grid"
)

// A box is a rectangle of characters in the text. Its line and column count from 1.
type box struct{ line, column, width, height int }

// boxOf returns the characters of a cell. A room may take several lines.
func (t mazeText) boxOf(at grid.Point) box {
	line, column, width := t.maze.Place(at)
	height := max(t.maze.Dialect.CellHeight-1, 1)
	return box{line - (height-1)/2, column, width, height}
}

// beside returns the characters along one side of b.
func (b box) beside(side grid.Dir) box {
	switch side {
	case grid.Up:
		return box{b.line - 1, b.column, b.width, 1}
	case grid.Down:
		return box{b.line + b.height, b.column, b.width, 1}
	case grid.Left:
		return box{b.line, b.column - 1, 1, b.height}
	}
	return box{b.line, b.column + b.width, 1, b.height}
}

// wallOf returns where the thin wall on one side of a room stands, or would.
func (t mazeText) wallOf(at grid.Point, side grid.Dir) box {
	if side == grid.Down && t.wall == "_" {
		return t.boxOf(at)
	}
	return t.boxOf(at).beside(side)
}

// withDoors returns a cell, and the pieces of the outer wall whose marks belong to it.
func (t mazeText) withDoors(at grid.Point) []box {
	boxes := []box{t.boxOf(at)}
	for _, side := range grid.Dirs() {
		if t.isThin() && !t.maze.Grid.Contains(at.Step(side)) {
			boxes = append(boxes, t.wallOf(at, side))
		}
	}
	return boxes
}

func (t mazeText) characters(boxes ...box) []rune {
	var all []rune
	for _, b := range boxes {
		for line := b.line; line < b.line+b.height; line++ {
			all = append(all, t.Get(line, b.column, b.width)...)
		}
	}
	return all
}

// change maps the characters of some boxes. A line in which none changes does not grow.
func (t mazeText) change(to func(rune) rune, boxes ...box) {
	for _, b := range boxes {
		for line := b.line; line < b.line+b.height; line++ {
			old := string(t.Get(line, b.column, b.width))
			if changed := strings.Map(to, old); changed != old {
				t.Put(line, b.column, b.width, []rune(changed)...)
			}
		}
	}
}
