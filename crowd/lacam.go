package crowd

import (
	"cmp"
	"context"
	"slices"
)

// A searcher finds a first plan by LaCAM (Okumura, 2023): a depth-first search in which a node
// is the places of all units. PIBT gives each node's first successor, which is nearly always
// good enough. If the search comes back to a node, it fixes the move of its first unit in every
// way, then those of its first two, and so on. So in the end it tries every successor.
type searcher struct {
	*stepper
	byDistance []unit // the usual order of priority
	seen       map[uint64]*node
	memory     int // the bytes left for nodes
}

// newSearcher gives priority to the units that have the furthest to go.
func newSearcher(s *stepper, memory int) *searcher {
	order := make([]unit, len(s.from))
	for u := range order {
		order[u] = unit(u)
	}
	slices.SortStableFunc(order, func(a, b unit) int { return cmp.Compare(s.distance(b, s.from[b]), s.distance(a, s.from[a])) })
	return &searcher{stepper: s, byDistance: order, memory: memory}
}

type node struct {
	cells    []cell
	order    []unit // by priority
	arrived  int    // how many are at their goals
	parent   *node
	sameHash *node
	// The next successor fixes the moves of so many units, and is this combination of those.
	fixed, combination int
}

// search returns the places of all units at each tick, from where they stand to their goals.
func (s *searcher) search(ctx context.Context, progress func(arrived, cost int)) ([][]cell, error) {
	const restartOdds = 1000 // a rare fresh start leads out of a part of the search that is going round in circles
	s.seen = map[uint64]*node{}
	root := s.visit(s.from, &node{order: s.byDistance})
	root.parent = nil
	mostArrived := 0
	for open := []*node{root}; len(open) > 0; {
		n := open[len(open)-1]
		if n.arrived > mostArrived && n.arrived < len(n.cells) {
			mostArrived = n.arrived
			progress(mostArrived, 0)
		}
		switch {
		case n.arrived == len(n.cells):
			return n.history(), nil
		case ctx.Err() != nil:
			return nil, outOfTime(ctx)
		case s.memory < 0:
			return nil, errMemory
		case n.fixed > len(n.order):
			open = open[:len(open)-1]
		case s.nextSuccessor(n):
			next := s.visit(s.to, n)
			if next.parent != n && s.random.Uint64()%restartOdds == 0 {
				next = root
			}
			if next != n && next.fixed <= len(next.order) {
				open, s.memory = append(open, next), s.memory-2*pointerSize
			}
		}
	}
	return nil, ErrNoPlan
}

const pointerSize = 8

// nextSuccessor chooses the moves of the next successor of n, and reports whether they go together.
func (s *searcher) nextSuccessor(n *node) bool {
	s.place(n.cells)
	ok, combinations := true, 1
	for _, u := range n.order[:n.fixed] {
		here, exits := n.cells[u], s.exits[n.cells[u]]
		moves := exits.count() + 1
		for range n.combination / combinations % moves {
			exits = exits.rest()
		}
		c := here
		if exits != 0 {
			c = s.beyond(here, exits)
		}
		ok, combinations = ok && s.distance(u, c) < unreachable && s.claim(u, c), combinations*moves
	}
	n.combination++
	if n.combination == combinations {
		n.fixed, n.combination = n.fixed+1, 0
	}
	for _, u := range n.order {
		if ok && s.to[u] == nowhere {
			ok = s.choose(u)
		}
	}
	if !ok { // a unit that could not leave may have taken a cell back from one that was fixed
		for _, c := range n.cells {
			s.claimed[c] = nobody
		}
	}
	return ok
}

// visit returns the node with the given cells, which is a new child of parent unless it was seen before.
func (s *searcher) visit(cells []cell, parent *node) *node {
	const fnvPrime, nodeSize = 1099511628211, 160 // with its entry in the map
	var hash uint64
	for _, c := range cells {
		hash = (hash ^ uint64(c)) * fnvPrime
	}
	for n := s.seen[hash]; n != nil; n = n.sameHash {
		if slices.Equal(n.cells, cells) {
			return n
		}
	}
	// The longer a unit has been away from its goal, the higher its priority.
	order := make([]unit, 0, len(cells))
	for _, u := range parent.order {
		if cells[u] != s.fields[u].goal {
			order = append(order, u)
		}
	}
	arrived := len(cells) - len(order)
	for _, u := range s.byDistance {
		if cells[u] == s.fields[u].goal {
			order = append(order, u)
		}
	}
	n := &node{cells: slices.Clone(cells), order: order, arrived: arrived, parent: parent, sameHash: s.seen[hash]}
	s.seen[hash], s.memory = n, s.memory-nodeSize-8*len(cells)
	return n
}

func (n *node) history() [][]cell {
	var ticks [][]cell
	for ; n != nil; n = n.parent {
		ticks = append(ticks, n.cells)
	}
	slices.Reverse(ticks)
	return ticks
}
