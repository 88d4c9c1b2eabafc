package rooms

import (
	"bytes"
	"iter"
	"slices"

	"github.com/clew/clew/puzzle/internal/cases"
)

// Shrink yields simpler versions of p, for reducing a failing test case. The largest cuts come
// first: fewer mazes, fewer rooms, fewer doors and plainer text. Each is legal, except that it
// may exceed the size limits as far as p does. Repeated shrinking always ends.
func (p *Puzzle) Shrink() iter.Seq[*Puzzle] {
	return func(yield func(*Puzzle) bool) {
		if len(p.Check(true)) > 0 {
			return
		}
		for from, to := range cases.Spans(len(p.mazes)) {
			if to-from < len(p.mazes) && !yield(assemble(slices.Concat(p.mazes[:from], p.mazes[to:]))) {
				return
			}
		}
		for i, m := range p.mazes {
			for simpler := range m.plan().simpler() {
				mazes := slices.Clone(p.mazes)
				mazes[i] = simpler.draw()
				if !bytes.Equal(mazes[i].text, m.text) && !yield(assemble(mazes)) {
					return
				}
			}
		}
	}
}

func (p plan) simpler() iter.Seq[plan] {
	hasRooms := func(q plan) bool { return len(q.rooms) > 0 }
	return cases.Legal(hasRooms,
		p.cropped(func(r *room) *int { return &r.Row }), p.cropped(func(r *room) *int { return &r.Col }),
		p.fewerRooms, p.fewerDoors, p.plainer)
}

// cropped takes out rows or columns of the lattice, and closes the gap.
func (p plan) cropped(line func(*room) *int) iter.Seq[plan] {
	lines := 0
	for i := range p.rooms {
		lines = max(lines, *line(&p.rooms[i])+1)
	}
	return func(yield func(plan) bool) {
		for from, to := range cases.Spans(lines) {
			q := plan{style: p.style}
			for _, r := range p.rooms {
				starred := r.Point == p.star
				if at := line(&r); *at >= to {
					*at -= to - from
				} else if *at >= from {
					continue
				}
				q.rooms = append(q.rooms, r)
				if starred {
					q.star = r.Point
				}
			}
			if !yield(q) {
				return
			}
		}
	}
}

func (p plan) fewerRooms(yield func(plan) bool) {
	for from, to := range cases.Spans(len(p.rooms)) {
		if !yield(plan{slices.Concat(p.rooms[:from], p.rooms[to:]), p.star, p.style}) {
			return
		}
	}
}

func (p plan) fewerDoors(yield func(plan) bool) {
	for from, to := range cases.Spans(2 * len(p.rooms)) {
		q := plan{slices.Clone(p.rooms), p.star, p.style}
		for door := from; door < to; door++ {
			if r := &q.rooms[door/2]; door%2 == 0 {
				r.doorRight = false
			} else {
				r.doorDown = false
			}
		}
		if !yield(q) {
			return
		}
	}
}

func (p plan) plainer(yield func(plan) bool) {
	styles := slices.Repeat([]style{p.style}, 5)
	styles[0].padTo = 0
	styles[1].indent = 0
	styles[2].separator = plainSeparator
	styles[3].blankEnd = false
	if p.wall < 0x80 { // blocks were asked for, and a program may rely on them
		styles[4].wall = plainWall
	}
	for _, s := range styles {
		if !yield(plan{p.rooms, p.star, s}) {
			return
		}
	}
}
