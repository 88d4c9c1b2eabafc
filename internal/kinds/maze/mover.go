package maze

import (
	"errors"
	"fmt"
	"iter"
	"strconv"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/search"
)

// maxTurningCells keeps the memory of a search over headings to about a gigabyte.
const maxTurningCells = 1 << 24

// moverOptions say by what rules a maze is walked, beyond diagonal steps.
type moverOptions struct {
	mover  search.Mover
	wrap   bool
	facing grid.Point
}

func (o *moverOptions) declare() []kind.Option {
	var facings []kind.Meaning[grid.Point]
	for _, by := range [...]grid.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}, {Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}} {
		facings = append(facings, kind.Word(words.Heading(by), by))
	}
	return []kind.Option{
		{Name: "corners", Help: "a diagonal step may pass `WHICH` corners: none, one, or any, even between two walls", Hint: "usual: none",
			Value: kind.Choice(&o.mover.Corners, kind.Word("none", search.NoCorner), kind.Word("one", search.OneCorner), kind.Word("any", search.AnyCorner))},
		{Name: "diagonal-cost", Help: "a diagonal step costs `COST` times a straight one: sqrt2 or 1", Hint: "usual: sqrt2",
			Value: kind.Choice(&o.mover.DiagonalCostsOne, kind.Word("sqrt2", false), kind.Word("1", true))},
		{Name: "turn-cost", Help: "each right angle turned costs `N` more, and other angles in proportion", Value: kind.Text(o.setTurnCost), Hint: "0"},
		{Name: "facing", Help: "with --turn-cost, start facing this `WAY`: up, down, left, right, up-left and so on", Value: kind.Choice(&o.facing, facings...)},
		{Name: "unit-size", Help: "move a square of `N` x N cells, placed by its top left one", Value: kind.Number(&o.mover.Size), Hint: "1"},
		{Name: "wrap", Help: "each edge leads to the opposite one", Value: kind.Switch(&o.wrap)},
	}
}

func (o *moverOptions) setTurnCost(typed string) (err error) {
	o.mover.TurnCost, err = strconv.Atoi(typed)
	if err != nil || o.mover.TurnCost < 0 || o.mover.TurnCost > grid.MaxCost {
		return fmt.Errorf("expected a whole number from 0 to %d", grid.MaxCost)
	}
	return nil
}

// checkMover refuses the options that could have no effect, or do not go together.
func (o *options) checkMover(given kind.Values) error {
	for _, name := range [...]string{"corners", "diagonal-cost"} {
		if len(given[name]) > 0 && !o.diagonal {
			return fmt.Errorf("--%s is about diagonal steps, so it needs --diagonal", name)
		}
	}
	switch {
	case len(given["facing"]) > 0 && len(given["turn-cost"]) == 0:
		return errors.New("--facing matters only where turning costs, so it needs --turn-cost")
	case o.facing.Row != 0 && o.facing.Col != 0 && !o.diagonal:
		return fmt.Errorf("--facing %s needs --diagonal", words.Heading(o.facing))
	case o.prepare && (o.wrap || o.mover.TurnCost > 0 || o.mover.Corners != search.NoCorner || o.mover.DiagonalCostsOne):
		return errors.New("--prepare does not work with --turn-cost, --wrap, --corners or --diagonal-cost")
	}
	return nil
}

// setRules gives a maze the rules by which it is walked.
func (o *options) setRules(m *mazefile.Maze) error {
	m.Diagonal, m.Mover, m.Facing = o.diagonal, o.mover, o.facing
	if o.wrap {
		m.Mover.Wrap = search.AllEdges
	}
	switch width, height := m.Grid.Width(), m.Grid.Height(); {
	case o.mover.Size > min(width, height):
		return fmt.Errorf("--unit-size %d is too large for a maze of %d x %d", o.mover.Size, width, height)
	case o.mover.TurnCost > 0 && width*height > maxTurningCells:
		return fmt.Errorf("a maze of %d x %d is past the limit of %d cells (4096 x 4096) for --turn-cost", width, height, maxTurningCells)
	case o.wrap && m.Scan != nil:
		return errors.New("--wrap is not supported for a picture, whose edges are not those of its maze")
	}
	return nil
}

// newSearcher is for a maze whose rules came from setRules, and so are sound.
func newSearcher(m *mazefile.Maze) *search.Searcher {
	s, err := m.Searcher()
	if err != nil {
		panic(err)
	}
	return s
}

func (sol solution) isLarge() bool { return sol.Mover.Size > 1 }

// hasRules reports whether a path may differ from one of plain steps.
func (sol solution) hasRules() bool {
	m := sol.Mover
	return sol.isLarge() || m.Wrap != 0 || m.TurnCost > 0 || m.Corners != search.NoCorner || m.DiagonalCostsOne
}

// changesWays reports whether the mover can go where a plain one cannot, or the reverse.
func (sol solution) changesWays() bool {
	return sol.isLarge() || sol.Mover.Wrap != 0 || sol.Mover.Corners == search.AnyCorner
}

// wrapped returns the cell that p stands for.
func (sol solution) wrapped(p grid.Point) grid.Point {
	if sol.Mover.Wrap != 0 {
		return p.Mod(sol.Grid.Width(), sol.Grid.Height())
	}
	return p
}

// unwrapped returns the path of a route with every step the way that it is taken.
func (sol solution) unwrapped(r search.Route) []grid.Point {
	if sol.Mover.Wrap == 0 {
		return r.Path
	}
	return newSearcher(sol.Maze).Unwrap(r.Path, sol.Facing)
}

// square yields the cells that the mover covers at a place.
func (sol solution) square(place grid.Point) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for i, size := 0, max(sol.Mover.Size, 1); i < size*size; i++ {
			if !yield(sol.wrapped(place.Add(grid.Point{Row: i / size, Col: i % size}))) {
				return
			}
		}
	}
}

// fits reports whether the searcher's mover can stand at a place.
func fits(s *search.Searcher, place grid.Point) bool { return s.Sees(place, place) }
