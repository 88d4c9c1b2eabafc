package matrix

import (
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/internal/format"
)

// ReadTable reads a matrix with a line for each row. In a bare one, the cell width is 1.
//
//	bare   separated   quoted
//	010    0,1,0       "#",".","#"
//	000    0,12,-1     ".",".","."
func ReadTable(rows *format.Rows, d format.Dialect, legend format.Legend) (*format.Document, error) {
	floors := format.Floors
	if d.CellWidth == 1 {
		floors = ""
	}
	return matrix{rows, func(s *scanner) error {
		for y := range s.Height {
			s.beginLine(y)
			if err := s.scanTableLine(d, legend.HasNumbers()); err != nil {
				return err
			}
		}
		return nil
	}}.read(floors, legend)
}

// IsEmptyRow reports whether a line of a table holds no value.
func IsEmptyRow(row string) bool {
	return row == "" || !format.IsDigit(rune(row[0])) && strings.Trim(row, format.Separators+format.Quotes) == ""
}

// CutIndex returns the name with which a row begins, and its length with the separator after it.
func CutIndex(row, separator string) (name string, length int) {
	name, rest, _ := strings.Cut(strings.TrimLeft(row, " "), separator)
	return strings.Trim(name, format.Blanks+format.Quotes+"[],"), len(row) - len(rest)
}

func (s *scanner) scanTableLine(d format.Dialect, numbers bool) (err error) {
	bare := d.CellWidth == 1
	if d.Index && !IsEmptyRow(s.rest) {
		_, length := CutIndex(s.rest, d.Separator)
		s.skip(length)
	}
	if err := s.refuseDecimalComma(numbers); err != nil {
		return err
	}
	for s.rest != "" && err == nil {
		switch c := s.rest[0]; {
		case c == ' ' || c == '\t':
			if bare && s.next.Col > 0 {
				return s.fail("a blank within a row; expected none, as in the first row")
			}
			s.skip(1)
		case bare:
			_, n := utf8.DecodeRuneInString(s.rest)
			err = s.cell(n, s.rest[:n])
		case c == ',' || c == ';':
			s.commas++
			s.skip(1)
		case c == '"' || c == '\'':
			err = s.scanTableQuote()
		default:
			n := s.wordLength(format.Separators)
			err = s.cell(n, s.rest[:n])
		}
	}
	if err != nil || s.next.Col == 0 {
		return err
	}
	return s.endRow()
}

func (s *scanner) scanTableQuote() error {
	content, after, err := s.quoted()
	if err != nil {
		return err
	}
	switch alone := s.next.Col == 0 && strings.Trim(after, format.Separators) == ""; {
	case alone && holdsSeparatedNumbers(content): // a spreadsheet with all of a row in its first column
		s.skip(1)
		s.rest = content
		return nil
	case alone && mayBeRow(content):
		return s.quotedRow(content)
	}
	return s.quotedCell(content)
}

// refuseDecimalComma refuses a line such as "1,5;2", whose commas would else part cells.
// Spaces are a sign of one only where the legend gives any number a meaning.
func (s *scanner) refuseDecimalComma(numbers bool) error {
	comma := strings.IndexByte(s.rest, ',')
	if comma < 1 || !format.IsDigit(rune(s.rest[comma-1])) || !format.IsDigit(format.FirstRune(s.rest[comma+1:])) {
		return nil
	}
	row := strings.Trim(s.rest, format.Separators)
	if strings.ContainsAny(row, ";\t") || numbers && strings.Contains(row, " ") && !strings.Contains(row, ", ") {
		s.skip(comma)
		return s.fail("this comma stands within a number, or the row has two kinds of separator; expected whole numbers, and one kind")
	}
	return nil
}
