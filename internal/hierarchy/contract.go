package hierarchy

// A round takes out nodes of which no two are neighbours. Each node that stays then
// mends its own edges, so all can do so at once:
//
//	u -> v -> w   becomes   u ------> w      unless a way through nodes that stay,
//	                                         u -> x -> w, is as short

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"github.com/clew/clew/internal/work"
)

// A contraction is a hierarchy in the making.
type contraction struct {
	Hierarchy
	spell     func(way []byte, from, to int32) []byte
	out       [][]Edge // by node: its edges to the nodes that are left, shortest first
	ranks     []int32  // by node, once it is taken out
	left      []int32
	edgesLeft int
	states    []nodeState
	work      int
	workers   []worker
	order     []uint64
	changed   []int32
	mended    [][]Edge // by place in changed
}

type nodeState struct {
	in      int32 // how many edges come in
	depth   int16 // the longest chain of nodes taken out below it
	leaving bool
	staying bool // it is the neighbour of a node that is leaving
}

// A worker is the scratch space of one goroutine.
type worker struct {
	places []int32 // by node: one more than its place in the list at hand, or 0
	list   []Edge
	around []uint64 // by place: the shortest way there that is not the edge itself
	work   int
}

func (c *contraction) placesOf(w *worker) []int32 {
	if w.places == nil {
		w.places = make([]int32, len(c.nodes))
	}
	return w.places
}

func newContraction(graph Graph) *contraction {
	c := &contraction{spell: graph.Spell, out: graph.Out, workers: make([]worker, runtime.GOMAXPROCS(0))}
	c.nodes, c.ranks, c.states = make([]node, len(c.out)), make([]int32, len(c.out)), make([]nodeState, len(c.out))
	for v, edges := range c.out {
		c.left = append(c.left, int32(v))
		sortByLength(edges)
	}
	c.countEdges()
	return c
}

func sortByLength(edges []Edge) {
	slices.SortFunc(edges, func(a, b Edge) int { return cmp.Compare(a.Length, b.Length) })
}

func (c *contraction) countEdges() {
	for _, v := range c.left {
		s := &c.states[v]
		s.in, s.staying = 0, false
	}
	c.edgesLeft = 0
	for _, v := range c.left {
		c.edgesLeft += len(c.out[v])
		for _, e := range c.out[v] {
			c.states[e.To].in++
		}
	}
}

// isSparse reports whether another round would cost next to nothing, as in a maze.
func (c *contraction) isSparse() bool { return len(c.left) > 64 && c.edgesLeft < 3*len(c.left) }

// round takes out some nodes. If that would take more than so much work, it only counts the work.
func (c *contraction) round(ctx context.Context, maxWork int) error {
	leaving := c.choose()
	c.changed = c.changed[:0]
	for _, u := range c.left {
		before := c.work
		for _, e := range c.out[u] {
			if c.states[e.To].leaving {
				c.work += 1 + len(c.out[e.To])
			}
		}
		maxWork -= c.work - before
		if c.work > before {
			c.changed = append(c.changed, u)
		}
	}
	c.work += c.edgesLeft
	if maxWork < 0 {
		return nil
	}
	c.keep(leaving, c.changed)
	if err := work.Share(ctx, c.workers, len(c.changed), func(w *worker, i int) { c.addShortcuts(w, c.changed[i]) }); err != nil {
		return err
	}
	c.mended = slices.Grow(c.mended[:0], len(c.changed))[:len(c.changed)]
	if err := work.Share(ctx, c.workers, len(c.changed), func(w *worker, i int) { c.mended[i] = c.needed(w, c.changed[i]) }); err != nil {
		return err
	}
	for i, u := range c.changed {
		c.out[u] = c.mended[i]
	}
	for _, v := range leaving {
		c.out[v] = nil
	}
	for i := range c.workers {
		c.work, c.workers[i].work = c.work+c.workers[i].work, 0
	}
	c.left = slices.DeleteFunc(c.left, func(v int32) bool { return c.states[v].leaving })
	c.countEdges()
	return nil
}

// choose marks and returns the nodes to take out: those of the less important
// part that have no chosen neighbour.
func (c *contraction) choose() []int32 {
	c.order = c.order[:0]
	for _, v := range c.left {
		c.order = append(c.order, min(c.importance(v), 1<<31)<<32|uint64(v))
	}
	slices.Sort(c.order)
	isLeaving := func(e Edge) bool { return c.states[e.To].leaving }
	var leaving []int32
	for _, key := range c.order[:len(c.order)*2/5+1] {
		v := int32(uint32(key))
		if c.states[v].staying || slices.ContainsFunc(c.out[v], isLeaving) {
			continue
		}
		c.states[v].leaving, leaving = true, append(leaving, v)
		for _, e := range c.out[v] {
			c.states[e.To].staying = true
		}
	}
	slices.Sort(leaving)
	return leaving
}

