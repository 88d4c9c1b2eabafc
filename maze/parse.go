package maze

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/signature"
	"github.com/clew/clew/text"
)

// Parse reads one maze in any [Style]. A fault in the input is a [*text.Error].
// A maze with no ends is no fault yet: see [Maze.Ends].
func Parse(r io.Reader) (*Maze, error) { return ParseWith(r, Legend{}) }

// ParseWith is like [Parse], but reads characters as the legend says.
func ParseWith(r io.Reader, legend Legend) (*Maze, error) {
	if err := legend.validate(); err != nil {
		return nil, err
	}
	in := bufio.NewReader(r)
	head, err := in.Peek(in.Size())
	if r = in; errors.Is(err, io.EOF) {
		r = bytes.NewReader(head) // a terminal must not be asked again
	} else if err != nil {
		return nil, err
	}
	m := &Maze{}
	if name := signature.Picture(head); name != "" {
		if legend.Wall != "" || len(legend.Costs) > 0 {
			m.warnf(0, 0, "a picture has no characters, so walls and costs that name some are ignored")
		}
		err = m.readPicture(r, pictureFormatOf(name, head))
	} else {
		lines := text.NewReader(r)
		if bytes.IndexByte(head, '[') >= 0 {
			lines.MaxLine = maxJSONLine // readSheet holds the other styles to the usual limit
		}
		err = m.readText(lines, legend)
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

// maxJSONLine holds the largest grid with a comma and a space after each cell.
const maxJSONLine = 3*grid.MaxCells + text.MaxLine

// A dialect is one way of writing a style as text.
type dialect struct {
	style Style
	read  func(*Maze, *sheet, Legend) error
	// A cell of the largest maze takes up to so many characters and lines.
	cellWidth, cellHeight int
	longLines             bool // JSON is free of the limit on a line
}

// dialectOf judges a text by its first row.
func dialectOf(row string, legend Legend) dialect {
	row = strings.Trim(row, blanks)
	first := firstRune(strings.TrimLeft(row, startMarks+goalMarks+matrixSeparators))
	block := dialect{style: Block, read: (*Maze).readBlock, cellWidth: 2, cellHeight: 1}
	switch {
	case signature.Map(row):
		return dialect{style: MovingAI, read: (*Maze).readMap, cellWidth: 1, cellHeight: 1}
	case signature.Array(row) && !strings.Contains(legend.Wall, "["):
		return dialect{style: Matrix, read: (*Maze).readMatrix, cellWidth: 4, cellHeight: 1, longLines: true}
	case '0' <= first && first <= '9' && !strings.ContainsAny(row, usualWalls):
		return dialect{style: Matrix, read: (*Maze).readMatrix, cellWidth: 3, cellHeight: 1}
	case strings.ContainsAny(row, legend.Wall) || legend.Costs[first] > 0:
		return block
	case first == '+' || first == 'o' && strings.Contains(row, "-") || isBoxDrawing(first):
		return dialect{style: Thin, read: (*Maze).readThin, cellWidth: 4, cellHeight: 2}
	case strings.Contains(row, "_") && strings.Trim(row, "_ .,"+startMarks+goalMarks) == "":
		return dialect{style: Thin, read: (*Maze).readUnderscores, cellWidth: 3, cellHeight: 1}
	}
	return block
}

func (m *Maze) readText(lines *text.Reader, legend Legend) error {
	top, err := m.readPreamble(lines, legend)
	if err != nil {
		return err
	}
	first := top.rows[0]
	if signature.Scenario(first.Text) {
		return text.Errorf(first.Number, 1, "this is a Moving AI scenario, which holds queries and no maze")
	}
	d := dialectOf(first.Text, legend)
	if d.style == MovingAI {
		if err := vetMapHeader(top.rows); err != nil {
			return err
		}
	}
	s, err := readSheet(top.rows, lines, d)
	if err != nil {
		return err
	}
	s.size = top.size
	m.style = d.style
	m.page = page{head: top.size.lines, height: len(s.rows), row: func(i int) string { return s.rows[i] }, line: s.line}
	if err := d.read(m, s, legend); err != nil {
		return err
	}
	return s.size.check(m.grid.Width(), m.grid.Height())
}

// firstRune returns the first character of s, or 0.
func firstRune(s string) rune {
	for _, c := range s {
		return c
	}
	return 0
}
