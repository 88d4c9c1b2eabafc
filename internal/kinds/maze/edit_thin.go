package maze

import (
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

// toggleWall builds the wall on one side of a room, or takes it down.
func (t mazeText) toggleWall(at grid.Point, side grid.Dir) error {
	place, upright := t.wallOf(at, side), side == grid.Left || side == grid.Right
	wall := ' '
	switch old := string(t.characters(place)); {
	case strings.Trim(old, openings) == "", upright && old == "_":
		wall = t.wallLike(at, side)
	case strings.Trim(old, levelWalls+uprightWalls) != "":
		return errors.New("a mark stands where that wall would")
	}
	t.change(func(rune) rune { return wall }, place)
	return nil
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
