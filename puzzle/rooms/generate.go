package rooms

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle"
	"github.com/clew/clew/puzzle/internal/cases"
)

// Options are the settings of [Generate], which chooses a value for any field that is zero.
type Options struct {
	// Width and Height are in characters, from 5x5 to 80x30. Each maze has as
	// many rooms across and down as fit.
	Width, Height int
	AnySize       bool // waives the upper limit
	Mazes         int
	Wall          rune
}

// The most rooms that fit within the statement's limits.
const (
	mostAcross = (mostWidth - 1) / pitch
	mostDown   = (mostLines - 1) / pitch
)

// Generate returns a legal puzzle. The same options and the same state of rng
// give the same puzzle on every platform. It fails if the options cannot be met.
func Generate(rng *rand.Rand, o Options) (*Puzzle, error) {
	count := cmp.Or(o.Mazes, cases.Between(rng, 1, 3))
	if err := o.check(count); err != nil {
		return nil, err
	}
	mazes := make([]*Maze, count)
	for i := range mazes {
		const walls = "XXXXX+=@O%"
		sp := spec{filled: cases.Between(rng, 70, 100), doors: cases.Between(rng, 50, 70)}
		sp.Width = cmp.Or(max(o.Width-1, 0)/pitch, cases.Between(rng, 3, mostAcross))
		sp.Height = cmp.Or(max(o.Height-1, 0)/pitch, cases.Between(rng, 2, mostDown))
		sp.style = style{wall: cmp.Or(o.Wall, rune(walls[rng.IntN(len(walls))])), separator: plainSeparator}
		mazes[i] = sp.generate(rng).draw()
	}
	return assemble(mazes), nil
}

func (o Options) check(mazes int) error {
	width, height := cmp.Or(o.Width, mostWidth), cmp.Or(o.Height, mostLines)
	if err := cases.CheckSize(width, height); err != nil {
		return err
	}
	switch most := grid.MaxCells / max(width*height, 256); {
	case min(width, height) <= pitch:
		return fmt.Errorf("a maze of %dx%d characters has no space for a room, which takes 5x5", width, height)
	case !o.AnySize && (width > mostWidth || height > mostLines):
		return fmt.Errorf("a maze of %dx%d characters is %w, which are %dx%d", width, height, puzzle.ErrPastLimits, mostWidth, mostLines)
	case mazes < 1:
		return fmt.Errorf("a puzzle cannot have %d mazes", mazes)
	case mazes > most:
		return fmt.Errorf("%d mazes of %dx%d are too many to make at once; the limit is %d", mazes, width, height, most)
	case o.Wall != 0 && !canBeWall(o.Wall):
		return fmt.Errorf("cannot draw "+badWall, o.Wall)
	}
	return nil
}

// A spec describes the maze to make. Its area is the lattice.
type spec struct {
	cases.Area
	filled int // the share of places that are rooms, in percent
	doors  int // the share of shared walls that have a door
	route  int // the number of rooms on one run of doors from the star
	style
}

// generate lays out rooms that reach all four sides of the area, if it is open there.
func (sp spec) generate(rng *rand.Rand) plan {
	p := plan{style: sp.style}
	// The route gives the paint somewhere to go, whatever the other doors do.
	for p.star = sp.RandomCell(rng); sp.Open != nil && !sp.Open(p.star); {
		p.star = sp.RandomCell(rng)
	}
	all := make([]room, sp.Width*sp.Height)
	kept := make([]bool, len(all))
	index := func(place grid.Point) int { return place.Row*sp.Width + place.Col }
	for i := range all {
		all[i] = room{grid.Point{Row: i / sp.Width, Col: i % sp.Width}, rng.IntN(100) < sp.doors, rng.IntN(100) < sp.doors}
		kept[i] = rng.IntN(100) < sp.filled
	}
	cross := sp.RandomCell(rng)
	for _, side := range [...]grid.Point{{Col: cross.Col}, {Row: cross.Row}, {Row: sp.Height - 1, Col: cross.Col}, {Row: cross.Row, Col: sp.Width - 1}} {
		kept[index(side)] = true
	}
	route := sp.RandomPath(rng, p.star, cmp.Or(sp.route, len(all)/5+1))
	for i, place := range route {
		kept[index(place)] = true
		if i == 0 {
			continue
		}
		// A door belongs to the room above it or to its left.
		if owner := &all[min(index(place), index(route[i-1]))]; place.Row == route[i-1].Row {
			owner.doorRight = true
		} else {
			owner.doorDown = true
		}
	}
	p.rooms = slices.DeleteFunc(all, func(r room) bool { return !kept[index(r.Point)] || sp.Open != nil && !sp.Open(r.Point) })
	return p
}
