package search

import (
	"container/heap"
	"iter"
	"math"
	"slices"

	"github.com/clew/clew/grid"
)

// A DistanceMap holds the least cost from any source to each cell that was
// reached. It belongs to the caller, and later changes to the grid leave it alone.
type DistanceMap struct {
	cost   map[grid.Point]float64
	before map[grid.Point]grid.Point
	order  []grid.Point
}

// Distances measures every cell that can be reached from the sources.
func (s *Searcher) Distances(sources ...grid.Point) (*DistanceMap, error) {
	return s.DistancesWithin(math.Inf(1), sources...)
}

// DistancesWithin measures the cells that cost at most radius to reach.
func (s *Searcher) DistancesWithin(radius float64, sources ...grid.Point) (*DistanceMap, error) {
	if err := s.checkEnds(sources...); err != nil {
		return nil, err
	}
	m := &DistanceMap{cost: map[grid.Point]float64{}, before: map[grid.Point]grid.Point{}}
	var open queue
	for _, p := range sources {
		open = append(open, visit{p, 0})
	}
	for len(open) > 0 {
		v := heap.Pop(&open).(visit)
		if _, done := m.cost[v.at]; done || v.cost > radius {
			continue
		}
		m.cost[v.at] = v.cost
		m.order = append(m.order, v.at)
		linked := false
		for q := range s.neighbours(v.at) {
			if cost, done := m.cost[q]; !done {
				if step, ok := s.step(v.at, q); ok {
					heap.Push(&open, visit{q, v.cost + step})
				}
			} else if step, ok := s.step(q, v.at); ok && !linked && cost+step == v.cost {
				m.before[v.at], linked = q, true
			}
		}
	}
	return m, nil
}

// At returns the cost of reaching p, and whether p was reached.
func (m *DistanceMap) At(p grid.Point) (cost float64, ok bool) {
	cost, ok = m.cost[p]
	return cost, ok
}

// All yields every cell that was reached with its cost, in no promised order.
func (m *DistanceMap) All() iter.Seq2[grid.Point, float64] {
	return func(yield func(grid.Point, float64) bool) {
		for _, p := range m.order {
			if !yield(p, m.cost[p]) {
				return
			}
		}
	}
}

// RouteTo returns the cheapest route from a source to p, if p was reached.
// Among equal routes the choice is fixed for good: walking back from p, it
// prefers the neighbour above, then below, left, right, and then the diagonals.
func (m *DistanceMap) RouteTo(p grid.Point) (Route, bool) {
	cost, reached := m.cost[p]
	if !reached {
		return Route{}, false
	}
	var path []grid.Point
	for ok := true; ok; p, ok = m.before[p] {
		path = append(path, p)
	}
	slices.Reverse(path)
	return Route{Path: path, Cost: cost}, true
}

type visit struct {
	at   grid.Point
	cost float64
}

type queue []visit

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].cost < q[j].cost }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(v any)        { *q = append(*q, v.(visit)) }
func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
