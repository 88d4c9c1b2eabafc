package hierarchy

import "slices"

// A Search answers one query at a time, and allocates nothing once it is warm.
type Search struct {
	h      *Hierarchy
	halves [2]half  // outward from the starts, and inward to the goals
	tops   [2]int32 // where the best path stops going up, and starts going down
	ways   []int32  // where those of the best path begin
	// Work counts the edges and the entries of the table that were looked at.
	Work int
}

// A half is one of the two upward searches of a query.
type half struct {
	visits  []visit // by node
	queue   nodeSet
	below   []int32 // the nodes that it reached below the core
	entries []entry // and in the core
}

type visit struct {
	length uint64 // None if the node is not reached
	back   back
}

// A back holds the node before, or ^tag at an end, and the way of the edge from there.
// It is one word so that it can be chosen without a branch.
type back uint64

func backTo(from, way int32) back { return back(uint32(from))<<32 | back(uint32(way)) }
func (b back) from() int32        { return int32(b >> 32) }
func (b back) way() int32         { return int32(b) }

type entry struct {
	length uint64
	least  uint64 // no path through it is shorter
	place  int32  // in the core
}

// NewSearch returns a search of h.
func (h *Hierarchy) NewSearch() *Search {
	s := &Search{h: h}
	for side := range s.halves {
		s.halves[side] = half{visits: slices.Repeat([]visit{{length: None}}, len(h.nodes)), queue: newNodeSet(len(h.nodes))}
	}
	return s
}

// Reset forgets the last query, which must have been run.
func (s *Search) Reset() {
	for side := range s.halves {
		c := &s.halves[side]
		for _, v := range c.below {
			c.visits[v].length = None
		}
		for _, e := range c.entries {
			c.visits[s.h.coreStart+e.place].length = None
		}
		c.below, c.entries = c.below[:0], c.entries[:0]
	}
}

// AddStarts lets a path begin where any of the edges leads, with its length already gone.
func (s *Search) AddStarts(edges []Edge) { s.follow(outward, edges, 0, ^0) }

// AddGoals lets a path end where any of the edges leads, with its length still to go. The tag is not negative.
func (s *Search) AddGoals(edges []Edge, tag int) { s.follow(inward, edges, 0, ^int32(tag)) }

// follow takes the edges from a node that was reached at a length. Which of them help is too random to branch on.
func (s *Search) follow(side int, edges []Edge, length uint64, from int32) {
	visits, queue := s.halves[side&1].visits, s.halves[side&1].queue
	s.Work += len(edges)
	for _, e := range edges {
		known, offer := visits[e.To], visit{length + e.Length, backTo(from, e.way)}
		if offer.length < known.length {
			known = offer
		}
		visits[e.To] = known
		queue.add(e.To)
	}
}

// Run returns the length of the shortest path, if that is below a bound of at most [None].
func (s *Search) Run(bound uint64) (length uint64, found bool) {
	s.searchUp(outward)
	s.searchUp(inward)
	out, in, best := &s.halves[outward], &s.halves[inward], bound
	for _, v := range out.below {
		if l := out.visits[v].length + in.visits[v].length; l < best {
			best, s.tops = l, [2]int32{v, v}
		}
	}
	best = s.crossCore(best)
	return best, best < bound
}

// crossCore returns the length of the shortest path through the core, if it is below best.
// It need not try every entry: one that is near another is not much nearer to the goal.
// Those that are done with move behind the open ones, since Reset needs them all.
func (s *Search) crossCore(best uint64) uint64 {
	h, open, exits := s.h, s.halves[outward].entries, s.halves[inward].entries
	for next := 0; len(open) > 0 && len(exits) > 0; {
		a := open[next]
		open[next], open[len(open)-1] = open[len(open)-1], a
		open = open[:len(open)-1]
		s.Work += len(open) + len(exits)
		lengths, rest := row(&h.core, h.lengths, a.place), uint64(None)
		for _, b := range exits {
			rest = min(rest, lengths[b.place]+b.length)
		}
		if a.length+rest < best {
			b := slices.IndexFunc(exits, func(b entry) bool { return lengths[b.place]+b.length == rest })
			best, s.tops = a.length+rest, [2]int32{h.coreStart + a.place, h.coreStart + exits[b].place}
		}
		kept := 0
		next = 0
		for i, e := range open {
			e.least = max(e.least, e.length+rest-min(rest, lengths[e.place]))
			if e.least < best {
				open[i], open[kept] = open[kept], e
				if e.least < open[next].least {
					next = kept
				}
				kept++
			}
		}
		open = open[:kept]
	}
	return best
}

// searchUp takes nodes from the lowest up, so that each has its final length when its turn comes.
func (s *Search) searchUp(side int) {
	h, c := s.h, &s.halves[side]
	for v, ok := c.queue.take(0); ok; v, ok = c.queue.take(v) {
		if v >= h.coreStart {
			c.entries = append(c.entries, entry{length: c.visits[v].length, place: v - h.coreStart})
			continue
		}
		c.below = append(c.below, v)
		if !s.isBeaten(v, side) {
			s.follow(side, h.edgesOf(v, side), c.visits[v].length, v)
		}
	}
}

// isBeaten reports whether there is a shorter way to v than the search's, down from
// a higher node. No shortest path then goes on up through v.
func (s *Search) isBeaten(v int32, side int) bool {
	visits := s.halves[side&1].visits
	length, edges := visits[v].length, s.h.edgesOf(v, 1-side)
	if s.h.isSymmetric {
		edges = s.h.edgesOf(v, side) // which serve as well, and are read next anyway
	}
	s.Work += len(edges)
	for _, e := range edges {
		if visits[e.To].length+e.Length < length {
			return true
		}
	}
	return false
}

// Ends returns the nodes at the ends of the path that Run found, and the tag of its goal.
func (s *Search) Ends() (first, last int32, tag int) {
	ends := s.tops
	for side := range ends {
		for visits := s.halves[side].visits; visits[ends[side]].back.from() >= 0; {
			ends[side] = visits[ends[side]].back.from()
		}
	}
	return ends[outward], ends[inward], int(^s.halves[inward].visits[ends[inward]].back.from())
}

// AppendWay appends the way along the path that Run found.
func (s *Search) AppendWay(way []byte) []byte {
	h, ways, first, last := s.h, s.ways[:0], s.tops[outward], s.tops[inward]
	if first != last {
		from, to := first-h.coreStart, last-h.coreStart
		for lastLink := row(&h.core, h.lastLink, from); to != from; to = h.links[lastLink[to]].from {
			ways = append(ways, h.links[lastLink[to]].way)
		}
	}
	for out := s.halves[outward].visits; out[first].back.from() >= 0; first = out[first].back.from() {
		ways = append(ways, out[first].back.way())
	}
	slices.Reverse(ways)
	for in := s.halves[inward].visits; in[last].back.from() >= 0; last = in[last].back.from() {
		ways = append(ways, in[last].back.way())
	}
	for _, start := range ways {
		way = append(way, h.wayAt(start)...)
	}
	s.ways = ways
	return way
}
