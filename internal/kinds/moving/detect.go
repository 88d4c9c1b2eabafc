package moving

import (
	"errors"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/tilerow"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/text"
)

// Fit is sure of a board that can be read, and of a broken one that has P, T and the extra tile.
func (adapter) Fit(s *kind.Sample) kind.Fit {
	top, _, _ := s.Top()
	t := tallyOf(top)
	switch _, err := moving.Parse(s.Open()); {
	case t.uneven && !t.has("<>^v+|-"): // a maze of walls and spaces, whose floor passes for indentation
		return kind.No
	case err == nil, t.isBoard() && !t.uneven && t.extra && t.has("P") && t.has("T"):
		return kind.Sure
	case errors.Is(err, kind.ErrSampleEnds) && t.has("<>^v+|-PT"):
		return kind.Reads
	case t.isBoard():
		return kind.Broken
	}
	return kind.No
}

// A tally is what the top of an input has in common with a board.
type tally struct {
	tiles  string // all that stands above the extra tile
	strays int    // those that are no tile, and blanks that part no tiles
	extra  bool   // a line of one tile ends the rows
	uneven bool   // the rows differ in their indentation
}

func tallyOf(top string) (t tally) {
	const alphabet = tilerow.Alphabet(moving.Tiles)
	var tiles strings.Builder
	lines, firstIndent := text.NewReader(strings.NewReader(top)), 0
	for i := 0; !t.extra; i++ {
		row, err := alphabet.Next(lines)
		if err == nil && i == 0 && !row.MostlyTiles() {
			continue // a title
		} else if err != nil || tiles.Len() == 0 && !row.MostlyTiles() {
			break
		}
		indent := len(row.Line.Text) - len(strings.TrimLeft(row.Line.Text, " "))
		if tiles.Len() == 0 {
			firstIndent = indent
		}
		t.extra, t.uneven = row.Width == 1 && tiles.Len() > 1, t.uneven || indent != firstIndent
		t.strays += row.Unknown
		if row.Separated {
			t.strays += strings.Count(strings.TrimSpace(row.Line.Text), "  ")
		}
		tiles.WriteString(row.Tiles)
	}
	t.tiles = tiles.String()
	return t
}

func (t tally) has(chars string) bool { return strings.ContainsAny(t.tiles, chars) }

// isBoard reports whether a text that cannot be read should get the error of a board.
func (t tally) isBoard() bool {
	const tilesToAStray = 4 // an everyday maze has more floor than that
	if !t.has("<>^v+|-") {
		return t.has("P") && t.has("T") && t.strays == 0
	}
	hasSign := t.has("PT") || !t.has("SAsa") && (t.extra || t.has("<>^v"))
	return hasSign && t.strays*tilesToAStray <= len(t.tiles)
}
