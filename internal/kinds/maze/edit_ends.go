package maze

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/mazefile"
)

// An editedEnd is the start or the goal of a maze that is being rewritten.
type editedEnd struct {
	option, letters string
	cells           []grid.Point // where it is, whatever says so
	written         []grid.Point // where the text alone would have it
}

// moveEnd moves the start, or the first goal.
func (t mazeText) moveEnd(d *kind.Draft, s kind.Stroke) error {
	own, other := editedEnd{option: "from"}, editedEnd{option: "to"}
	own.cells, other.cells = t.maze.KnownEnds()
	own.written, other.written = own.cells, other.cells
	if t.marks {
		own.letters, other.letters = t.maze.Text.Alphabet.Starts, t.maze.Text.Alphabet.Goals
		alone := kind.Draft{Content: d.Content, Options: maps.Clone(d.Options)}
		delete(alone.Options, own.option)
		delete(alone.Options, other.option)
		if m, _, err := parse(context.Background(), alone.Input()); err == nil {
			own.written, other.written = m.KnownEnds()
		}
	}
	if s.Tool == "goal" {
		own, other = other, own
	}
	var to grid.Point
	err := t.each(s, func(at grid.Point) error {
		switch {
		case !canStand(t.maze, at):
			return fmt.Errorf("the %s must stand on the floor of the maze", s.Tool)
		case slices.Contains(other.cells, at):
			return kind.MustStay("the other end")
		}
		to = at
		return nil
	})
	if err != nil {
		return err
	}
	// Gaps in the outer wall serve as ends only while there is no mark.
	otherIsGap := len(other.cells) > 0 && t.options[other.option] == nil && t.marks && t.letterOf(other, other.cells[0]) == 0
	if t.putEnd(own, to) && otherIsGap {
		t.putEnd(other, other.cells[0])
	}
	return nil
}

// putEnd writes a letter where the text can hold one and lose nothing by it, and
// reports whether it did. Otherwise the end goes into its option. The letter
// that it had goes either way, or the file alone would give another route.
func (t mazeText) putEnd(e editedEnd, to grid.Point) bool {
	given := t.options[e.option]
	// An option overrules every letter, so with several of either it has to stay.
	inText := t.marks && e.letters != "" && len(given) <= 1 && (given == nil || len(e.written) <= 1)
	if inText {
		letter := []rune(e.letters)[0]
		if len(e.written) > 0 {
			letter = cmp.Or(t.letterOf(e, e.written[0]), letter)
			t.erase(e, e.written[0])
		}
		if t.isBareFloor(to) && t.set(to, string(letter)) == nil {
			delete(t.options, e.option)
			return true
		}
		if given == nil && len(e.cells) > 1 { // the other goals' letters are about to be overruled
			for _, p := range e.cells {
				given = append(given, cellWords(p))
			}
		}
	}
	t.options[e.option] = append([]string{cellWords(to)}, given[min(len(given), 1):]...)
	return false
}

func cellWords(p grid.Point) string { return fmt.Sprintf("%d,%d", p.Row, p.Col) }

// letterOf returns the letter that marks an end in a cell, or 0.
func (t mazeText) letterOf(e editedEnd, at grid.Point) rune {
	for _, c := range t.characters(t.withDoors(at)...) {
		if strings.ContainsRune(e.letters, c) {
			return c
		}
	}
	return 0
}

func (t mazeText) erase(e editedEnd, at grid.Point) {
	floor := []rune(t.floor)[0]
	if t.isThin() && slices.Contains(t.characters(t.boxOf(at)), '_') {
		floor = '_'
	}
	t.change(func(c rune) rune {
		if strings.ContainsRune(e.letters, c) {
			return floor
		}
		return c
	}, t.withDoors(at)...)
}

func (t mazeText) isBareFloor(at grid.Point) bool {
	return t.maze.Grid.Cost(at) == 1 && strings.Trim(string(t.characters(t.boxOf(at))), t.floor+" ._") == ""
}

// canStand reports whether a cell may be an end. In an image that includes the edge of a wall.
func canStand(m *mazefile.Maze, at grid.Point) bool {
	trial := *m
	trial.Starts = []grid.Point{at}
	trial.Goals = []grid.Point{at}
	_, _, err := trial.Ends()
	return err == nil
}
