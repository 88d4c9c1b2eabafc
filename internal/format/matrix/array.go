package matrix

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
)

// ReadArray reads a matrix in brackets, as programs write one or print it:
//
//	[[0, 1],     array([[0, 1],         int maze[2][2] = {     A = [0 1; 0 0]
//	 [0, 0]]            [0, 0]],          {0, 1}, // top
//	                   dtype=uint8)       {0, 0}};             ["#S", "E."]
func ReadArray(s *format.Rows, _ format.Dialect, legend format.Legend) (*format.Document, error) {
	// A first scan goes only as far as the second pair of brackets with cells in it.
	first := arrayScanner{scanner: &scanner{Rows: s}}
	first.visit = func(p grid.Point, _ format.Span, _ string) error {
		if p.Row > 0 || first.depthOf("]}") > 1 {
			return errScanDone
		}
		return nil
	}
	flat := first.scan() == nil
	return matrix{s, func(s *scanner) error { return (&arrayScanner{scanner: s, flat: flat}).scan() }}.read(format.Floors, legend)
}

// An arrayScanner takes the innermost brackets as rows.
type arrayScanner struct {
	*scanner
	// flat says that one pair of brackets holds all cells. A row is then a string,
	// or ends at a semicolon or with its line, as in MATLAB.
	flat bool

	open       []bracket
	rowDepth   int  // at which the cells stand, or 0 before the first
	closed     bool // the bracket around all rows
	inComment  bool
	spaceCells bool // this line may have a space as a cell, with no quotes
}

type bracket struct {
	closer byte
	row    int // the number of rows before it
	at     format.Span
}

// depthOf counts the open brackets that one of the given ones will close.
func (s *arrayScanner) depthOf(closers string) (depth int) {
	for _, b := range s.open {
		if strings.IndexByte(closers, b.closer) >= 0 {
			depth++
		}
	}
	return depth
}

func (s *arrayScanner) inRow() bool { return s.rowDepth > 0 && len(s.open) == s.rowDepth && !s.closed }

func (s *arrayScanner) scan() error {
	for y := range s.Height {
		s.beginLine(y)
		if y == 0 {
			s.skip(max(arrayStart(s.rest), 0))
		}
		s.spaceCells = !strings.ContainsAny(s.rest, format.Digits+format.Quotes)
		continued := s.flat && strings.HasSuffix(s.rest, "...") && !s.spaceCells
		if continued {
			s.rest = strings.TrimSuffix(s.rest, "...")
		}
		for s.rest != "" {
			if err := s.scanNext(); err != nil {
				return err
			}
			if len(s.warnings) > 0 {
				return nil // the rest is skipped
			}
		}
		if s.flat && !continued && (s.next.Col > 1 || s.next.Col == 1 && s.next.Row > 0) {
			if err := s.endRow(); err != nil {
				return err
			}
		}
	}
	if n := len(s.open); n > 0 {
		return s.fail("the input ends here; expected %q", s.open[n-1].closer)
	}
	return nil
}

func (s *arrayScanner) scanNext() error {
	c := s.rest[0]
	switch {
	case format.IsDigit(rune(c)) && !s.inComment:
		return s.scanValue()
	case s.skipComment():
	case c == ' ' || c == '\t':
		if s.spaceCells && s.isSpaceCell() {
			return s.value(func() error { return s.cell(1, " ") })
		}
		s.skip(1)
	case c == ';' && s.flat && s.next.Col > 0:
		s.skip(1)
		return s.endRow()
	case c == ',' || c == ';':
		if s.inRow() || s.rowDepth == 0 {
			s.commas++
		}
		s.skip(1)
	case strings.IndexByte(closers, c) >= 0:
		return s.closeBracket()
	default:
		return s.scanOther()
	}
	return nil
}

