package sniff

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/format/matrix"
	"github.com/clew/clew/text"
)

// Data frames and spreadsheets name the columns of a matrix in a header, and often its rows in an index:
//
//	,0,1,2        0  1  2          [,1] [,2]     row,a,b     A,B,C
//	0,1,1,0    0  1  1  0     [1,]    1    0     0,1,1       1,1,0

// cutColumnNames returns the lines below the header, if there is one.
func (s *Sniffer) cutColumnNames(lines []text.Line) []text.Line {
	s.Index = s.given.Allows(format.Matrix) && s.hasIndexedColumns(lines)
	if !s.Index && (!s.given.Allows(format.Matrix) || OpensMaze(lines[0].Text)) {
		return lines
	}
	switch {
	case len(below(lines)) == 0:
	case s.given.Header != nil:
		s.Header = *s.given.Header
	case s.Index:
		s.Header = true
	case s.isLikelyHeader(lines):
		s.Header = true
		s.doubt(whether(format.ErrWhichHeader, true), lines[0].Number, 1, "skipped %q as the names of the columns", lines[0].Excerpt())
	}
	s.Index = s.Index && s.Header
	if s.given.Index != nil {
		s.Index = *s.given.Index
	}
	if !s.Header {
		return lines
	}
	s.Head = append(s.Head, lines[0].Text)
	return below(lines)
}

// isSurelyHeader reports whether the first line names the columns, and so is no title or size.
func (s *Sniffer) isSurelyHeader(lines []text.Line) bool {
	names, row, _ := topFields(lines)
	fits := len(row) > 0 && len(names) == len(row) || len(names) > 1 && len(names) == len(row)-1
	return fits && s.given.Header != nil && *s.given.Header || s.hasIndexedColumns(lines)
}

// hasIndexedColumns reports whether the first line names columns, and leaves room for an index.
func (s *Sniffer) hasIndexedColumns(lines []text.Line) bool {
	names, row, separator := topFields(lines)
	switch {
	case len(names) < 2 || len(row) == 0 || row[0] == "":
		return false
	case len(names) == len(row)-1: // printed, with every column flush right
		top, next := format.TrimEnd(lines[0].Text), format.TrimEnd(below(lines)[0].Text)
		flush := utf8.RuneCountInString(top) == utf8.RuneCountInString(next) && len(format.TrimBlanks(top)) < len(format.TrimBlanks(next))
		return separator == " " && flush && (isCount(names) || s.areNames(names) && matrix.IsValue(row[1]))
	case len(names) != len(row):
		return false
	case slices.Contains([]string{"", "row", "index", "idx", "id", "unnamed: 0"}, strings.ToLower(names[0])):
		return isCount(names[1:]) || s.areNames(names[1:]) && (names[0] == "" || matrix.IsValue(row[1]))
	}
	return separator != " " && s.areNames(names[:1]) && len(names) > 3 && isCount(names[1:])
}

// isLikelyHeader reports whether the first line has a name for each value in the next, or counts them.
func (s *Sniffer) isLikelyHeader(lines []text.Line) bool {
	names, row, _ := topFields(lines)
	if len(names) != len(row) || len(names) < 2 || !slices.ContainsFunc(row, matrix.IsValue) {
		return false
	}
	// A count from 0 is the likelier heading, unless the next row goes on with it.
	counts := isCount(names) && len(names) > 2 && row[0] != strconv.Itoa(len(names)) &&
		(s.legend.HasNumbers() && names[0] == "0" || !s.knowsNumber(names[len(names)-1]))
	return counts || s.areNames(names) && (len(names) > 2 || len(names[0]+names[1]) > 2)
}

// sniffTable settles the separator and the index of a table.
func (s *Sniffer) sniffTable() error {
	first := format.TrimBlanks(s.rows.Row(0))
	isOneNumber := matrix.IsValue(first) && strings.Trim(first, format.Digits+"Ee"+s.legend.Characters()) != "" // such as -1
	if !s.Index && !strings.ContainsAny(first, format.Separators+format.Quotes) && (!isOneNumber || s.given.CellWidth == 1) {
		s.CellWidth = 1
	} else {
		s.Separator = separatorOf(first)
	}
	if err := s.refuseWrappedPrintout(); err != nil {
		return err
	}
	if s.given.Index == nil && s.Separator != "" {
		s.guessIndex()
	}
	for y := range s.rows.Height - 1 {
		if matrix.IsEmptyRow(s.rows.Row(y)) && !matrix.IsEmptyRow(s.rows.Row(y+1)) {
			s.doubt(nil, s.rows.Line+y, 1, "blank lines between the rows are skipped, and all rows are read as one matrix")
			break
		}
	}
	could := sizeHeader{numbers: wholeNumbers(first)}
	if s.given.Skip == nil && s.legend.HasNumbers() && len(could.numbers) == 2 && could.says(2, s.rows.Height-1) {
		s.doubt(between(format.ErrWhichSkip, s.Skip, s.rows.Line), s.rows.Line, 1, "the first row could be a size header, but is read as cells")
	}
	return nil
}

