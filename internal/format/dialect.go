// Package format holds what the readers of text mazes share. Package sniff makes every
// guess about a text and gives a [Dialect]. The reader of that dialect's format then
// follows it strictly, and gives a [Document].
package format

import (
	"errors"
	"fmt"
	"strings"
)

// A Style decides what a cell is. Package maze has the same constants.
type Style uint8

// The styles.
const (
	Block Style = iota
	Thin
	Matrix
	MovingAI
	Picture
)

func (s Style) String() string {
	names := [...]string{"block", "thin", "matrix", "movingai", "picture"}
	if int(s) >= len(names) {
		return "unknown"
	}
	return names[s]
}

// A Form is one way to write a style as text. Each has its own reader.
type Form uint8

// The forms.
const (
	Characters  Form = iota // block text
	Lines                   // thin walls of + - and |, or of box drawing
	Underscores             // thin walls of _ and |
	Table                   // a matrix with a line for each row
	Array                   // a matrix in brackets
	Map                     // a Moving AI map
)

// A Dialect is all that a reader must be told about a text, apart from its legend.
type Dialect struct {
	Style Style
	Form  Form
	// Skip counts the lines above the maze: titles, blank lines and a size header.
	Skip int
	// Header says that the next line names the columns, and Index that the first column names the rows.
	Header, Index bool
	// Separator parts the cells of spaced block text or of a table, where " " stands for any run of blanks.
	Separator string
	// CellWidth is the number of characters from one cell to the next, or 0 if cells have no fixed width.
	// CellHeight is the number of lines from one thin wall to the next.
	CellWidth, CellHeight int
	// Width is the number of characters in a whole row of block text or thin walls.
	Width int
	// Padded says that a short row of block text ends in floor, whose spaces were trimmed away.
	Padded bool
}

// Given is what the user has said about the dialect. A nil or zero field is guessed.
type Given struct {
	Style                 *Style
	CellWidth, CellHeight int
	Skip                  *int
	Header, Index         *bool
}

// Validate refuses what no text could fit.
func (g Given) Validate() error {
	switch {
	case g.Style != nil && *g.Style > Picture:
		return fmt.Errorf("there is no style %d", *g.Style)
	case g.CellWidth < 0 || g.CellHeight < 0:
		return errors.New("the size of a cell is negative")
	case g.Skip != nil && *g.Skip < 0:
		return errors.New("the number of lines to skip is negative")
	}
	return nil
}

// Allows reports whether the style is given as s, or left open.
func (g Given) Allows(s Style) bool { return g.Style == nil || *g.Style == s }

// OpensScenario reports whether line is the first of a Moving AI scenario.
func OpensScenario(line string) bool {
	version, ok := strings.CutPrefix(TrimBlanks(line), "version")
	version = TrimBlanks(version)
	return ok && (version == "1" || version == "1.0")
}
