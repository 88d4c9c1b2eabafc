package cells

import (
	"encoding/binary"
	"math/bits"
)

// Sight is the number of cells that [RayMap.Look] takes in at once.
const Sight = 56

// A RayMap is a searcher's view of a plain grid for looking along rows and
// columns. It holds the grid four times, as one long string of bits, turned so
// that each direction of travel runs forwards. In each it marks the floor and
// the corners: the cells where an opening appears beside the line of travel.
//
//	# # . . # .
//	> . x . . x      travelling right, the corners are at x
type RayMap struct {
	floor, corners []byte
	turns          [4]turn
	version        uint64
}

// A turn says where a cell's bit lies for one direction of travel.
type turn struct{ origin, perRow, perCol int }

// Update makes m true of s as it is now. It must always be given the same store.
func (m *RayMap) Update(s *Store) {
	if m.version != s.log.version {
		s.catchUp(m, &m.version)
	}
}

// Place returns where a cell's bit lies for travel in direction d.
// The cell n steps further on lies at that place plus n.
func (m *RayMap) Place(d, row, col int) int {
	t := &m.turns[d&3]
	return t.origin + row*t.perRow + col*t.perCol
}

// Look returns the floor and the corners from a place onwards, nearest in the
// lowest bit. Only the first [Sight] bits count.
func (m *RayMap) Look(place int) (floor, corners uint64) {
	i, shift := place>>3, uint(place&7)
	return binary.LittleEndian.Uint64(m.floor[i:]) >> shift, binary.LittleEndian.Uint64(m.corners[i:]) >> shift
}

// SetCorner marks or unmarks a place as a corner, and reports whether it was one.
func (m *RayMap) SetCorner(place int, is bool) (was bool) {
	b, bit := &m.corners[place>>3], byte(1)<<(place&7)
	was = *b&bit != 0
	if was != is {
		*b ^= bit
	}
	return was
}

func (m *RayMap) reset(l Layout) {
	// Every line is whole bytes and ends in wall. A gap of wall follows each turn.
	const gap = 64
	rowBits, colBits := (l.Width/8+1)*8, (l.Height/8+1)*8
	rows, cols := rowBits*l.Height, colBits*l.Width
	m.turns = [4]turn{
		Right: {0, rowBits, 1},
		Left:  {2*rows + gap - 1, -rowBits, -1},
		Down:  {2 * (rows + gap), 1, colBits},
		Up:    {2*(rows+gap+cols) + gap - 1, -1, -colBits},
	}
	size := (m.turns[Up].origin + 1 + gap) / 8
	m.floor, m.corners = Resize(m.floor, size), Resize(m.corners, size)
	clear(m.floor)
	clear(m.corners)
}

func (m *RayMap) refresh(s *Store, row, col int) {
	l := s.layout
	i, _ := l.Locate(row, col)
	at := func(rows, cols int) uint64 { return wordAt(s.open, i+rows*l.Stride+cols, 0) }
	floor := at(0, 0)
	up, down := lookUp(floor, at(-1, 0)), lookDown(floor, at(1, 0))
	left, right := lookLeft(floor, at(0, -1)), lookRight(floor, at(0, 1))
	upLeft, upRight := lookLeft(up, lookUp(at(0, -1), at(-1, -1))), lookRight(up, lookUp(at(0, 1), at(-1, 1)))
	downLeft, downRight := lookLeft(down, lookDown(at(0, -1), at(1, -1))), lookRight(down, lookDown(at(0, 1), at(1, 1)))

	rows, cols := min(8, l.Height-row), min(8, l.Width-col)
	m.write(Right, row, col, rows, floor, floor&(up&^upLeft|down&^downLeft))
	m.write(Left, row, col, rows, floor, floor&(up&^upRight|down&^downRight))
	m.write(Down, row, col, cols, transpose(floor), transpose(floor&(left&^upLeft|right&^upRight)))
	m.write(Up, row, col, cols, transpose(floor), transpose(floor&(left&^downLeft|right&^downRight)))
}

// write stores the first lines of a block, each a byte, for travel in direction d.
func (m *RayMap) write(d, row, col, lines int, floor, corners uint64) {
	i, step := m.Place(d, row, col)>>3, m.turns[d].perRow/8
	if d == Up || d == Down {
		step = m.turns[d].perCol / 8
	}
	if d == Up || d == Left {
		floor, corners = bits.ReverseBytes64(bits.Reverse64(floor)), bits.ReverseBytes64(bits.Reverse64(corners))
	}
	for range lines {
		m.floor[i], m.corners[i] = byte(floor), byte(corners)
		i, floor, corners = i+step, floor>>8, corners>>8
	}
}
