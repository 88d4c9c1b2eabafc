package dungeons

import (
	"slices"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/tilerow"
	"github.com/clew/clew/puzzle/dungeons"
	"github.com/clew/clew/text"
)

// Fit is sure of an input whose header and first map can be read.
func (adapter) Fit(s *kind.Sample) kind.Fit {
	top, _, _ := s.Top()
	if _, err := dungeons.NewReader(strings.NewReader(top)).Read(); err == nil {
		return kind.Sure
	}
	if hasHeader(top) {
		return kind.Broken
	}
	return kind.No
}

// hasHeader reports whether a text begins with about five numbers, and then a map. An everyday
// maze has two at most. With no map, it must be all but the last number, and no matrix of 0 and 1.
func hasHeader(top string) bool {
	const fewest, whole, most = 3, 5, 7
	lines := text.NewReader(strings.NewReader(top))
	var header []tilerow.Field
	for i := 0; len(header) <= most; i++ {
		line, err := tilerow.NextLine(lines)
		fields, allNumbers := tilerow.Numbers(line)
		switch {
		case allNumbers:
			header = append(header, fields...)
		case i > 0 && tilerow.Alphabet(dungeons.Tiles).Row(line).MostlyTiles():
			return len(header) >= fewest
		case err != nil, len(header) == whole:
			beyondOne := slices.ContainsFunc(header, func(f tilerow.Field) bool { return strings.Trim(f.Text, "01") != "" })
			return beyondOne && (len(header) == whole || len(header) == whole-1)
		case i > whole: // a title, and a line for each number
			return false
		}
	}
	return false
}
