package rooms

import (
	"iter"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle/rooms"
)

// A regionMap sorts the cells of one maze by what becomes of them. It floods every
// region once in one array, where a search of the grid for each of what may be
// millions of regions would pay for the whole maze every time.
type regionMap struct {
	*rooms.Painting
	// cells holds a state for each character, in reading order, so a short row costs little.
	cells     []int32
	rowStarts []int32 // in cells, and then its length
	steps     int     // at which the last paint arrives
	stars     int
	firstStar grid.Point

	sealed               []sealedRegion // the first few
	regions, sealedCells int            // all of them
	leaks                []grid.Point   // the first few
	leakCount            int
	rowWalls, colWalls   []span // set only if paint leaks

	front, next []smallPoint // of a flood
}

type smallPoint struct{ row, col int32 }

// The state of a painted cell is the step at which paint arrives. These are the others.
const (
	cellStar     int32 = 1 - iota // the first step
	cellAbsent                    // past the end of its line
	cellUnsorted                  // floor that no flood has reached yet
	cellSealed                    // floor with walls all round
	cellOutside                   // floor that is open to the outside, such as indentation
	cellWall                      // less the wall's character
)

// maxPlaces is how many sealed regions or leaks of a maze are named.
const maxPlaces = 5

type sealedRegion struct {
	first grid.Point // in reading order
	cells int
}

func findRegions(p *rooms.Painting) *regionMap {
	s := &regionMap{Painting: p}
	s.load(p.Maze.Rows())
	s.paint()
	for first := range s.holding(cellUnsorted) {
		s.sortRegion(first)
	}
	if _, leaks := p.Leak(); leaks {
		s.findLeaks()
	}
	return s
}

func (s *regionMap) load(rows []string) {
	s.rowStarts = make([]int32, len(rows)+1)
	for row, line := range rows {
		s.rowStarts[row+1] = s.rowStarts[row] + int32(utf8.RuneCountInString(line))
	}
	s.cells = make([]int32, 0, s.rowStarts[len(rows)])
	for row, line := range rows {
		for _, c := range line {
			state := cellWall - c
			switch c {
			case ' ':
				state = cellUnsorted
			case '*':
				state, s.stars = cellStar, s.stars+1
				if s.stars == 1 {
					s.firstStar = grid.Point{Row: row, Col: len(s.cells) - int(s.rowStarts[row])}
				}
			}
			s.cells = append(s.cells, state)
		}
	}
}

func (s *regionMap) row(i int) []int32 { return s.cells[s.rowStarts[i]:s.rowStarts[i+1]] }

func (s *regionMap) at(p grid.Point) int32 {
	if uint(p.Row) >= uint(s.Maze.Height()) || uint(p.Col) >= uint(len(s.row(p.Row))) {
		return cellAbsent
	}
	return s.row(p.Row)[p.Col]
}

// holding yields, in reading order, each cell that has the state when its turn comes.
func (s *regionMap) holding(state int32) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for row := range s.Maze.Height() {
			for col, held := range s.row(row) {
				if held == state && !yield(grid.Point{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// enter gives p a new state if it holds the old, and queues it for a flood.
func (s *regionMap) enter(p grid.Point, old, state int32) {
	if s.at(p) == old {
		s.row(p.Row)[p.Col] = state
		s.next = append(s.next, smallPoint{int32(p.Row), int32(p.Col)})
	}
}

// takeQueue yields the cells that were entered before it was called.
func (s *regionMap) takeQueue(yield func(grid.Point) bool) {
	s.front, s.next = s.next, s.front[:0]
	for _, p := range s.front {
		if !yield(grid.Point{Row: int(p.row), Col: int(p.col)}) {
			return
		}
	}
}

func (s *regionMap) paint() {
	for front := s.holding(cellStar); s.steps == 0 && s.stars > 0 || len(s.next) > 0; front = s.takeQueue {
		s.steps++
		for p := range front {
			for _, d := range grid.Dirs() {
				s.enter(p.Step(d), cellUnsorted, int32(s.steps+1))
			}
		}
	}
}

// flood gives a region a new state. It returns its size, and whether it is open to the outside.
func (s *regionMap) flood(first grid.Point, state int32) (cells int, outside bool) {
	old := s.at(first)
	for s.enter(first, old, state); len(s.next) > 0; {
		for p := range s.takeQueue {
			cells++
			for _, d := range grid.Dirs() {
				outside = outside || s.at(p.Step(d)) == cellAbsent
				s.enter(p.Step(d), old, state)
			}
		}
	}
	return cells, outside
}

func (s *regionMap) sortRegion(first grid.Point) {
	cells, outside := s.flood(first, cellSealed)
	if outside {
		s.flood(first, cellOutside)
		return
	}
	s.regions++
	s.sealedCells += cells
	if len(s.sealed) < maxPlaces {
		s.sealed = append(s.sealed, sealedRegion{first, cells})
	}
}
