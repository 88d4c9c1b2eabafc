package kinds

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/maze"
)

// RewriteMazeCell returns the text of a maze with the character c in the cell p,
// in the maze's own spacing. All else stays as it was, but for line ends, which
// become LF. Whether c means anything shows when the result is read.
func RewriteMazeCell(source string, options MazeOptions, p grid.Point, c rune) (string, error) {
	m, err := maze.ParseWith(strings.NewReader(source), options.Legend)
	if err != nil {
		return "", withRemedy(err)
	}
	line, column, width := m.Place(p)
	if line == 0 {
		return "", fmt.Errorf("%v is no cell of this text", p)
	}
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(source), "\n")
	if line > len(lines) {
		return "", errors.New("only text in UTF-8 can be edited")
	}
	row, from := []rune(lines[line-1]), column-1
	for len(row) < from+width {
		row = append(row, ' ')
	}
	cell := slices.Repeat([]rune{c}, width) // a double-width pair
	switch m.Style() {
	case maze.Matrix:
		cell = cell[:1]
	case maze.Thin:
		if cell, err = refurnished(row[from:from+width], c); err != nil {
			return "", err
		}
	}
	lines[line-1] = string(slices.Replace(row, from, from+width, cell...))
	return strings.Join(lines, "\n"), nil
}

// refurnished returns a room with only c in it, and any wall of underscores kept.
func refurnished(room []rune, c rune) ([]rune, error) {
	ground := ' '
	if slices.Contains(room, '_') {
		ground = '_'
	}
	cell := slices.Repeat([]rune{ground}, len(room))
	switch {
	case c == ' ' || c == '.':
	case ground == '_' && len(room) == 1:
		return nil, errors.New("this room's one character is the wall below it, so it can hold nothing else")
	default:
		cell[(len(room)-1)/2] = c
	}
	return cell, nil
}
