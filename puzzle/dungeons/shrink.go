package dungeons

import (
	"bytes"
	"iter"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle/internal/cases"
)

// Shrink yields simpler versions of p, for reducing a failing test case. The largest cuts come
// first: fewer maps, fewer rows and columns, shorter walks, and tiles blanked. Each is legal,
// except that it may exceed the size limits as far as p does. Repeated shrinking always ends.
func (p *Puzzle) Shrink() iter.Seq[*Puzzle] {
	legal := func(q *Puzzle) bool { return len(q.Check(true)) == 0 }
	return cases.Legal(legal, p.fewerMaps, p.cropped(false), p.cropped(true), p.blanked(false), p.shorterWalks, p.blanked(true), p.fewerWalls)
}

func (p *Puzzle) cloneMaps() []*Map {
	maps := make([]*Map, len(p.maps))
	for i, m := range p.maps {
		maps[i] = &Map{width: m.width, height: m.height, tiles: slices.Clone(m.tiles), start: m.start}
	}
	return maps
}

func (p *Puzzle) fewerMaps(yield func(*Puzzle) bool) {
	for from, to := range cases.Spans(len(p.maps)) {
		if to-from < len(p.maps) && !yield(assemble(slices.Delete(p.cloneMaps(), from, to))) {
			return
		}
	}
}

// cropped takes out rows or columns, at the edge or in the middle.
func (p *Puzzle) cropped(columns bool) iter.Seq[*Puzzle] {
	lines := p.height
	if columns {
		lines = p.width
	}
	return func(yield func(*Puzzle) bool) {
		for from, to := range cases.Spans(lines) {
			to = min(to, from+lines-leastSide)
			if to <= from || len(p.maps) == 0 {
				continue
			}
			maps := make([]*Map, len(p.maps))
			for i, m := range p.maps {
				maps[i] = m.without(columns, from, to)
			}
			if !yield(assemble(maps)) {
				return
			}
		}
	}
}

// without returns m less some rows or columns. A start in them moves to the
// nearest that stays, and a treasure in them to the last empty cell.
func (m *Map) without(columns bool, from, to int) *Map {
	cut := &Map{width: m.width, height: m.height, start: m.start}
	size, start := &cut.height, &cut.start.Row
	if columns {
		size, start = &cut.width, &cut.start.Col
	}
	*size -= to - from
	if *start >= from {
		*start = min(max(*start-(to-from), from), *size-1)
	}
	for i, tile := range m.tiles {
		line := i / m.width
		if columns {
			line = i % m.width
		}
		if line < from || line >= to {
			cut.tiles = append(cut.tiles, tile)
		}
	}
	if empty := bytes.LastIndexByte(cut.tiles, '.'); empty >= 0 && bytes.IndexByte(cut.tiles, 'T') < 0 {
		cut.tiles[empty] = 'T'
	}
	return cut
}

// blanked takes away arrows: those that a walk comes to, or the others.
func (p *Puzzle) blanked(walked bool) iter.Seq[*Puzzle] {
	return func(yield func(*Puzzle) bool) {
		type arrow struct{ onMap, index int }
		var arrows []arrow
		for i, m := range p.maps {
			onWalk := make([]bool, len(m.tiles))
			for _, cell := range m.Walk().Path {
				onWalk[m.index(cell)] = true
			}
			for index, tile := range m.tiles {
				if _, isArrow := Arrow(tile); isArrow && onWalk[index] == walked {
					arrows = append(arrows, arrow{i, index})
				}
			}
		}
		for from, to := range cases.Spans(len(arrows)) {
			maps := p.cloneMaps()
			for _, a := range arrows[from:to] {
				maps[a.onMap].tiles[a.index] = '.'
			}
			if !yield(assemble(maps)) {
				return
			}
		}
	}
}

// shorterWalks moves a treasure back along its walk, or the start on along one.
func (p *Puzzle) shorterWalks(yield func(*Puzzle) bool) {
	for i, m := range p.maps {
		path := m.Walk().Path
		for steps := len(path) - 1; steps > 0; steps /= 2 {
			if !yield(p.withTreasure(i, path[len(path)-1-steps:])) {
				return
			}
			if path[steps] != p.start && !yield(p.startingAt(path[steps])) {
				return
			}
		}
	}
}

// withTreasure moves one map's treasure to where a part of its walk begins, and blanks the rest of that part.
func (p *Puzzle) withTreasure(onMap int, part []grid.Point) *Puzzle {
	maps := p.cloneMaps()
	m := maps[onMap]
	m.tiles = bytes.ReplaceAll(m.tiles, []byte("T"), []byte("."))
	for _, cell := range part {
		m.blankArrow(cell)
	}
	m.tiles[m.index(part[0])] = 'T'
	return assemble(maps)
}

// startingAt moves the start, and blanks the arrows on the old one.
func (p *Puzzle) startingAt(start grid.Point) *Puzzle {
	maps := p.cloneMaps()
	for _, m := range maps {
		m.blankArrow(m.start)
		m.start = start
	}
	return assemble(maps)
}

func (m *Map) blankArrow(cell grid.Point) {
	if _, isArrow := Arrow(m.At(cell)); isArrow {
		m.tiles[m.index(cell)] = '.'
	}
}

func (p *Puzzle) fewerWalls(yield func(*Puzzle) bool) {
	var walls []int
	for index := range p.width * p.height {
		if len(p.maps) > 0 && p.maps[0].tiles[index] == '#' {
			walls = append(walls, index)
		}
	}
	for from, to := range cases.Spans(len(walls)) {
		maps := p.cloneMaps()
		for _, m := range maps {
			for _, index := range walls[from:to] {
				m.tiles[index] = '.'
			}
		}
		if !yield(assemble(maps)) {
			return
		}
	}
}
