package moving

import (
	"context"
	"math"
	"slices"

	"github.com/clew/clew/grid"
)

// A sweep finds the cheapest path after each of many parallel pushes, without
// searching the whole board for each.
//
// A push leaves both sides of its line as they were, and all that matters of a
// side is the cost of going between P, T and the cells that face the line:
//
//	P - - - a | e - - +
//	+ - - - b | f - - +       P -4→ a      e ←7→ f
//	+ - - - c | g - - T       b ←9→ c      g -3→ T
//
// So a side is kept as a graph of about that many nodes. To move on by a line,
// it adds that line's cells and removes the nodes that they cover. A push then
// costs one search of two small graphs and a line.
type sweep struct {
	ctx      context.Context
	puzzle   *Puzzle
	legend   legend
	stepCost stepCost
	// Lines follow each other towards forwards, and run towards along.
	forwards, along grid.Dir
	length          int // of a line

	search    graphSearch
	allowance int // how much work it may have done by now
	perLine   int // what each line adds to that
	joined    graph
	line      []placedTile // memory for the next
}

const noNode = -1

// A placedTile is a tile at a cell, and its node. A wall has noNode.
type placedTile struct {
	cell grid.Point
	tile byte
	node int32
}

// A stepCost gives the cost, 0 or 1, of a step that both tiles allow.
type stepCost func(from, to *placedTile) int32

func free(_, _ *placedTile) int32 { return 0 }

func oneEach(_, _ *placedTile) int32 { return 1 }

// A part is the lines from one edge of the board up to some line.
type part struct {
	graph
	growth grid.Dir     // the side on which it takes more lines
	next   int          // the line that it would take
	front  []placedTile // the last that it took
	inner  []int32      // the nodes behind the front, oldest first
}

func (pt *part) copyFrom(other *part) {
	pt.reset()
	pt.addCopy(&other.graph)
	pt.growth, pt.next = other.growth, other.next
	pt.front, pt.inner = append(pt.front[:0], other.front...), append(pt.inner[:0], other.inner...)
}

// sweepBoard raises the least of each trial to the least cost from P to T after
// it, and returns the work that took. The trials must be parallel, and in order.
//
// On a wide board that is open but for scattered walls, the graphs grow dense. It
// then gives up, before its work comes to that of a search for each push.
func sweepBoard(ctx context.Context, p *Puzzle, trials []trial, cost stepCost) int {
	s := &sweep{ctx: ctx, puzzle: p, legend: newLegend(), stepCost: cost, forwards: grid.Down, along: grid.Right, length: p.width}
	lines := p.height
	if trials[0].push().vertical() {
		s.forwards, s.along, s.length, lines = grid.Right, grid.Down, p.height, p.width
	}
	s.perLine = s.length * (100 + len(trials)/16)
	s.run(trials,
		part{graph: graph{solved: noPath}, growth: s.forwards},
		part{graph: graph{solved: noPath}, growth: s.forwards.Opposite(), next: lines - 1})
	return s.search.work
}

// run grows the parts on both sides of each trial's line. The far ones come in
// the opposite order to that in which they are needed. To save memory, one is
// kept for each batch of trials, and the rest are made again from it.
func (s *sweep) run(trials []trial, near, far part) {
	batches := slices.Collect(slices.Chunk(trials, int(math.Sqrt(float64(len(trials))))))
	kept, fars := make([]part, len(batches)), make([]part, len(batches[0]))
	for i, batch := range slices.Backward(batches) {
		if !s.grow(&far, batch[len(batch)-1]) {
			return
		}
		kept[i].copyFrom(&far)
	}
	for i, batch := range batches {
		far.copyFrom(&kept[i])
		for j, t := range slices.Backward(batch) {
			if !s.grow(&far, t) {
				return
			}
			fars[j].copyFrom(&far)
		}
		for j, t := range batch {
			if !s.grow(&near, t) {
				return
			}
			batch[j].least = max(t.least, s.leastCost(&near, t.push(), &fars[j]))
		}
	}
}

