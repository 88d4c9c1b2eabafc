package kinds

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/text"
)

const printRounds, editRounds = 70, 30

// A plan is a maze with a character for each post, wall and room: rooms are at odd rows and columns.
type plan [][]rune

func (p plan) isWall(y, x int) bool {
	return y >= 0 && y < len(p) && x >= 0 && x < len(p[0]) && p[y][x] == '#'
}

func randomPlan(rng *rand.Rand) plan {
	width, height := 3+rng.IntN(8), 3+rng.IntN(8)
	var p plan
	for range 2*height + 1 {
		p = append(p, []rune(strings.Repeat("#", 2*width+1)))
	}
	var carve func(y, x int)
	carve = func(y, x int) {
		p[y][x] = ' '
		for _, d := range rng.Perm(4) {
			if by := grid.Dir(d).Offset(); p.isWall(y+2*by.Row, x+2*by.Col) {
				p[y+by.Row][x+by.Col] = ' '
				carve(y+2*by.Row, x+2*by.Col)
			}
		}
	}
	carve(1+2*rng.IntN(height), 1+2*rng.IntN(width))
	return p
}

// randomEnd returns a room, and with gap the place in the outer wall beside it.
func (p plan) randomEnd(rng *rand.Rand, gap bool) (room, at grid.Point) {
	room = grid.Point{Row: 1 + 2*rng.IntN(len(p)/2), Col: 1 + 2*rng.IntN(len(p[0])/2)}
	if !gap {
		return room, room
	}
	side := grid.Dir(rng.IntN(4))
	for room.Step(side).Step(side).In(len(p[0]), len(p)) {
		room = room.Step(side).Step(side)
	}
	return room, room.Step(side)
}

// distance is a plain breadth-first search.
func distance(from, to grid.Point, canStep func(p grid.Point, d grid.Dir) bool) int {
	steps := map[grid.Point]int{from: 0}
	for queue := []grid.Point{from}; len(queue) > 0; queue = queue[1:] {
		for _, d := range grid.Dirs() {
			if _, seen := steps[queue[0].Step(d)]; !seen && canStep(queue[0], d) {
				steps[queue[0].Step(d)] = steps[queue[0]] + 1
				queue = append(queue, queue[0].Step(d))
			}
		}
	}
	if n, ok := steps[to]; ok {
		return n
	}
	return -1
}

func (p plan) distance(from, to grid.Point) int {
	return distance(from, to, func(q grid.Point, d grid.Dir) bool {
		q = q.Step(d)
		return q.In(len(p[0]), len(p)) && !p.isWall(q.Row, q.Col)
	})
}

// print writes each character of every step-th row as draw says.
func (p plan) print(step int, draw func(y, x int) string) string {
	var b strings.Builder
	for y := 0; y < len(p); y += step {
		for x := range p[y] {
			b.WriteString(draw(y, x))
		}
		b.WriteString("\n")
	}
	return b.String()
}

func blocks(wall, floor, afterMark string) func(plan) string {
	return func(p plan) string {
		return p.print(1, func(y, x int) string {
			if drawn, ok := map[rune]string{'#': wall, ' ': floor}[p[y][x]]; ok {
				return drawn
			}
			return string(p[y][x]) + afterMark
		})
	}
}

// lines has a post for each set of arms: up 1, down 2, left 4, right 8.
func lines(posts, level, upright string, width, step int) func(plan) string {
	return func(p plan) string {
		return p.print(step, func(y, x int) string {
			switch {
			case y%2 == 0 && x%2 == 0:
				arms := 0
				for i, d := range grid.Dirs() {
					if p.isWall(y+d.Offset().Row, x+d.Offset().Col) {
						arms |= 1 << i
					}
				}
				return string([]rune(posts)[arms])
			case p.isWall(y, x) && y%2 == 0:
				return strings.Repeat(level, width)
			case p.isWall(y, x):
				return upright
			case x%2 == 0:
				return " "
			}
			return fmt.Sprintf("%*s", width, string(p[y][x])+strings.Repeat(" ", width/2))[:width]
		})
	}
}

