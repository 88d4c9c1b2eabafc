package cells

import (
	"encoding/binary"
	"math/bits"
)

// Sight is the number of cells that [RayMap.Look] takes in at once.
const Sight = 56

// A RayMap is a searcher's view of a grid for looking along rows and
// columns. It holds the grid four times, as one long string of bits, turned so
// that each direction of travel runs forwards. In each it marks the floor and
// the corners: the cells where an opening appears beside the line of travel.
//
//	# # . . # .
//	> . x . . x      travelling right, the corners are at x
//
// A cell on or beside a tile that is neither floor nor wall is odd, since no
// rule of thumb holds there. It counts as a corner in every direction.
type RayMap struct {
	floor, corners []byte
	odd            []byte // turned as for travel to the right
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

// IsOdd reports whether a cell is odd.
func (m *RayMap) IsOdd(row, col int) bool {
	place := row*m.turns[Right].perRow + col
	return m.odd[place>>3]>>(place&7)&1 != 0
}

// Flags says in which directions a cell is a corner, and then whether it is odd.
type Flags uint8

// AllFlags are the flags of an odd cell.
const AllFlags Flags = 1<<5 - 1

// Swap gives a cell new flags and returns the old, which must be put back before
// the next update.
func (m *RayMap) Swap(row, col int, flags Flags) (old Flags) {
	swap := func(plane []byte, d, k int) {
		place := m.Place(d, row, col)
		b, bit := &plane[place>>3], place&7
		old |= Flags(*b>>bit&1) << k
		*b = *b&^(1<<bit) | byte(flags>>k&1)<<bit
	}
	for d := range m.turns {
		swap(m.corners, d, d)
	}
	swap(m.odd, Right, len(m.turns))
	return old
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
	m.floor, m.corners, m.odd = Resize(m.floor, size), Resize(m.corners, size), Resize(m.odd, rows/8)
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

	odd := floor & s.nearShaped(i)

	rows, cols := min(8, l.Height-row), min(8, l.Width-col)
	m.write(Right, row, col, rows, floor, odd|floor&(up&^upLeft|down&^downLeft))
	m.write(Left, row, col, rows, floor, odd|floor&(up&^upRight|down&^downRight))
	m.write(Down, row, col, cols, transpose(floor), transpose(odd|floor&(left&^upLeft|right&^upRight)))
	m.write(Up, row, col, cols, transpose(floor), transpose(odd|floor&(left&^downLeft|right&^downRight)))
	for r := range rows {
		m.odd[m.Place(Right, row+r, col)>>3] = byte(odd >> (8 * r))
	}
}

// nearShaped returns the cells of block i on or beside a tile that is neither floor nor wall.
func (s *Store) nearShaped(i int) uint64 {
	if s.IsPlain() {
		return 0
	}
	shaped := func(i int) uint64 {
		if uint(i) >= uint(len(s.sides)) {
			return 0
		}
		return s.open[i][0] &^ s.sides[i].floor()
	}
	across := func(i int) uint64 {
		set := shaped(i)
		return set | lookLeft(set, shaped(i-1)) | lookRight(set, shaped(i+1))
	}
	set := across(i)
	return set | lookUp(set, across(i-s.layout.Stride)) | lookDown(set, across(i+s.layout.Stride))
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
