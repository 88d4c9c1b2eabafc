package maze

import (
	"iter"
	"math/bits"
	"math/rand/v2"

	"github.com/clew/clew/grid"
)

// A doorMap is a rectangle of rooms and the doors between them.
type doorMap struct {
	width, height int
	rooms         []roomState
}

// A roomState takes one byte: bit d is a door on side d, and above those four
// bits stands the side by which carve came in.
type roomState uint8

const doorBits = 4

func (r roomState) isOpen(side grid.Dir) bool { return r&(1<<side) != 0 }
func (r roomState) doors() int                { return bits.OnesCount8(uint8(r) % (1 << doorBits)) }
func (r roomState) wayBack() grid.Dir         { return grid.Dir(r >> doorBits) }
func (r *roomState) open(side grid.Dir)       { *r |= 1 << side }
func (r *roomState) setWayBack(side grid.Dir) { *r |= roomState(side) << doorBits }

func newDoorMap(width, height int) *doorMap {
	return &doorMap{width: width, height: height, rooms: make([]roomState, width*height)}
}

func (p *doorMap) all() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for row := range p.height {
			for col := range p.width {
				if !yield(grid.Point{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

func (p *doorMap) at(room grid.Point) *roomState { return &p.rooms[p.index(room)] }

func (p *doorMap) open(room grid.Point, side grid.Dir) {
	p.at(room).open(side)
	p.at(room.Step(side)).open(side.Opposite())
}

// pick returns at random a closed side of room behind which is a room with at most so many doors.
func (p *doorMap) pick(rng *rand.Rand, room grid.Point, doors int) (grid.Dir, bool) {
	var sides [4]grid.Dir
	n := 0
	for _, d := range grid.Dirs() {
		q := room.Step(d)
		if q.In(p.width, p.height) && p.at(q).doors() <= doors && !p.at(room).isOpen(d) {
			sides[n] = d
			n++
		}
	}
	if n < 2 {
		return sides[0], n == 1
	}
	return sides[rng.IntN(n)], true
}

// carve makes a perfect maze. It walks at random into rooms that have no door yet,
// and backs up where there is none. Each room holds the way back, so it needs no stack.
func (p *doorMap) carve(rng *rand.Rand) {
	origin := p.randomRoom(rng)
	for room := origin; ; {
		if side, ok := p.pick(rng, room, 0); ok {
			p.open(room, side)
			room = room.Step(side)
			p.at(room).setWayBack(side.Opposite())
		} else if room != origin {
			room = room.Step(p.at(room).wayBack())
		} else {
			return
		}
	}
}

// braid gives a share of the dead ends a second door, into another dead end if it can.
func (p *doorMap) braid(rng *rand.Rand, share float64) {
	for room := range p.all() {
		if p.at(room).doors() != 1 || rng.Float64() >= share {
			continue
		}
		side, ok := p.pick(rng, room, 1)
		if !ok {
			side, ok = p.pick(rng, room, 4)
		}
		if ok {
			p.open(room, side)
		}
	}
}
