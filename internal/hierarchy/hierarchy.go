// Package hierarchy finds shortest paths in a directed graph that never changes.
// It knows nothing of grids.
//
// Nodes are taken out in rounds, the least connected first, and shortcuts keep the
// distances between the rest (a contraction hierarchy). The few that remain are the
// core, and a table holds the distance between every two of them.
//
//	core       c ======== f        Every shortest path has a twin that only goes up,
//	          / \        / \       crosses the core once at most, and then only goes down.
//	round 2  b   \      e   \      So a query searches up from both ends, and joins what it
//	        / \   \    / \   \     finds: at a node that both reach, or by the table.
//	round 1 a  .   .  .   .   g    Each edge carries its way, spelled in the caller's bytes.
package hierarchy

import (
	"bytes"
	"context"
	"math"
	"unsafe"
)

// None is the length of no path. Every path must be shorter.
const None = 1 << 61

// An Edge leads to a node, and has a length above 0.
type Edge struct {
	Length uint64
	To     int32
	// Once the edge is kept, way is where its way begins in the hierarchy's ways.
	// Until then it is one more than the node that a shortcut passes, or 0.
	way int32
}

// A Graph is what [Build] takes over.
type Graph struct {
	// Out holds the edges from each node, of which no two lead to the same node.
	Out [][]Edge
	// Spell appends the way along an edge, in bytes that are not 0.
	Spell func(way []byte, from, to int32) []byte
	// IsSymmetric says that every path is as long as the path back.
	IsSymmetric bool
}

// A Hierarchy never changes, so goroutines may share it, each with a [Search].
type Hierarchy struct {
	nodes []node
	edges []Edge
	ways  []byte // each ended by 0
	core
	isSymmetric bool
}

// A node has the edges that it had when it was taken out, which all join it to higher
// ones. Those out are from node[0] to node[1], and those in from there to node[2], reversed:
// they lead to where they come from. The core keeps its edges apart.
type node [3]int32

// The two sides of a node's edges, and the two halves of a search.
const (
	outward = iota
	inward
)

func (h *Hierarchy) edgesOf(v int32, side int) []Edge {
	starts := &h.nodes[v]
	return h.edges[starts[side&1]:starts[side&1+1]]
}

// wayAt returns the way that begins at a place.
func (h *Hierarchy) wayAt(start int32) []byte {
	way := h.ways[start:]
	return way[:bytes.IndexByte(way, 0)]
}

// A Budget limits [Build].
type Budget struct {
	Bytes int // kept, with one Search
	Work  int // in edges looked at
}

const (
	edgeBytes  = int(unsafe.Sizeof(Edge{}))
	nodeBytes  = int(unsafe.Sizeof(node{}) + 2*unsafe.Sizeof(visit{}))
	entryBytes = 8 + 4 // of the tables
)

// MaxEdges returns the most edges with which a graph of so many nodes stands a
// chance, as shortcuts and ways come to about as much again.
func (b Budget) MaxEdges(nodes int) int { return (b.Bytes - nodes*nodeBytes) / edgeBytes / 2 }

// Build returns nil if the budget is too small, and fails only if ctx ends. It tells
// progress the share that is done. The result does not depend on the number of processors.
// The hierarchy names the nodes anew, from the lowest up: node v of the graph is its ranks[v].
func Build(ctx context.Context, graph Graph, budget Budget, progress func(float64)) (h *Hierarchy, ranks []int32, err error) {
	const (
		entriesPerNode = 256 // at most, which keeps the cost of the tables in proportion
		contracting    = 0.8 // of the time
	)
	c, nodes := newContraction(graph), float64(len(graph.Out))
	for {
		spare := min(budget.Bytes, math.MaxInt32/2) - c.bytes()
		if c.work > budget.Work || spare < 0 {
			return nil, nil, nil
		}
		left, coreSize := float64(len(c.left)), math.Sqrt(min(float64(spare/entryBytes), entriesPerNode*nodes))
		if left > max(coreSize, 1) {
			progress(contracting * math.Log(nodes/left) / math.Log(nodes/max(coreSize, 1)))
		} else if !c.isSparse() && len(c.left)*len(c.left)*entryBytes+c.coreWayBytes() <= spare {
			break
		}
		if err := c.round(ctx, budget.Work-c.work); err != nil {
			return nil, nil, err
		}
	}
	if len(c.left)*c.edgesLeft > budget.Work {
		return nil, nil, nil
	}
	progress(contracting)
	h, err = c.finish(ctx)
	h.isSymmetric = graph.IsSymmetric
	return h, c.ranks, err
}
