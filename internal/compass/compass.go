// Package compass gives sides and steps the names by which people are told of them.
package compass

import "github.com/clew/clew/grid"

// Side returns "top", "bottom", "left" or "right".
func Side(side grid.Dir) string {
	return [...]string{grid.Up: "top", grid.Down: "bottom", grid.Left: "left", grid.Right: "right"}[side&3]
}

// Heading names the step from a cell to one of the eight around it.
func Heading(from, to grid.Point) string {
	return [3][3]string{
		{"up-left", "up", "up-right"},
		{"left", "", "right"},
		{"down-left", "down", "down-right"},
	}[to.Row-from.Row+1][to.Col-from.Col+1]
}
