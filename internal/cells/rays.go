package cells

import (
	"encoding/binary"
	"math/bits"

	"github.com/clew/clew/internal/work"
)

// LookAhead is the number of cells that [RayMap.Look] takes in at once.
const LookAhead = 56

// A RayMap is a searcher's view of a grid for looking along rows and
// columns. It holds the grid four times, as one long string of bits, rotated so
// that each direction of travel runs forwards. In each it marks the floor and
// the openings: the cells beside which a wall has just ended.
//
//	# # . . # .
//	> . x . . x      travelling right, the openings are at x
//
// A cell on or beside a tile that is neither floor nor wall is irregular, and so is
// one beside another cost, since a route may turn any way there. It counts as an opening in every direction.
type RayMap struct {
	// CutsCorners makes a cell irregular if a diagonal step from it may pass a wall.
	CutsCorners bool

	floor, openings []byte
	irregular       []byte // rotated as for travel to the right
	rotations       [4]rotation
	hasIrregular    bool
	version         Version
}

// A rotation says where a cell's bit lies for one direction of travel.
type rotation struct{ origin, perRow, perCol int }

// Update makes m true of s as it is now, unless the meter stops it. It must
// always be given the same store.
func (m *RayMap) Update(s *Store, meter *work.Meter) bool {
	return m.version == s.Version() || m.update(s, meter)
}

func (m *RayMap) update(s *Store, meter *work.Meter) bool {
	listed := s.EachEdit(m.version, func(row, col int) { s.refreshAround(m, row, col) })
	if !listed {
		m.reset(s.layout)
		if !s.refreshAll(m, meter) {
			return false
		}
	}
	m.version, m.hasIrregular = s.Version(), m.CutsCorners || !s.IsPlain() || !s.IsUniform()
	return true
}

// Place returns where a cell's bit lies for travel in direction d.
// The cell n steps further on lies at that place plus n.
func (m *RayMap) Place(d, row, col int) int {
	r := &m.rotations[d&3]
	return r.origin + row*r.perRow + col*r.perCol
}

// Look returns the floor and the openings from a place onwards, nearest in the
// lowest bit. Only the first [LookAhead] bits count.
func (m *RayMap) Look(place int) (floor, openings uint64) {
	i, shift := place>>3, uint(place&7)
	return binary.LittleEndian.Uint64(m.floor[i:i+8:i+8]) >> shift, binary.LittleEndian.Uint64(m.openings[i:i+8:i+8]) >> shift
}

// Stride returns how far a place for travel in direction d moves with a cell that moves by some rows and columns.
func (m *RayMap) Stride(d, rows, cols int) int { return m.Place(d, rows, cols) - m.Place(d, 0, 0) }

// HasIrregular reports whether any cell may be irregular, other than by [RayMap.Swap].
func (m *RayMap) HasIrregular() bool { return m.hasIrregular }

// IsIrregular reports whether a cell is irregular.
func (m *RayMap) IsIrregular(row, col int) bool {
	place := m.Place(Right, row, col)
	return m.irregular[place>>3]>>(place&7)&1 != 0
}

// Flags says in which directions a cell is an opening, and then whether it is irregular.
type Flags uint8

// AllFlags are the flags of an irregular cell.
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
	for d := range m.rotations {
		swap(m.openings, d, d)
	}
	swap(m.irregular, Right, len(m.rotations))
	return old
}

