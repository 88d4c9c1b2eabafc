package kinds

import (
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/tilerow"
	"github.com/clew/clew/text"
)

// A manuscript is the lines of a text that is being rewritten in place.
type manuscript struct {
	lines []string
}

// newManuscript takes each line as a parser sees it, so that their columns agree.
func newManuscript(content string) manuscript {
	content = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(content)
	m := manuscript{strings.Split(content, "\n")}
	for r := text.NewReader(strings.NewReader(content)); ; {
		line, err := r.Read()
		if err != nil {
			return m
		}
		for len(m.lines) < line.Number {
			m.lines = append(m.lines, "")
		}
		m.lines[line.Number-1] = line.Text
	}
}

func (m manuscript) String() string { return strings.Join(m.lines, "\n") }

// get returns so many characters from a line and column, both from 1.
// Beyond the end of the line they are spaces.
func (m manuscript) get(line, column, width int) []rune {
	return m.padded(line, column-1+width)[column-1:][:width]
}

// put replaces so many characters from a line and column with others.
func (m manuscript) put(line, column, width int, with ...rune) {
	end := column - 1 + width
	m.lines[line-1] = string(slices.Replace(m.padded(line, end), column-1, end, with...))
}

func (m manuscript) padded(line, width int) []rune {
	row := []rune(m.lines[line-1])
	for len(row) < width {
		row = append(row, ' ')
	}
	return row
}

// filledLines returns the lines that a reader of tiles does not pass over.
func filledLines(content string) []text.Line {
	var lines []text.Line
	for r := text.NewReader(strings.NewReader(content)); ; {
		line, err := tilerow.NextLine(r)
		if err != nil {
			return lines
		}
		lines = append(lines, line)
	}
}

// A tileBoard is one rectangle of tiles in a manuscript.
type tileBoard struct {
	manuscript
	alphabet tilerow.Alphabet
	rows     []text.Line
}

func (b tileBoard) row(i int) tilerow.Row {
	line := b.rows[i]
	line.Text = b.lines[line.Number-1]
	return b.alphabet.Row(line)
}

func (b tileBoard) at(p grid.Point) byte { return b.row(p.Row).Tiles[p.Col] }

// find returns the first cell that holds a tile.
func (b tileBoard) find(tile byte) (grid.Point, bool) {
	for i := range b.rows {
		if col := strings.IndexByte(b.row(i).Tiles, tile); col >= 0 {
			return grid.Point{Row: i, Col: col}, true
		}
	}
	return grid.Point{}, false
}

func (b tileBoard) set(p grid.Point, tile byte) {
	row := b.row(p.Row)
	if strings.ContainsRune(row.Line.Text, '…') { // three tiles in one character
		b.lines[row.Line.Number-1] = row.Tiles
		row = b.row(p.Row)
	}
	b.put(row.Line.Number, row.Column(p.Col), 1, rune(tile))
}
