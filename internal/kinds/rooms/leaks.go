package rooms

import "github.com/clew/clew/grid"

// A leak is where paint passes the last wall, which in an indented maze is
// before it runs out of characters:
//
//	··XXXXX
//	··L·* X      L is the leak, and · other paint
//	··XXXXX

// A span reaches from the first wall of a row or column to just past its last.
type span struct{ from, to int32 }

func (s *span) add(i int) {
	if s.to == 0 {
		s.from = int32(i)
	}
	s.to = int32(i) + 1
}

func (s span) contains(i int) bool { return int(s.from) <= i && i < int(s.to) }

func (s *regionMap) findLeaks() {
	s.rowWalls, s.colWalls = make([]span, s.Maze.Height()), make([]span, s.Maze.Width())
	for row := range s.rowWalls {
		for col, state := range s.row(row) {
			if state <= cellWall {
				s.rowWalls[row].add(col)
				s.colWalls[col].add(row)
			}
		}
	}
	for p := range s.Painted.All() {
		if _, leaks := s.leakSide(p); leaks {
			s.leakCount++
			if s.leakCount <= maxPlaces {
				s.leaks = append(s.leaks, p)
			}
		}
	}
}

// indoors reports whether p is a star, or has walls at both ends of its row or
// of its column.
func (s *regionMap) indoors(p grid.Point) bool {
	state := s.at(p)
	return state != cellAbsent && (state == cellStar || s.rowWalls[p.Row].contains(p.Col) || s.colWalls[p.Col].contains(p.Row))
}

// leakSide returns a side by which paint goes outdoors from the painted cell p.
func (s *regionMap) leakSide(p grid.Point) (grid.Dir, bool) {
	if s.rowWalls == nil || !s.indoors(p) {
		return 0, false
	}
	for _, side := range grid.Dirs() {
		if !s.indoors(p.Step(side)) {
			return side, true
		}
	}
	return 0, false
}
