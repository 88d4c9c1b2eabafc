package search

// An index is the first of these that fits its budget and beats the plain search:
//
//	cells -> corners -> hierarchy    index_corners.go, and package hierarchy
//	cells -> landmarks               index_landmarks.go, where nearly every cell is a corner
//	cells                            the plain search, with index_reach.go for "no path"

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
	"github.com/clew/clew/internal/hierarchy"
)

const (
	maxPreparedCells = 1 << 25 // so that every length is below hierarchy.None
	bytesPerCell     = 98
	workPerCell      = 6000 // for the hierarchy
)

// Prepare makes an [Index] of the grid as it is now, by the searcher's rules. That
// pays on a map which no longer changes, after some thousands of queries. With diagonal
// steps on open ground it may gain nothing.
//
// It uses all processors, and its time grows with the number of cells. The index keeps
// at most 100 bytes a cell, plus some kilobytes. For a grid of more than 2^25 cells it is
// only a copy of the grid, and no faster. If progress is not nil, it is called on the
// caller's goroutine with the fraction that is done, rising from 0 to 1.
//
// It fails if ctx ends first, or if the [Mover] has any rule but Diagonal, Terrain and Size.
func (s *Searcher) Prepare(ctx context.Context, progress func(done float64)) (*Index, error) {
	return s.prepare(ctx, progress, (*preparation).chooseMethods)
}