func underscores(between string, width int) func(plan) string {
	return func(p plan) string {
		return p.print(2, func(y, x int) string {
			switch {
			case x%2 == 1 && p.isWall(y, x):
				return strings.Repeat("_", width)
			case x%2 == 1:
				return strings.Repeat(" ", width)
			case p.isWall(y-1, x):
				return "|"
			case p.isWall(y, x-1) && p.isWall(y, x+1):
				return between
			}
			return " "
		})
	}
}

type printer struct {
	name        string
	thin, marks bool
	print       func(plan) string
}

func printers() []printer {
	const box, double = " ╵╷│╴┘┐┤╶└┌├─┴┬┼", " ║║║═╝╗╣═╚╔╠═╩╦╬"
	plus, circles := strings.Repeat("+", 16), strings.Repeat("o", 16)
	return []printer{
		{"block", false, true, blocks("#", " ", "")},
		{"dots", false, true, blocks("#", ".", "")},
		{"full blocks", false, true, blocks("█", " ", "")},
		{"letters", false, true, blocks("X", " ", "")},
		{"double", false, true, blocks("██", "  ", " ")},
		{"spaced", false, true, blocks("# ", "  ", " ")},
		{"commas", false, true, blocks("#,", ".,", ",")},
		{"size header", false, true, func(p plan) string { return fmt.Sprintln(len(p), len(p[0])) + blocks("#", " ", "")(p) }},
		{"Python", false, true, func(p plan) string {
			return "maze = [\n" + regexp.MustCompile(`(?m)^.+$`).ReplaceAllString(blocks("#", " ", "")(p), `    "$0",`) + "]\n"
		}},
		{"+-+", true, true, lines(plus, "-", "|", 1, 1)},
		{"+--+", true, true, lines(plus, "-", "|", 2, 1)},
		{"+---+", true, true, lines(plus, "-", "|", 3, 1)},
		{"micromouse", true, true, lines(circles, "-", "|", 3, 1)},
		{"narrow boxes", true, true, lines(box, "─", "│", 1, 1)},
		{"boxes", true, true, lines(box, "─", "│", 3, 1)},
		{"double boxes", true, true, lines(double, "═", "║", 2, 1)},
		{"compact", true, false, lines(box, "─", "│", 0, 2)},
		{"wide compact", true, false, lines(box, "─", "│", 1, 2)},
		{"underscores", true, false, underscores("_", 1)},
		{"broken underscores", true, false, underscores(" ", 1)},
		{"wide underscores", true, false, underscores("_", 2)},
	}
}

// solveWithNoFlags returns the steps, or -1 for no path, and how many warnings there were.
func solveWithNoFlags(t *testing.T, input string) (steps, warnings int, err error) {
	in := kind.Input{Reader: strings.NewReader(input), OnWarning: func(text.Warning) { warnings++ }}
	k, err := All().Detect(&in)
	if err != nil {
		return 0, 0, err
	}
	var out bytes.Buffer
	solveErr := k.Solve(t.Context(), in, kind.Output{Writer: &out, JSON: true})
	answer := struct{ Steps int }{-1}
	if k.Name() != "maze" || json.Unmarshal(out.Bytes(), &answer) != nil {
		return 0, 0, fmt.Errorf("read as %s: %w", k.Name(), solveErr)
	}
	return answer.Steps, warnings, nil
}

