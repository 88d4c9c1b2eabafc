package sniff

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/internal/format"
)

// A drawing is block text, with its measures in characters.
type drawing struct {
	*format.Rows
	alphabet          *format.Alphabet
	width             int  // up to the last that is not blank in any row
	shortest, longest int  // of the rows, with their trailing spaces
	dotted            bool // the floor is drawn with dots, or with the legend's characters
}

// sniffBlock settles the width of a cell, and where each row ends.
func (s *Sniffer) sniffBlock() {
	d := drawing{Rows: s.rows, alphabet: s.legend.BlockAlphabet(), shortest: len(s.rows.Row(0))}
	d.dotted = d.Has(d.alphabet.Having(format.Floor, "."+strings.ReplaceAll(s.legend.Floor, " ", "")))
	for y := range d.Height {
		row := d.Untabbed(y)
		n := utf8.RuneCountInString(row)
		d.width, d.shortest, d.longest = max(d.width, n-len(row)+len(format.TrimEnd(row))), min(d.shortest, n), max(d.longest, n)
	}
	s.Width, s.CellWidth = d.width, s.given.CellWidth
	if s.CellWidth == 0 {
		s.CellWidth = s.guessCellWidth(d)
	}
	if s.CellWidth > 1 {
		s.Separator, _ = d.separator(s.CellWidth)
	}
	if d.longest > d.width && s.CellWidth == 1 && !d.dotted && !d.hasBorder(1) {
		s.Width = d.longest
		s.doubt(nil, d.Line, d.Indent+d.width+1, "the maze has no outer wall, so the spaces that end its rows are read as floor")
	}
	if d.shortest < s.Width {
		s.Padded = d.hasTrimmedExit(s.CellWidth)
		s.doubtShortRow(d)
	}
	s.doubtLostIndent()
}

// guessCellWidth tells cells of one character from spaced ones and from pairs. A size header decides where it can.
func (s *Sniffer) guessCellWidth(d drawing) int {
	// Each edge of a wall that falls between two pairs halves the odds of chance.
	const edgesPastChance = 8
	doubt := func(taken int, message string) int {
		s.doubt(between(format.ErrWhichCellWidth, taken, 3-taken), d.Line, d.Indent+1, "%s", message)
		return taken
	}
	separator, spaced := d.separator(2)
	p, inPairs := d.pairs()
	paired := inPairs && (p.edges >= edgesPastChance || p.edges > 0 && (p.twins || !d.dotted || d.hasBorder(1)))
	switch {
	case s.size.says(d.width, d.Height), separator == "" && !inPairs:
		return 1
	case s.size.says((d.width+1)/2, d.Height), spaced:
		return 2
	case separator != "" && d.Height > 1:
		return doubt(1, "every second character is a space, but each is read as a cell")
	case paired && p.innerEdges == 0 && !p.twins:
		return doubt(2, "the side walls are two characters thick, so each pair of characters is read as one cell")
	case paired:
		return 2
	case p.edges > 1:
		return doubt(1, "every wall is a pair of characters, but each character is read as a cell")
	}
	return 1
}

// separator returns the one character that fills each cell after its first, if there
// is such a one, and whether anything shows that it is no floor.
func (d drawing) separator(cellWidth int) (separator string, likely bool) {
	var filler rune
	solid := false // two neighbours are drawn alike, which would be odd with floor between
	for y := range d.Height {
		var before rune
		x := 0
		for _, c := range d.Trimmed(y) {
			if x%cellWidth == 0 {
				solid, before = solid || c == before && c != ' ', c
			} else {
				filler = cmp.Or(filler, c)
				if c != filler || !strings.ContainsRune(format.Separators, c) {
					return "", false
				}
			}
			x++
		}
	}
	switch {
	case filler == ' ':
		return " ", d.dotted || solid && d.Height > 1 && d.width > 3
	case filler == 0 || d.alphabet.Of(filler).Role != format.None:
		return "", false
	}
	return string(filler), true
}

// A pairing is the evidence that a cell is two characters wide.
type pairing struct {
	edges      int  // places in a row where wall meets floor
	innerEdges int  // those that are not at a side wall
	twins      bool // a mark is doubled
}

