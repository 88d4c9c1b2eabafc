package grid

// A Tile says by which sides a cell may be entered and by which it may be left.
// Start from [Floor] or [OneWay] and close sides as needed:
//
//	corridor := grid.Floor.Walled(grid.Left, grid.Right)
type Tile uint8 // bit d: entered by side d; bit 4+d: left by side d

const (
	// Wall is closed on every side. It is the zero Tile.
	Wall Tile = 0
	// Floor is open on every side.
	Floor Tile = 0xff
)

// OneWay returns an arrow that points in direction d. You can leave it only in that
// direction, and enter it by the other three sides. For an aisle that may also be left
// sideways, use Floor.NoExit(d.Opposite()).
func OneWay(d Dir) Tile {
	return (0x0f | exit(d)) &^ entry(d)
}

// CanEnter reports whether t may be entered by the given side.
func (t Tile) CanEnter(side Dir) bool { return t&entry(side) != 0 }

// CanLeave reports whether t may be left by the given side.
func (t Tile) CanLeave(side Dir) bool { return t&exit(side) != 0 }

// NoEntry returns t with entry by the given sides forbidden.
func (t Tile) NoEntry(sides ...Dir) Tile {
	for _, side := range sides {
		t &^= entry(side)
	}
	return t
}

// NoExit returns t with leaving by the given sides forbidden.
func (t Tile) NoExit(sides ...Dir) Tile {
	for _, side := range sides {
		t &^= exit(side)
	}
	return t
}

// Walled returns t with a thin wall on each of the given sides.
// A tile that is walled on all four is [Wall].
func (t Tile) Walled(sides ...Dir) Tile {
	return t.NoEntry(sides...).NoExit(sides...)
}

func entry(side Dir) Tile { return 0x01 << (side & 3) }
func exit(side Dir) Tile  { return 0x10 << (side & 3) }
