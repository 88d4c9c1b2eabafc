package maze

import "github.com/clew/clew/internal/format"

// A Style is a way of writing a maze down. It decides what a cell is.
type Style uint8

// The styles that [Parse] reads.
const (
	Block    Style = iota // walls fill cells; a cell is a character, or a few of them
	Thin                  // walls stand between cells; a cell is a room
	Matrix                // a cell is a number
	MovingAI              // a cell is a letter of terrain
	Picture               // a cell is a pixel
)

// String returns the name of the style, in lower case.
func (s Style) String() string { return format.Style(s).String() }

// A Dialect says how a file is laid out. In a [Legend], a field that is nil or 0 is
// guessed, and any other is obeyed.
type Dialect struct {
	Style *Style
	// CellWidth is the number of characters from one cell to the next: 2 for "##" or "# ",
	// and 4 for "+---+". It is 0 for a matrix with separators.
	CellWidth int
	// CellHeight is the number of lines from one thin wall to the next, which is usually 2.
	CellHeight int
	// Skip is the number of lines above the maze, such as titles, blank lines and a size.
	Skip *int
	// Header says whether the next line names the columns of a matrix.
	// Index says whether the first column names its rows.
	Header, Index *bool
}

// Dialect returns how the maze was read. With it in the [Legend], the same text gives the same grid.
func (m *Maze) Dialect() Dialect {
	d := m.file.Dialect
	if m.file.Scan != nil {
		return Dialect{Style: new(Picture)}
	}
	return Dialect{Style: new(m.Style()), CellWidth: d.CellWidth, CellHeight: d.CellHeight, Skip: &d.Skip, Header: &d.Header, Index: &d.Index}
}

func (d Dialect) given() format.Given {
	given := format.Given{CellWidth: d.CellWidth, CellHeight: d.CellHeight, Skip: d.Skip, Header: d.Header, Index: d.Index}
	if d.Style != nil {
		given.Style = new(format.Style(*d.Style))
	}
	return given
}
