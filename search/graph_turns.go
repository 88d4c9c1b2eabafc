package search

import "github.com/clew/clew/grid"

// headings returns how many headings a search must tell apart in a cell: 1, 4 or 8.
// A heading is the mover's last move, or always 0 if turning is free.
func (g *moverGraph) headings() int {
	switch {
	case g.mover.TurnCost == 0:
		return 1
	case g.diagonal:
		return 8
	}
	return 4
}

// unit returns the unit for [length.costIn]. An odd turn cost makes halves.
func (g *moverGraph) unit() length {
	if g.diagonal && g.mover.TurnCost%2 != 0 {
		return straight / 2
	}
	return straight
}

// bearings holds each move's angle, in eighths of a circle clockwise from up.
var bearings = [8]int{0, 4, 6, 2, 7, 1, 5, 3}

func (g *moverGraph) turnLength(from, to move) length {
	eighths := abs(bearings[from&7] - bearings[to&7])
	return length(min(eighths, 8-eighths)*g.mover.TurnCost) * (straight / 2)
}

// turn returns the heading after an edge, and the length of the turn onto it.
func (g *moverGraph) turn(heading move, e edge) (move, length) {
	if g.mover.TurnCost == 0 || e.move == byPortal {
		return heading, 0
	}
	return e.move, g.turnLength(heading, e.move)
}

// firstTurns returns the length of turning to each heading at the start.
func (g *moverGraph) firstTurns(facing grid.Point) (lengths [8]length) {
	if from, ok := moveBy(facing); ok {
		for heading := range move(8) {
			lengths[heading] = g.turnLength(from, heading)
		}
	}
	return lengths
}
