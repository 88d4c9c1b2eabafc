package sniff_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/mazefile"
)

// describe gives the size of the maze, and each part of its dialect that is not the usual.
func describe(m *mazefile.Maze) string {
	d := m.Dialect
	words := fmt.Sprintf("%v %dx%d", d.Style, m.Grid.Width(), m.Grid.Height())
	for _, part := range []struct {
		shown bool
		word  string
	}{
		{d.Skip > 0, fmt.Sprint(" skip ", d.Skip)}, {d.Header, " header"}, {d.Index, " index"}, {d.Padded, " padded"},
		{d.CellWidth > 1, fmt.Sprint(" width ", d.CellWidth)}, {d.CellHeight > 0 && d.CellHeight != 2, fmt.Sprint(" height ", d.CellHeight)},
	} {
		if part.shown {
			words += part.word
		}
	}
	return words
}

// Each row is named for the rule that it fails without.
func TestRules(t *testing.T) {
	type legend = format.Legend
	wall1, weights := legend{Wall: "1"}, legend{Weights: true}
	for _, c := range []struct {
		rule, input string
		legend      legend
		want        string // a description, or a part of the error
		warning     string // a part of the only one
		cause       error
	}{
		{"isRowOfFence", "~~~~/S##E/~~~~", legend{Floor: "~"}, "block 4x3", "", nil},
		{"doubtFence", "~~~~/S##E/~~~~", legend{}, "block 4x1 skip 1", "code fence", format.ErrUnknownCharacter},
		{"sharedIndent", "  S.E/  ...", legend{}, "block 3x2", "", nil},

		{"isTitle", "Level 1/#####/#S.E#", legend{}, "block 5x2 skip 1", "title", format.ErrWhichSkip},
		{"isTitle, not of a row with a stray", "##?##/#S.E#", legend{}, "unknown character '?'", "", nil},
		{"isTitle, not of a row as wide", " s /# #/#e#", legend{}, "block 3x3", "", nil},
		{"tallyOf, with the legend's letters", "sxe/ooo", legend{Wall: "x", Floor: "o"}, "block 3x2", "", nil},
		{"isLettersOnWall", "TEST/# #######/####### #", legend{}, "block 9x2 skip 1", "title", format.ErrWhichSkip},
		{"isLettersOnWall, not above a gap", " S/# #######/#######E#", legend{}, "block 9x3", "", nil},
		{"isShape", "(1, 2)/[[0 1]]", wall1, "matrix 2x1 skip 1", "title", format.ErrWhichSkip},
		{"isEmptyRecord", ",,/0,1,0", wall1, "matrix 3x1 skip 1", "", nil},
		{"isUnderline", "Mine/====/#S.E#", legend{}, "block 5x1 skip 2", "title", format.ErrWhichSkip},
		{"isPlainRow", "My maze/qwqwqw/wq", legend{}, "2:1: unknown character 'q'", "", nil},
		{"isSeparatedRow", "0,1,missing/0,0,1", wall1, `found "missing"`, "", nil},
		{"isFooter", "#S.E#//Solved in 3 s", legend{}, "block 5x1", "below the maze", nil},
		{"isFooter, of an ellipsis", "# #######/####### #/...", legend{}, "block 9x2", "below the maze", nil},

		{"isSize", "3 1/S.E", legend{}, "block 3x1 skip 1", "", nil},
		{"isSize, on two lines", "3/1/S.E", legend{}, "block 3x1 skip 2", "", nil},
		{"isRowOfNumbers", "1 1/0 1", wall1, "matrix 2x2", "", nil},
		{"a row that may be a size", "2 2/1 1/1 3", weights, "matrix 2x3", "could be a size", format.ErrWhichSkip},

		{"hasIndexedColumns", ",0,1/0,1,0/1,0,0", wall1, "matrix 2x2 header index", "", nil},
		{"isLikelyHeader", "x,y,z/1,0,1", wall1, "matrix 3x1 header", "names of the columns", format.ErrWhichHeader},
		{"guessIndex", "1,0,1/2,0,0/3,1,0", wall1, "matrix 2x3 index", "counts the rows", format.ErrWhichIndex},
		{"guessIndex, not of weights", "0,5/1,5/2,5", weights, "matrix 2x3", "read as cells", format.ErrWhichIndex},
		{"refuseWrappedPrintout", "     [,1] [,2]/[1,]    0    1/     [,3]/[1,]    0", wall1, "3:1: more column names", "", nil},

		{"beginsTuples", "(0, 1)/(0, 0)", wall1, "matrix 2x2", "", nil},
		{"beginsTable", "-1,5/-1,-1", weights, "matrix 2x2", "", nil},
		{"isDrawnWithDigit", "111 111/1     1/1 11111", wall1, "block 7x3", "", nil},
		{"beginsLines", "+--+--+/|S   E|/+--+--+", legend{}, "thin 2x1 width 3", "", nil},
		{"hasNamedCells", "+--+--+/|S   E|/+--+--+", legend{Wall: "+-|"}, "block 7x3", "", nil},
		{"beginsUnderscores", " ___/|S|E|/|___|", legend{}, "thin 2x2 width 2 height 1", "", nil},

		{"separator", "# # #/S . E", legend{}, "block 3x2 width 2", "", nil},
		{"separator, in doubt", "S #/  E", legend{}, "block 3x2", "every second character", format.ErrWhichCellWidth},
		{"pairs", "##  ####/##    ##/####  ##", legend{}, "block 4x3 width 2", "", nil},
		{"pairs, by chance", "S.##.E/......", legend{}, "block 6x2", "every wall is a pair", format.ErrWhichCellWidth},
		{"pairs, of side walls alone", "########/##S  E##/########", legend{}, "block 4x3 width 2", "side walls", format.ErrWhichCellWidth},
		{"hasBorder", "#####  /#S E#  /#####  ", legend{}, "block 5x3", "", nil},
		{"hasTrimmedExit", "# ###/#/#####", legend{}, "block 5x3 padded", "", nil},
		{"hasTrimmedExit, not of a closed notch", "#####/#S###/###/#E###/#####", legend{}, "block 5x5", "nothing beyond", nil},
		{"doubtShortRow", "#####/#S  #/# #/#  E#/#####", legend{}, "block 5x5 padded", "ending in spaces", nil},
		{"doubtLostIndent", "#####/  #S E#/  #####", legend{}, "block 7x3", "indented less", nil},
		{"isTrimmedCorridor", "#####//# # #/#####", legend{}, "block 5x4 padded", "as a corridor", nil},
		{"isTrimmedCorridor, not between two mazes", "###/# #/###//###/# #/###", legend{}, "4:1: a blank line", "", nil},

		{"roomSizes", "┌───────────┐/│ S       E │/└───────────┘", legend{}, "thin 3x1 width 4", "", nil},
		{"boxSizes", "┌─┬─┐/│ ╵ │/└───┘", legend{}, "thin 2x2 width 2 height 1", "", nil},
		{"chooseRoomSize", "┌───┐/│   │/└───┘", legend{}, "thin 1x1 width 4", "may be 2 x 1", format.ErrWhichCellWidth},
		{"chooseRoomSize, of the height", "┌─┐/│ │/│ │/│ │/└─┘", legend{}, "thin 1x2 width 2", "may be 1 x 4", format.ErrWhichCellHeight},
		{"chooseRoomSize, by the header", "2x1/┌───┐/│   │/└───┘", legend{}, "thin 2x1 skip 1 width 2", "", nil},
		{"doubtTwoWeights", "┌───────┐/│ ╺━━━┓ │/├───╴ ┃ │/│ ╺━━━┛ │/└───────┘", legend{}, "thin 4x4 width 2 height 1", "heavy", nil},
		{"doubtLegend", "+-+-+/|S E|/+-+-+", legend{Wall: "#"}, "thin 2x1 width 2", "no room holds", nil},

		{"doubtGoals", "S.T.E", legend{}, "block 5x1", "both T and E", format.ErrWhichEnd},
		{"doubtGoals, of a ghost", "%%%%%/%P G%/%%%%%", legend{}, "block 5x3", "ghost", format.ErrWhichEnd},
		{"refuseMixedCase", "S.b.E", legend{}, "a small letter is no goal", "", nil},
		{"doubtLoneWall", "#####/#S X#/#####", legend{}, "block 5x3", "the only X", format.ErrWhichEnd},
	} {
		t.Run(c.rule, func(t *testing.T) {
			m, err := mazefile.Read(t.Context(), strings.NewReader(strings.ReplaceAll(c.input, "/", "\n")), mazefile.Options{Legend: c.legend})
			switch {
			case err != nil:
				if !strings.Contains(err.Error(), c.want) {
					t.Errorf("got %v, want %s", err, c.want)
				}
			case describe(m) != c.want:
				t.Errorf("got %s, want %s", describe(m), c.want)
			case len(m.Warnings) != min(len(c.warning), 1):
				t.Errorf("got the warnings %v, want %q", m.Warnings, c.warning)
			case c.warning != "" && (!strings.Contains(m.Warnings[0].Message, c.warning) || !errors.Is(m.Warnings[0].Cause, c.cause)):
				t.Errorf("got %v because %v, want %q because %v", m.Warnings[0], m.Warnings[0].Cause, c.warning, c.cause)
			}
		})
	}
}
