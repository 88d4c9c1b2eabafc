// Wrong solves Dungeons and Maps with one classic mistake. It is right about
// examples/dungeons.txt; "clew judge dungeons" finds an input that it is wrong about.
package main

import "fmt"

func main() {
	var width, height, startRow, startCol, maps int
	_, _ = fmt.Scan(&width, &height, &startRow, &startCol, &maps)

	answer, shortest := "TRAP", width*height+1
	for i := range maps {
		rows := make([]string, height)
		for r := range rows {
			_, _ = fmt.Scan(&rows[r])
		}
		if length, ok := walk(rows, startRow, startCol); ok && length < shortest {
			answer, shortest = fmt.Sprint(i), length
		}
	}
	fmt.Println(answer)
}

// walk follows the arrows, and reports whether they lead to the treasure.
func walk(rows []string, r, c int) (length int, ok bool) {
	width, height := len(rows[0]), len(rows)
	for length = 1; length <= width*height; length++ { // any longer walk is a loop
		switch rows[r][c] {
		case '^':
			r = (r + height - 1) % height
		case 'v':
			r = (r + 1) % height
		case '<':
			c = (c + width - 1) % width
		case '>':
			c = (c + 1) % width
		default:
			return length, rows[r][c] == 'T'
		}
	}
	return 0, false
}
