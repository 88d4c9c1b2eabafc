package maze

import (
	"fmt"
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/search"
)

// ruleWords states each rule that is not the usual one.
func (sol solution) ruleWords() (sentences []string) {
	m := sol.Mover
	add := func(applies bool, format string, args ...any) {
		if applies {
			sentences = append(sentences, fmt.Sprintf(format, args...))
		}
	}
	add(sol.isLarge(), "The unit covers %d x %[1]d %ss, and its place is the top left one.", m.Size, sol.cellName())
	add(m.Wrap != 0, "Each edge leads to the opposite one.")
	add(m.Corners == search.OneCorner, "A diagonal step may pass one corner.")
	add(m.Corners == search.AnyCorner, "A diagonal step may pass any corner, even between two walls.")
	add(m.DiagonalCostsOne, "A diagonal step costs as much as a straight one.")
	if sol.Facing == (grid.Point{}) {
		add(m.TurnCost > 0, "Each right angle turned costs %d, and the first step may go any way.", m.TurnCost)
	} else {
		add(m.TurnCost > 0, "Each right angle turned costs %d, and at the start it faces %s.", m.TurnCost, words.Heading(sol.Facing))
	}
	return sentences
}

// ruleEffects says what a route pays for its turns, and where it crosses an edge.
func (sol solution) ruleEffects(r search.Route) (sentences []string) {
	if sol.Mover.TurnCost == 0 && sol.Mover.Wrap == 0 {
		return nil
	}
	path, heading := sol.unwrapped(r), sol.Facing
	turned, crossings, firstCrossing := 0.0, 0, 0
	for i, p := range path[1:] {
		by := p.Sub(path[i])
		turned, heading = turned+rightAngles(heading, by), by
		if r.Path[i].Add(by) != r.Path[i+1] {
			crossings++
			if crossings == 1 {
				firstCrossing = i
			}
		}
	}
	switch cost := costWords(turned*float64(sol.Mover.TurnCost), 1); {
	case sol.Mover.TurnCost == 0:
	case turned == 0:
		sentences = append(sentences, "It never turns.")
	default:
		sentences = append(sentences, fmt.Sprintf("It turns through %s° in all, which is %s of that cost.", words.Number(int(90*turned)), cost))
	}
	if crossings > 0 {
		how := "Its step across an edge"
		if crossings > 1 {
			how = "The first of its " + words.Number(crossings) + " steps across an edge"
		}
		sentences = append(sentences, fmt.Sprintf("%s is from %v to %v.", how, r.Path[firstCrossing], r.Path[firstCrossing+1]))
	}
	return sentences
}

// rightAngles returns the angle between two steps, to the half. From no step it is 0.
func rightAngles(a, b grid.Point) float64 {
	radians := math.Atan2(float64(a.Row*b.Col-a.Col*b.Row), float64(a.Row*b.Row+a.Col*b.Col))
	return math.Round(math.Abs(radians)/(math.Pi/4)) / 2
}

// towards returns the rows and columns from one cell to another, the shorter way round.
func (sol solution) towards(from, to grid.Point) grid.Point {
	if sol.Mover.Wrap == 0 {
		return to.Sub(from)
	}
	half := grid.Point{Row: sol.Grid.Height() / 2, Col: sol.Grid.Width() / 2}
	return sol.wrapped(to.Sub(from).Add(half)).Sub(half)
}
