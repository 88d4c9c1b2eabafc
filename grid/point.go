package grid

import (
	"fmt"
	"image"
)

// A Point names a cell. Row 0 is the top row and column 0 the leftmost.
type Point struct {
	Row, Col int
}

// Cell returns the point in a row and a column. It is short for Point{Row: row, Col: col}.
func Cell(row, col int) Point { return Point{Row: row, Col: col} }

// PointOf returns the cell in row p.Y and column p.X.
func PointOf(p image.Point) Point { return Point{Row: p.Y, Col: p.X} }

// Image returns p with its column as X and its row as Y.
func (p Point) Image() image.Point { return image.Point{X: p.Col, Y: p.Row} }

// Add returns p moved by the rows and columns of q.
func (p Point) Add(q Point) Point { return Point{p.Row + q.Row, p.Col + q.Col} }

// Sub returns p minus q: the rows and columns by which q must move to reach p.
func (p Point) Sub(q Point) Point { return Point{p.Row - q.Row, p.Col - q.Col} }

// Step returns the neighbour of p in direction d.
func (p Point) Step(d Dir) Point {
	switch d {
	case Up:
		p.Row--
	case Down:
		p.Row++
	case Left:
		p.Col--
	case Right:
		p.Col++
	}
	return p
}

// In reports whether p is a cell of a grid of the given size.
func (p Point) In(width, height int) bool {
	return uint(p.Row) < uint(height) && uint(p.Col) < uint(width)
}

// Mod wraps p into a grid of the given size: column -1 becomes the last column, and so on.
func (p Point) Mod(width, height int) Point {
	return Point{(p.Row%height + height) % height, (p.Col%width + width) % width}
}

// String returns p in the form "row 2, column 5", counting from 0.
func (p Point) String() string {
	return fmt.Sprintf("row %d, column %d", p.Row, p.Col)
}

// A Dir is a direction of travel, or the side of a tile that faces that way.
type Dir uint8

// The four directions.
const (
	Up Dir = iota
	Down
	Left
	Right
)

// Dirs returns the four directions, in the order up, down, left, right.
func Dirs() [4]Dir { return [4]Dir{Up, Down, Left, Right} }

// Opposite returns the direction that undoes d.
func (d Dir) Opposite() Dir { return d ^ 1 } // opposites differ only in the lowest bit

// TurnLeft returns the direction a right angle anticlockwise from d.
func (d Dir) TurnLeft() Dir { return d.TurnRight().Opposite() }

// TurnRight returns the direction a right angle clockwise from d.
func (d Dir) TurnRight() Dir { return [...]Dir{Up: Right, Right: Down, Down: Left, Left: Up}[d&3] }

// Offset returns the rows and columns of one step towards d.
func (d Dir) Offset() Point { return Point{}.Step(d) }

// String returns "up", "down", "left" or "right".
func (d Dir) String() string {
	if d > Right {
		return fmt.Sprintf("Dir(%d)", uint8(d))
	}
	return [...]string{"up", "down", "left", "right"}[d]
}
