package moving_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
)

// The statement's table, and a solver that shares nothing with the real one.
var (
	enteredFrom = map[byte]string{'+': "tblr", 'P': "tblr", 'T': "tblr", '|': "tb", '-': "lr", '<': "tbr", '>': "tbl", '^': "blr", 'v': "tlr"}
	leftTowards = map[byte]string{'+': "tblr", 'P': "tblr", 'T': "tblr", '|': "tb", '-': "lr", '<': "l", '>': "r", '^': "t", 'v': "b"}
	bruteMoves  = []struct {
		row, col int
		out, in  string
	}{{-1, 0, "t", "b"}, {1, 0, "b", "t"}, {0, -1, "l", "r"}, {0, 1, "r", "l"}}
)

type bruteAnswer struct {
	push  string // as Push.String gives it; empty for none
	path  []grid.Point
	print string
}

func (a bruteAnswer) key() string { return fmt.Sprint(a.path, a.print) }

func toBytes(rows []string) [][]byte {
	var board [][]byte
	for _, row := range rows {
		board = append(board, []byte(row))
	}
	return board
}

// bruteAnswers lists every path on the unpushed board, and then on each pushed one.
func bruteAnswers(rows []string, extra byte) []bruteAnswer {
	answers := brutePaths(toBytes(rows), "")
	height, width := len(rows), len(rows[0])
	for n := 2; n <= max(width, height); n += 2 {
		for _, side := range []string{"top", "bottom", "left", "right"} {
			board := toBytes(rows)
			var line []*byte
			name := "row"
			if side == "top" || side == "bottom" {
				name = "column"
				for r := 0; r < height && n <= width; r++ {
					line = append(line, &board[r][n-1])
				}
			} else {
				for c := 0; c < width && n <= height; c++ {
					line = append(line, &board[n-1][c])
				}
			}
			if side == "bottom" || side == "right" {
				slices.Reverse(line)
			}
			held := extra
			for _, cell := range line {
				*cell, held = held, *cell
			}
			if len(line) > 0 && held != 'P' && held != 'T' {
				answers = append(answers, brutePaths(board, fmt.Sprintf("%s %d from the %s", name, n, side))...)
			}
		}
	}
	return answers
}

func brutePaths(board [][]byte, push string) (answers []bruteAnswer) {
	var walk func(path []grid.Point)
	walk = func(path []grid.Point) {
		p := path[len(path)-1]
		if board[p.Row][p.Col] == 'T' {
			answers = append(answers, bruteAnswer{push, slices.Clone(path), brutePrint(board, path)})
			return
		}
		for _, m := range bruteMoves {
			q := grid.Point{Row: p.Row + m.row, Col: p.Col + m.col}
			if q.Row >= 0 && q.Row < len(board) && q.Col >= 0 && q.Col < len(board[0]) && !slices.Contains(path, q) &&
				strings.Contains(leftTowards[board[p.Row][p.Col]], m.out) && strings.Contains(enteredFrom[board[q.Row][q.Col]], m.in) {
				walk(append(path, q))
			}
		}
	}
	for r, row := range board {
		if c := slices.Index(row, 'P'); c >= 0 {
			walk([]grid.Point{{Row: r, Col: c}})
		}
	}
	return answers
}

func brutePrint(board [][]byte, path []grid.Point) string {
	var out []byte
	for r, row := range board {
		for c, tile := range row {
			if !slices.Contains(path, grid.Point{Row: r, Col: c}) {
				tile = '#'
			}
			out = append(out, tile)
		}
		out = append(out, '\n')
	}
	return string(out)
}

// brutePreferred returns the answer that the rulings prefer.
func brutePreferred(answers []bruteAnswer) bruteAnswer {
	best := answers[0]
	for _, a := range answers {
		if len(a.path) < len(best.path) && (a.push == "" || best.push != "") {
			best = a
		}
	}
	return best
}
