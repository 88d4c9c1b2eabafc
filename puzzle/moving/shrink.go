package moving

import (
	"iter"

	"github.com/clew/clew/internal/shrink"
)

// Shrink yields puzzles that are simpler than p, the boldest cuts first: tiles
// are blanked, P and T move closer, and the push is made beforehand. Each is
// legal but for its size, which is that of p. Repeated shrinking comes to an end.
func (p *Puzzle) Shrink() iter.Seq[*Puzzle] {
	legal := func(q *Puzzle) bool { return len(q.Check(true)) == 0 }
	return func(yield func(*Puzzle) bool) {
		if a, err := p.Solve(); err == nil {
			shrink.Legal(legal, p.blanked(a), p.shortened(a), p.prepushed(a))(yield)
		}
	}
}

func (p *Puzzle) clone() *Puzzle {
	q := blank(p.width, p.height)
	for slot := range len(p.tiles) + 1 {
		q.put(slot, p.tile(slot))
	}
	return q
}

// blanked turns decoys into walls.
func (p *Puzzle) blanked(a *Answer) iter.Seq[*Puzzle] {
	onPath := make([]bool, len(p.tiles)+1)
	for _, cell := range a.Path {
		onPath[p.slot(a.Push, cell)] = true
	}
	var decoys []int
	for slot, used := range onPath {
		if !used && p.tile(slot) != '#' {
			decoys = append(decoys, slot)
		}
	}
	return func(yield func(*Puzzle) bool) {
		for from, to := range shrink.Spans(len(decoys)) {
			q := p.clone()
			for _, slot := range decoys[from:to] {
				q.put(slot, '#')
			}
			if !yield(q) {
				return
			}
		}
	}
}

// shortened keeps a part of the path, with P and T at its ends and walls for the rest.
func (p *Puzzle) shortened(a *Answer) iter.Seq[*Puzzle] {
	return func(yield func(*Puzzle) bool) {
		for length := 2; length < len(a.Path); length++ {
			for first := 0; first+length <= len(a.Path); first++ {
				start, treasure := p.slot(a.Push, a.Path[first]), p.slot(a.Push, a.Path[first+length-1])
				if max(start, treasure) == len(p.tiles) {
					continue
				}
				q := p.clone()
				for i, cell := range a.Path {
					if i < first || i >= first+length {
						q.put(p.slot(a.Push, cell), '#')
					}
				}
				q.put(start, 'P')
				q.put(treasure, 'T')
				if !yield(q) {
					return
				}
			}
		}
	}
}

// prepushed makes the push, and leaves a wall as the extra tile.
func (p *Puzzle) prepushed(a *Answer) iter.Seq[*Puzzle] {
	return func(yield func(*Puzzle) bool) {
		if a.Push == nil {
			return
		}
		q := blank(p.width, p.height)
		for slot := range p.tiles {
			q.put(slot, a.at(p.cell(slot)))
		}
		yield(q)
	}
}