// pairs reports whether the text can be read two characters to a cell.
func (d drawing) pairs() (p pairing, ok bool) {
	// padded reports whether a cell may hold s beside the given character.
	padded := func(s, beside format.Symbol) bool { return beside.Role == format.Floor && s.Role != format.Wall }
	for y := range d.Height {
		var first rune
		var wasWall bool
		x := 0
		for _, c := range d.Trimmed(y) + " " {
			x++
			if x%2 == 1 {
				first = c
				continue
			}
			left, right, at := d.alphabet.Of(first), d.alphabet.Of(c), x-2
			if first != c && !padded(left, right) && !padded(right, left) {
				return p, false
			}
			isWall := left.Role == format.Wall
			if isWall != wasWall && at > 0 {
				p.edges++
				if at > 2 && at < d.width-2 {
					p.innerEdges++
				}
			}
			wasWall, p.twins = isWall, p.twins || first == c && left.IsMark()
		}
	}
	return p, true
}

// hasBorder reports whether at least two thirds of the outermost cells are wall.
func (d drawing) hasBorder(cellWidth int) bool {
	columns, walls := (d.width+cellWidth-1)/cellWidth, 0
	for y := range d.Height {
		x := 0
		for _, c := range d.Trimmed(y) {
			outermost := y == 0 || y == d.Height-1 || x == 0 || x/cellWidth == columns-1
			if outermost && x%cellWidth == 0 && d.alphabet.Of(c).Role == format.Wall {
				walls++
			}
			x++
		}
	}
	return min(columns, d.Height) > 2 && 3*walls >= 2*(2*columns+2*d.Height-4)
}

// isShort reports whether row y lacks its last cell.
func (d drawing) isShort(y, cellWidth int) bool {
	return utf8.RuneCountInString(d.Untabbed(y)) <= (d.width-1)/cellWidth*cellWidth
}

// hasTrimmedExit reports whether every notch in the right side of a bordered maze opens into
// the maze. That is what an editor makes of an exit there when it trims trailing spaces.
func (d drawing) hasTrimmedExit(cellWidth int) bool {
	if d.dotted || d.alphabet.Of(' ').Role != format.Floor || d.isShort(0, cellWidth) || d.isShort(d.Height-1, cellWidth) {
		return false
	}
	exits := 0
	for y := 1; y < d.Height-1; y++ {
		first, open := y, false
		for ; d.isShort(y, cellWidth); y++ {
			cells := (utf8.RuneCountInString(d.Untabbed(y)) + cellWidth - 1) / cellWidth
			open = open || d.hasFloorFrom(y, cells-1, cellWidth) || d.hasFloorFrom(y-1, cells, cellWidth) || d.hasFloorFrom(y+1, cells, cellWidth)
		}
		if y > first && !open {
			return false
		}
		exits += y - first
	}
	return exits > 0 && d.hasBorder(cellWidth)
}

// hasFloorFrom reports whether row y has a cell that is no wall, in the given column or beyond it.
func (d drawing) hasFloorFrom(y, col, cellWidth int) bool {
	x := 0
	for _, c := range d.Trimmed(y) {
		if x%cellWidth == 0 && x/cellWidth >= col && d.alphabet.Of(c).Role != format.Wall {
			return true
		}
		x++
	}
	return false
}

// doubtShortRow points out the first notch in the right side, unless it is an exit that the maze needs.
func (s *Sniffer) doubtShortRow(d drawing) {
	d.width = s.Width
	outcome := "nothing beyond its end is floor"
	if s.Padded {
		outcome = "is read as ending in spaces"
		if !d.Has(d.alphabet.Starts) || !d.Has(d.alphabet.Goals) {
			return
		}
	}
	for y := 1; y < d.Height-1; y++ {
		if d.isShort(y, s.CellWidth) && !d.isShort(y-1, s.CellWidth) && !d.isShort(y+1, s.CellWidth) {
			s.doubt(nil, d.Line+y, d.Indent+utf8.RuneCountInString(d.Untabbed(y))+1, "this row is shorter than those around it, and %s", outcome)
			return
		}
	}
}

// doubtLostIndent points out a top wall that has slid to the left, as it does
// when the copying of an indented maze begins at its first wall.
func (s *Sniffer) doubtLostIndent() {
	last := s.rows.Height - 1
	for y := 1; y <= last; y++ {
		if !strings.HasPrefix(s.rows.Body(y), " ") {
			return
		}
	}
	if last > 1 && len(s.rows.Trimmed(0)) == len(format.TrimBlanks(s.rows.Row(last))) {
		s.doubt(nil, s.rows.Line, 1, "the first row is indented less than all the others, so their indentation is read as floor")
	}
}
