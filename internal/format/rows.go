package format

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clew/clew/text"
)

// Rows are the text of a maze, from its first row to its last.
// A row costs four bytes more than its text.
type Rows struct {
	Height int
	Line   int // the number of the first row
	Indent int // the blanks that all rows begin with
	// Breaks holds the first row of each run of blank lines, if the form allows none.
	Breaks []int

	blocks []rowBlock
}

// A rowBlock is some whole rows, with a line end between each two.
type rowBlock struct {
	text  string
	first int      // the index of its first row
	ends  []uint32 // of each row, in text
}

// NewRows returns the rows in some blocks of text, of which the first begins on the given line.
func NewRows(line int, blocks []string) *Rows {
	s := &Rows{Line: line}
	for _, block := range blocks {
		b := rowBlock{text: block, first: s.Height, ends: make([]uint32, 0, strings.Count(block, "\n")+1)}
		end := -1
		for row := range strings.SplitSeq(block, "\n") {
			end += 1 + len(row)
			b.ends = append(b.ends, uint32(end))
		}
		s.blocks, s.Height = append(s.blocks, b), s.Height+len(b.ends)
	}
	return s
}

// Row returns row y as it was read.
func (s *Rows) Row(y int) string {
	b := &s.blocks[sort.Search(len(s.blocks), func(i int) bool { return s.blocks[i].first > y })-1]
	y -= b.first
	if y > 0 {
		return b.text[b.ends[y-1]+1 : b.ends[y]]
	}
	return b.text[:b.ends[0]]
}

// Body returns row y without the indentation.
func (s *Rows) Body(y int) string {
	row := s.Row(y)
	return row[min(s.Indent, len(row)):]
}

// Trimmed returns row y without the indentation and its trailing blanks.
func (s *Rows) Trimmed(y int) string { return TrimEnd(s.Body(y)) }

// Untabbed returns the body of row y, up to any tab among its trailing blanks.
func (s *Rows) Untabbed(y int) string {
	body := s.Body(y)
	n := len(TrimEnd(body))
	if tab := strings.IndexByte(body[n:], '\t'); tab >= 0 {
		return body[:n+tab]
	}
	return body
}

// Find returns the first of the characters that the rows have, or "", and its place.
func (s *Rows) Find(chars string) (found string, y, x int) {
	for y := range s.Height {
		row := s.Trimmed(y)
		if i := strings.IndexAny(row, chars); i >= 0 {
			return string(FirstRune(row[i:])), y, utf8.RuneCountInString(row[:i])
		}
	}
	return "", 0, 0
}

// Has reports whether the rows have any of the characters.
func (s *Rows) Has(chars string) bool {
	found, _, _ := s.Find(chars)
	return found != ""
}

// Errorf returns an error at character x of the body of row y.
func (s *Rows) Errorf(y, x int, format string, args ...any) *text.Error {
	return text.Errorf(s.Line+y, s.Indent+x+1, format, args...)
}

// Unknown returns the error for the character c, at x in row y, which has no meaning in the alphabet.
func (s *Rows) Unknown(y, x int, c rune, a *Alphabet, expected string) *text.Error {
	err := s.Errorf(y, x, "unknown character %q; expected %s", c, expected)
	if !unicode.IsPrint(c) {
		return Because(ErrUnknownCharacter, err)
	}
	walls, _, _ := s.Find(a.Having(Wall, Walls))
	return Because(Unknown{c, walls}, err)
}

// Text returns the rows as the text of a maze.
func (s *Rows) Text(l Layout, a *Alphabet) *Text {
	return &Text{Line: s.Line, Height: s.Height, Row: s.Row, Layout: l, Alphabet: a}
}

// TrimEnd is [strings.TrimRight] for blanks, at a cost that a row of one cell can bear.
func TrimEnd(s string) string {
	for s != "" && (s[len(s)-1] == ' ' || s[len(s)-1] == '\t') {
		s = s[:len(s)-1]
	}
	return s
}

// TrimBlanks returns s without the blanks around it.
func TrimBlanks(s string) string { return strings.Trim(s, Blanks) }

// FirstRune returns the first character of s, or 0.
func FirstRune(s string) rune {
	for _, c := range s {
		return c
	}
	return 0
}

// Excerpt returns s, cut short if it is too long to quote in a message.
func Excerpt(s string) string { return text.Line{Text: s}.Excerpt() }
