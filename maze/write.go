package maze

import (
	"bufio"
	"cmp"
	"image/png"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/grid"
)

// A page is the text of a maze, and the place of each cell in it.
type page struct {
	head     []string // the size header
	line     int      // the number of the first row
	height   int
	row      func(int) string // a generated maze draws each row on demand
	layout   layout
	alphabet *alphabet
}

// A span is a run of characters in one row of a page.
type span struct{ row, col, width int }

// A layout finds cells on a page.
type layout interface {
	spans(cells []grid.Point) []span
}

// A lattice is a layout of evenly spaced cells.
type lattice struct {
	top, left       int // of the first cell
	rowPitch, pitch int // from one cell to the next
	width           int // of a cell
}

func (l lattice) spans(cells []grid.Point) []span {
	spans := make([]span, len(cells))
	for i, p := range cells {
		spans[i] = span{row: l.top + p.Row*l.rowPitch, col: l.left + p.Col*l.pitch, width: l.width}
	}
	return spans
}

// Place returns where the cell p stands in the text that was read: its line and
// column, both from 1, and how many characters it takes. They may lie beyond the
// end of a short line. All three are 0 for a picture, or if p is outside the maze.
func (m *Maze) Place(p grid.Point) (line, column, width int) {
	if m.style == Picture || !m.grid.Contains(p) {
		return 0, 0, 0
	}
	at := m.page.layout.spans([]grid.Point{p})[0]
	return m.page.line + at.row, at.col + 1, at.width
}

// WriteTo writes a text maze as it was read, in UTF-8 and without a title.
// It writes a picture as PNG.
func (m *Maze) WriteTo(w io.Writer) (int64, error) {
	if m.style != Picture {
		return m.page.write(w, nil)
	}
	out := &counter{w: w}
	err := png.Encode(out, m.picture)
	return out.n, err
}

// String returns the text of a maze. For a picture it is empty.
func (m *Maze) String() string {
	if m.style == Picture {
		return ""
	}
	return written(m)
}

func written(v io.WriterTo) string {
	var b strings.Builder
	_, _ = v.WriteTo(&b) // a Builder takes everything
	return b.String()
}

// trail returns the characters that show a path, in reading order. Between thin
// walls these are the middle of each room, and the doors where there is space.
func (m *Maze) trail(path []grid.Point) []span {
	spans := m.page.layout.spans(path)
	if l, ok := m.page.layout.(lattice); ok && m.style == Thin {
		for i := range path {
			spans[i].col, spans[i].width = spans[i].col+(l.width-1)/2, 1
			switch {
			case i == 0 || l.rowPitch == 1:
			case path[i].Col == path[i-1].Col:
				wall := max(path[i].Row, path[i-1].Row) * l.rowPitch
				spans = append(spans, span{row: wall, col: spans[i].col, width: 1})
			case path[i].Row == path[i-1].Row:
				wall := l.left - 1 + max(path[i].Col, path[i-1].Col)*l.pitch
				spans = append(spans, span{row: spans[i].row, col: wall, width: 1})
			}
		}
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Or(a.row-b.row, a.col-b.col) })
	return spans
}

func (p *page) write(w io.Writer, trail []span) (int64, error) {
	count := &counter{w: w}
	out := bufio.NewWriterSize(count, 64<<10)
	for _, line := range p.head {
		out.WriteString(line)
		out.WriteByte('\n')
	}
	thread := p.thread()
	for y := range p.height {
		rest, x := p.row(y), 0
		for ; len(trail) > 0 && trail[0].row == y; trail = trail[1:] {
			for at := trail[0]; x < at.col+at.width; x++ {
				c, size := utf8.DecodeRuneInString(rest)
				if rest = rest[size:]; size == 0 {
					c = ' '
				}
				if x >= at.col {
					c = p.cover(c, thread)
				}
				out.WriteRune(c)
			}
		}
		out.WriteString(rest)
		if err := out.WriteByte('\n'); err != nil {
			return count.n, err
		}
	}
	err := out.Flush()
	return count.n, err
}

// thread returns a character for the path that means nothing else in the maze.
func (p *page) thread() rune {
	for _, c := range "*o+" {
		if p.alphabet.of(c).role == unknown {
			return c
		}
	}
	return '·'
}

// cover returns what c becomes under the thread. Marks and walls stay in sight.
func (p *page) cover(c, thread rune) rune {
	switch s := p.alphabet.of(c); {
	case s.isMark():
		return c
	case c == '_' && s.role == unknown:
		return '±'
	}
	return thread
}

// A counter counts the bytes that it passes on.
type counter struct {
	w io.Writer
	n int64
}

func (c *counter) Write(b []byte) (int, error) {
	n, err := c.w.Write(b)
	c.n += int64(n)
	return n, err
}
