package textbook

import (
	"fmt"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
)

// How much is spelled out. The picture shows the rest.
const (
	toldVisits  = 8
	toldWaiting = 6
)

// Sentences tell how the search works, its first visits on the last board, and what it found.
func (t Trace) Sentences() []string {
	r := t.lastRun()
	all := []string{r.idea, "A number on the board is the distance at which a cell was reached. With ?, the cell is in the frontier: found, but not yet visited. Cells are written (row,column)."}
	if len(t.runs) > 1 {
		all = append(all, fmt.Sprintf("It tries %s in turn, and × shows where a step is refused. On the last board:", words.Count(len(t.runs), "board")))
	}
	for step := range min(r.visits, toldVisits) + 1 {
		then := r.run(r.Board, step)
		all = append(all, then.visitWords()+" "+then.frontierWords())
	}
	if r.visits > toldVisits {
		all = append(all, fmt.Sprintf("And so on, up to visit %s.", words.Number(r.visits)))
	}
	return append(all, fmt.Sprintf("%s %s.", r.Title, r.outcome()), t.comparison())
}

// comparison says how the other searches do on the last board.
func (t Trace) comparison() string {
	r := t.lastRun()
	var others []string
	for _, a := range t.Algorithms() {
		if a.Name != r.Name {
			others = append(others, fmt.Sprintf("%s %s.", a.Title, a.run(r.Board, maxCells).outcome()))
		}
	}
	return strings.Join(others, " ")
}

// outcome returns words such as "visits 85 cells and finds a path of 54 steps".
func (r *run) outcome() string {
	if r.isFill() {
		return "paints " + words.Count(r.visits, "cell")
	}
	return fmt.Sprintf("visits %s and finds %s", words.Count(r.visits, "cell"), r.pathWords())
}

func (r *run) summary() string {
	if r.isFill() {
		return words.Count(r.visits, "cell") + " painted"
	}
	return fmt.Sprintf("%s visited, and %s", words.Count(r.visits, "cell"), r.pathWords())
}

func (r *run) pathWords() string {
	if r.path == nil {
		return "no path"
	}
	steps, cost := len(r.path)-1, 0
	for _, p := range r.path[:steps] {
		cost += r.Grid.Cost(p)
	}
	if cost != steps {
		return fmt.Sprintf("a path of %s that costs %s", words.Count(steps, "step"), words.Number(cost))
	}
	return "a path of " + words.Count(steps, "step")
}

func (r *run) visitWords() string {
	switch {
	case r.visits == 0:
		return "Begin at the start."
	case r.path != nil:
		return fmt.Sprintf("Visit %d: %s at distance %d. It is the goal.", r.visits, r.place(r.last.cell), r.last.distance)
	}
	return fmt.Sprintf("Visit %d: %s at distance %d.", r.visits, r.place(r.last.cell), r.last.distance)
}

// frontierWords lists the frontier, beginning with the cell that is visited next.
func (r *run) frontierWords() string {
	if len(r.waiting) == 0 {
		return r.frontier + ": empty."
	}
	var cells []string
	for _, e := range r.waiting[:min(len(r.waiting), toldWaiting)] {
		cell := r.place(e.cell)
		if r.needsGoal {
			cell += fmt.Sprintf("=%d+%d", e.distance, manhattanTo(r.Goals)(e.cell))
		}
		cells = append(cells, cell)
	}
	if more := len(r.waiting) - len(cells); more > 0 {
		cells = append(cells, "and "+words.Number(more)+" more")
	}
	return fmt.Sprintf("%s, next first: %s.", r.frontier, strings.Join(cells, " "))
}

// place names a cell by the numbers on the board's ruler.
func (b *Board) place(p grid.Point) string {
	if b.Panel.Ruler == picture.FromOne {
		p = p.Add(grid.Point{Row: 1, Col: 1})
	}
	return fmt.Sprintf("(%d,%d)", p.Row, p.Col)
}