func (m *RayMap) reset(l Layout) {
	// Every line is whole bytes and ends in wall. Round each rotation lies more than a line of wall.
	rowBits, colBits := (l.Width/8+1)*8, (l.Height/8+1)*8
	rows, cols, gap := rowBits*l.Height, colBits*l.Width, max(rowBits, colBits)+128
	m.rotations = [4]rotation{
		Right: {gap, rowBits, 1},
		Left:  {2*(rows+gap) - 1, -rowBits, -1},
		Down:  {2*rows + 3*gap, 1, colBits},
		Up:    {2*(rows+cols) + 4*gap - 1, -1, -colBits},
	}
	size := (m.rotations[Up].origin + 1 + gap) / 8
	m.floor, m.openings, m.irregular = Zeros(m.floor, size), Zeros(m.openings, size), Resize(m.irregular, (gap+rows)/8)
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

	irregular := floor & (s.nearSided(i) | s.nearOtherCost(row, col))
	if m.CutsCorners {
		irregular |= floor & (upLeft&^(up&left) | upRight&^(up&right) | downLeft&^(down&left) | downRight&^(down&right))
	}

	rows, cols := min(8, l.Height-row), min(8, l.Width-col)
	m.write(Right, row, col, rows, floor, irregular|floor&(up&^upLeft|down&^downLeft))
	m.write(Left, row, col, rows, floor, irregular|floor&(up&^upRight|down&^downRight))
	m.write(Down, row, col, cols, transpose(floor), transpose(irregular|floor&(left&^upLeft|right&^upRight)))
	m.write(Up, row, col, cols, transpose(floor), transpose(irregular|floor&(left&^downLeft|right&^downRight)))
	for r := range rows {
		m.irregular[m.Place(Right, row+r, col)>>3] = byte(irregular >> (8 * r))
	}
}

// nearSided returns the cells of block i on or beside a tile that is neither floor nor wall.
func (s *Store) nearSided(i int) uint64 {
	if s.IsPlain() {
		return 0
	}
	sided := func(i int) uint64 {
		if uint(i) >= uint(len(s.sides)) {
			return 0
		}
		return s.open[i][0] &^ s.sides[i].floor()
	}
	across := func(i int) uint64 {
		set := sided(i)
		return set | lookLeft(set, sided(i-1)) | lookRight(set, sided(i+1))
	}
	set := across(i)
	return set | lookUp(set, across(i-s.layout.Stride)) | lookDown(set, across(i+s.layout.Stride))
}

// nearOtherCost returns the cells of a block, given by its top left cell, that have a neighbour of another cost.
func (s *Store) nearOtherCost(top, left int) (set uint64) {
	if s.IsUniform() {
		return 0
	}
	// Each pair of neighbours is compared once, in a window that is a cell wider all round.
	width, from, to := s.layout.Width, max(left-1, 0), min(left+9, s.layout.Width)
	var rows [11]uint // a bit for each column, from left-1
	for row := max(top-1, 0); row < min(top+9, s.layout.Height); row++ {
		here, below := s.costs[row*width:][from:to], s.costs[min(row+1, s.layout.Height-1)*width:][from:to]
		var across, down, falling, rising uint
		for c, cost := range here {
			next := min(c+1, len(here)-1)
			across |= uint(oneIf(cost != here[next])) << (c & 15)
			down |= uint(oneIf(cost != below[c])) << (c & 15)
			falling |= uint(oneIf(cost != below[next])) << (c & 15)
			rising |= uint(oneIf(below[c] != here[next])) << (c & 15)
		}
		rows[row-top+1] |= (across | across<<1 | down | falling | rising<<1) << (from - left + 1)
		rows[row-top+2] |= (down | falling<<1 | rising) << (from - left + 1)
	}
	for r := range 8 {
		set |= uint64(uint8(rows[r+1]>>1)) << (8 * r)
	}
	return set
}

// write stores the first lines of a block, each a byte, for travel in direction d.
func (m *RayMap) write(d, row, col, lines int, floor, openings uint64) {
	i, step := m.Place(d, row, col)>>3, m.rotations[d].perRow/8
	if d == Up || d == Down {
		step = m.rotations[d].perCol / 8
	}
	if d == Up || d == Left {
		floor, openings = bits.ReverseBytes64(bits.Reverse64(floor)), bits.ReverseBytes64(bits.Reverse64(openings))
	}
	for range lines {
		m.floor[i], m.openings[i] = byte(floor), byte(openings)
		i, floor, openings = i+step, floor>>8, openings>>8
	}
}
