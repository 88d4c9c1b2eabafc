package cells

import (
	"encoding/binary"
	"math/bits"

	"github.com/clew/clew/internal/work"
)

// The diagonal moves, numbered on from the sides.
const (
	UpLeft = 4 + iota
	UpRight
	DownLeft
	DownRight
)

// Moves is a set of moves: bit [Up] to bit [DownRight].
type Moves = uint8

// The rules for a diagonal move, numbered as search.Corners numbers them.
const (
	BothWaysRound = iota // both of the two-step ways round are open
	OneWayRound          // one of them is
	ThroughWalls         // one of them would be, if a wall halfway were floor
)

// A MoveMap is a searcher's view of a grid, with the moves that each cell allows.
// It must always be given the same store, and its rules must not change.
type MoveMap struct {
	Diagonals int  // the rule for them
	Backwards bool // list the moves that undo a move into the cell

	// Cells holds the moves from a cell at row*width + col. Until m is whole,
	// an empty set may also be one that has not been derived.
	Cells   []Moves
	isWhole bool
	version uint64
	asked   int // of At, while there were no Cells
}

// IsWhole reports whether m has at some time been derived for every cell.
func (m *MoveMap) IsWhole() bool { return m.isWhole }

// Update makes all of m true of s as it is now, unless the meter stops it.
func (m *MoveMap) Update(s *Store, meter *work.Meter) bool {
	return m.isWhole && m.version == s.log.version || m.update(s, meter)
}

func (m *MoveMap) update(s *Store, meter *work.Meter) bool {
	m.follow(s)
	m.isWhole = m.isWhole || s.refreshAll(m, meter)
	return m.isWhole
}

// follow makes m true of s, if need be by forgetting everything.
func (m *MoveMap) follow(s *Store) {
	if s.log.lists(m.version) {
		s.refreshEdits(m, m.version)
	} else {
		m.Cells, m.isWhole = Zeros(m.Cells, s.layout.Width*s.layout.Height), false
	}
	m.version = s.log.version
}

// At returns the moves from a cell of s as it is now. It derives no more than that cell's block.
func (m *MoveMap) At(s *Store, row, col int) Moves {
	if m.version != s.log.version {
		// A huge grid gets its byte a cell only once a search has shown that it goes far.
		const huge, cellsPerQuestion = 1 << 26, 64
		if size := s.layout.Width * s.layout.Height; m.Cells == nil && size >= huge && m.asked < size/cellsPerQuestion {
			m.asked++
			return m.derive(s, row, col)
		}
		m.follow(s)
	}
	cell := &m.Cells[row*s.layout.Width+col]
	if *cell == 0 && !m.isWhole {
		m.refresh(s, row&^7, col&^7)
	}
	return *cell
}

// derive returns the moves from one cell, and keeps nothing.
func (m *MoveMap) derive(s *Store, row, col int) (set Moves) {
	i, bit := s.layout.Locate(row, col)
	for move, cells := range m.blockMoves(s, i) {
		set |= Moves(cells>>bit&1) << move
	}
	return set
}

// blockMoves returns, for each move, the cells of block i that allow it.
func (m *MoveMap) blockMoves(s *Store, i int) [8]uint64 {
	switch {
	case m.Diagonals != BothWaysRound || m.Backwards && !s.IsPlain():
		return m.movesByRules(s, i)
	case s.IsPlain():
		return moves(s.open, i, s.layout.Stride)
	}
	return moves(s.sides, i, s.layout.Stride)
}

func (m *MoveMap) refresh(s *Store, row, col int) {
	l := s.layout
	i, _ := l.Locate(row, col)
	sets := m.blockMoves(s, i)
	for r := range min(8, l.Height-row) {
		var byMove uint64 // a byte for each move, and a bit for each column
		for move := range sets {
			byMove = byMove>>8 | sets[move]<<56
			sets[move] >>= 8
		}
		line := m.Cells[(row+r)*l.Width:][col:l.Width]
		if len(line) >= 8 {
			binary.LittleEndian.PutUint64(line, transpose(byMove))
			continue
		}
		for c, byCell := 0, transpose(byMove); c < len(line); c, byCell = c+1, byCell>>8 {
			line[c] = Moves(byCell)
		}
	}
}