// importance guesses how many shortcuts it would take to replace v. Its depth
// spreads the choice evenly, which keeps the upward searches of a query short.
func (c *contraction) importance(v int32) uint64 {
	s := c.states[v]
	in, out := uint64(s.in), uint64(len(c.out[v]))
	return 4*in*out/(in+out+1) + uint64(s.depth)
}

// keep gives the leaving nodes the next ranks and stores their edges. Those that come in are from sources.
func (c *contraction) keep(leaving, sources []int32) {
	for i, v := range leaving {
		start := int32(len(c.edges))
		for _, e := range c.out[v] {
			c.edges = append(c.edges, Edge{e.Length, e.To, c.keepWay(v, e)})
		}
		middle := int32(len(c.edges))
		c.edges = append(c.edges, make([]Edge, c.states[v].in)...)
		c.nodes[v], c.ranks[v] = node{start, middle, middle}, int32(len(c.nodes)-len(c.left)+i)
	}
	for _, u := range sources {
		for _, e := range c.out[u] {
			if s := c.states[e.To]; s.leaving {
				end := &c.nodes[e.To][2]
				c.edges[*end] = Edge{e.Length, u, c.keepWay(u, e)}
				*end++
				c.states[u].depth = max(c.states[u].depth, s.depth+1)
			}
		}
	}
}

// keepWay spells an edge that is not yet kept, and returns where its way begins.
func (c *contraction) keepWay(from int32, e Edge) int32 {
	start := len(c.ways)
	if e.way == 0 {
		c.ways = c.spell(c.ways, from, e.To)
	} else {
		c.ways = append(append(c.ways, c.wayBetween(e.way-1, inward, from)...), c.wayBetween(e.way-1, outward, e.To)...)
	}
	c.ways = append(c.ways, 0)
	return int32(start)
}

// wayBetween returns the way of the edge between a node that was taken out and a higher one.
func (c *contraction) wayBetween(v int32, side int, higher int32) []byte {
	edges := c.edgesOf(v, side)
	return c.wayAt(edges[slices.IndexFunc(edges, func(e Edge) bool { return e.To == higher })].way)
}

// bytes returns the size of the hierarchy with the edges that are left, but not their ways.
func (c *contraction) bytes() int {
	return len(c.nodes)*nodeBytes + (len(c.edges)+c.edgesLeft)*edgeBytes + len(c.ways)
}

// coreWayBytes returns the size of the ways of the edges that are left.
func (c *contraction) coreWayBytes() (n int) {
	for _, v := range c.left {
		for _, e := range c.out[v] {
			start := int(c.keepWay(v, e))
			n, c.ways = n+len(c.ways)-start, c.ways[:start]
		}
	}
	c.work += n + c.edgesLeft*c.edgesLeft/(len(c.left)+1)
	return n
}

// addShortcuts replaces each edge from u to a leaving node by edges to where that leads.
func (c *contraction) addShortcuts(w *worker, u int32) {
	list, places := w.list[:0], c.placesOf(w)
	offer := func(e Edge) {
		if at := places[e.To]; at == 0 {
			list = append(list, e)
			places[e.To] = int32(len(list))
		} else if e.Length < list[at-1].Length {
			list[at-1] = e
		}
	}
	for _, e := range c.out[u] {
		if !c.states[e.To].leaving {
			offer(e)
			continue
		}
		for _, next := range c.out[e.To] {
			if next.To != u {
				offer(Edge{e.Length + next.Length, next.To, e.To + 1})
			}
		}
	}
	for _, e := range list {
		places[e.To] = 0
	}
	sortByLength(list)
	c.out[u], w.list = append(c.out[u][:0], list...), list
}

// needed returns the edges of u but those that a way through its other neighbours
// matches. Each edge of such a way is shorter than the one that it matches, so all
// nodes may drop theirs at once. The edges of u are left as they are.
func (c *contraction) needed(w *worker, u int32) []Edge {
	edges, places := c.out[u], c.placesOf(w)
	if len(edges) < 2 {
		return edges
	}
	around, list := w.around[:0], w.list[:0]
	around = append(around, None) // place 0 takes whatever is no neighbour
	for i, e := range edges {
		places[e.To], around = int32(i+1), append(around, None)
	}
	longest := edges[len(edges)-1].Length
	for i, e := range edges {
		sofar := min(e.Length, around[i+1])
		if e.Length < around[i+1] {
			list = append(list, e)
		}
		for _, next := range c.out[e.To] {
			if sofar+next.Length > longest {
				break
			}
			at := places[next.To]
			around[at] = min(around[at], sofar+next.Length)
		}
		w.work += len(c.out[e.To])
	}
	for _, e := range edges {
		places[e.To] = 0
	}
	w.around, w.list = around, list
	if len(list) == len(edges) {
		return edges
	}
	return slices.Clone(list)
}
