package rooms

import (
	"context"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/puzzle/rooms"
)

func (k adapter) Draw(_ context.Context, in kind.Input, view kind.View) (picture.Scene, error) {
	if err := in.Options.Apply(k.declareOptions()...); err != nil {
		return picture.Scene{}, err
	}
	scene := picture.Scene{Rules: "Colour every room that you can reach from the star through the doors."}
	shown, mazes := kind.BoardLimit{Most: kind.MaxDrawnBoards}, 0
	err := k.each(in, func(i int, p *rooms.Painting) {
		mazes++
		if !view.Wants(i) || !shown.Takes(p.Maze.Width(), p.Maze.Height()) {
			return
		}
		s := findRegions(p)
		panel := s.panel(k.paint, view.Unsolved)
		panel.Title = fmt.Sprintf("Maze %d", i)
		if !view.Unsolved {
			panel.Caption = s.caption()
		}
		scene.Panels = append(scene.Panels, panel)
	})
	if err == nil {
		err = view.Check(mazes, "maze")
	}
	switch {
	case err != nil:
		return picture.Scene{}, err
	case mazes == 0:
		scene.Note = noMazes
	case mazes == 1:
		scene.Panels[0].Title = ""
	case view.Only == nil:
		scene.Note = kind.LeftOut(len(scene.Panels), mazes, "maze")
	}
	return scene, nil
}

// panel shows the maze. An arrow marks each place where paint leaks out.
func (s *regionMap) panel(paint rune, unsolved bool) picture.Panel {
	paint = s.distinctPaint(paint)
	panel := picture.Panel{Width: s.Maze.Width(), Height: s.Maze.Height(), Style: picture.Characters}
	if !unsolved {
		panel.Spread = s.steps
	}
	panel.Cell = func(at grid.Point) picture.Cell {
		switch state := s.at(at); {
		case state == cellAbsent || state == cellOutside:
			return picture.Cell{Ground: picture.Void}
		case state <= cellWall:
			return picture.Cell{Ground: picture.Wall, Char: cellWall - state}
		case state == cellStar:
			return picture.Cell{Mark: picture.Source, Char: '*', Paint: state}
		case state > cellStar && !unsolved:
			c := picture.Cell{Char: paint, Paint: state}
			if side, leaks := s.leakSide(at); leaks {
				c.Arrow = picture.Towards(side)
			}
			return c
		}
		return picture.Cell{Char: ' '}
	}
	return panel
}

// distinctPaint returns paint, or another if the maze is drawn in it.
func (s *regionMap) distinctPaint(paint rune) rune {
	for _, c := range [...]rune{paint, rooms.ContestPaint} {
		if c != ' ' && c != '*' && !slices.Contains(s.cells, cellWall-c) {
			return c
		}
	}
	return '·'
}
