package cells

// The diagonal moves, numbered on from the sides.
const (
	UpLeft = 4 + iota
	UpRight
	DownLeft
	DownRight
)

// Moves is a set of moves: bit [Up] to bit [DownRight].
type Moves uint8

// Straight returns the steps up, down, left and right that a cell allows.
func (s *Store) Straight(row, col int) Moves {
	i, bit := s.layout.Locate(row, col)
	var up, down, left, right uint64
	if s.shaped == 0 {
		up, down, left, right = steps(s.open, i, s.layout.Stride)
	} else {
		up, down, left, right = steps(s.sides, i, s.layout.Stride)
	}
	return Moves(up>>bit&1<<Up | down>>bit&1<<Down | left>>bit&1<<Left | right>>bit&1<<Right)
}

// steps returns the cells of block i that allow a step each way.
func steps[B Block](blocks []B, i, stride int) (up, down, left, right uint64) {
	b := &blocks[i]
	up = Word(b, Entries+Down)<<8 | WordAt(blocks, i-stride, Entries+Down)>>56
	down = Word(b, Entries+Up)>>8 | WordAt(blocks, i+stride, Entries+Up)<<56
	left = Word(b, Entries+Right)&^RightColumn<<1 | WordAt(blocks, i-1, Entries+Right)&RightColumn>>7
	right = Word(b, Entries+Left)&^LeftColumn>>1 | WordAt(blocks, i+1, Entries+Left)&LeftColumn<<7
	return up & Word(b, Exits+Up), down & Word(b, Exits+Down), left & Word(b, Exits+Left), right & Word(b, Exits+Right)
}

// WordAt is [Word] of block i, or no cells if there is no such block.
func WordAt[B Block](blocks []B, i, k int) uint64 {
	if uint(i) >= uint(len(blocks)) {
		return 0
	}
	return Word(&blocks[i], k)
}

// Moves returns all the moves that a cell allows. A diagonal needs both of the
// two-step ways round.
func (s *Store) Moves(row, col int) Moves {
	here := s.Straight(row, col)
	var next [4]Moves
	for side, by := range [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if here>>side&1 != 0 {
			next[side] = s.Straight(row+by[0], col+by[1])
		}
	}
	corner := func(vertical, horizontal int) Moves {
		return next[vertical] >> horizontal & (next[horizontal] >> vertical) & 1
	}
	return here | corner(Up, Left)<<UpLeft | corner(Up, Right)<<UpRight |
		corner(Down, Left)<<DownLeft | corner(Down, Right)<<DownRight
}
