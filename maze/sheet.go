package maze

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// maxText ends an endless input that is nearly all margin, and so never has too many cells.
const maxText int64 = 1 << 32

// A sheet is the text of a maze, from its first row to its last.
type sheet struct {
	rows   []string
	line   int // the number of the first row
	indent int // the blanks that all rows begin with
	size   sizeHeader
}

// body returns row i without the margin.
func (s *sheet) body(i int) string {
	return s.rows[i][min(s.indent, len(s.rows[i])):]
}

// trimmed returns row i without the margin and its trailing blanks.
func (s *sheet) trimmed(i int) string { return strings.TrimRight(s.body(i), blanks) }

// errorf returns an error at character x of the body of row y.
func (s *sheet) errorf(y, x int, format string, args ...any) error {
	return text.Errorf(s.line+y, s.indent+x+1, format, args...)
}

func (s *sheet) unknownAt(y, x int, c rune, a *alphabet) error {
	return a.unknownAt(s.line+y, s.indent+x+1, c)
}

// readSheet reads the rest of a maze that begins with the lines ahead.
func readSheet(ahead []text.Line, lines *text.Reader, d dialect) (*sheet, error) {
	c := collector{dialect: d, first: ahead[0].Number, last: ahead[0].Number - 1, margin: ahead[0].Text}
	for _, line := range ahead {
		if err := c.add(line); err != nil {
			return nil, err
		}
	}
	for {
		line, err := lines.Read()
		if errors.Is(err, io.EOF) {
			return &sheet{rows: strings.Split(c.text.String()[:c.end], "\n"), line: c.first, indent: len(c.margin)}, nil
		}
		if err == nil {
			err = c.add(line)
		}
		if err != nil {
			return nil, err
		}
	}
}

// A collector gathers rows in one block of text, so that a short row costs no
// more than its bytes, and stops at the first that is past a limit.
type collector struct {
	dialect
	text        strings.Builder
	end         int // of the last row that is not blank
	first, last int // line numbers
	margin      string
	width       int // of the last row
	widest      int
}

func (c *collector) add(line text.Line) error {
	width := utf8.RuneCountInString(line.Text)
	if line.Blank() && (width < c.width || line.Number != c.last+1) {
		return nil // too short for a row of floor, so only more blank lines may follow
	}
	switch {
	case line.Number != c.last+1 && !c.json:
		return text.Errorf(c.last+1, 1, "a blank line with more text below it; expected one maze, with no blank lines in it or text after it")
	case width > text.MaxLine && !c.json:
		return text.Errorf(line.Number, text.MaxLine+1, "this line is past the limit of %d characters", text.MaxLine)
	case int64(c.text.Len()) > maxText:
		return text.Errorf(line.Number, 1, "the text of the maze is past the limit of %d bytes", maxText)
	}
	for ; c.last+1 < line.Number; c.last++ {
		c.text.WriteByte('\n')
	}
	c.text.WriteString(line.Text)
	if !line.Blank() {
		c.end, c.margin = c.text.Len(), commonIndent(c.margin, line.Text)
		c.widest = max(c.widest, width-len(line.Text)+len(strings.Trim(line.Text, blanks)))
	}
	c.text.WriteByte('\n')
	c.last, c.width = line.Number, width
	// The outer wall and a header take lines and characters that are no cells.
	columns, rows := max(c.widest/c.cellWidth, 1), (c.last-c.first-mapHeaderLines)/c.cellHeight
	if rows > grid.MaxCells/columns {
		return text.Errorf(line.Number, 1, "the maze is past the limit of %d cells (16384 x 16384)", grid.MaxCells)
	}
	return nil
}

// commonIndent returns the blanks that both a and b begin with.
func commonIndent(a, b string) string {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] && (a[n] == ' ' || a[n] == '\t') {
		n++
	}
	return a[:n]
}
