package maze

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// Options steer [Generate]. The zero Options ask for a small perfect maze in block text.
type Options struct {
	// Style is [Block] or [Thin].
	Style Style
	// Width and Height count cells: characters in block text, and rooms between
	// thin walls. Where one is even, block text gets a thicker wall on that side.
	Width, Height int
	// Braid is the share of dead ends that are opened into loops, from 0 to 1.
	// With 0 the maze is perfect: one path joins any two cells.
	Braid float64
	// Wall is the character of block walls: one of # % X @ █. The default is #.
	Wall rune
}

// Generate returns a random maze with S in its top left room and E in its bottom
// right one. The same random numbers give the same maze.
func Generate(rng *rand.Rand, o Options) (*Maze, error) {
	if o.Style == Thin {
		o.Width, o.Height = cmp.Or(o.Width, 15), cmp.Or(o.Height, 10)
	} else {
		o.Width, o.Height, o.Wall = cmp.Or(o.Width, 31), cmp.Or(o.Height, 21), cmp.Or(o.Wall, '#')
	}
	if err := o.validate(); err != nil {
		return nil, err
	}
	m := &Maze{style: o.Style, marked: true}
	if err := m.newGrid(o.Width, o.Height, 0); err != nil {
		return nil, err
	}
	plan := newPlan(o.rooms())
	plan.carve(rng)
	if o.Braid > 0 {
		plan.braid(rng, o.Braid)
	}
	if o.Style == Thin {
		m.buildThin(plan)
	} else {
		m.buildBlock(plan, o.Wall)
	}
	m.page.line, m.page.alphabet = 1, newAlphabet("", " ", true, Legend{})
	return m, nil
}

// rooms returns how many rooms there are across and down.
func (o Options) rooms() (across, down int) {
	if o.Style == Thin {
		return o.Width, o.Height
	}
	return (o.Width - 1) / 2, (o.Height - 1) / 2
}

func (o Options) validate() error {
	if err := grid.CheckSize(o.Width, o.Height); err != nil {
		return err
	}
	across, down := o.rooms()
	switch {
	case o.Style != Block && o.Style != Thin:
		return fmt.Errorf("mazes are generated in the styles block and thin, not %v", o.Style)
	case across*down < 2:
		return fmt.Errorf("a %v maze of %d x %d has no room for both a start and a goal", o.Style, o.Width, o.Height)
	case o.Width > text.MaxLine || o.Style == Thin && thinPitch*o.Width >= text.MaxLine:
		return fmt.Errorf("a %v maze %d cells wide is past the limit of %d characters a line", o.Style, o.Width, text.MaxLine)
	case !(0 <= o.Braid && o.Braid <= 1):
		return fmt.Errorf("the share of dead ends to braid is %v; expected 0 to 1", o.Braid)
	case o.Style == Thin && o.Wall != 0:
		return fmt.Errorf("thin walls are drawn with + - and |, not %q", o.Wall)
	case o.Style == Block && newAlphabet(usualWalls, "", false, Legend{}).of(o.Wall).role != wall:
		return fmt.Errorf("%q would not be read back as wall; expected one of %s", o.Wall, spelled(usualWalls))
	}
	return nil
}

func (m *Maze) buildBlock(plan *plan, wall rune) {
	g := m.grid
	g.SetBits(nil, g.Width()) // all wall
	for room := range plan.all() {
		p := grid.Point{Row: 2*room.Row + 1, Col: 2*room.Col + 1}
		g.Set(p, grid.Floor)
		for _, d := range [...]grid.Dir{grid.Down, grid.Right} {
			if plan.isOpen(room, d) {
				g.Set(p.Step(d), grid.Floor)
			}
		}
	}
	first, last := grid.Point{Row: 1, Col: 1}, grid.Point{Row: 2*plan.height - 1, Col: 2*plan.width - 1}
	m.starts, m.goals = []grid.Point{first}, []grid.Point{last}
	m.page.height, m.page.layout = g.Height(), lattice{rowPitch: 1, pitch: 1, width: 1}
	m.page.row = func(y int) string {
		row := make([]rune, g.Width())
		for x := range row {
			p := grid.Point{Row: y, Col: x}
			if row[x] = rune(markAt(p, first, last)); g.At(p) == grid.Wall {
				row[x] = wall
			}
		}
		return string(row)
	}
}

// thinPitch is the width of a generated room with one of its walls.
const thinPitch = len("+---")

func (m *Maze) buildThin(plan *plan) {
	g := m.grid
	for room := range plan.all() {
		tile := grid.Floor
		for _, d := range grid.Dirs() {
			if !plan.isOpen(room, d) {
				tile = tile.Walled(d)
			}
		}
		g.Set(room, tile)
	}
	first, last := grid.Point{}, grid.Point{Row: g.Height() - 1, Col: g.Width() - 1}
	m.starts, m.goals = []grid.Point{first}, []grid.Point{last}
	m.page.height, m.page.layout = 2*g.Height()+1, lattice{top: 1, left: 1, rowPitch: 2, pitch: thinPitch, width: thinPitch - 1}
	m.page.row = func(y int) string {
		row := make([]byte, 0, thinPitch*(g.Width()+1))
		for p := (grid.Point{Row: y / 2}); p.Col <= g.Width(); p.Col++ {
			switch tile := g.At(p); {
			case y%2 == 0 && tile.CanEnter(grid.Up):
				row = append(row, "+   "...)
			case y%2 == 0:
				row = append(row, "+---"...)
			case tile.CanEnter(grid.Left):
				row = append(row, ' ', ' ', markAt(p, first, last), ' ')
			default:
				row = append(row, '|', ' ', markAt(p, first, last), ' ')
			}
		}
		return string(row[:thinPitch*g.Width()+1])
	}
}

func markAt(p, start, goal grid.Point) byte {
	switch p {
	case start:
		return 'S'
	case goal:
		return 'E'
	}
	return ' '
}
