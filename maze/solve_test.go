package maze_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
)

func at(row, col int) grid.Point { return grid.Point{Row: row, Col: col} }

func parse(t *testing.T, input string) *maze.Maze {
	t.Helper()
	m, err := maze.Parse(strings.NewReader(input))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEnds(t *testing.T) {
	const gaps = "# ###\n#   #\n### #\n"
	for _, c := range []struct {
		name, input string
		from, to    []grid.Point
		start, goal grid.Point
		fault       string
	}{
		{name: "gaps", input: gaps, start: at(0, 1), goal: at(2, 3)},
		{name: "the middle of a wide gap", input: "#...#\n#...#\n#.###\n", start: at(0, 2), goal: at(2, 1)},
		{name: "a gap round a corner", input: "..###\n....#\n###.#\n", start: at(0, 0), goal: at(2, 3)},
		{name: "arrows say which gap leads in", input: "#####\n#   >\n>   #\n#####\n", start: at(2, 0), goal: at(1, 4)},
		{name: "a trimmed opening in thin walls", input: "+--+--+\n   |  |\n+  +  +\n|\n+--+--+\n", start: at(0, 0), goal: at(1, 1)},
		{name: "one end is set", input: gaps, from: []grid.Point{at(1, 2)}, start: at(1, 2), goal: at(2, 3)},
		{name: "a start and one gap", input: "#####\n#S  #\n### #\n", start: at(1, 1), goal: at(2, 3)},
		{name: "a goal and one gap", input: "# ###\n#  E#\n#####\n", start: at(0, 1), goal: at(1, 3)},
		{name: "a start in one of two gaps", input: "#S###\n#   #\n### #\n", start: at(0, 1), goal: at(2, 3)},
		{name: "a start that is set, and one gap", input: "#####\n#   #\n### #\n", from: []grid.Point{at(1, 1)}, start: at(1, 1), goal: at(2, 3)},
		{name: "a start in the only gap", input: "#S###\n#   #\n#####\n", fault: "no goal"},
		{name: "open ground is no gap", input: "#....\n..S..\n.....\n", fault: "no goal"},
		{name: "a lone X may be the goal", input: "# ###\n#S X#\n#####\n", fault: "no goal"},
		{name: "a thin wall parts two gaps", input: "+  +  +\n|  |  |\n+  +  +\n|     |\n+--+--+\n", start: at(0, 0), goal: at(0, 1)},
		{name: "two starts are overridden", input: "S.SE\n", from: []grid.Point{at(0, 1)}, start: at(0, 1), goal: at(0, 3)},
		{name: "inside a wall", input: gaps, to: []grid.Point{at(2, 0)}, fault: "3:1: the goal, row 2, column 0, is inside a wall"},
		{name: "beyond the text", input: "S...\n.\n...E\n", from: []grid.Point{at(1, 2)}, fault: "is inside a wall"},
		{name: "outside", input: gaps, from: []grid.Point{at(-1, 0)}, fault: "is outside the maze, which has rows 0 to 2 and columns 0 to 4"},
	} {
		m := parse(t, c.input)
		for _, p := range c.from {
			m.SetStart(p)
		}
		if c.to != nil {
			m.SetGoals(c.to...)
		}
		start, goals, err := m.Ends()
		if c.fault != "" {
			if err == nil || !strings.Contains(err.Error(), c.fault) {
				t.Errorf("%s: got %v, want %s", c.name, err, c.fault)
			}
		} else if err != nil || start != c.start || !slices.Equal(goals, []grid.Point{c.goal}) {
			t.Errorf("%s: got %v to %v, %v", c.name, start, goals, err)
		}
	}
}

func TestNoPath(t *testing.T) {
	for name, input := range map[string]string{
		"a wall":             "S#E\n",
		"an arrow":           "S<E\n",
		"nothing beyond":     "S#..\n.\n.#.E\n",
		"the margin":         "  S#E\n  ###\n",
		"trailing blanks":    "####  \n#S..  \n####  \n#E..  \n####  \n",
		"a sealed start":     "+--+--+\n|S |E  \n+--+--+\n",
		"a sealed goal":      "+--+--+--+\n|S    |E |\n+--+--+--+\n",
		"two sealed rooms":   "+--+\n|S |\n+--+\n|E |\n+--+\n",
		"an arrow in a room": "+---+---+---+\n| S   <   E |\n+---+---+---+\n",
	} {
		if _, err := parse(t, input).Solve(); !errors.Is(err, search.ErrNoPath) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestStartThatIsTheGoal(t *testing.T) {
	m := parse(t, "+--+\n|S |\n+--+\n")
	m.SetGoals(at(0, 0))
	if answer, err := m.Solve(); err != nil || answer.Steps() != 0 || len(answer.Path) != 1 {
		t.Errorf("got %v, %v", answer, err)
	}
}

func TestDiagonalsCutNoCorner(t *testing.T) {
	m := parse(t, "S..\n...\n.#E\n")
	m.Diagonal = true
	answer, err := m.Solve()
	if err != nil || math.Abs(answer.Cost-(2+math.Sqrt2)) > 1e-9 || answer.String() != "S..\n.**\n.#E\n" {
		t.Errorf("got %v, %v", answer, err)
	}
}

func TestThreadIsNeverTheWall(t *testing.T) {
	_, answer, err := solve("*****\n*S E*\n*****\n", maze.Legend{Wall: "*"})
	if err != nil || answer.String() != "*****\n*SoE*\n*****\n" {
		t.Errorf("got %v, %v", answer, err)
	}
}

func TestMovingAITerrain(t *testing.T) {
	m := parse(t, "type octile\r\nheight 2\r\nwidth 6\r\nmap\r\n.GSWW.\r\n@OT@@@\r\n\r\n")
	for _, c := range []struct {
		from, to int
		open     bool
	}{{0, 2, true}, {2, 0, true}, {2, 3, false}, {5, 4, false}, {3, 4, true}, {4, 0, true}} {
		m.SetStart(at(0, c.from))
		m.SetGoals(at(0, c.to))
		if _, err := m.Solve(); (err == nil) != c.open {
			t.Errorf("from column %d to %d: %v", c.from, c.to, err)
		}
	}
	answer, _ := m.Solve()
	if want := "type octile\nheight 2\nwidth 6\nmap\n*****.\n@OT@@@\n"; answer.String() != want {
		t.Errorf("got:\n%v", answer)
	}
	for col := range 3 {
		if m.Grid().At(at(1, col)) != grid.Wall {
			t.Errorf("column %d is not blocked", col)
		}
	}
}

func TestPlaceFindsTheStart(t *testing.T) {
	for _, c := range drawnCases() {
		input := "My maze\n" + c.input()
		m, answer, err := solve(input, c.legend)
		if err != nil || !strings.Contains(input, "S") || c.name == "marks in the outer wall" {
			continue
		}
		line, column, width := m.Place(answer.Path[0])
		if got := string([]rune(strings.Split(input, "\n")[line-1])[column-1:][:width]); !strings.Contains(got, "S") {
			t.Errorf("%s: the start is said to be %q", c.name, got)
		}
	}
}
