package maze

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
)

// thinWallTools returns a tool for each side of a room, named by that side.
func thinWallTools() []kind.Tool {
	var tools []kind.Tool
	for _, side := range grid.Dirs() {
		tools = append(tools, kind.Tool{
			Name: words.Side(side), Label: "Build or open the " + words.Side(side) + " wall",
			Look: picture.Cell{Closed: picture.SidesOf(side)},
		})
	}
	return tools
}

func thinWallSide(tool string) (grid.Dir, bool) {
	for _, side := range grid.Dirs() {
		if tool == words.Side(side) {
			return side, true
		}
	}
	return 0, false
}

// The characters of thin walls, and of the floor that may stand in their place.
const (
	levelWalls   = "-─━═_"
	uprightWalls = "|│┃║"
	openings     = " ."
)

// drawWalls builds the wall on one side of each room of a stroke. A drag that began on a wall takes them down.
func (t mazeText) drawWalls(s kind.Stroke, side grid.Dir) error {
	var build *bool
	if s.Began != nil && t.maze.Grid.Contains(*s.Began) {
		build = new(!t.isOpen(*s.Began, side))
	}
	return t.each(s, func(at grid.Point) error {
		place, open := t.wallOf(at, side), t.isOpen(at, side)
		if !open && strings.Trim(string(t.characters(place)), levelWalls+uprightWalls) != "" {
			return errors.New("a mark stands where that wall would")
		}
		build = cmp.Or(build, &open)
		switch {
		case *build && open:
			wall := t.wallLike(at, side)
			t.change(func(rune) rune { return wall }, place)
		case !*build && !open:
			t.change(func(rune) rune { return ' ' }, place)
		}
		return nil
	})
}

// isOpen reports whether one side of a room has no wall. An underscore between two rooms is part of the wall below them.
func (t mazeText) isOpen(at grid.Point, side grid.Dir) bool {
	there := string(t.characters(t.wallOf(at, side)))
	return strings.Trim(there, openings) == "" || there == "_" && (side == grid.Left || side == grid.Right)
}

// wallLike returns the character of the other walls in the same line, since a
// maze may have one kind of line around it and another inside.
func (t mazeText) wallLike(at grid.Point, side grid.Dir) rune {
	g, walls, usual := t.maze.Grid, levelWalls, t.wall
	p, along := grid.Point{Row: at.Row}, grid.Right
	if side == grid.Left || side == grid.Right {
		walls, usual, p, along = uprightWalls, t.upright, grid.Point{Col: at.Col}, grid.Down
	}
	for ; g.Contains(p); p = p.Step(along) {
		if c := t.characters(t.wallOf(p, side))[0]; strings.ContainsRune(walls, c) {
			return c
		}
	}
	return []rune(usual)[0]
}

// roomWith returns a room with only c in it, and any wall of underscores kept.
func roomWith(room []rune, c rune) ([]rune, error) {
	ground := ' '
	if slices.Contains(room, '_') {
		ground = '_'
	}
	cell := slices.Repeat([]rune{ground}, len(room))
	switch {
	case c == ' ':
	case ground == '_' && len(room) == 1:
		return nil, errors.New("this room's one character is the wall below it, so it can hold nothing else")
	default:
		cell[(len(room)-1)/2] = c
	}
	return cell, nil
}
