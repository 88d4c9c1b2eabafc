package exercise

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/clew/clew/internal/kind"
)

const (
	outputRule   = "Print only the fewest steps from S to E, or -1 if there is no way."
	noWayRule    = "Print -1 if no path leads from S to E, and only then."
	stepRule     = "A step goes up, down, left or right, never into a wall and never off the edge."
	shortestRule = "The answer is the length of the shortest path. Breadth-first search finds that one first; depth-first search may not."
	countRule    = "Count the steps and not the cells: E beside S is 1 step away."
	sizeRule     = "The first line gives the height, and then the width."
)

func (adapter) Mistake(c kind.Case, output string) kind.Mistake {
	p, _ := parse(bytes.NewReader(c.Input)) // a case has been read before
	steps := p.steps(plainMoves)
	printed, err := strconv.Atoi(output)
	m := kind.Mistake{What: fmt.Sprintf("You printed %d. The answer is %s.", printed, p.reason()), Scene: p.scene()}
	switch {
	case output == "":
		return kind.NoOutput(outputRule)
	case err != nil || strconv.Itoa(printed) != output || printed < noWay:
		return kind.FormatMistake(fmt.Sprintf("You printed %s, which is neither a number of steps nor -1.", kind.Quote(output)), outputRule)
	case printed == noWay:
		m.ID, m.Title, m.Rule, m.Vague = "missed-path", "prints -1 though there is a way", noWayRule, true
	case steps == noWay:
		m.ID, m.Title, m.Rule, m.Vague = "false-path", "prints a length though there is no way", noWayRule, true
	case printed > steps:
		m.ID, m.Title, m.Rule = "too-long", "prints too many steps", outputRule
	default:
		m.ID, m.Title, m.Rule, m.Vague = "too-short", "prints too few steps", outputRule+" "+stepRule, true
	}

	add := func(fits bool, title, each, rule string) {
		m.AddPattern(fits, kind.Pattern{Title: title, Each: each, Rule: rule})
	}
	add(steps != noWay && printed == steps+1, "counts cells in place of steps", "is the right answer plus 1", countRule)
	add(steps != noWay && printed == steps-1, "leaves out one step", "is the right answer minus 1", countRule)
	add(steps == noWay && printed == 0, "prints 0 in place of -1", "is 0 where there is no way", noWayRule)
	add(printed == p.steps(throughWalls), "walks through walls", "is the distance with no walls", stepRule)
	add(printed == p.steps(diagonally), "steps diagonally", "is the distance with diagonal steps", stepRule)
	add(printed == p.steps(negativeIndex), "steps off the top or left edge", "is the distance if row or column -1 is the last one", stepRule)
	// Any two paths between the same cells differ by an even number of steps.
	add(steps != noWay && printed > steps && (printed-steps)%2 == 0, "finds a path that is not the shortest", "could be the length of a longer path", shortestRule)
	return m
}

// traits lists what a program can get wrong in a maze with this answer.
func (p puzzle) traits(steps int) (all kind.Traits) {
	all.Add(steps == noWay, kind.Trait{Name: "no way from S to E", Rule: noWayRule})
	all.Add(steps != noWay, kind.Trait{Name: "a way from S to E", Rule: outputRule})
	all.Add(p.height != p.width, kind.Trait{Name: "a maze that is not square", Rule: sizeRule})
	all.Add(p.height > p.width, kind.Trait{Name: "more rows than columns", Rule: sizeRule})
	all.Add(p.height < p.width, kind.Trait{Name: "more columns than rows", Rule: sizeRule})
	all.Add(p.hasOpenEdge(), kind.Trait{Name: "no wall round the outside", Rule: "There need be no outer wall, and a step never goes off the edge."})
	all.Add(steps != noWay && p.steps(downRightOnly) == noWay, kind.Trait{Name: "a path that must go up or left", Rule: stepRule})
	all.Add(steps > 1, kind.Trait{Name: "a long path", Amount: steps, Measure: "a path of %d steps or more", Rule: "A path may have thousands of steps."})
	return append(all, kind.Trait{
		Name: "a large maze", Amount: len(p.cells), Measure: "%d cells or more",
		Rule: "A maze has up to 100 x 100 cells, so a search must visit each only once, and without deep recursion.",
	})
}

// hasOpenEdge reports whether a cell at the edge can be reached from the start.
func (p puzzle) hasOpenEdge() bool {
	for i, distance := range p.distances(plainMoves) {
		if distance != noWay && p.onEdge(p.place(i)) {
			return true
		}
	}
	return false
}
