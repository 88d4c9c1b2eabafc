package dungeons

import (
	"errors"
	"io"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle/internal/cases"
	"github.com/clew/clew/text"
)

// The statement's limits.
const (
	leastSide = 3
	mostSide  = 19
	mostMaps  = 9
)

// Check returns each rule of the statement that p breaks, with its first places
// in the input. A legal puzzle breaks none. With anySize, the limits on the width, the
// height and the number of maps are waived.
func (p *Puzzle) Check(anySize bool) []*text.Error {
	var c checker
	for _, m := range p.maps {
		c.add(m)
	}
	return c.finish(&p.header, anySize)
}

// Check is [Puzzle.Check] for the maps that r has yet to read, which should be
// all of them. The error is that of [Reader.Read].
func (r *Reader) Check(anySize bool) ([]*text.Error, error) {
	var c checker
	for {
		m, err := r.Read()
		if errors.Is(err, io.EOF) {
			return c.finish(&r.header, anySize), nil
		} else if err != nil {
			return nil, err
		}
		c.add(m)
	}
}

// A checker takes the maps one at a time.
type checker struct {
	broken    cases.Violations
	first     *Map
	index     int // of the next map
	best      Walk
	bestIndex int
	ties      cases.Violations // with the best so far
}

func (c *checker) add(m *Map) {
	if c.first == nil {
		c.first = m
	}
	c.checkTreasure(m)
	c.checkWalls(m)
	switch walk := m.Walk(); {
	case walk.Beats(c.best):
		c.best, c.bestIndex, c.ties = walk, c.index, cases.Violations{}
	case walk.Outcome == Treasure && len(walk.Path) == len(c.best.Path):
		m.report(&c.ties, walk.End(),
			"map %d ties with map %d, at length %d; expected a single shortest map", c.index, c.bestIndex, len(walk.Path))
	}
	c.index++
}

func (c *checker) checkTreasure(m *Map) {
	second, n := m.nth(2, func(i int) bool { return m.tiles[i] == 'T' })
	if n == 0 {
		m.report(&c.broken, grid.Point{}, "map %d has no T; expected one on every map", c.index)
	} else if n > 1 {
		m.report(&c.broken, second, "map %d has %d T; expected one on every map", c.index, n)
	}
}

func (c *checker) checkWalls(m *Map) {
	cell, n := m.nth(1, func(i int) bool { return (m.tiles[i] == '#') != (c.first.tiles[i] == '#') })
	if n > 0 {
		m.report(&c.broken, cell, "map %d has %q where map 0 has %q; expected the same walls on every map (cells that differ: %d)",
			c.index, m.At(cell), c.first.At(cell), n)
	}
}

func (m *Map) report(broken *cases.Violations, cell grid.Point, format string, args ...any) {
	line, column := m.places.Of(cell)
	broken.Add(line, column, format, args...)
}

// nth returns the nth cell whose index matches, counting from 1, and how many match.
func (m *Map) nth(n int, matches func(index int) bool) (cell grid.Point, count int) {
	for i := range m.tiles {
		if !matches(i) {
			continue
		}
		count++
		if count == n {
			cell = m.cell(i)
		}
	}
	return cell, count
}

// cell is the inverse of index.
func (m *Map) cell(index int) grid.Point {
	return grid.Point{Row: index / m.width, Col: index % m.width}
}

func (c *checker) finish(h *header, anySize bool) []*text.Error {
	var broken []*text.Error
	limit := func(field, value, least, most int) {
		if !anySize && (value < least || value > most) || value == 0 {
			at := h.fields[field]
			broken = append(broken, text.Errorf(at.Line, at.Column, "the %s is %d; expected %d to %d", fieldName(field), value, least, most))
		}
	}
	limit(widthField, h.width, leastSide, mostSide)
	limit(heightField, h.height, leastSide, mostSide)
	limit(countField, h.count, 1, mostMaps)
	broken = append(append(broken, c.broken.Errors...), c.ties.Errors...)
	if h.trailingLine > 0 {
		broken = append(broken, text.Errorf(h.trailingLine, 1, "text after the last map; expected the end of the input"))
	}
	return broken
}
