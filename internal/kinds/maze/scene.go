package maze

import (
	"context"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

func (adapter) Draw(ctx context.Context, given kind.Input, view kind.View) (picture.Scene, error) {
	in, err := open(given)
	if err != nil {
		return picture.Scene{}, err
	}
	if in.agents > 0 {
		return drawCrowd(ctx, in, view)
	}
	if in.isScenario {
		return drawScenario(ctx, in, view)
	}
	m, err := in.parse(ctx)
	if err == nil {
		err = view.Check(1, "maze")
	}
	if err != nil {
		return picture.Scene{}, err
	}
	if view.Seen && m.Scan != nil {
		return in.drawSeen(ctx, m, view)
	}
	return in.drawMaze(ctx, m, view)
}

func (in input) drawMaze(ctx context.Context, m *mazefile.Maze, view kind.View) (picture.Scene, error) {
	if view.Unsolved {
		// A maze can be handed out without ends, but not with ends that were given wrongly.
		start, goals, err := m.Ends()
		if err != nil && (in.from != nil || len(in.to) > 0) {
			return picture.Scene{}, in.withRemedy(err)
		}
		sol := solution{Maze: m, start: start, goals: goals}
		return picture.Scene{Panels: []picture.Panel{sol.barePanel()}, Rules: sol.sheetRules()}, nil
	}
	sol, err := in.solveParsed(ctx, m)
	if err != nil {
		return picture.Scene{}, err
	}
	if sol.answer == nil {
		e, err := sol.explore(ctx)
		if err != nil {
			return picture.Scene{}, err
		}
		panel := sol.stuckPanel(e)
		panel.Caption = "No path comes closer"
		return picture.SceneOf(panel), sol.noPath()
	}
	panel := sol.answerPanel()
	panel.Caption = routeLength(*sol.answer)
	return picture.SceneOf(panel), nil
}

// drawScenario draws the query that the view picks, or else the one said to be longest.
func drawScenario(ctx context.Context, in input, view kind.View) (picture.Scene, error) {
	if in.prepare {
		in.Warn(text.Warningf(0, 0, "a picture shows one query, so --prepare is ignored"))
	}
	s := newScenario(in)
	var chosen maze.Query
	index, queries := -1, 0
	err := s.eachQuery(func(i int, q maze.Query) error {
		queries++
		if view.Wants(i) && (index < 0 || q.Length > chosen.Length) {
			index, chosen = i, q
		}
		return ctx.Err()
	})
	if err != nil {
		return picture.Scene{}, err
	}
	if index < 0 {
		return picture.Scene{}, fmt.Errorf("there is no query %d: the scenario has %s, and --only counts from 0", *view.Only, words.Count(queries, "query"))
	}
	if err := s.setEnds(chosen); err != nil {
		return picture.Scene{}, err
	}
	var scene picture.Scene
	if blocked := s.blockedEnd(chosen); blocked == "" {
		scene, err = input{Input: in.Input}.drawMaze(ctx, s.current.Maze, view)
	} else {
		scene = picture.SceneOf(s.blockedPanel(chosen))
		if !view.Unsolved {
			err = fmt.Errorf("%w: %s", search.ErrNoPath, blocked)
		}
	}
	scene.Title = fmt.Sprintf("Query %d on %s", index, s.current.name)
	if view.Only == nil && queries > 1 {
		scene.Note = "The longest of " + words.Count(queries, "query") + "."
	}
	return scene, err
}

// barePanel returns the maze and its ends. A solution with no goals has no start either.
func (sol solution) barePanel() picture.Panel {
	g, thin := sol.Grid, sol.Dialect.Style == format.Thin
	goals := slices.SortedFunc(slices.Values(sol.goals), format.ReadingOrder)
	panel := picture.Panel{Width: g.Width(), Height: g.Height(), Style: picture.Blocks}
	if thin {
		panel.Style = picture.ThinWalls
	}
	seen := sol.Scan
	if seen != nil {
		panel.Image, panel.Corridor = seen.Image, seen.Corridor()
	}
	panel.Cell = func(p grid.Point) picture.Cell {
		cell := picture.CellOf(g.At(p))
		if seen != nil && cell.Ground == picture.Wall && seen.InMargin(p) {
			cell.Ground = picture.Void
		}
		if thin {
			cell = roomCell(g.At(p))
		}
		cell.Cost = int32(g.Cost(p))
		if _, isGoal := slices.BinarySearchFunc(goals, p, format.ReadingOrder); isGoal {
			cell.Mark = picture.Goal
		} else if p == sol.start && len(sol.goals) > 0 {
			cell.Mark = picture.Start
		}
		return cell
	}
	return panel
}

// roomCell returns the look of a room, which may have both walls and an arrow.
func roomCell(t grid.Tile) picture.Cell {
	sides := grid.Dirs()
	if t == format.SealedRoom() {
		return picture.Cell{Closed: picture.SidesOf(sides[:]...)}
	}
	cell := picture.CellOf(t)
	for _, d := range sides {
		if t.CanLeave(d) && !t.CanEnter(d) {
			cell.Arrow = picture.Towards(d)
		}
	}
	return cell
}

func (sol solution) panel(route search.Route) picture.Panel {
	panel := sol.barePanel()
	panel.Thread, panel.Wraps = sol.unwrapped(route), sol.Mover.Wrap != 0
	if seen := sol.Scan; seen != nil && !sol.hasRules() {
		panel.Thread = seen.Middle(route.Path)
	}
	return panel
}

func (sol solution) answerPanel() picture.Panel {
	return sol.withSweep(sol.panel(*sol.answer), sol.answer.Path)
}

// An exploration is how far one gets in a maze that has no path.
type exploration struct {
	reach   *search.Region
	closest search.Route
}

func (sol solution) explore(ctx context.Context) (e exploration, err error) {
	s, q := newSearcher(sol.Maze), sol.query()
	e.reach, err = s.FillContext(ctx, sol.start)
	if err == nil {
		q.Closest = true
		e.closest, err = s.Find(ctx, q)
	}
	return e, err
}

func (sol solution) stuckPanel(e exploration) picture.Panel {
	isCovered := sol.covered(e.reach)
	panel := withPaint(sol.panel(e.closest), func(p grid.Point) int32 {
		if isCovered(p) {
			return 1
		}
		return 0
	})
	panel.Spread, panel.Ending = 1, picture.Stuck
	return panel
}