// grow adds lines to a part until it faces that of t. It reports false if the sweep gives up.
func (s *sweep) grow(pt *part, t trial) bool {
	for pt.next != int(t.index) {
		s.allowance += s.perLine
		line := s.addLine(&pt.graph, pt, nil)
		for i, covered := range pt.front {
			if covered.node != noNode && covered.node != line[i].node {
				pt.inner = append(pt.inner, covered.node)
			}
		}
		s.reduce(pt)
		if s.isPastAllowance() || s.ctx.Err() != nil {
			return false
		}
		pt.front, s.line = line, pt.front
		if pt.growth == s.forwards {
			pt.next++
		} else {
			pt.next--
		}
	}
	return true
}

func (s *sweep) isPastAllowance() bool { return s.search.work > s.allowance }

// reduce removes the inner nodes with few ways through them. A junction of many
// stays, since those ways would all become edges, unless there are too many such.
func (s *sweep) reduce(pt *part) {
	for maxWays := 3 * 3; ; maxWays *= 2 {
		s.search.work += len(pt.inner)
		pt.inner = slices.DeleteFunc(pt.inner, func(v int32) bool {
			if n := &pt.nodes[v]; len(n.in)*len(n.out) > maxWays || s.isPastAllowance() {
				return false
			}
			s.search.remove(&pt.graph, v)
			return true
		})
		if len(pt.inner) <= 2*s.length || s.isPastAllowance() {
			return
		}
	}
}

func (s *sweep) leastCost(near *part, push Push, far *part) int32 {
	g := &s.joined
	g.reset()
	g.addCopy(&near.graph)
	offset := g.addCopy(&far.graph)
	s.line = s.addLine(g, near, &push)
	for i, t := range far.front {
		t.node += offset
		s.connect(g, &t, &s.line[i], far.growth)
	}
	return s.search.leastCost(g)
}

// addLine adds the next line of a part, after a push unless that is nil, to g,
// which holds that part. It returns the line in the memory of s.line.
func (s *sweep) addLine(g *graph, pt *part, push *Push) []placedTile {
	p, cell := s.puzzle, grid.Point{Row: pt.next}
	if s.along == grid.Down {
		cell = grid.Point{Col: pt.next}
	}
	s.search.work += s.length
	line := slices.Grow(s.line[:0], s.length)[:s.length]
	for i := range line {
		t := &line[i]
		*t, cell = placedTile{cell, p.tile(p.indexBefore(push, cell)), noNode}, cell.Step(s.along)
		switch {
		case t.tile == '#':
			continue
		case len(pt.front) == 0:
			t.node = g.addNode()
		case s.cost(&pt.front[i], t, pt.growth) == 0 && s.cost(t, &pt.front[i], pt.growth.Opposite()) == 0:
			t.node = pt.front[i].node // free both ways, so one node serves both cells
		default:
			t.node = g.addNode()
			s.connect(g, &pt.front[i], t, pt.growth)
		}
		switch t.tile {
		case 'P':
			g.nodes[t.node].fromStart = 0
		case 'T':
			g.nodes[t.node].toTreasure = 0
		}
		if i > 0 {
			s.connect(g, &line[i-1], t, s.along)
		}
	}
	return line
}

// connect adds the steps between a and its neighbour b, which lies towards d.
func (s *sweep) connect(g *graph, a, b *placedTile, d grid.Dir) {
	if cost := s.cost(a, b, d); cost != noPath {
		g.addEdge(a.node, b.node, cost)
	}
	if cost := s.cost(b, a, d.Opposite()); cost != noPath {
		g.addEdge(b.node, a.node, cost)
	}
}

func (s *sweep) cost(from, to *placedTile, d grid.Dir) int32 {
	if !s.legend.allows(from.tile, d, to.tile) {
		return noPath
	}
	return s.stepCost(from, to)
}
