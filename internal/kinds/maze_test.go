package kinds

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/search"
)

func TestEveryStyleOfMazeIsDetected(t *testing.T) {
	for _, input := range []string{
		"S.E\n", "# #\n# #\n", "Level one\n%%%%\n%P.G\n", "5 3\n#####\n#P.T#\n#####\n", "# # # #\n# P . T\n# # # #\n",
		"WWWW\nWS E\nWWWW\n", "⬛⬛⬛\n⬜⬜⬜\n⬛⬛⬛\n", "S>v\n##E\n",
		"+-+-+\n|P T|\n+-+-+\n", "o---o\n| S |\no---o\n", "┌───┐\n│ S │\n└───┘\n", "_____\n|S E|\n|___|\n",
		"1 1 1 1 1\n0 0 0 0 0\n", "1,0\n0,1\n1,1\n", "0110\n0000\n", "[[0,1],\n[0,0]]", "My data\n[[0,1]]",
		"type octile\nheight 1\nwidth 3\nmap\nTTT\n", "version 1\n", "\x89PNG\r\n\x1a\n*", "\xff\xd8\xff\n1\n*\n", "GIF89a",
	} {
		if kind, _, err := Detect(strings.NewReader(input)); err != nil || kind.Name() != "maze" {
			t.Errorf("%q: got %v, %v", input, kind, err)
		}
	}
}

// endless repeats its text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, e), nil }

func TestJSONIsDetectedHoweverLongItsLine(t *testing.T) {
	kind, _, err := Detect(io.MultiReader(strings.NewReader("[["), endless(strings.Repeat("0,", 1<<10))))
	if err != nil || kind.Name() != "maze" {
		t.Errorf("got %v, %v", kind, err)
	}
}

func TestProseAndDataAreNoMaze(t *testing.T) {
	for _, input := range []string{"hello\n", "Dear reader,\nthis is no maze at all.\n", "name,age\nAda,36\n", "42\n", `{"a": "b"}`} {
		if kind, _, err := Detect(strings.NewReader(input)); err == nil {
			t.Errorf("%q: got %s", input, kind.Name())
		}
	}
}

func TestMazeScene(t *testing.T) {
	const input = "+---+---+---+\n| S   > | E |\n+---+---+---+\n"
	scene, err := mazeKind{}.Draw(Input{Reader: strings.NewReader(input)}, View{})
	if !errors.Is(err, search.ErrNoPath) {
		t.Fatal(err)
	}
	panel := scene.Panels[0]
	if want := []grid.Point{{}, {Col: 1}}; panel.Style != picture.ThinWalls || panel.Ending != picture.Stuck || !slices.Equal(panel.Thread, want) {
		t.Errorf("got %+v", panel)
	}
	sealed := picture.Cell{Closed: picture.SidesOf(grid.Up, grid.Down, grid.Left, grid.Right), Mark: picture.Goal, Cost: 1}
	if start, goal := panel.Cell(grid.Point{}), panel.Cell(grid.Point{Col: 2}); start.Mark != picture.Start || start.Paint != 1 || goal != sealed {
		t.Errorf("the start is %+v and the goal %+v", start, goal)
	}
}

func TestUnsolvedMazeNeedsNoEnds(t *testing.T) {
	scene, err := mazeKind{}.Draw(Input{Reader: strings.NewReader("...\n.#.\n")}, View{Unsolved: true})
	if err != nil {
		t.Fatal(err)
	}
	if panel := scene.Panels[0]; panel.Thread != nil || panel.Caption != "" || panel.Cell(grid.Point{}).Mark != picture.NoMark {
		t.Errorf("got %+v", panel)
	}
}

func TestScenarioWhereNoFileCanBeOpened(t *testing.T) {
	err := mazeKind{}.Solve(Input{Reader: strings.NewReader("version 1\n0 a.map 1 1 0 0 0 0 0\n")}, Output{Writer: io.Discard})
	if err == nil || !strings.Contains(err.Error(), "2:1: a scenario needs its map, a.map") {
		t.Errorf("got %v", err)
	}
}
