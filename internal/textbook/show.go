package textbook

import (
	"errors"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
)

// A Task is what a kind of input gives to be searched.
type Task struct {
	// Boards are tried in turn, until one has a path. If there are several, each has a title.
	Boards []Board
	// Note says what was left out.
	Note string
	// NoPath is the error if no board has a path. A flood fill has none.
	NoPath error
}

// A Trace is a finished search of a task.
type Trace struct {
	Task
	runs []*run
}

// Search runs the algorithm that has the given name.
func (t Task) Search(name string) (Trace, error) {
	for _, a := range t.Algorithms() {
		if a.Name == name {
			return Trace{t, a.runInTurn(t.Boards)}, nil
		}
	}
	if name == "astar" {
		return Trace{}, errors.New("a flood fill has no goal for A* to aim at; choose breadth-first or depth-first search")
	}
	return Trace{}, fmt.Errorf("unknown search %q; expected bfs, dfs or astar", name)
}

// Algorithms returns the searches that suit t.
func (t Task) Algorithms() []Algorithm {
	return slices.DeleteFunc(Algorithms(), func(a Algorithm) bool { return a.needsGoal && t.Boards[0].isFill() })
}

func (b *Board) isFill() bool { return len(b.Goals) == 0 }

func (t Trace) lastRun() *run { return t.runs[len(t.runs)-1] }

// Err returns the task's NoPath, unless a path was found.
func (t Trace) Err() error {
	if t.lastRun().path != nil {
		return nil
	}
	return t.NoPath
}

// Scene shows the end of the search on each board, and unfolds visit by visit.
func (t Trace) Scene() picture.Scene {
	scene := picture.Scene{Title: t.lastRun().Title, Note: t.Note, InTurn: true}
	for _, r := range t.runs {
		panel := r.panel()
		panel.Caption, panel.Thread = r.summary(), r.path
		if r.path == nil && panel.Style == picture.Corridors {
			panel.Bars = r.refusedSteps()
		}
		panel.Replay = &picture.Replay{Steps: r.visits + max(len(r.path)-1, 1), After: r.after}
		scene.Panels = append(scene.Panels, panel)
	}
	scene.Panels[len(t.runs)-1].Detail = t.comparison()
	return scene
}

// panel shows the state and the distance of every cell.
func (r *run) panel() picture.Panel {
	panel := r.Panel
	panel.Searched = true
	panel.Cell = func(p grid.Point) picture.Cell {
		cell, state := r.Panel.Cell(p), r.cells.at(p)
		cell.Visit, cell.Distance = state.visit, state.distance
		return cell
	}
	return panel
}

// after shows a finished run at an earlier step. A step is a visit, and after
// the last visit it is one cell of the path that is traced back.
func (r *run) after(step int) picture.Panel {
	if traced := step - r.visits; traced > 0 {
		panel := r.panel()
		panel.Thread, panel.Ending = r.path[:traced+1], picture.Walking
		panel.Caption = "Trace the path back: go to the cell that each was reached from."
		return panel
	}
	then := r.run(r.Board, step)
	if step > 0 {
		then.cells.set(then.last.cell, cellState{picture.Visiting, int32(then.last.distance)})
	}
	panel := then.panel()
	panel.Caption, panel.Detail = then.visitWords(), then.frontierWords()
	return panel
}

// refusedSteps returns where the search is stopped: each side between a visited
// tile and another, at which only one of the two allows the step.
func (r *run) refusedSteps() []picture.Bar {
	var bars []picture.Bar
	for p := range r.Grid.All() {
		for _, side := range grid.Dirs() {
			next := p.Step(side)
			leadsOut := r.Grid.Contains(next) && r.cells.at(p).visit == picture.Visited && r.cells.at(next).visit == picture.Unseen
			if leadsOut && r.Grid.At(p).CanLeave(side) != r.Grid.At(next).CanEnter(side.Opposite()) {
				bars = append(bars, picture.Bar{At: p, Side: side})
			}
		}
	}
	return bars
}
