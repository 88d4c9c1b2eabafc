package maze

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/format/thin"
	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/text"
)

// Options are the settings of [Generate]. The zero Options ask for a small perfect maze in block text.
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
	// Algorithm makes the perfect maze, before any braiding. The default is [Backtracker].
	Algorithm Algorithm
}

// Generate returns a random maze with S in its top left room and E in its bottom
// right one. The same random numbers give the same maze.
func Generate(rng *rand.Rand, o Options) (*Maze, error) {
	g, ok := map[Style]*generator{Block: blockGenerator(), Thin: thinGenerator()}[o.Style]
	if !ok {
		return nil, fmt.Errorf("mazes are generated in the styles block and thin, not %v", o.Style)
	}
	o.Width, o.Height = cmp.Or(o.Width, g.width), cmp.Or(o.Height, g.height)
	if err := g.check(o); err != nil {
		return nil, err
	}
	doc, err := format.NewDocument(o.Width, o.Height, 0)
	if err != nil {
		return nil, err
	}
	doors := newDoorMap(g.rooms(o.Width), g.rooms(o.Height))
	if err := doors.connect(rng, o.Algorithm); err != nil {
		return nil, err
	}
	if o.Braid > 0 {
		doors.braid(rng, o.Braid)
	}
	doc.Text = g.build(doc, doors, o)
	doc.Text.Line, doc.Text.Alphabet = 1, format.Legend{}.Alphabet("", " ", true)
	return &Maze{file: mazefile.Maze{Document: *doc, Dialect: g.dialect}}, nil
}

// A generator draws random mazes in one format.
type generator struct {
	dialect       format.Dialect
	width, height int                 // the usual size
	rooms         func(cells int) int // in a row or column
	widest        int                 // the most cells that fit in a line
	checkWall     func(wall rune) error
	// build fills the grid, sets the ends and returns the text.
	build func(*format.Document, *doorMap, Options) *format.Text
}

func (g *generator) check(o Options) error {
	if err := grid.CheckSize(o.Width, o.Height); err != nil {
		return err
	}
	switch {
	case g.rooms(o.Width)*g.rooms(o.Height) < 2:
		return fmt.Errorf("a %v maze of %d x %d has no room for both a start and a goal", o.Style, o.Width, o.Height)
	case o.Width > g.widest:
		return fmt.Errorf("a %v maze %d cells wide is past the limit of %d characters a line", o.Style, o.Width, text.MaxLine)
	case !(0 <= o.Braid && o.Braid <= 1):
		return fmt.Errorf("the share of dead ends to braid is %v; expected 0 to 1", o.Braid)
	case o.Wall != 0:
		return g.checkWall(o.Wall)
	}
	return nil
}

func blockGenerator() *generator {
	return &generator{
		width: 31, height: 21, widest: text.MaxLine, build: buildBlock,
		dialect: format.Dialect{Style: format.Block, CellWidth: 1},
		rooms:   func(cells int) int { return (cells - 1) / 2 },
		checkWall: func(wall rune) error {
			if !strings.ContainsRune(format.Walls, wall) {
				return fmt.Errorf("%q would not be read back as wall; expected one of %s", wall, format.Spelled(format.Walls))
			}
			return nil
		},
	}
}

func buildBlock(doc *format.Document, doors *doorMap, o Options) *format.Text {
	g := doc.Grid
	g.SetBits(nil, g.Width()) // all wall
	for room := range doors.all() {
		p := grid.Point{Row: 2*room.Row + 1, Col: 2*room.Col + 1}
		g.Set(p, grid.Floor)
		for _, d := range [...]grid.Dir{grid.Down, grid.Right} {
			if doors.at(room).isOpen(d) {
				g.Set(p.Step(d), grid.Floor)
			}
		}
	}
	first, last := grid.Point{Row: 1, Col: 1}, grid.Point{Row: 2*doors.height - 1, Col: 2*doors.width - 1}
	doc.Starts, doc.Goals = []grid.Point{first}, []grid.Point{last}
	drawn := &format.Text{Height: g.Height(), Layout: format.Lattice{RowPitch: 1, Pitch: 1, Width: 1}}
	drawn.Row = func(y int) string {
		row := make([]rune, g.Width())
		for x := range row {
			p := grid.Point{Row: y, Col: x}
			row[x] = rune(markAt(p, first, last))
			if g.At(p) == grid.Wall {
				row[x] = cmp.Or(o.Wall, '#')
			}
		}
		return string(row)
	}
	return drawn
}

// thinPitch is the width of a generated room with one of its walls.
const thinPitch = len("+---")

func thinGenerator() *generator {
	return &generator{
		width: 15, height: 10, widest: (text.MaxLine - 1) / thinPitch, build: buildThin,
		dialect:   format.Dialect{Style: format.Thin, Form: format.Lines, CellWidth: thinPitch, CellHeight: 2},
		rooms:     func(cells int) int { return cells },
		checkWall: func(wall rune) error { return fmt.Errorf("thin walls are drawn with + - and |, not %q", wall) },
	}
}

func buildThin(doc *format.Document, doors *doorMap, _ Options) *format.Text {
	g := doc.Grid
	for room := range doors.all() {
		tile := grid.Floor
		for _, d := range grid.Dirs() {
			if !doors.at(room).isOpen(d) {
				tile = tile.Walled(d)
			}
		}
		g.Set(room, tile)
	}
	first, last := grid.Point{}, grid.Point{Row: g.Height() - 1, Col: g.Width() - 1}
	doc.Starts, doc.Goals = []grid.Point{first}, []grid.Point{last}
	drawn := &format.Text{Height: 2*g.Height() + 1, Layout: thin.Rooms{Lattice: format.Lattice{Top: 1, Left: 1, RowPitch: 2, Pitch: thinPitch, Width: thinPitch - 1}}}
	drawn.Row = func(y int) string {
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
	return drawn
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