// refuseWrappedPrintout refuses what R prints of a wide matrix: some columns, and below them the others.
func (s *Sniffer) refuseWrappedPrintout() error {
	for y := 0; y < s.rows.Height && s.Header; y++ {
		if strings.HasPrefix(format.TrimBlanks(s.rows.Row(y)), "[,") {
			return s.rows.Errorf(y, 0, "more column names: this printout was wrapped to fit its window; print it wider, or save it as CSV")
		}
	}
	return nil
}

// guessIndex takes a first column that counts the rows for an index, unless it is as likely to be cells.
func (s *Sniffer) guessIndex() {
	const (
		fewestRows = 3 // that make a count
		manyRows   = 5 // which weights would hardly count by chance
	)
	first, length := matrix.CutIndex(s.rows.Row(0), s.Separator)
	from, err := strconv.Atoi(first)
	if err != nil || length == len(s.rows.Row(0)) {
		return
	}
	rows, counts := 0, from == 0 || from == 1
	for y := 0; y < s.rows.Height && counts; y++ {
		if row := s.rows.Row(y); !matrix.IsEmptyRow(row) {
			name, _ := matrix.CutIndex(row, s.Separator)
			rows, counts = rows+1, name == strconv.Itoa(from+rows)
		}
	}
	doubt := func(message string) { s.doubt(whether(format.ErrWhichIndex, s.Index), s.rows.Line, 1, "%s", message) }
	switch {
	case s.Index && !counts:
		doubt("the first column is skipped as the names of the rows, though it does not count them")
	case s.Index, !counts, rows < fewestRows:
	case !s.knowsNumber(strconv.Itoa(from + rows - 1)), s.legend.HasNumbers() && from == 0 && rows >= manyRows:
		s.Index = true
		doubt("skipped the first column, which counts the rows")
	case s.legend.HasNumbers() && (from == 0 || rows >= manyRows):
		doubt("the first column counts the rows, but is read as cells")
	}
}

// separatorOf returns what parts the cells of a row, where " " stands for any run of blanks.
func separatorOf(row string) string {
	if !strings.HasPrefix(format.TrimBlanks(row), "[") { // the name of a row in R
		for _, separator := range []string{";", "\t", ","} {
			if strings.Contains(strings.TrimRight(format.TrimBlanks(row), separator), separator) {
				return separator
			}
		}
	}
	return " "
}

// fieldsOf returns the fields of a line without their quotes, less the empty ones at its end.
func fieldsOf(line, separator string) []string {
	fields := strings.Fields(line)
	if separator != " " {
		fields = strings.Split(line, separator)
	}
	for i, field := range fields {
		fields[i] = strings.Trim(field, format.Separators+format.Quotes+"()")
	}
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// topFields returns the fields of the first two lines, if these may be column names and a row.
func topFields(lines []text.Line) (names, row []string, separator string) {
	next := below(lines)
	if len(next) == 0 || len(lines[0].Text)+len(next[0].Text) > text.MaxLine {
		return nil, nil, ""
	}
	separator = separatorOf(next[0].Text)
	return fieldsOf(lines[0].Text, separator), fieldsOf(next[0].Text, separator), separator
}

// isCount reports whether the fields are two or more numbers that count up from 0 or 1.
func isCount(fields []string) bool {
	for i, field := range fields {
		if field != strconv.Itoa(i) && fields[0] == "0" || field != strconv.Itoa(i+1) && fields[0] != "0" {
			return false
		}
	}
	return len(fields) > 1
}

// areNames reports whether every field is a name, and not all could be cells.
func (s *Sniffer) areNames(fields []string) bool {
	known, cells := s.legend.Alphabet(format.Walls, "", true), 0
	for _, field := range fields {
		if matrix.IsValue(field) || !strings.ContainsFunc(field, unicode.IsLetter) && !strings.HasPrefix(field, "[,") {
			return false
		}
		if c := format.FirstRune(field); field == string(c) && known.Of(c).Role != format.None {
			cells++
		}
	}
	return cells < len(fields) || strings.EqualFold(strings.Join(fields, ""), "ab")
}

func (s *Sniffer) knowsNumber(number string) bool {
	return s.legend.HasNumbers() || len(number) == 1 && s.legend.Names(rune(number[0]))
}
