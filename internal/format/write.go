package format

import (
	"bufio"
	"cmp"
	"io"
	"iter"
	"slices"
	"unicode/utf8"

	"github.com/clew/clew/grid"
)

// A Text is the text of a maze, and the place of each cell in it.
type Text struct {
	Head     []string // the size header and the names of the columns
	Line     int      // the number of the first row
	Height   int
	Row      func(int) string // a generated maze draws each row on demand
	Layout   Layout
	Alphabet *Alphabet
	Answer   *Text // another text to draw a path in, if this one has no room
}

// A Walk is a path, and the same path as it runs when it wraps round no edge.
type Walk struct{ Path, Unwrapped []grid.Point }

// A Span is a run of characters in one row of the text.
type Span struct{ Row, Col, Width int }

// A Layout finds cells in the text.
type Layout interface {
	Span(p grid.Point) Span
	// PathSpans returns the characters that show a path, in reading order.
	PathSpans(answer Walk) iter.Seq[Span]
}

// A Lattice is a layout of evenly spaced cells.
type Lattice struct {
	Top, Left       int // of the first cell
	RowPitch, Pitch int // from one cell to the next
	Width           int // of a cell
}

// Span returns the characters of a cell.
func (l Lattice) Span(p grid.Point) Span {
	return Span{Row: l.Top + p.Row*l.RowPitch, Col: l.Left + p.Col*l.Pitch, Width: l.Width}
}

// PathSpans sorts four bytes a step, since a path may cover most of a maze.
func (l Lattice) PathSpans(answer Walk) iter.Seq[Span] {
	order := make([]int32, len(answer.Path))
	for i := range order {
		order[i] = int32(i)
	}
	slices.SortFunc(order, func(i, j int32) int { return ReadingOrder(answer.Path[i], answer.Path[j]) })
	return func(yield func(Span) bool) {
		for _, i := range order {
			if !yield(l.Span(answer.Path[i])) {
				return
			}
		}
	}
}

// Place returns the line and column, both from 1, at which the cell p stands, and how many characters it takes.
func (t *Text) Place(p grid.Point) (line, column, width int) {
	at := t.Layout.Span(p)
	return t.Line + at.Row, at.Col + 1, at.Width
}

// Write writes the text, with the walk drawn in.
func (t *Text) Write(w io.Writer, answer Walk) (int64, error) {
	if t.Answer != nil && len(answer.Path) > 0 {
		return t.Answer.Write(w, answer)
	}
	count := &Counter{Writer: w}
	out := bufio.NewWriterSize(count, 64<<10)
	for _, line := range t.Head {
		out.WriteString(line)
		out.WriteByte('\n')
	}
	y, x, rest := 0, 0, t.Row(0)
	// writeUpTo completes the rows above the given one. After a failed write, Flush has the error.
	writeUpTo := func(row int) bool {
		for y < row {
			if out.WriteString(rest); out.WriteByte('\n') != nil {
				return false
			}
			y++
			if y < t.Height {
				x, rest = 0, t.Row(y)
			}
		}
		return true
	}
	if len(answer.Path) > 0 {
		pathChar := t.pathCharacter()
		for at := range t.Layout.PathSpans(answer) {
			if !writeUpTo(at.Row) {
				break
			}
			for ; x < at.Col+at.Width; x++ {
				c, size := utf8.DecodeRuneInString(rest)
				rest = rest[size:]
				if size == 0 {
					c = ' '
				}
				if x >= at.Col {
					c = t.cover(c, pathChar)
				}
				out.WriteRune(c)
			}
		}
	}
	writeUpTo(t.Height)
	err := out.Flush()
	return count.N, err
}

// pathCharacter returns a character for the path that means nothing else in the maze.
func (t *Text) pathCharacter() rune {
	for _, c := range "*o+" {
		if t.Alphabet.Of(c).Role == None {
			return c
		}
	}
	return '·'
}

// cover returns what c becomes under the path. Marks and walls stay in sight.
func (t *Text) cover(c, pathChar rune) rune {
	switch s := t.Alphabet.Of(c); {
	case s.IsMark():
		return c
	case c == '_' && s.Role == None:
		return '±'
	}
	return pathChar
}

// A Counter counts the bytes that it passes on.
type Counter struct {
	Writer io.Writer
	N      int64
}

func (c *Counter) Write(b []byte) (int, error) {
	n, err := c.Writer.Write(b)
	c.N += int64(n)
	return n, err
}

// ReadingOrder compares two cells, row first.
func ReadingOrder(p, q grid.Point) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) }
