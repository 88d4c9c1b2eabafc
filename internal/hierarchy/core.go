package hierarchy

import (
	"context"
	"slices"

	"github.com/clew/clew/internal/work"
)

// A core knows the shortest path between every two of its nodes, which it names by their places.
type core struct {
	coreStart int32 // the node at place 0
	coreSize  int
	links     []coreLink // its edges
	// For the path from i to j, at i*coreSize + j:
	lengths  []uint64
	lastLink []int32
}

type coreLink struct{ from, way int32 }

// row returns the part of a table that is about the paths from place i.
func row[E any](c *core, table []E, i int32) []E {
	return table[int(i)*c.coreSize:][:c.coreSize]
}

// finish makes the nodes that are left the core, and runs Dijkstra's search from each.
func (c *contraction) finish(ctx context.Context) (*Hierarchy, error) {
	c.coreStart, c.coreSize, c.links = int32(len(c.nodes)-len(c.left)), len(c.left), make([]coreLink, 0, c.edgesLeft)
	for i, v := range c.left {
		c.ranks[v] = c.coreStart + int32(i)
	}
	out := make([][]Edge, c.coreSize) // with places for nodes, and links for ways
	for i, v := range c.left {
		for _, e := range c.out[v] {
			out[i] = append(out[i], Edge{e.Length, c.ranks[e.To] - c.coreStart, int32(len(c.links))})
			c.links = append(c.links, coreLink{int32(i), c.keepWay(v, e)})
		}
	}
	h := &Hierarchy{nodes: make([]node, len(c.nodes)), edges: slices.Clone(c.edges), ways: slices.Clone(c.ways), core: c.core}
	for v, rank := range c.ranks {
		h.nodes[rank] = c.nodes[v]
	}
	for i, e := range h.edges {
		h.edges[i].To = c.ranks[e.To]
	}
	h.lengths, h.lastLink = slices.Repeat([]uint64{None}, len(out)*len(out)), make([]int32, len(out)*len(out))
	return h, work.Share(ctx, make([]heap, len(c.workers)), len(out), func(q *heap, i int) {
		lengths, lastLink := row(&h.core, h.lengths, int32(i)), row(&h.core, h.lastLink, int32(i))
		lengths[i] = 0
		for q.push(0, int32(i)); len(*q) > 0; {
			length, v := q.pop()
			if length > lengths[v] {
				continue
			}
			for _, e := range out[v] {
				if l := length + e.Length; l < lengths[e.To] {
					lengths[e.To], lastLink[e.To] = l, e.way
					q.push(l, e.To)
				}
			}
		}
	})
}