func (s *Searcher) prepare(ctx context.Context, progress func(float64), build func(*preparation) error) (*Index, error) {
	if m := s.graph.mover; m.Corners != NoCorner || m.DiagonalCostsOne || m.TurnCost > 0 || s.graph.needsEdges() {
		return nil, errors.New("an index knows no rule of a mover but Diagonal, Terrain and Size")
	}
	p := preparation{Index: new(Index), ctx: ctx, progress: progress}
	err := s.run(ctx, func(g *moverGraph) error {
		p.copyRules(g)
		return nil
	})
	if err != nil {
		return nil, err
	}
	p.report(0)
	if p.survey() {
		if err := build(&p); err != nil {
			return nil, err
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	p.report(1)
	return p.Index, nil
}

// copyRules gives x what it needs to judge the ends of a query as g does.
func (x *Index) copyRules(g *moverGraph) {
	x.ends.diagonal, x.ends.mover.Size = g.diagonal, g.mover.Size
	x.ends.grid = g.grid.Clone()
	x.ends.source = x.ends.grid
	if g.sized != nil {
		x.ends.source = g.cellGrid().Clone()
	}
}

// A preparation is an index in the making.
type preparation struct {
	*Index
	ctx      context.Context
	progress func(float64)
	done     float64
	graph    moverGraph
	moves    []cells.Moves
	reach    *reachMap
	bytes    int // that the methods may keep
}

func (p *preparation) report(done float64) {
	p.done = max(p.done, done)
	if p.progress != nil {
		p.progress(p.done)
	}
}

// stage returns the progress of a part of the work, which takes all that is done up to end.
func (p *preparation) stage(end float64) func(float64) {
	start := p.done
	return func(done float64) { p.report(start + done*(end-start)) }
}

// survey finds what every method needs, and reports whether there is anything to prepare.
func (p *preparation) survey() bool {
	layout := storeOf(p.ends.grid).Layout()
	size := layout.Width * layout.Height
	if size > maxPreparedCells {
		return false
	}
	const blockBytes, costBytes = 72, 2 // at most, in a copy of the grid
	p.bytes = bytesPerCell*size - (blockBytes*layout.Blocks()+costBytes*size)*(1+oneIf(p.ends.source != p.ends.grid))
	p.graph = p.newGraph()
	p.graph.meter.Watch(p.ctx)
	regions := new(RegionMap)
	new(regionSearch).find(&p.graph, regions)
	if p.graph.meter.Err() != nil || regions.Len() == 0 {
		return false
	}
	p.reach = newReachMap(regions)
	moves, ok := p.graph.moves(forwards)
	p.moves = moves
	p.report(0.05)
	return ok
}

// chooseMethods counts work and never measures time, so that the same grid always gets the same index.
func (p *preparation) chooseMethods() error {
	samples := p.samples()
	plain := p.try(samples)
	if err := p.buildHierarchy(hierarchy.Budget{Bytes: p.bytes, Work: workPerCell * len(p.moves)}); err != nil {
		return err
	}
	const edgesPerCell = 8 // of each that the plain search tries, or that its route passes
	if p.methods.hierarchy != nil && p.try(samples).edges < edgesPerCell*(plain.cells+plain.steps) {
		return nil
	}
	const leastCellsPerStep = 6 // even a search with landmarks tries so many
	if plain.cells > leastCellsPerStep*plain.steps {
		if err := p.buildLandmarks(); err != nil {
			return err
		}
		if 4*p.try(samples).cells < 3*plain.cells { // a smaller saving is not worth their memory
			return nil
		}
	}
	p.methods = indexMethods{reach: p.reach}
	return nil
}

// buildHierarchy gives the index one, if the budget allows.
func (p *preparation) buildHierarchy(budget hierarchy.Budget) error {
	corners, err := newCornerGraph(p.ctx, &p.graph, p.moves)
	if err != nil {
		return err
	}
	budget.Bytes -= cornerBytesPerCell*len(p.moves) + cornerBytesPerNode*len(corners.nodes)
	edges, err := corners.edges(p.ctx, p.moves, budget.MaxEdges(len(corners.nodes)))
	if edges == nil {
		return err
	}
	p.report(0.1)
	store := p.graph.store()
	graph := hierarchy.Graph{Out: edges, Spell: corners.spell, IsSymmetric: store.IsPlain() && store.IsUniform()}
	h, ranks, err := hierarchy.Build(p.ctx, graph, budget, p.stage(0.9))
	if h != nil {
		corners.rename(ranks)
		p.methods = indexMethods{corners: corners, hierarchy: h}
	}
	return err
}

func (p *preparation) buildLandmarks() (err error) {
	const searchBytes, landmarkBytes = 12, 4 // for each cell
	count := ((p.bytes-p.reach.bytes())/len(p.moves) - searchBytes) / landmarkBytes
	rim := p.reach.rim(min(max(count, guideTables/2), mostLandmarks))
	p.methods = indexMethods{reach: p.reach}
	p.methods.landmarks, err = newLandmarks(p.ctx, p.ends.grid, p.ends.diagonal, rim, p.stage(1))
	return err
}

// samples draws the ends of some routes, the same every time.
func (p *preparation) samples() (samples [][2]grid.Point) {
	const wanted, tries = 32, 128
	rng, labels := rand.New(rand.NewPCG(1, 1)), p.reach.labels
	var w reachSearch
	for try := 0; len(samples) < wanted && p.ctx.Err() == nil; try++ {
		var ends [2]grid.Point
		for end := range ends {
			i := rng.IntN(len(labels))
			for labels[i] == 0 || try >= tries && labels[i] != p.reach.largest+1 {
				i = (i + 1) % len(labels)
			}
			ends[end] = p.graph.point(i)
		}
		if p.reach.reaches(&w, ends[0], ends[1]) {
			samples = append(samples, ends)
		}
	}
	return samples
}

// A trial counts the work of some queries.
type trial struct {
	cells int // or blocks or jump points, tried by a search of the grid
	edges int // looked at in a hierarchy
	steps int // of the routes
}

// try asks the index, as it stands, for the samples.
func (p *preparation) try(samples [][2]grid.Point) (t trial) {
	var route Route
	w := indexSearch{graph: p.newGraph()}
	w.graph.meter.Watch(p.ctx)
	for i, q := range samples {
		if i == 0 && p.methods.hierarchy == nil {
			p.route(&w, nil, q[0], q[1:]) // to warm up
		}
		before := w.graph.meter.Spent()
		route, _ = p.route(&w, route.Path, q[0], q[1:])
		t.cells += int(w.graph.meter.Spent() - before)
		t.steps += route.Steps()
	}
	if w.upward != nil {
		t.edges = w.upward.Work
	}
	return t
}
