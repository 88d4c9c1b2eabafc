package dungeons

import (
	"context"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/puzzle/dungeons"
)

// A walkedMap is one map of a dungeon, and where its arrows lead.
type walkedMap struct {
	index int
	*dungeons.Map
	dungeons.Walk
}

// A ranking is what is remembered of the maps as they stream by.
type ranking struct {
	maps  int
	best  walkedMap   // its Map is nil while no walk has reached the treasure
	ties  int         // how many later maps are as short
	tied  []int       // the first of those
	shown []walkedMap // the first maps that the view wants
	limit kind.BoardLimit
}

func (c *ranking) add(m walkedMap, view kind.View) {
	const maxTied = 8
	c.maps++
	switch {
	case m.Beats(c.best.Walk):
		c.best, c.ties, c.tied = m, 0, nil
	case m.Outcome == dungeons.Treasure && !c.best.Beats(m.Walk):
		c.ties++
		if c.ties <= maxTied {
			c.tied = append(c.tied, m.index)
		}
	}
	if view.Wants(m.index) && c.limit.Takes(m.Width(), m.Height()) {
		c.shown = append(c.shown, m)
	}
}

func (c *ranking) trap() bool { return c.best.Map == nil }

func (c *ranking) won(m walkedMap) bool { return !c.trap() && m.index == c.best.index }

// showBest makes sure that the best map is among those shown.
func (c *ranking) showBest() {
	if c.trap() || slices.ContainsFunc(c.shown, c.won) {
		return
	}
	c.shown = append(c.shown[:min(len(c.shown), c.limit.Most-1)], c.best)
}

const sheetRules = "On each map, start in the circle and follow the arrows. A map fails if they lead to an empty square, into a wall, " +
	"off the edge or round in a loop. Which map reaches the treasure, T, in the fewest steps? If none does, write TRAP."

func (k adapter) Draw(_ context.Context, in kind.Input, view kind.View) (picture.Scene, error) {
	c := ranking{limit: kind.BoardLimit{Most: kind.MaxDrawnBoards}}
	_, err := k.walk(in, func(m walkedMap) error {
		c.add(m, view)
		return nil
	})
	if err == nil {
		err = view.Check(c.maps, "map")
	}
	if err != nil {
		return picture.Scene{}, err
	}

	scene := picture.Scene{Rules: sheetRules}
	if view.Only == nil && !view.Unsolved {
		c.showBest()
		scene.Title = c.headline()
	}
	if view.Only == nil {
		scene.Note = kind.LeftOut(len(c.shown), c.maps, "map")
	}
	for _, m := range c.shown {
		panel := m.barePanel()
		if !view.Unsolved {
			panel = c.panel(m)
			panel.Caption = m.caption()
		}
		scene.Panels = append(scene.Panels, panel)
	}
	return scene, nil
}

func (m walkedMap) barePanel() picture.Panel {
	return picture.Panel{
		Width: m.Width(), Height: m.Height(), Style: picture.Squares, Ruler: picture.FromZero,
		Title: fmt.Sprintf("Map %d", m.index), Cell: m.cell,
	}
}

func (m walkedMap) cell(at grid.Point) picture.Cell {
	var c picture.Cell
	tile := m.At(at)
	if d, ok := dungeons.Arrow(tile); ok {
		c.Arrow = picture.Towards(d)
	}
	if tile == '#' {
		c.Ground = picture.Wall
	}
	if tile == 'T' {
		c.Mark, c.Char = picture.Goal, 'T'
	} else if at == m.Path[0] {
		c.Mark = picture.Start
	}
	return c
}

// panel returns m with its walk.
func (c *ranking) panel(m walkedMap) picture.Panel {
	panel := m.barePanel()
	panel.Thread, panel.Chosen = m.Path, c.won(m)
	switch m.Outcome {
	case dungeons.Loop:
		panel.Ending = picture.Looped
	case dungeons.Edge:
		panel.Thread, panel.Ending = append(slices.Clip(m.Path), m.End().Step(m.lastArrow())), picture.Stuck
	case dungeons.Wall, dungeons.Empty:
		panel.Ending = picture.Stuck
	}
	return panel
}

// lastArrow returns the way in which a walk leaves its map.
func (m walkedMap) lastArrow() grid.Dir {
	d, _ := dungeons.Arrow(m.At(m.End()))
	return d
}
