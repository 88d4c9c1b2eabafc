// Package tilerow reads rows of one-character tiles as people type or paste
// them: indented, in the wrong case, or cell by cell from a spreadsheet.
package tilerow

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/text"
)

const (
	blanks     = " \t"
	delimiters = ",;\t"
	padding    = delimiters + ` "`
)

// An Alphabet is the set of one puzzle's tiles, which are all ASCII.
type Alphabet string

// A Row is a line of the input, read as tiles.
type Row struct {
	Line text.Line
	// Tiles holds the tiles in their canonical form, and any other character as it was.
	Tiles string
	// Width is the number of characters in Tiles, and Unknown how many are no tile.
	Width, Unknown int
	// Separated says that there was a gap between every two tiles.
	Separated bool

	alphabet Alphabet
}

// maxPadding ends an endless stream of empty cells, which no parser would.
const maxPadding = 1 << 24

// NextLine returns the next line that holds more than blanks and empty cells.
func NextLine(r *text.Reader) (text.Line, error) {
	for skipped := 0; ; {
		line, err := r.ReadNonBlank()
		if err != nil || strings.Trim(line.Text, padding) != "" {
			return line, err
		}
		skipped += len(line.Text)
		if skipped > maxPadding {
			return text.Line{}, text.Errorf(line.Number, 1, "past the limit of %d characters of empty cells in a row", maxPadding)
		}
	}
}

// Next returns the next row of r, passing over blank lines.
func (a Alphabet) Next(r *text.Reader) (Row, error) {
	line, err := NextLine(r)
	return a.Row(line), err
}

// Row reads a line as tiles.
func (a Alphabet) Row(line text.Line) Row {
	if strings.TrimLeft(line.Text, string(a)) == "" {
		return Row{Line: line, Tiles: line.Text, Width: len(line.Text), alphabet: a}
	}
	row := Row{Line: line, Separated: separated(line.Text), alphabet: a}
	var tiles strings.Builder
	for _, c := range row.cells() {
		tiles.WriteRune(c)
		row.Width++
		if !strings.ContainsRune(string(a), c) {
			row.Unknown++
		}
	}
	row.Tiles = tiles.String()
	return row
}

// separated reports whether s has a gap between all of its characters, and no
// gap that stands for an empty cell. A lone cell with padding counts too.
func separated(s string) bool {
	gap, cuts := true, 0
	for _, c := range strings.Trim(s, padding) {
		switch {
		case strings.ContainsRune(padding, c):
			gap = true
			if strings.ContainsRune(delimiters, c) {
				cuts++
			}
		case !gap || cuts > 1:
			return false
		default:
			gap, cuts = false, 0
		}
	}
	return true
}

// cells yields each character of the row, with its column in the line.
func (r Row) cells() iter.Seq2[int, rune] {
	return func(yield func(int, rune) bool) {
		content := strings.TrimLeft(r.Line.Text, blanks)
		column := len(r.Line.Text) - len(content)
		for _, c := range strings.TrimRight(content, blanks) {
			column++
			if r.Separated && strings.ContainsRune(padding, c) {
				continue
			}
			for _, tile := range r.alphabet.canonical(c) {
				if !yield(column, tile) {
					return
				}
			}
		}
	}
}

// canonical returns the tiles that c stands for, or c itself.
func (a Alphabet) canonical(c rune) string {
	for _, alias := range [...]struct {
		typed rune
		meant string
	}{{'p', "P"}, {'t', "T"}, {'V', "v"}, {'–', "-"}, {'−', "-"}, {'…', "..."}} {
		if c == alias.typed && strings.Contains(string(a), alias.meant[:1]) {
			return alias.meant
		}
	}
	return string(c)
}

// Column returns the column, from 1, at which tile i stands in the line.
// Past the last tile, it is the column after the line's last character.
func (r Row) Column(i int) int {
	for column := range r.cells() {
		if i == 0 {
			return column
		}
		i--
	}
	return utf8.RuneCountInString(strings.TrimRight(r.Line.Text, blanks)) + 1
}

// MostlyTiles reports whether more than half of the row is tiles.
func (r Row) MostlyTiles() bool { return 2*r.Unknown < r.Width }

// CheckTiles returns an error for the first character that is no tile.
func (r Row) CheckTiles() error {
	if r.Unknown == 0 {
		return nil
	}
	expected := strings.Join(strings.Split(string(r.alphabet), ""), " ")
	// In a row that is nearly separated, the fault is the odd cell and not the first gap.
	var gap *text.Error
	for column, c := range r.cells() {
		switch {
		case strings.ContainsRune(string(r.alphabet), c):
		case !strings.ContainsRune(padding, c):
			return text.Errorf(r.Line.Number, column, "unknown tile %q; expected one of %s", c, expected)
		case gap == nil:
			gap = text.Errorf(r.Line.Number, column,
				"%q is no tile; expected one of %s, with either no gaps in the row or one tile between every two", c, expected)
		}
	}
	return gap
}

// CheckWidth returns an error unless the row has the given number of tiles.
// The reason completes "expected 7, ...".
func (r Row) CheckWidth(width int, reason string) error {
	if r.Width == width {
		return nil
	}
	return text.Errorf(r.Line.Number, r.Column(min(r.Width, width)),
		"this row is %d wide; expected %d, %s", r.Width, width, reason)
}

// IsTitleAbove reports whether r is a title rather than the row above next.
// A line of tiles only is a row. So is one about as wide as next that is mostly
// tiles, once the gaps between its cells are left out of both counts.
func (r Row) IsTitleAbove(next Row) bool {
	if r.Unknown == 0 || !next.MostlyTiles() {
		return false
	}
	width, unknown := 0, 0
	for _, c := range r.Tiles {
		if strings.ContainsRune(padding, c) {
			continue
		}
		width++
		if !strings.ContainsRune(string(r.alphabet), c) {
			unknown++
		}
	}
	slack := max(2, next.Width/4)
	aboutAsWide := next.Width-slack <= width && width <= next.Width+slack
	return unknown > 0 && (!aboutAsWide || 2*unknown >= width)
}

// Write writes tiles as rows of the given width, each on a line.
func Write(b *strings.Builder, tiles []byte, width int) {
	for row := range slices.Chunk(tiles, width) {
		b.Write(row)
		b.WriteByte('\n')
	}
}