func TestPrintedMazesAreSolvedWithNoFlags(t *testing.T) {
	rng := rand.New(rand.NewPCG(21, 1))
	for range printRounds {
		for _, style := range printers() {
			p, gaps := randomPlan(rng), 2
			if style.marks {
				gaps = rng.IntN(3)
			}
			startRoom, start := p.randomEnd(rng, gaps == 2)
			goalRoom, goal := p.randomEnd(rng, gaps > 0)
			// Two gaps with nothing between them are one, and a mark in a gap's room stands in the gap.
			if p.distance(startRoom, goalRoom) <= 2 {
				continue
			}
			marks := []string{"SE", "AB", "PT", "se"}[rng.IntN(4)]
			p[start.Row][start.Col], p[goal.Row][goal.Col] = rune([]byte{marks[0], marks[0], ' '}[gaps]), rune([]byte{marks[1], ' ', ' '}[gaps])
			want := p.distance(start, goal)
			if style.thin {
				want = p.distance(startRoom, goalRoom) / 2
			}
			input := style.print(p)
			if rng.IntN(2) == 0 {
				input = regexp.MustCompile(`(?m) +$`).ReplaceAllString(input, "")
			}
			if steps, warnings, err := solveWithNoFlags(t, input); steps != want || err != nil {
				t.Errorf("%s: got %d steps, %d warnings and %v; want %d steps:\n%s", style.name, steps, warnings, err, want, input)
			}
		}
	}
}

// The editor's own picture is no witness, so the test keeps a grid of its own beside the text.
func TestEditedMazesAreSolvedWithNoFlags(t *testing.T) {
	rng := rand.New(rand.NewPCG(21, 2))
	k, _ := All().Named("maze")
	for round := range editRounds {
		width, height, thin := 2+rng.IntN(5), 2+rng.IntN(4), round%2 == 0
		content, err := k.(kind.Blanker).Blank(kind.Values{"size": {fmt.Sprintf("%dx%d", width, height)}, "style": {map[bool]string{true: "thin", false: "block"}[thin]}})
		if err != nil {
			t.Fatal(err)
		}
		d := kind.Draft{Content: content}
		palette, _ := k.(kind.Editor).Palette(d.Input())
		model := editModel{width: width, height: height, goal: grid.Point{Row: height - 1, Col: width - 1}, tiles: map[grid.Point]grid.Tile{}, walls: map[grid.Point]bool{}}
		for range 25 {
			tool, at := palette.Tools[rng.IntN(len(palette.Tools))], grid.Point{Row: rng.IntN(height), Col: rng.IntN(width)}
			if rng.IntN(2) == 0 {
				tool = palette.Tools[0]
			}
			edited, err := kind.Edit(k, d, kind.Stroke{Tool: tool.Name, Cells: []grid.Point{at}})
			if err != nil && !strings.Contains(err.Error(), "in the way") && !strings.Contains(err.Error(), "on the floor") {
				t.Fatalf("%s at %v: %v\n%s", tool.Name, at, err, d.Content)
			} else if err != nil || len(edited.Options) > 0 { // an end on an arrow is kept beside the file
				continue
			}
			d = edited
			model.apply(tool, at)
			if steps, _, err := solveWithNoFlags(t, d.Content); steps != model.steps() || err != nil {
				t.Fatalf("got %d steps and %v; want %d steps:\n%s", steps, err, model.steps(), d.Content)
			}
		}
	}
}

type editModel struct {
	width, height int
	start, goal   grid.Point
	tiles         map[grid.Point]grid.Tile
	walls         map[grid.Point]bool // by the sum of the two cells that each parts
}

func (m *editModel) apply(tool kind.Tool, at grid.Point) {
	switch tool.Name {
	case "start":
		m.start = at
	case "goal":
		m.goal = at
	case "floor":
		delete(m.tiles, at)
	case "wall":
		m.tiles[at] = grid.Wall
	}
	for _, d := range grid.Dirs() {
		if tool.Look.Arrow == picture.Towards(d) {
			m.tiles[at] = grid.OneWay(d)
		}
		if between := at.Add(at.Step(d)); tool.Look.Closed == picture.SidesOf(d) {
			m.walls[between] = !m.walls[between]
		}
	}
}

func (m *editModel) steps() int {
	tile := func(p grid.Point) grid.Tile {
		if t, ok := m.tiles[p]; ok {
			return t
		}
		return grid.Floor
	}
	return distance(m.start, m.goal, func(p grid.Point, d grid.Dir) bool {
		q := p.Step(d)
		return q.In(m.width, m.height) && !m.walls[p.Add(q)] && tile(p).CanLeave(d) && tile(q).CanEnter(d.Opposite())
	})
}
