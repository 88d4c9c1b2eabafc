package moving

import (
	"math/rand/v2"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle/internal/cases"
)

// A candidate is a puzzle that is being built around its answer.
type candidate struct {
	*Puzzle
	Answer
	rng    *rand.Rand
	decoys string
	spaced bool
	steps  []int32 // for each tile, its place on the path from 1, or 0 for a decoy
}

// choosePush picks a push whose line the path meets, and reports whether there is one.
func (c *candidate) choosePush() bool {
	for range 8 {
		cell := c.Path[c.rng.IntN(len(c.Path))]
		push := Push{From: grid.Dir(c.rng.IntN(4)), Index: cell.Row}
		if push.vertical() {
			push.Index = cell.Col
		}
		// The extra tile is never P or T.
		if entry := c.lineCell(push, 0); c.offers(push) && entry != c.Path[0] && entry != c.Path[len(c.Path)-1] {
			c.Push = &push
			return true
		}
	}
	return false
}

func (c *candidate) placePath() {
	c.steps = make([]int32, len(c.tiles)+1)
	for i, cell := range c.Path {
		c.steps[c.indexBefore(c.Push, cell)] = int32(i + 1)
	}
	for _, cell := range c.Path {
		c.randomize(c.indexBefore(c.Push, cell))
	}
}

func (c *candidate) placeDecoys() {
	for index, step := range c.steps {
		if step == 0 {
			c.randomize(index)
		}
	}
	if c.spaced {
		c.turnDecoysAway()
	}
}

func (c *candidate) randomize(index int) {
	choices := c.choices(index)
	c.put(index, choices[c.rng.IntN(len(choices))])
}

// choices returns the tiles that may lie at an index without breaking the path,
// each as often as it should turn up.
func (c *candidate) choices(index int) string {
	i := int(c.steps[index]) - 1
	switch i {
	case -1:
		return c.decoys
	case 0:
		return "P"
	case len(c.Path) - 1:
		return "T"
	}
	in, out := cases.Toward(c.Path[i-1], c.Path[i]), cases.Toward(c.Path[i], c.Path[i+1])
	fitting := [...]string{"||+^^", "||+vv", "--+<<", "--+>>"}[out]
	switch {
	case in != out:
		return fitting[2:]
	case c.spaced && i%2 == 1:
		return fitting[:1]
	}
	return fitting
}

// block changes one tile so that another answer loses a step that the path does
// not take. It reports false if no tile can do that.
func (c *candidate) block(other *Answer) bool {
	var index, found int
	var tile byte
	consider := func(s int, passes func(grid.Tile) bool) {
		for _, choice := range []byte(c.choices(s)) {
			if passes(Tile(choice)) {
				continue
			}
			found++
			if c.rng.IntN(found) == 0 {
				index, tile = s, choice
			}
		}
	}
	for i, cell := range other.Path[1:] {
		from, to := c.indexBefore(other.Push, other.Path[i]), c.indexBefore(other.Push, cell)
		if c.steps[from] > 0 && c.steps[to] == c.steps[from]+1 {
			continue
		}
		way := cases.Toward(other.Path[i], cell)
		consider(from, func(t grid.Tile) bool { return t.CanLeave(way) })
		consider(to, func(t grid.Tile) bool { return t.CanEnter(way.Opposite()) })
	}
	if found > 0 {
		c.put(index, tile)
	}
	return found > 0
}

// needsItsPush reports false if the board shows the path before the push as well.
func (c *candidate) needsItsPush() bool {
	if c.Push == nil {
		return true
	}
	for _, cell := range c.Path {
		if c.At(cell) != c.at(cell) {
			return true
		}
	}
	return false
}
