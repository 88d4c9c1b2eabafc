package exercise

import (
	"bytes"
	"iter"
	"slices"

	"github.com/clew/clew/grid"
)

// Shrink yields mazes with fewer rows and columns, then with a shorter path, and then with fewer walls.
func (p puzzle) Shrink() iter.Seq[puzzle] {
	return func(yield func(puzzle) bool) {
		for _, cuts := range []iter.Seq[puzzle]{p.cropped, p.shorterPaths, p.fewerWalls} {
			for smaller := range cuts {
				if !yield(smaller) {
					return
				}
			}
		}
	}
}

// halvings yields the runs [from, to) of n things: halves, then quarters, and so on down to each thing alone.
func halvings(n int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for size := (n + 1) / 2; size > 0; size /= 2 {
			for from := 0; from < n; from += size {
				if !yield(from, min(from+size, n)) {
					return
				}
			}
		}
	}
}

// cropped takes out rows, columns or both, but never the start or the goal.
func (p puzzle) cropped(yield func(puzzle) bool) {
	for from, to := range halvings(max(p.height, p.width)) {
		isCut := func(line int) bool { return from <= line && line < to }
		for _, cut := range []struct{ rows, columns bool }{{true, true}, {true, false}, {false, true}} {
			var smaller puzzle
			for row := range p.height {
				if cut.rows && isCut(row) {
					continue
				}
				smaller.height++
				for col := range p.width {
					if !cut.columns || !isCut(col) {
						smaller.cells = append(smaller.cells, p.at(grid.Point{Row: row, Col: col}))
					}
				}
			}
			if len(smaller.cells) == len(p.cells) || !slices.Contains(smaller.cells, start) || !slices.Contains(smaller.cells, goal) {
				continue
			}
			smaller.width = len(smaller.cells) / smaller.height
			if !yield(smaller) {
				return
			}
		}
	}
}

// shorterPaths moves the start or the goal along the path.
func (p puzzle) shorterPaths(yield func(puzzle) bool) {
	path := p.shortestPath()
	for steps := (len(path) - 1) / 2; steps > 0; steps /= 2 {
		if !yield(p.moved(start, path[steps])) || !yield(p.moved(goal, path[len(path)-1-steps])) {
			return
		}
	}
}

func (p puzzle) moved(end byte, to grid.Point) puzzle {
	p.cells = bytes.ReplaceAll(p.cells, []byte{end}, []byte{floor})
	p.cells[p.index(to)] = end
	return p
}

func (p puzzle) fewerWalls(yield func(puzzle) bool) {
	for from, to := range halvings(len(p.cells)) {
		cleared := bytes.ReplaceAll(p.cells[from:to], []byte{wall}, []byte{floor})
		if !bytes.Equal(cleared, p.cells[from:to]) && !yield(puzzle{p.height, p.width, slices.Concat(p.cells[:from], cleared, p.cells[to:])}) {
			return
		}
	}
}
