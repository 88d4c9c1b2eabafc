package maze

import (
	"fmt"
	"math/rand/v2"

	"github.com/clew/clew/grid"
)

// An Algorithm is a way for [Generate] to make a perfect maze.
type Algorithm int

// The algorithms. Each gives its mazes a look of their own.
const (
	Backtracker Algorithm = iota // depth-first search: long winding corridors, and few dead ends
	Prim                         // grows outwards from one room: short corridors, and many dead ends
	Kruskal                      // opens walls in random order: many short dead ends
	Wilson                       // loop-erased random walks: every perfect maze is equally likely
)

// maxWilsonSide limits a side, in rooms. A random walk takes about n² steps to
// go n rooms, so a long narrow maze would take hours, however few rooms it has.
const maxWilsonSide = 1 << 14

// connect opens doors until exactly one path joins any two rooms.
func (p *doorMap) connect(rng *rand.Rand, a Algorithm) error {
	switch a {
	case Backtracker:
		p.carve(rng)
	case Prim:
		p.prim(rng)
	case Kruskal:
		p.kruskal(rng)
	case Wilson:
		if side := max(p.width, p.height); side > maxWilsonSide {
			return fmt.Errorf("a side of %d rooms is past the limit of %d for Wilson's algorithm", side, maxWilsonSide)
		}
		p.wilson(rng)
	default:
		return fmt.Errorf("there is no algorithm %d", a)
	}
	return nil
}

func (p *doorMap) randomRoom(rng *rand.Rand) grid.Point {
	return grid.Point{Row: rng.IntN(p.height), Col: rng.IntN(p.width)}
}

func (p *doorMap) index(room grid.Point) int { return room.Row*p.width + room.Col }

// prim keeps a list of the walls around the rooms joined so far. It takes one
// at random, and opens it if the room behind it has not been joined yet.
func (p *doorMap) prim(rng *rand.Rand) {
	type wall struct {
		room grid.Point
		side grid.Dir
	}
	var frontier []wall
	addWalls := func(room grid.Point) {
		for _, side := range grid.Dirs() {
			if next := room.Step(side); next.In(p.width, p.height) && p.at(next).doors() == 0 {
				frontier = append(frontier, wall{room, side})
			}
		}
	}
	addWalls(p.randomRoom(rng))
	for len(frontier) > 0 {
		i, last := rng.IntN(len(frontier)), len(frontier)-1
		w := frontier[i]
		frontier[i] = frontier[last]
		frontier = frontier[:last]
		if next := w.room.Step(w.side); p.at(next).doors() == 0 {
			p.open(w.room, w.side)
			addWalls(next)
		}
	}
}

// kruskal takes every wall in random order, and opens it if no path joins its two rooms yet.
func (p *doorMap) kruskal(rng *rand.Rand) {
	// Wall 2i is on the right of room i, and wall 2i+1 is below it.
	sides := [2]grid.Dir{grid.Right, grid.Down}
	walls := make([]int32, 2*len(p.rooms))
	for i := range walls {
		j := rng.IntN(i + 1)
		walls[i], walls[j] = walls[j], int32(i)
	}
	joined := newDisjointSets(len(p.rooms))
	for _, wall := range walls {
		i, side := int(wall/2), sides[wall%2]
		room := grid.Point{Row: i / p.width, Col: i % p.width}
		next := room.Step(side)
		if !next.In(p.width, p.height) {
			continue
		}
		if a, b := joined.find(i), joined.find(p.index(next)); a != b {
			joined.union(a, b)
			p.open(room, side)
		}
	}
}

// disjointSets is a union-find structure. An entry is the parent of its
// element, or for the root of a set, the set's size made negative.
type disjointSets []int32

func newDisjointSets(elements int) disjointSets {
	s := make(disjointSets, elements)
	for i := range s {
		s[i] = -1
	}
	return s
}

// find returns the root of i's set, and shortens the way there.
func (s disjointSets) find(i int) int {
	for s[i] >= 0 {
		parent := s[i]
		if s[parent] >= 0 {
			s[i] = s[parent]
		}
		i = int(parent)
	}
	return i
}

// union joins the sets of two roots, the smaller under the larger.
func (s disjointSets) union(a, b int) {
	if -s[a] < -s[b] {
		a, b = b, a
	}
	s[a] += s[b]
	s[b] = int32(a)
}

// wilson walks at random from each room until it meets the maze, and adds that
// walk without its loops. Keeping only the last exit from each room erases the loops.
func (p *doorMap) wilson(rng *rand.Rand) {
	inMaze, lastExit := make([]bool, len(p.rooms)), make([]grid.Dir, len(p.rooms))
	inMaze[p.index(grid.Point{Row: p.height / 2, Col: p.width / 2})] = true // the centre is met soonest
	sides := randomSides{rng: rng}
	for start := range p.all() {
		for room := start; !inMaze[p.index(room)]; {
			side := sides.next()
			if next := room.Step(side); next.In(p.width, p.height) {
				lastExit[p.index(room)] = side
				room = next
			}
		}
		for room := start; !inMaze[p.index(room)]; {
			side := lastExit[p.index(room)]
			inMaze[p.index(room)] = true
			p.open(room, side)
			room = room.Step(side)
		}
	}
}

// randomSides gets 32 sides out of each random number, two bits for each.
type randomSides struct {
	rng  *rand.Rand
	bits uint64
	left int
}

func (r *randomSides) next() grid.Dir {
	if r.left == 0 {
		r.bits, r.left = r.rng.Uint64(), 32
	}
	side := grid.Dir(r.bits % 4)
	r.bits /= 4
	r.left--
	return side
}
