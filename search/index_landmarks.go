package search

// Landmarks steer a search on grids with too many corners for a hierarchy. The cost
// between every cell and a few far cells L is measured once. The rest of a route from
// a cell x to the goal G then costs at least
//
//	L . . . x . . . G      cost(L, G) - cost(L, x), for a landmark behind, and
//	x . . . G . . . L      cost(x, L) - cost(G, L), for one beyond,
//
// which, unlike a walk over open floor, knows of walls, arrows and costs.

import (
	"context"
	"math"
	"runtime"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
	"github.com/clew/clew/internal/work"
)

// landmarks holds tables of rounded distances, by cell. A table of distances to a landmark is
// subtracted from maxDistance, so that all are read alike: a route costs at least as many
// units as the table rises along it, less the rounding error.
type landmarks struct {
	tables   [][]uint16
	unit     length
	rounding length // the greatest error: one unit, or 0 if the tables are exact
}

const (
	mostLandmarks = 20 // each has a table of distances from it, and one to it
	maxDistance   = math.MaxUint16
)

// A landmarkSearch is Dijkstra's search from one landmark at a time.
type landmarkSearch struct {
	graph   moverGraph
	queue   queue
	lengths []length // by cell
}

// newLandmarks measures from cells that are spread round the rim of the largest region.
func newLandmarks(ctx context.Context, g *grid.Grid, diagonals bool, rim []grid.Point, progress func(float64)) (*landmarks, error) {
	l, workers := &landmarks{tables: make([][]uint16, 2*len(rim))}, make([]landmarkSearch, min(runtime.GOMAXPROCS(0), 8))
	measure := func(w *landmarkSearch, i int) {
		if w.lengths == nil {
			w.graph, w.lengths = newGraph(g, Mover{Diagonal: diagonals}), make([]length, g.Width()*g.Height())
			w.graph.meter.Watch(ctx)
		}
		w.measure(rim[i/2], way(i%2))
	}
	measure(&workers[0], 0)
	l.chooseUnit(storeOf(g), workers[0].lengths, diagonals)
	for done := 0; done < len(l.tables); done += len(workers) {
		progress(float64(done) / float64(len(l.tables)))
		err := work.Share(ctx, workers, min(len(workers), len(l.tables)-done), func(w *landmarkSearch, i int) {
			measure(w, done+i)
			l.tables[done+i] = l.tableOf(w.lengths, way((done+i)%2))
		})
		if err != nil {
			return nil, err
		}
	}
	return l, nil
}

// chooseUnit makes room for twice the longest of one landmark's lengths, but keeps
// the rounding well below a step, or the search would try cells again and again.
func (l *landmarks) chooseUnit(store *cells.Store, lengths []length, diagonals bool) {
	longest, cheapest := length(0), length(grid.MaxCost)
	for i, reached := range lengths {
		if reached != endless {
			longest, cheapest = max(longest, reached), min(cheapest, length(store.CostAt(i)))
		}
	}
	l.unit = min(2*longest/maxDistance+1, cheapest*straight/2)
	if !diagonals && l.unit <= straight {
		l.unit = straight
	} else {
		l.rounding = l.unit
	}
}

// tableOf rounds lengths from or to a landmark. To cut them off at maxDistance only weakens the bound.
func (l *landmarks) tableOf(lengths []length, way way) []uint16 {
	table := make([]uint16, len(lengths))
	for i, length := range lengths {
		table[i] = uint16(min(length/l.unit, maxDistance))
		if way == backwards {
			table[i] = maxDistance - table[i]
		}
	}
	return table
}

// measure gives every cell its length from a root, or backwards to it, unless the meter stops it.
func (w *landmarkSearch) measure(root grid.Point, way way) {
	g, lengths := &w.graph, w.lengths
	moves, ok := g.moves(way)
	q, store, offsets, allowed := &w.queue, g.store(), offsets(g.grid.Width()), g.allowed()
	for i := range lengths {
		lengths[i] = endless
	}
	lengths[g.index(root)] = 0
	q.reset(0)
	for item := uint64(g.index(root)); ok && g.meter.Spend(1); item, ok = q.pop() {
		i := int(item)
		for set := moves[i] & allowed; set != 0; set &= set - 1 {
			m := first(set)
			next := i + offsets[m&7]
			entered := next
			if way == backwards {
				entered = i
			}
			if l := lengths[i] + m.length()*length(store.CostAt(entered)); l < lengths[next] {
				lengths[next] = l
				q.push(l, uint64(next))
			}
		}
	}
}

// A guide is the few tables that give the best lower bounds for one query.
type guide struct {
	tables         [guideTables][]uint16
	atGoal         [guideTables]int // each table's least value at any goal
	unit, rounding length
}

const guideTables = 6

func (l *landmarks) guide(g *moverGraph, start grid.Point, goals []grid.Point) guide {
	best := guide{unit: l.unit, rounding: l.rounding}
	var bounds [guideTables]int // from the start
	for i := range bounds {
		bounds[i] = math.MinInt
	}
	for _, table := range l.tables {
		atGoal := maxDistance
		for _, goal := range goals {
			atGoal = min(atGoal, int(table[g.index(goal)]))
		}
		worst, bound := slices.Index(bounds[:], slices.Min(bounds[:])), atGoal-int(table[g.index(start)])
		if bound > bounds[worst] {
			best.tables[worst], best.atGoal[worst], bounds[worst] = table, atGoal, bound
		}
	}
	return best
}

// estimate returns a lower bound on the length of a route from cell i to a goal.
func (g *guide) estimate(i int) length {
	units := 0
	for t := range g.tables {
		units = max(units, g.atGoal[t]-int(g.tables[t][i]))
	}
	return max(length(units)*g.unit, g.rounding) - g.rounding
}
