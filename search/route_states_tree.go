package search

import (
	"math/bits"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

const pageSize = 64

// A stateTree is a [tree] over states, each a cell and a heading. It takes memory
// a page at a time, as states are reached.
//
// With several headings, a state's own heading gives the move back, and the move
// back in its mark is that of the state before.
type stateTree struct {
	width, height int
	headingBits   int    // a state is its cell's index shifted by so many, plus its heading
	unit          length // for [length.costIn]

	pages []*statePage // nil where no state has a mark
	used  []int32      // the pages that are not
	spare []*statePage
	links map[int]int // the state before each that is marked byLink
}

type statePage struct {
	lengths [pageSize]length
	marks   [pageSize]mark
}

// reset empties t and fits it to a graph.
func (t *stateTree) reset(g *moverGraph) {
	for _, i := range t.used {
		t.pages[i].marks = [pageSize]mark{}
		t.spare, t.pages[i] = append(t.spare, t.pages[i]), nil
	}
	clear(t.links)
	if t.links == nil && g.hasLinks() {
		t.links = map[int]int{}
	}
	t.width, t.height, t.unit = g.grid.Width(), g.grid.Height(), g.unit()
	t.headingBits = bits.TrailingZeros(uint(g.headings()))
	t.pages, t.used = cells.Resize(t.pages, t.width*t.height/(pageSize/g.headings())+1), t.used[:0]
}

func (t *stateTree) state(p grid.Point, heading move) int {
	return (p.Row*t.width+p.Col)<<t.headingBits + int(heading)
}

func (t *stateTree) split(state int) (p grid.Point, heading move) {
	cell := state >> t.headingBits
	return pointAt(cell, t.width), move(state - cell<<t.headingBits)
}

// at returns where the mark and the length of a state are kept.
func (t *stateTree) at(state int) (*mark, *length) {
	page := t.pages[uint(state)/pageSize]
	if page == nil {
		page = t.addPage(state / pageSize)
	}
	return &page.marks[uint(state)%pageSize], &page.lengths[uint(state)%pageSize]
}

func (t *stateTree) addPage(i int) *statePage {
	if last := len(t.spare) - 1; last >= 0 {
		t.pages[i], t.spare = t.spare[last], t.spare[:last]
	} else {
		t.pages[i] = new(statePage)
	}
	t.used = append(t.used, int32(i))
	return t.pages[i]
}

// best returns the state in which p was reached soonest, with ties broken by the move back.
func (t *stateTree) best(p grid.Point) (state int, least length, found bool) {
	if !p.In(t.width, t.height) || t.pages[t.state(p, 0)/pageSize] == nil {
		return 0, 0, false
	}
	for back := range move(1 << t.headingBits) {
		i := t.state(p, 0)
		if t.headingBits > 0 {
			i = t.state(p, back.opposite())
		}
		if m, l := t.at(i); *m&isReached != 0 && (!found || *l < least) {
			state, least, found = i, *l, true
		}
	}
	return state, least, found
}

// lengthAt returns how far p is from a root, if it was reached.
func (t *stateTree) lengthAt(p grid.Point) (length, bool) {
	_, l, ok := t.best(p)
	return l, ok
}

// all yields the cells that were reached, and their lengths.
func (t *stateTree) all(yield func(grid.Point, length) bool) {
	for _, page := range t.used {
		for i := 0; i < pageSize; i += 1 << t.headingBits {
			p, _ := t.split(int(page)*pageSize + i)
			if l, ok := t.lengthAt(p); ok && !yield(p, l) {
				return
			}
		}
	}
}

// before returns the state from which another was reached, unless that is a root.
func (t *stateTree) before(state int) (int, bool) {
	m, _ := t.at(state)
	switch p, heading := t.split(state); {
	case *m&isRoot != 0:
		return 0, false
	case *m&byLink != 0:
		return t.links[state], true
	case t.headingBits == 0:
		return t.state(m.back().from(p), 0), true
	default:
		return t.state(heading.opposite().from(p), m.back().opposite()), true
	}
}

// path writes over buf the cells from a root to p, which must have been reached.
func (t *stateTree) path(buf []grid.Point, p grid.Point) []grid.Point {
	end, _, _ := t.best(p)
	n := 0
	for state, ok := end, true; ok; state, ok = t.before(state) {
		n++
	}
	path := cells.Resize(buf, n)
	for i := range slices.Backward(path) {
		path[i], _ = t.split(end)
		end, _ = t.before(end)
	}
	return path
}
