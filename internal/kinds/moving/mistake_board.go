package moving

import (
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/puzzle/moving"
)

// A board is rows of tiles as a wrong program may have them. Unlike a
// [moving.Puzzle], it may lack P or T, and any of its lines can be pushed.
type board struct {
	rows []string
	push *moving.Push // that made it, if any
}

func (b board) width() int  { return len(b.rows[0]) }
func (b board) height() int { return len(b.rows) }

func (b board) has(at grid.Point) bool { return at.In(b.width(), b.height()) }

// at returns a wall for a cell outside the board.
func (b board) at(at grid.Point) byte {
	if !b.has(at) {
		return '#'
	}
	return b.rows[at.Row][at.Col]
}

// cells returns those that fit, in reading order.
func (b board) cells(fits func(grid.Point) bool) (found []grid.Point) {
	for row := range b.height() {
		for col := range b.width() {
			if at := (grid.Point{Row: row, Col: col}); fits(at) {
				found = append(found, at)
			}
		}
	}
	return found
}

// find returns the first cell that holds the tile, or one outside the board.
func (b board) find(tile byte) grid.Point {
	if found := b.cells(func(at grid.Point) bool { return b.at(at) == tile }); len(found) > 0 {
		return found[0]
	}
	return grid.Point{Row: -1, Col: -1}
}

// pushes returns the board after each push into an even-numbered line, and after each into an odd-numbered one.
func (b board) pushes(extra byte) (allowed, forbidden []board) {
	for _, from := range grid.Dirs() {
		lines := b.height()
		if from == grid.Up || from == grid.Down {
			lines = b.width()
		}
		for index := range lines {
			if after := b.after(moving.Push{From: from, Index: index}, extra); index%2 == 1 {
				allowed = append(allowed, after)
			} else {
				forbidden = append(forbidden, after)
			}
		}
	}
	return allowed, forbidden
}

func (b board) after(push moving.Push, extra byte) board {
	rows := slices.Clone(b.rows)
	for _, at := range b.cells(func(at grid.Point) bool { return inLine(push, at) }) {
		tile := extra
		if source := at.Step(push.From); b.has(source) {
			tile = b.at(source)
		}
		rows[at.Row] = rows[at.Row][:at.Col] + string(tile) + rows[at.Row][at.Col+1:]
	}
	return board{rows, &push}
}

// name returns "the - at row 7, column 3".
func (b board) name(at grid.Point) string {
	return fmt.Sprintf("the %c at %s", b.at(at), placeName(at))
}

// origin returns "after a push into row 2 from the left".
func (b board) origin() string {
	if b.push == nil {
		return "with no push"
	}
	return "after a push into " + b.push.String()
}

func (b board) caption() string {
	if b.push == nil {
		return "No push"
	}
	return "Push into " + b.push.String()
}

func (b board) panel() picture.Panel {
	return panelOf(b.width(), b.height(), func(at grid.Point) picture.Cell { return cellOf(b.at(at)) })
}
