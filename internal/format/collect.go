package format

import (
	"errors"
	"io"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/spool"
	"github.com/clew/clew/text"
)

const (
	// MaxTitleLines is the most lines of words above a maze, and also below it.
	MaxTitleLines = 8
	// MapHeaderLines is the length of a Moving AI header, the longest that stands among the rows.
	MapHeaderLines = 4
)

// These end an endless input that is nearly all margin or colour, and so never has too many cells.
const (
	maxText        int64 = 1 << 32
	maxColourLines       = 1 << 24
)

// A LineReader gives lines as a terminal shows them, but without their colours.
type LineReader struct {
	Lines *text.Reader
	// ColouredBlank is the first line in which only a colour made a blank visible, or 0.
	ColouredBlank int

	size        int64
	colourLines int // that held nothing else
}

func (r *LineReader) Read() (text.Line, error) {
	line, err := r.Lines.Read()
	r.size += int64(len(line.Text))
	if r.size > maxText {
		return line, text.Errorf(line.Number, 1, "the text of the maze is past the limit of %d bytes", maxText)
	}
	plain, lost := Uncoloured(line.Text)
	if lost && r.ColouredBlank == 0 {
		r.ColouredBlank = line.Number
	}
	if len(plain) < len(line.Text) && TrimEnd(plain) == "" {
		r.colourLines++
	}
	if r.colourLines > maxColourLines {
		return line, text.Errorf(line.Number, 1, "past the limit of %d blank lines", maxColourLines)
	}
	line.Text = plain
	return line, err
}

// Limits say how much text a form may have.
type Limits struct {
	// A cell of the largest maze takes up to so many characters and lines.
	CellWidth, CellHeight int
	// LongLines lifts the limit on a line, and BlankLines allows them between rows.
	LongLines, BlankLines bool
}

// Collect reads the rest of a maze that begins with the lines ahead. It stops at the first line past a limit.
func (r *LineReader) Collect(ahead []text.Line, limits Limits) (*Rows, error) {
	c := collector{Limits: limits, first: ahead[0].Number, last: ahead[0].Number - 1}
	for _, line := range ahead {
		if err := c.add(line); err != nil {
			return nil, err
		}
	}
	for {
		line, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			err = c.add(line)
		}
		if err != nil {
			return nil, err
		}
	}
	c.flush()
	rows := NewRows(c.first, c.blocks.Take())
	rows.Breaks = c.breaks
	return rows, nil
}

// A collector gathers rows in blocks of text.
type collector struct {
	Limits
	blocks      spool.Spool
	text        []byte // the next block, with a line end after every row
	first, last int    // line numbers
	width       int    // of the last row
	widest      int
	breaks      []int
}

const blockSize = 1 << 20

func (c *collector) add(line text.Line) error {
	width := utf8.RuneCountInString(line.Text)
	if line.Blank() && (width < c.width || line.Number != c.last+1) {
		return nil // too short for a row of floor
	}
	if line.Number != c.last+1 && !c.BlankLines {
		c.breaks = append(c.breaks, c.last+1-c.first)
	}
	if len(c.breaks) > MaxTitleLines+1 { // one may be a row of floor, and one may stand above each line of a footer
		return BreakError(c.first + c.breaks[0])
	}
	if width > text.MaxLine && !c.LongLines {
		return text.Errorf(line.Number, text.MaxLine+1, "this line is past the limit of %d characters", text.MaxLine)
	}
	for ; c.last+1 < line.Number; c.last++ {
		c.keep("")
	}
	c.keep(line.Text)
	if width > c.widest {
		c.widest = max(c.widest, width-len(line.Text)+len(TrimBlanks(line.Text)))
	}
	c.last, c.width = line.Number, width
	// The outer wall and a header take lines and characters that are no cells.
	columns, rows := max(c.widest/c.CellWidth, 1), (c.last-c.first-MapHeaderLines)/c.CellHeight
	if int64(rows)*int64(columns) > grid.MaxCells {
		return text.Errorf(line.Number, 1, "the maze is past the limit of %d cells (16384 x 16384)", grid.MaxCells)
	}
	return nil
}

// BreakError returns the error for a blank line within a maze.
func BreakError(line int) error {
	return text.Errorf(line, 1, "a blank line with more text below it; expected one maze, with no blank lines in it")
}

func (c *collector) keep(row string) {
	if len(c.text)+len(row) >= blockSize {
		c.flush()
	}
	if len(row) >= blockSize {
		c.blocks.Add(row) // with no copy
	} else {
		c.text = append(append(c.text, row...), '\n')
	}
}

func (c *collector) flush() {
	if len(c.text) > 0 {
		c.blocks.Add(string(c.text[:len(c.text)-1]))
		c.text = c.text[:0]
	}
}