// movesByRules is [MoveMap.blockMoves] for any rules.
func (m *MoveMap) movesByRules(s *Store, i int) (sets [8]uint64) {
	exits := Exits
	if m.Backwards {
		exits = Entries
	}
	entries, stride := OtherWords(exits), s.layout.Stride
	has := func(k int) blockSet {
		return func(i int) uint64 {
			if s.IsPlain() {
				return wordAt(s.open, i, k)
			}
			return wordAt(s.sides, i, k)
		}
	}
	// leadsTo returns the cells that may be left by a side, for a neighbour in the set.
	leadsTo := func(side int, set blockSet) uint64 { return has(exits+side)(i) & look(set, i, stride, side) }
	wayRound := func(first, second int) uint64 {
		return leadsTo(first, func(i int) uint64 {
			passable := has(entries+opposites[first])(i) & has(exits+second)(i)
			if m.Diagonals == ThroughWalls {
				passable |= ^wordAt(s.open, i, 0)
			}
			return passable & look(has(entries+opposites[second]), i, stride, second)
		})
	}
	for side, opposite := range opposites {
		sets[side] = leadsTo(side, has(entries+opposite))
	}
	for k, sides := range [4][2]int{{Up, Left}, {Up, Right}, {Down, Left}, {Down, Right}} {
		one, other := wayRound(sides[0], sides[1]), wayRound(sides[1], sides[0])
		sets[UpLeft+k] = one | other
		if m.Diagonals == BothWaysRound {
			sets[UpLeft+k] = one & other
		}
	}
	return sets
}

var opposites = [4]int{Up: Down, Down: Up, Left: Right, Right: Left}

// A blockSet gives the word of a set of cells in any block, even one outside the grid.
type blockSet func(i int) uint64

// look returns the cells of block i whose neighbour on a side is in the set.
func look(set blockSet, i, stride, side int) uint64 {
	switch side {
	case Up:
		return lookUp(set(i), set(i-stride))
	case Down:
		return lookDown(set(i), set(i+stride))
	case Left:
		return lookLeft(set(i), set(i-1))
	}
	return lookRight(set(i), set(i+1))
}

// moves is [MoveMap.movesByRules] for the usual rules, and many times faster.
func moves[B Block](blocks []B, i, stride int) [8]uint64 {
	up, down, left, right := steps(blocks, i, stride)
	_, _, leftAbove, rightAbove := steps(blocks, i-stride, stride)
	_, _, leftBelow, rightBelow := steps(blocks, i+stride, stride)
	upBefore, downBefore, _, _ := steps(blocks, i-1, stride)
	upAfter, downAfter, _, _ := steps(blocks, i+1, stride)
	return [8]uint64{
		Up: up, Down: down, Left: left, Right: right,
		UpLeft:    up & lookUp(left, leftAbove) & left & lookLeft(up, upBefore),
		UpRight:   up & lookUp(right, rightAbove) & right & lookRight(up, upAfter),
		DownLeft:  down & lookDown(left, leftBelow) & left & lookLeft(down, downBefore),
		DownRight: down & lookDown(right, rightBelow) & right & lookRight(down, downAfter),
	}
}

// steps returns the cells of block i that allow a step each way.
func steps[B Block](blocks []B, i, stride int) (up, down, left, right uint64) {
	if uint(i) >= uint(len(blocks)) {
		return 0, 0, 0, 0
	}
	b := &blocks[i]
	up = Word(b, Exits+Up) & lookUp(Word(b, Entries+Down), wordAt(blocks, i-stride, Entries+Down))
	down = Word(b, Exits+Down) & lookDown(Word(b, Entries+Up), wordAt(blocks, i+stride, Entries+Up))
	left = Word(b, Exits+Left) & lookLeft(Word(b, Entries+Right), wordAt(blocks, i-1, Entries+Right))
	right = Word(b, Exits+Right) & lookRight(Word(b, Entries+Left), wordAt(blocks, i+1, Entries+Left))
	return up, down, left, right
}

// CountCorners returns how many cells of block i are open, and how many squares of 2x2 within it hold just one wall.
func (s *Store) CountCorners(i int) (open, corners int) {
	const squares = ^RightColumn >> 8 // by their top left cells
	a := s.open[i][0]
	b, c, d := a>>1, a>>8, a>>9
	return bits.OnesCount64(a), bits.OnesCount64(squares & (a&b&(c^d) | c&d&(a^b)))
}

// CountSteps returns how many straight steps can be taken from a set of cells in block i.
func (s *Store) CountSteps(i int, set uint64) int {
	var up, down, left, right uint64
	if s.IsPlain() {
		up, down, left, right = steps(s.open, i, s.layout.Stride)
	} else {
		up, down, left, right = steps(s.sides, i, s.layout.Stride)
	}
	return bits.OnesCount64(set&up) + bits.OnesCount64(set&down) + bits.OnesCount64(set&left) + bits.OnesCount64(set&right)
}
