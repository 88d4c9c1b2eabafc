package kinds

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/puzzle/rooms"
)

func (k roomsKind) Draw(in Input, view View) (picture.Scene, error) {
	var scene picture.Scene
	shown, mazes := shelf{room: maxDrawnBoards}, 0
	err := k.each(in, func(i int, p *rooms.Painting) {
		if mazes++; !view.wants(i) || !shown.takes(p.Maze.Width(), p.Maze.Height()) {
			return
		}
		s := newSurvey(p)
		panel := s.panel(k.paintFor(in), view.Unsolved)
		panel.Title = fmt.Sprintf("Maze %d", i)
		if !view.Unsolved {
			panel.Caption = s.caption()
		}
		scene.Panels = append(scene.Panels, panel)
	})
	if err == nil {
		err = view.check(mazes, "maze")
	}
	switch {
	case err != nil:
		return picture.Scene{}, err
	case mazes == 0:
		scene.Note = noMazes
	case mazes == 1:
		scene.Panels[0].Title = ""
	case view.Only == nil:
		scene.Note = leftOut(len(scene.Panels), mazes, "maze")
	}
	return scene, nil
}

// panel shows the maze. An arrow marks each place where paint leaks out.
func (s *survey) panel(paint rune, unsolved bool) picture.Panel {
	rows := s.Maze.Rows()
	charAt, paint := indexChars(rows), distinctPaint(rows, paint)
	panel := picture.Panel{Width: s.width, Height: s.height, Style: picture.Characters}
	if !unsolved {
		panel.Spread = s.steps
	}
	panel.Cell = func(at grid.Point) picture.Cell {
		fate := s.at(at)
		if fate == fateAbsent || fate == fateOutside {
			return picture.Cell{Ground: picture.Void}
		}
		c := picture.Cell{Char: charAt(at)}
		switch {
		case fate == fateWall:
			c.Ground = picture.Wall
		case c.Char == '*':
			c.Mark, c.Paint = picture.Source, fate
		case fate > 0 && !unsolved:
			c.Char, c.Paint = paint, fate
			if side, leaks := s.leakSide(at); leaks {
				c.Arrow = picture.Towards(side)
			}
		}
		return c
	}
	return panel
}

// indexChars returns the character at any cell of rows, in constant time.
func indexChars(rows []string) func(grid.Point) rune {
	wide := make([][]rune, len(rows))
	for i, row := range rows {
		if utf8.RuneCountInString(row) < len(row) {
			wide[i] = []rune(row)
		}
	}
	return func(at grid.Point) rune {
		if row := wide[at.Row]; row != nil {
			return row[at.Col]
		}
		return rune(rows[at.Row][at.Col])
	}
}

// distinctPaint returns paint, or another if walls are drawn in it.
func distinctPaint(rows []string, paint rune) rune {
	for _, c := range [...]rune{paint, rooms.ContestPaint} {
		if !slices.ContainsFunc(rows, func(row string) bool { return strings.ContainsRune(row, c) }) {
			return c
		}
	}
	return '·'
}
