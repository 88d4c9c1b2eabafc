package matrix

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/text"
)

// A scanner moves through the text of a matrix, and counts its cells into rows.
type scanner struct {
	*format.Rows
	visit    func(grid.Point, format.Span, string) error
	warnings []text.Warning

	at     format.Span // the place of rest
	rest   string      // of this line
	next   grid.Point
	width  int
	commas int // since the last cell
}

func (s *scanner) beginLine(y int) {
	s.at, s.rest, s.commas = format.Span{Row: y}, format.TrimEnd(s.Row(y)), 0
}

// skip passes over n bytes.
func (s *scanner) skip(n int) {
	s.at.Col, s.rest = s.at.Col+utf8.RuneCountInString(s.rest[:n]), s.rest[n:]
}

func (s *scanner) fail(format string, args ...any) error {
	return text.Errorf(s.Line+s.at.Row, s.at.Col+1, format, args...)
}

// wordLength returns the length of the value that comes next, which ends at a separator or one of ends.
func (s *scanner) wordLength(ends string) int {
	n := 1
	for n < len(s.rest) && s.rest[n] != ',' && s.rest[n] != ' ' && strings.IndexByte(ends, s.rest[n]) < 0 {
		n++
	}
	return n
}

// cell takes the next n bytes as a cell with the given value.
func (s *scanner) cell(n int, value string) error {
	switch {
	case s.commas > min(s.next.Col, 1):
		return s.fail("the cell before this one is empty; expected a value in every cell")
	case s.next.Row > 0 && s.next.Col == s.width:
		return s.fail("this row is longer than the first, which has %d cells", s.width)
	}
	p, at := s.next, s.at
	s.skip(n)
	at.Width, s.commas = s.at.Col-at.Col, 0
	s.next.Col++
	return s.visit(p, at, value)
}

func (s *scanner) endRow() error {
	if s.next.Row == 0 {
		s.width = s.next.Col
	}
	switch {
	case s.next.Col == 0:
		return s.fail("this row has no cells")
	case s.next.Col < s.width:
		return s.fail("this row has %d cells; expected %d, as in the first", s.next.Col, s.width)
	}
	s.next, s.commas = grid.Point{Row: s.next.Row + 1}, 0
	return nil
}

// quoted returns what stands between the quotes that come next, and what follows them.
func (s *scanner) quoted() (content, after string, err error) {
	for i := 1; i < len(s.rest); i++ {
		switch s.rest[i] {
		case '\\':
			i++
		case s.rest[0]:
			return s.rest[1:i], strings.TrimLeft(s.rest[i+1:], format.Blanks), nil
		}
	}
	return "", "", s.fail("this quote is never closed")
}

// quotedCell takes the quotes that come next as one cell.
func (s *scanner) quotedCell(content string) (err error) {
	s.skip(1)
	if content != "" {
		value := content
		if c, size := firstInString(content); size == len(content) {
			value = string(c)
		}
		err = s.cell(len(content), value)
	}
	if err == nil {
		s.skip(1)
	}
	return err
}

// quotedRow takes each character in the quotes that come next as a cell.
func (s *scanner) quotedRow(content string) error {
	s.commas = 0
	for s.skip(1); content != ""; {
		c, size := firstInString(content)
		if err := s.cell(size, string(c)); err != nil {
			return err
		}
		content = content[size:]
	}
	s.skip(1)
	return nil
}

// firstInString returns the first character of a quoted string, which may be an escape such as \u2588.
func firstInString(content string) (c rune, size int) {
	if c, _, rest, err := strconv.UnquoteChar(content, 0); err == nil {
		return c, len(content) - len(rest)
	}
	if len(content) > 1 && content[0] == '\\' && strings.IndexByte(format.Quotes, content[1]) >= 0 {
		return rune(content[1]), 2
	}
	return utf8.DecodeRuneInString(content)
}

// mayBeRow reports whether a quoted string may be a row with a cell for each character, as in "#S.#" or "0110".
func mayBeRow(content string) bool {
	_, size := firstInString(content)
	return size < len(content) && !holdsSeparatedNumbers(content) && (!IsValue(content) || strings.Trim(content, format.Digits) == "")
}

func holdsSeparatedNumbers(content string) bool {
	return strings.ContainsAny(content, format.Digits) && strings.ContainsAny(content, format.Separators) &&
		strings.Trim(content, format.Digits+format.Separators+"-."+format.Starts+format.Goals) == ""
}
