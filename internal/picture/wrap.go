package picture

import (
	"iter"

	"github.com/clew/clew/grid"
)

// threadParts yields p once for each part of its thread. The thread of a panel that Wraps
// is cut wherever it crosses an edge: one part ends just off the board, and the next begins so.
func (p Panel) threadParts() iter.Seq[Panel] {
	return func(yield func(Panel) bool) {
		if !p.Wraps || len(p.Thread) == 0 {
			yield(p)
			return
		}
		part := p
		part.Thread, part.Ending = []grid.Point{p.wrapped(p.Thread[0])}, Arrived
		for i, at := range p.Thread[1:] {
			by := at.Sub(p.Thread[i])
			next := part.Thread[len(part.Thread)-1].Add(by)
			part.Thread = append(part.Thread, next)
			if p.contains(next) {
				continue
			}
			if !yield(part) {
				return
			}
			part.Thread = []grid.Point{p.wrapped(next).Sub(by), p.wrapped(next)}
		}
		part.Ending = p.Ending
		yield(part)
	}
}

// wrapped returns the cell that stands for a place of the thread.
func (p Panel) wrapped(at grid.Point) grid.Point {
	if p.Wraps {
		return at.Mod(p.Width, p.Height)
	}
	return at
}
