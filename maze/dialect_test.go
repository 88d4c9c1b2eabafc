package maze_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/clew/clew/maze"
)

func ExampleDialect() {
	const thick = "########\n##S   ##\n##   E##\n########\n"
	m, _ := maze.Parse(strings.NewReader(thick))
	fmt.Println("guessed:", m.Dialect().CellWidth, "characters a cell")

	if errors.Is(m.Warnings()[0].Cause, maze.ErrWhichCellWidth) {
		m, _ = maze.ParseWith(strings.NewReader(thick), maze.Legend{Dialect: maze.Dialect{CellWidth: 1}})
	}
	answer, _ := m.Solve()
	fmt.Println(answer.Steps(), "steps")
	// Output:
	// guessed: 2 characters a cell
	// 4 steps
}

func TestTheDialectThatWasReadLeavesNothingToGuess(t *testing.T) {
	inputs := map[string]maze.Legend{"x,y,z\n0,0,1\n": {Wall: "1"}, "┌───┐\n│   │\n└───┘\n": {}, "S.##.E\n......\n": {}}
	for _, c := range drawnCases() {
		inputs["My maze\n\n"+c.input()] = c.legend
	}
	for _, input := range printedMatrices() {
		inputs[input] = maze.Legend{Wall: "1"}
	}
	for input, legend := range inputs {
		guessed, err := maze.ParseWith(strings.NewReader(input), legend)
		if err != nil {
			t.Fatal(err)
		}
		legend.Dialect = guessed.Dialect()
		m, err := maze.ParseWith(strings.NewReader(input), legend)
		if err != nil || sameTiles(m.Grid(), guessed.Grid()) != nil || len(m.Warnings()) > 0 {
			t.Errorf("%q: got %v and %v", input, m, err)
		}
	}
}

func TestADialectIsObeyed(t *testing.T) {
	for _, c := range []struct {
		input   string
		dialect maze.Dialect
		want    string // the cells, or a part of the error
	}{
		{"###   ###\n### S ###\n", maze.Dialect{CellWidth: 3}, "#.#/#.#"},
		{"#  .  #\nS  .  E\n", maze.Dialect{CellWidth: 3}, "#.#/..."},
		{"###.\n#S..\n", maze.Dialect{CellWidth: 2}, "1:4: this '.' differs from the rest of its cell"},
		{"###\n#S#\n", maze.Dialect{Skip: new(1)}, "#.#"},
		{"My maze\n#S#\n", maze.Dialect{Skip: new(0)}, "1:1: unknown character 'M'"},
		{"Level 1\nleft,right\n#,.\n", maze.Dialect{Header: new(true)}, "#."},
		{"one,#,.\ntwo,.,#\n", maze.Dialect{Index: new(true)}, "#./.#"},
		{"┌─┐\n│ │\n│ │\n│ │\n└─┘\n", maze.Dialect{CellHeight: 1}, "./././."},
		{"+-+-+\n|S E|\n+-+-+\n", maze.Dialect{CellWidth: 1}, "leaves no room"},
		{"+-+-+\n|S E|\n+-+-+\n", maze.Dialect{CellHeight: 3}, "expected a multiple of the cell height"},
		{"S.E\n", maze.Dialect{Style: new(maze.Style(9))}, "no style 9"},
		{"S.E\n", maze.Dialect{Skip: new(-1)}, "negative"},
	} {
		m, err := maze.ParseWith(strings.NewReader(c.input), maze.Legend{Dialect: c.dialect})
		if err != nil && !strings.Contains(err.Error(), c.want) || err == nil && cells(m.Grid()) != c.want {
			t.Errorf("%q: got %v and %v, want %s", c.input, m, err, c.want)
		}
	}
}

func TestAFlippedTileIsTheSameTile(t *testing.T) {
	const flipped = "-2147483643,2147483653,1073741829,268435461,-1073741819,-2147483642,-1,2147483647,1000000005,1073741824"
	for want, values := range map[string][]maze.Range{
		"#####.....": {{Min: 5, Max: 5}},
		".....#.###": {{Min: 6, Max: 1 << 40}},
		"#.........": {{Min: -2147483643, Max: -2147483643}},
	} {
		m, err := maze.ParseWith(strings.NewReader(flipped), maze.Legend{WallValues: values})
		if err != nil || cells(m.Grid()) != want {
			t.Errorf("%v: got %v and %v, want %s", values, cells(m.Grid()), err, want)
		}
	}
}

func TestAWeightIsNeverAFlippedTile(t *testing.T) {
	_, err := maze.ParseWith(strings.NewReader("1,2147483649,1"), maze.Legend{Weights: true})
	if err == nil || !strings.Contains(err.Error(), "past the limit") {
		t.Errorf("got %v, want a cost past the limit", err)
	}
}

func TestInfinityIsAWallAmongWeights(t *testing.T) {
	for _, input := range []string{"inf,2", "-Inf 2", "[[Infinity, 2]]", "[[np.inf, 2]]", "[[math.inf, 2]]", "[[float('inf'), 2]]"} {
		m, err := maze.ParseWith(strings.NewReader(input), maze.Legend{Weights: true})
		if err != nil || cells(m.Grid()) != "#(2)" {
			t.Errorf("%s: got %v and %v", input, m, err)
		}
	}
}

func FuzzDialect(f *testing.F) {
	for i, c := range drawnCases() {
		f.Add(c.input(), uint8(i), uint8(i/2), uint8(i/3), uint8(i/4), uint8(i/5))
	}
	f.Fuzz(func(t *testing.T, input string, style, width, height, skip, names uint8) {
		d := maze.Dialect{
			Style:     []*maze.Style{nil, new(maze.Block), new(maze.Thin), new(maze.Matrix), new(maze.MovingAI)}[style%5],
			CellWidth: int(width % 5), CellHeight: int(height % 4),
			Skip:   []*int{nil, new(0), new(1)}[skip%3],
			Header: []*bool{nil, new(true), new(false)}[names%3], Index: []*bool{nil, new(true), new(false)}[names/3%3],
		}
		survive(t, input, maze.Legend{Wall: "1#", Dialect: d})
	})
}