// scanOther scans a bracket, a value, or what stands around the matrix.
func (s *arrayScanner) scanOther() error {
	if s.isScalar() {
		return s.scanScalar()
	}
	opening, isWord := 0, unicode.IsLetter(rune(s.rest[0]))
	switch {
	case s.rowDepth > 0 && strings.IndexByte(openers, s.rest[0]) >= 0 && !strings.HasPrefix(s.rest, "[]"):
		opening = 1
	case s.next.Col == 0:
		opening = openingLength(s.rest)
	}
	over := s.rowDepth > 0 && len(s.open) == 0
	switch {
	case opening > 0 && (!over || opening == 1 || !s.closed && s.next.Row > 0 && s.wasNamed()):
		return s.openBracket(opening)
	case over:
		return s.skipTail()
	case isWord && s.rowDepth > 0 && !s.inRow() && s.open[len(s.open)-1].closer == ')':
		s.skipArgument()
		return nil
	}
	return s.scanValue()
}

// wasNamed reports whether the array began with a name, as each of its lines may then do.
func (s *arrayScanner) wasNamed() bool {
	return arrayStart(s.Row(0)) == 0 && !strings.ContainsRune(openers, format.FirstRune(format.TrimBlanks(s.Row(0))))
}

func (s *arrayScanner) openBracket(length int) error {
	const deepest = 8
	s.skip(length - 1)
	if s.closed || s.inRow() || len(s.open) == deepest || s.rest[0] == '[' && s.depthOf("]") == 2 {
		return s.fail("a %q too many; expected one array of rows", s.rest[0])
	}
	s.open = append(s.open, bracket{closers[strings.IndexByte(openers, s.rest[0])], s.next.Row, s.at})
	s.commas = 0
	s.skip(1)
	return nil
}

func (s *arrayScanner) closeBracket() error {
	if len(s.open) == 0 {
		return s.fail("this %q closes nothing", s.rest[0])
	}
	last := s.open[len(s.open)-1]
	if s.rest[0] != last.closer {
		return s.fail("found %q; expected %q", s.rest[0], last.closer)
	}
	switch {
	case s.rowDepth == 0, s.inRow() && (!s.flat || s.next.Col > 0):
		if err := s.endRow(); err != nil {
			return err
		}
	case last.closer != ')' || s.next.Row > last.row+1: // a call may stand around each row
		s.closed = true
	}
	s.open = s.open[:len(s.open)-1]
	s.skip(1)
	return nil
}

// value reads a cell, or a row in quotes, if one may stand here.
func (s *arrayScanner) value(read func() error) error {
	if s.rowDepth == 0 {
		s.rowDepth = len(s.open)
	}
	if !s.inRow() {
		return s.fail("this %q stands outside the brackets of a row", format.FirstRune(s.rest))
	}
	return read()
}

func (s *arrayScanner) scanValue() error {
	if strings.IndexByte(format.Quotes, s.rest[0]) < 0 {
		n := s.wordLength(format.Separators + openers + closers + "/")
		if strings.HasSuffix(s.rest[:n], ":") {
			return s.objectError()
		}
		if s.rest[:n] == "..." { // NumPy's, for rows that it left out
			at := s.at
			s.skip(n)
			return s.visit(s.next, at, "...")
		}
		return s.value(func() error { return s.cell(n, s.rest[:n]) })
	}
	content, after, err := s.quoted()
	switch {
	case err != nil:
		return err
	case strings.HasPrefix(after, ":"):
		return s.objectError()
	case s.next.Col > 0 || !mayBeRow(content):
	case s.flat:
		return s.value(func() error { return cmp.Or(s.quotedRow(content), s.endRow()) })
	case strings.ContainsRune(closers, format.FirstRune(after)) && (!IsValue(content) || after[0] == ')'):
		return s.value(func() error { return s.quotedRow(content) })
	}
	return s.value(func() error { return s.quotedCell(content) })
}

func (s *arrayScanner) objectError() error {
	if n := len(s.open); n > 0 {
		s.at = s.open[n-1].at
	}
	return s.fail("found a JSON object, as in a list of test cases; expected only the rows of a matrix")
}
