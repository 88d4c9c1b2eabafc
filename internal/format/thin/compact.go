package thin

import (
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
)

// Compact box drawing has only the lines of posts. Two posts have a wall between
// them if each has an arm towards the other. A room has no character to show a
// path, so an answer is written with the lines of rooms put in:
//
//	┌───┐     ┌───┐
//	├─╴ │     │***│
//	└───┘     ├─╴*│
//	          │***│
//	          └───┘

func hasArm(c rune, side grid.Dir) bool {
	return c != ' ' && strings.ContainsRune([...]string{
		grid.Up:    "│┃└┕┖┗┘┙┚┛├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋║╘╙╚╛╜╝╞╟╠╡╢╣╧╨╩╪╫╬╯╰╵╹╽╿",
		grid.Down:  "│┃┌┍┎┏┐┑┒┓├┝┞┟┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋║╒╓╔╕╖╗╞╟╠╡╢╣╤╥╦╪╫╬╭╮╷╻╽╿",
		grid.Left:  "─━┐┑┒┓┘┙┚┛┤┥┦┧┨┩┪┫┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋═╕╖╗╛╜╝╡╢╣╤╥╦╧╨╩╪╫╬╮╯╴╸╼╾",
		grid.Right: "─━┌┍┎┏└┕┖┗├┝┞┟┠┡┢┣┬┭┮┯┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋═╒╓╔╘╙╚╞╟╠╤╥╦╧╨╩╪╫╬╭╰╶╺╼╾",
	}[side], c)
}

// hasAnyArm is false of diagonal and dashed lines too.
func hasAnyArm(c rune) bool {
	return hasArm(c, grid.Up) || hasArm(c, grid.Down) || hasArm(c, grid.Left) || hasArm(c, grid.Right)
}

func (r *reader) readCompact() (*format.Document, error) {
	var above []rune
	for y := range r.Height {
		row, err := r.padded(y)
		if err == nil && r.CellWidth > 1 {
			err = r.readWalls(y, row)
		}
		if err == nil {
			err = r.readArms(y, above, row)
		}
		if err != nil {
			return nil, err
		}
		above = append(above[:0], row...)
	}
	doc := r.finish(r.lattice(0))
	doc.Text.Answer = r.withRooms(r.CellWidth)
	return doc, nil
}

// readArms builds the walls that have no character of their own.
func (r *reader) readArms(y int, above, row []rune) error {
	for x := 0; x < len(row); x += r.CellWidth {
		c, col := row[x], x/r.CellWidth
		if c != ' ' && !hasAnyArm(c) {
			return r.Errorf(y, x, "found %q; expected a corner", c)
		}
		up, left := y > 0 && hasArm(c, grid.Up), r.CellWidth == 1 && x > 0 && hasArm(c, grid.Left)
		if y > 0 && up != hasArm(above[x], grid.Down) || r.CellWidth == 1 && x > 0 && left != hasArm(row[x-1], grid.Right) {
			return r.Errorf(y, x, "a line ends here without meeting another; with no lines of rooms, box drawing must end each wall at a corner or a half line")
		}
		if up {
			buildWall(r.Grid, grid.Point{Row: y - 1, Col: col}, grid.Left)
		}
		if left {
			buildWall(r.Grid, grid.Point{Row: y, Col: col - 1}, grid.Up)
		}
	}
	return nil
}

// withRooms returns the text with a line of rooms between each two, and a character for each room.
func (r *reader) withRooms(pitch int) *format.Text {
	wide := max(pitch, 2)
	drawn := r.Rows.Text(Rooms{format.Lattice{Top: 1, Left: 1, Pitch: wide, RowPitch: 2, Width: wide - 1}}, r.alphabet)
	drawn.Height = 2*r.Height - 1
	drawn.Row = func(y int) string {
		var row []rune
		for _, c := range r.Trimmed(y / 2) {
			switch {
			case y%2 == 0:
				row = append(row, c)
			case hasArm(c, grid.Down):
				row = append(row, '│')
			default:
				row = append(row, ' ')
			}
			if pitch == 1 && y%2 == 0 && hasArm(c, grid.Right) {
				row = append(row, '─')
			} else if pitch == 1 {
				row = append(row, ' ')
			}
		}
		return format.TrimEnd(string(row))
	}
	return drawn
}
