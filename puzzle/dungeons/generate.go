package dungeons

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/tilerow"
	"github.com/clew/clew/puzzle"
	"github.com/clew/clew/puzzle/internal/cases"
)

// Options are the settings of [Generate], which chooses a value for any field that is zero.
type Options struct {
	Width, Height int  // from 3 to 19
	Maps          int  // from 1 to 9
	AnySize       bool // waives those limits
	MinPath       int  // the least length of the best map; it rules out TRAP
}

// Generate returns a legal puzzle. The same options and the same state of rng
// give the same puzzle on every platform. It fails, after a bounded search, if
// the options cannot be met.
func Generate(rng *rand.Rand, o Options) (*Puzzle, error) {
	least := 6 // the smallest side to pick
	for least < mostSide && least*least < 3*o.MinPath {
		least++
	}
	sp := spec{maps: cmp.Or(o.Maps, cases.Between(rng, 2, 6)), endings: allEndings(), clutter: 40}
	sp.Width, sp.Height = cmp.Or(o.Width, cases.Between(rng, least, mostSide)), cmp.Or(o.Height, cases.Between(rng, least, mostSide))
	if err := sp.check(o); err != nil {
		return nil, err
	}
	cells := sp.Width * sp.Height
	if o.MinPath > 0 || rng.IntN(8) > 0 {
		sp.best = max(o.MinPath, cases.Between(rng, (sp.Width+sp.Height)/2, sp.Width+sp.Height))
	}
	// A long path leaves little room for walls, and each failure leaves less.
	sp.walls = 20 * (cells - min(2*o.MinPath, cells)) / cells
	const maxWork = 5_000_000 // cells
	for range max(maxWork/max(cells, 100), 4) {
		sp.start = sp.RandomCell(rng)
		if p := sp.generate(rng, o.MinPath); p != nil {
			return p, nil
		}
		sp.walls = sp.walls * 3 / 4
	}
	return nil, fmt.Errorf("found no map of %dx%d with a path of %d cells; ask for a shorter path or a larger map", sp.Width, sp.Height, o.MinPath)
}

func (sp spec) check(o Options) error {
	if err := cases.CheckSize(sp.Width, sp.Height); err != nil {
		return err
	}
	switch cells := sp.Width * sp.Height; {
	case !o.AnySize && (min(sp.Width, sp.Height) < leastSide || max(sp.Width, sp.Height) > mostSide):
		return fmt.Errorf("a map of %dx%d is %w, which are %d to %d each way", sp.Width, sp.Height, puzzle.ErrPastLimits, leastSide, mostSide)
	case !o.AnySize && sp.maps > mostMaps:
		return fmt.Errorf("%d maps are %w, which are 1 to %d", sp.maps, puzzle.ErrPastLimits, mostMaps)
	case sp.maps < 1:
		return fmt.Errorf("a puzzle cannot have %d maps", sp.maps)
	case sp.maps > grid.MaxCells/max(cells, 64):
		return fmt.Errorf("%d maps of %dx%d are too many to make at once; the limit is %d", sp.maps, sp.Width, sp.Height, grid.MaxCells/max(cells, 64))
	case o.MinPath > cells:
		return fmt.Errorf("a path of %d cells does not fit on a map of %dx%d", o.MinPath, sp.Width, sp.Height)
	case cells < 2 && sp.maps > 1:
		return errors.New("maps of one cell all tie")
	}
	return nil
}

// A spec describes the puzzle to make.
type spec struct {
	cases.Area
	start          grid.Point
	maps           int
	best           int      // the length of the best map, or 0 for TRAP
	endings        []ending // to pick from for the other maps
	walls, clutter int      // the share of each, in percent
}

// generate makes the puzzle, unless its best map comes out shorter than least.
func (sp spec) generate(rng *rand.Rand, least int) *Puzzle {
	walls := sp.buildWalls(rng)
	maps := make([]*Map, sp.maps)
	if sp.best > 0 {
		b := sp.newMap(rng, walls)
		sp.best = b.leadToTreasure(sp.start, sp.best)
		if sp.best < least {
			return nil
		}
		maps[rng.IntN(sp.maps)] = b.finish()
	}
	for i := range maps {
		for tries := 0; maps[i] == nil; tries++ {
			if tries == 30 {
				return nil
			}
			if b := sp.newMap(rng, walls); b.drawLosingWalk(sp.endings[rng.IntN(len(sp.endings))]) {
				maps[i] = b.finish()
			}
		}
	}
	return assemble(maps)
}

// buildWalls returns floor with short straight walls on it, but none on the start.
func (sp spec) buildWalls(rng *rand.Rand) []byte {
	tiles := bytes.Repeat([]byte{'.'}, sp.Width*sp.Height)
	for left := len(tiles) * sp.walls / 100; left > 0; {
		cell, way := sp.RandomCell(rng), grid.Dir(rng.IntN(4))
		for n := cases.Between(rng, 1, 4); n > 0 && left > 0 && sp.Contains(cell); n, left = n-1, left-1 {
			if cell != sp.start {
				tiles[cell.Row*sp.Width+cell.Col] = '#'
			}
			cell = cell.Step(way)
		}
	}
	return tiles
}

// assemble makes a puzzle of new maps, with the places that [Puzzle.String] gives them.
func assemble(maps []*Map) *Puzzle {
	first := maps[0]
	p := &Puzzle{header: header{width: first.width, height: first.height, start: first.start, count: len(maps)}, maps: maps}
	p.fields[widthField] = tilerow.Field{Line: 1, Column: 1}
	p.fields[heightField] = tilerow.Field{Line: 1, Column: len(fmt.Sprint(p.width)) + 2}
	p.fields[countField] = tilerow.Field{Line: 3, Column: 1}
	for i, m := range maps {
		m.places.FirstLine = 4 + i*p.height
	}
	return p
}
