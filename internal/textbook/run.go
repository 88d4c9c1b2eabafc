package textbook

import (
	"fmt"
	"iter"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
)

// An Algorithm is one of the three searches.
type Algorithm struct {
	Name, Title string
	frontier    string // the word for it
	idea        string
	search      func(*Board, visitor)
	// sort puts a frontier in the order in which it will be taken.
	sort      func([]entry)
	needsGoal bool
}

// Algorithms returns the searches.
func Algorithms() []Algorithm {
	return []Algorithm{{
		Name: "bfs", Title: "Breadth-first search", frontier: "Queue", search: breadthFirst, sort: func([]entry) {},
		idea: "It always visits the cell that has waited longest, so it reaches each cell in the fewest steps.",
	}, {
		Name: "dfs", Title: "Depth-first search", frontier: "Stack", search: depthFirst, sort: slices.Reverse[[]entry],
		idea: "It always visits the cell that was found last, so it follows one way to its end and may miss a shorter one.",
	}, {
		Name: "astar", Title: "A* search", frontier: "Priority queue", search: aStar, needsGoal: true,
		sort: func(frontier []entry) { slices.SortFunc(frontier, byPriority) },
		idea: "It always visits the cell with the least distance + estimate. The estimate is the rows plus the columns to the goal, which is never too high, so the path is the cheapest.",
	}}
}

// A Board is one grid to search. With no goals, the search is a flood fill.
type Board struct {
	Grid          *grid.Grid
	Starts, Goals []grid.Point
	// Panel is how the board looks before the search.
	Panel picture.Panel
}

// The largest input whose search is shown. Each frame runs the search again,
// and every board gets a picture of its own.
const (
	maxSide  = 512
	maxCells = maxSide * maxSide
)

// CheckSize refuses a board that is too large to watch.
func CheckSize(width, height int) error {
	if width*height <= maxCells {
		return nil
	}
	return fmt.Errorf("%d x %d cells are too many to watch a search; the limit is %s (%d x %[4]d)", width, height, words.Count(maxCells, "cell"), maxSide)
}

func (b *Board) startEntries() []entry {
	var entries []entry
	for _, start := range b.Starts {
		entries = append(entries, entry{cell: start, from: start})
	}
	return entries
}

// neighbours yields the cells that one step leads to: up, down, left and right.
func (b *Board) neighbours(p grid.Point) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for _, next := range b.Grid.Steps(p) {
			if !yield(next) {
				return
			}
		}
	}
}

// A run is a search of one board, up to some moment.
type run struct {
	Algorithm
	*Board
	cells   table[cellState]
	visits  int
	last    entry        // that was visited
	waiting []entry      // the frontier, next first, with each cell once
	path    []grid.Point // back from the goal to the start, if the goal was visited
}

type cellState struct {
	visit    picture.Visit
	distance int32
}

// run searches b until it has visited a goal, every cell in reach, or mostVisits cells.
func (a Algorithm) run(b *Board, mostVisits int) *run {
	r := &run{Algorithm: a, Board: b, cells: newTable[cellState](b.Grid)}
	cameFrom, isGoal := newTable[grid.Point](b.Grid), newTable[bool](b.Grid)
	for _, goal := range b.Goals {
		isGoal.set(goal, true)
	}
	frontier := b.startEntries()
	if mostVisits > 0 {
		a.search(b, func(e entry, waiting []entry) bool {
			r.visits, r.last, frontier = r.visits+1, e, waiting
			r.cells.set(e.cell, cellState{picture.Visited, int32(e.distance)})
			cameFrom.set(e.cell, e.from)
			if isGoal.at(e.cell) {
				r.path = traceBack(e.cell, cameFrom)
			}
			return r.path == nil && r.visits < mostVisits
		})
	}
	a.sort(frontier)
	for _, e := range frontier {
		if r.cells.at(e.cell).visit == picture.Unseen {
			r.cells.set(e.cell, cellState{picture.Frontier, int32(e.distance)})
			r.waiting = append(r.waiting, e)
		}
	}
	return r
}

func traceBack(goal grid.Point, cameFrom table[grid.Point]) []grid.Point {
	path := []grid.Point{goal}
	for p := goal; cameFrom.at(p) != p; p = cameFrom.at(p) {
		path = append(path, cameFrom.at(p))
	}
	return path
}

// runInTurn searches the boards one after another, until one has a path.
func (a Algorithm) runInTurn(boards []Board) []*run {
	var runs []*run
	for i := range boards {
		r := a.run(&boards[i], maxCells)
		runs = append(runs, r)
		if r.path != nil {
			break
		}
	}
	return runs
}
