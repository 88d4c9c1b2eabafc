package maze_test

import (
	"errors"
	"image"
	"io"
	"strings"
	"testing"

	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

// survive demands of any input a typed error, or an answer that can be written.
func survive(t *testing.T, input string, legend maze.Legend) {
	m, err := maze.ParseWith(strings.NewReader(input), legend)
	if err == nil {
		if _, _, missing := m.Ends(); missing != nil {
			m.SetStart(at(0, 0))
			m.SetGoals(at(m.Grid().Height()-1, m.Grid().Width()-1))
		}
		m.Diagonal = len(input)%2 == 0
		var answer *maze.Answer
		answer, err = m.Solve()
		if err == nil {
			// Compact box drawing is answered with more lines.
			if got, want := strings.Count(answer.String(), "\n"), strings.Count(m.String(), "\n"); got != want && m.Style() != maze.Picture && m.Style() != maze.Thin {
				t.Errorf("an answer of %d lines to a maze of %d", got, want)
			}
			return
		}
	}
	if _, typed := errors.AsType[*text.Error](err); !typed && !errors.Is(err, search.ErrNoPath) {
		t.Errorf("an error of type %T: %v", err, err)
	}
}

func fuzzStyle(f *testing.F, style maze.Style, legend maze.Legend) {
	for _, c := range drawnCases() {
		if c.style == style {
			f.Add(c.input())
		}
	}
	f.Fuzz(func(t *testing.T, input string) { survive(t, input, legend) })
}

func FuzzBlock(f *testing.F)  { fuzzStyle(f, maze.Block, maze.Legend{Costs: map[rune]int{'~': 4}}) }
func FuzzThin(f *testing.F)   { fuzzStyle(f, maze.Thin, maze.Legend{}) }
func FuzzMatrix(f *testing.F) { fuzzStyle(f, maze.Matrix, maze.Legend{Wall: "1"}) }

func FuzzNumbers(f *testing.F) {
	for _, input := range printedMatrices() {
		f.Add(input)
	}
	fuzzStyle(f, maze.Matrix, maze.Legend{Weights: true, WallValues: []maze.Range{{Min: 7, Max: 12}}})
}

func FuzzLegend(f *testing.F) {
	f.Add("┌┬┐\n│╵│\n└─┘\n")
	f.Add("┌ ↓ ┬───┐\n│ ╶─┘ ╷ │\n└─────┴ ┘\n")
	fuzzStyle(f, maze.Thin, maze.Legend{Wall: "#", Floor: "*", Start: "@", Goal: "."})
}

func FuzzMovingAI(f *testing.F) {
	f.Add("type octile\nheight 2\nwidth 4\nmap\n.GSW\n@OT.\n")
	fuzzStyle(f, maze.MovingAI, maze.Legend{})
}

func FuzzPicture(f *testing.F) {
	for _, encode := range []func(io.Writer, image.Image) error{asPNG, asGIF, asJPEG} {
		f.Add(encoded(f, render(twoGaps, 2, 0, 1), encode))
	}
	fuzzStyle(f, maze.Picture, maze.Legend{})
}

// FuzzMargin changes pixels, which the checksums of a format keep FuzzPicture from.
func FuzzMargin(f *testing.F) {
	seed := render(twoGaps, 2, 0.1, 2)
	f.Add(seed.Pix, uint8(seed.Stride-1))
	f.Fuzz(func(t *testing.T, pixels []byte, lastColumn uint8) {
		width := int(lastColumn) + 1
		if len(pixels) >= width {
			survive(t, encoded(t, &image.Gray{Pix: pixels, Stride: width, Rect: image.Rect(0, 0, width, len(pixels)/width)}, asPNG), maze.Legend{})
		}
	})
}

func FuzzScenario(f *testing.F) {
	f.Add("version 1\n0\ta.map\t9\t8\t1\t2\t3\t4\t2.82843\n")
	f.Fuzz(func(t *testing.T, input string) {
		r := maze.NewScenarioReader(strings.NewReader(input))
		q, err := r.Read()
		for ; err == nil; q, err = r.Read() {
			if q.Map == "" {
				t.Errorf("a query with no map: %+v", q)
			}
		}
		if _, typed := errors.AsType[*text.Error](err); !typed && !errors.Is(err, io.EOF) {
			t.Errorf("an error of type %T: %v", err, err)
		}
	})
}
