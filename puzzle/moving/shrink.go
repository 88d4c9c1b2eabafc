package moving

import (
	"iter"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle/internal/cases"
)

// Shrink yields simpler versions of p, for reducing a failing test case. The largest cuts come
// first: tiles are blanked, P and T move closer, the path straightens, and the push is made
// beforehand. Each has the size of p, and is otherwise legal. Repeated shrinking always ends.
func (p *Puzzle) Shrink() iter.Seq[*Puzzle] {
	legal := func(q *Puzzle) bool { return q != nil && len(q.Check(true)) == 0 }
	return func(yield func(*Puzzle) bool) {
		if a, err := p.Solve(); err == nil {
			cases.Legal(legal, p.blanked(a), p.shortened(a), p.straightened(a), p.prepushed(a))(yield)
		}
	}
}

func (p *Puzzle) clone() *Puzzle {
	q := blank(p.width, p.height)
	for index := range len(p.tiles) + 1 {
		q.put(index, p.tile(index))
	}
	return q
}

// blanked turns decoys into walls.
func (p *Puzzle) blanked(a *Answer) iter.Seq[*Puzzle] {
	onPath := make([]bool, len(p.tiles)+1)
	for _, cell := range a.Path {
		onPath[p.indexBefore(a.Push, cell)] = true
	}
	var decoys []int
	for index, used := range onPath {
		if !used && p.tile(index) != '#' {
			decoys = append(decoys, index)
		}
	}
	return func(yield func(*Puzzle) bool) {
		for from, to := range cases.Spans(len(decoys)) {
			q := p.clone()
			for _, index := range decoys[from:to] {
				q.put(index, '#')
			}
			if !yield(q) {
				return
			}
		}
	}
}

// shortened keeps a part of the path: any short one, or all but one end.
func (p *Puzzle) shortened(a *Answer) iter.Seq[*Puzzle] {
	return func(yield func(*Puzzle) bool) {
		n := len(a.Path)
		for length := 2; length <= min(4, n-1); length++ {
			for first := range n - length + 1 {
				if !yield(p.withPath(a, a.Path[first:first+length])) {
					return
				}
			}
		}
		for cut := n / 2; cut > 0 && n-cut >= 2; cut /= 2 {
			if !yield(p.withPath(a, a.Path[cut:])) || !yield(p.withPath(a, a.Path[:n-cut])) {
				return
			}
		}
	}
}

// straightened replaces a winding stretch of the path with the direct way.
func (p *Puzzle) straightened(a *Answer) iter.Seq[*Puzzle] {
	return func(yield func(*Puzzle) bool) {
		for steps := len(a.Path) - 1; steps >= 3; steps = min(steps*3/4+1, steps-1) {
			for from := 0; from+steps < len(a.Path); from += (steps + 3) / 4 {
				first, last := a.Path[from], a.Path[from+steps]
				for _, corner := range [...]grid.Point{{Row: first.Row, Col: last.Col}, {Row: last.Row, Col: first.Col}} {
					path := slices.Concat(a.Path[:from], line(first, corner), line(corner, last), a.Path[from+steps:])
					if len(path) < len(a.Path) && !yield(p.withPath(a, path)) {
						return
					}
				}
			}
		}
	}
}

// line returns the cells from one up to another in the same row or column, which is left out.
func line(from, to grid.Point) (cells []grid.Point) {
	for ; from != to; from = from.Step(cases.Toward(from, to)) {
		cells = append(cells, from)
	}
	return cells
}

// withPath walls up the path of a and lays another, keeping each tile that still
// fits. It returns nil if P or T would have to be the extra tile.
func (p *Puzzle) withPath(a *Answer, path []grid.Point) *Puzzle {
	start, treasure := p.indexBefore(a.Push, path[0]), p.indexBefore(a.Push, path[len(path)-1])
	if max(start, treasure) == len(p.tiles) {
		return nil
	}
	q := p.clone()
	for _, cell := range a.Path {
		q.put(p.indexBefore(a.Push, cell), '#')
	}
	for i := 1; i < len(path)-1; i++ {
		in, out := cases.Toward(path[i], path[i-1]), cases.Toward(path[i], path[i+1])
		tile := a.at(path[i])
		if !Tile(tile).CanEnter(in) || !Tile(tile).CanLeave(out) || tile == 'P' || tile == 'T' {
			tile = cases.Arrow(out)
		}
		q.put(p.indexBefore(a.Push, path[i]), tile)
	}
	q.put(start, 'P')
	q.put(treasure, 'T')
	return q
}

// prepushed makes the push, and leaves a wall as the extra tile.
func (p *Puzzle) prepushed(a *Answer) iter.Seq[*Puzzle] {
	return func(yield func(*Puzzle) bool) {
		if a.Push == nil {
			return
		}
		q := blank(p.width, p.height)
		for index := range p.tiles {
			q.put(index, a.at(p.cell(index)))
		}
		yield(q)
	}
}
