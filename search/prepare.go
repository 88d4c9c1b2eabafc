package search

// An index is the first of these that fits its budget and beats the plain search:
//
//	cells -> corners -> hierarchy    corners.go, and package hierarchy
//	cells -> landmarks               landmarks.go, where nearly every cell is a corner
//	cells                            the plain search, with reach.go for "no path"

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
// pays on a map which no longer changes, after some thousands of queries.
//
// It works on all processors, for a time in proportion to the cells at most, and the
// index keeps at most 100 bytes a cell, and some kilobytes. On a grid of more than 2^25 cells it only
// takes the copy. If progress is not nil it is told the share that is done, rising
// from 0 to 1, on the caller's goroutine.
//
// It fails if ctx ends first, or if the [Mover] has any rule but Diagonal, Terrain and Size.
func (s *Searcher) Prepare(ctx context.Context, progress func(done float64)) (*Index, error) {
	return s.prepare(ctx, progress, (*preparation).chooseMethods)
}

func (s *Searcher) prepare(ctx context.Context, progress func(float64), build func(*preparation) error) (*Index, error) {
	if s.needsStates() {
		return nil, errors.New("an index knows no rule of a mover but Diagonal, Terrain and Size")
	}
	p := preparation{Index: new(Index), ctx: ctx, progress: progress}
	if err := s.run(ctx, func() error { p.copyRules(s); return nil }); err != nil {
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

// copyRules gives x what it needs to judge the ends of a query as s does.
func (x *Index) copyRules(s *Searcher) {
	x.ends.Diagonal, x.ends.mover.Size = s.Diagonal, s.mover.Size
	x.ends.grid = s.grid.Clone()
	if x.ends.source = x.ends.grid; s.sized != nil {
		x.ends.source = s.cellGrid().Clone()
	}
}

// A preparation is an index in the making.
type preparation struct {
	*Index
	ctx      context.Context
	progress func(float64)
	done     float64
	plain    *Searcher
	moves    []cells.Moves
	reach    *reachMap
	bytes    int // that the methods may keep
}

func (p *preparation) report(done float64) {
	if p.done = max(p.done, done); p.progress != nil {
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
	p.plain = p.newSearcher()
	regions, err := p.plain.Regions(p.ctx)
	if err != nil || regions.Len() == 0 {
		return false
	}
	p.reach = newReachMap(regions)
	p.plain.meter.Watch(p.ctx)
	moves, ok := p.plain.moves(forwards)
	p.moves = moves
	p.report(0.05)
	return ok
}

func (p *preparation) chooseMethods() error {
	samples := p.samples()
	plainTime, steps := p.time(samples)
	if err := p.buildHierarchy(hierarchy.Budget{Bytes: p.bytes, Work: workPerCell * len(p.moves)}); err != nil {
		return err
	}
	if p.methods.hierarchy != nil {
		if time, _ := p.time(samples); time < plainTime {
			return nil
		}
	}
	const leastCellsPerStep = 6 // that a search with landmarks tries
	if leastCellsPerStep*steps*timePerCell < plainTime {
		if err := p.buildLandmarks(); err != nil {
			return err
		}
		if time, _ := p.time(samples); 4*time < 3*plainTime { // or their memory is not worth it
			return nil
		}
	}
	p.methods = indexMethods{reach: p.reach}
	return nil
}

// buildHierarchy gives the index one, if the budget allows.
func (p *preparation) buildHierarchy(budget hierarchy.Budget) error {
	corners, err := p.plain.newCornerGraph(p.ctx, p.moves)
	if err != nil {
		return err
	}
	budget.Bytes -= cornerBytesPerCell*len(p.moves) + cornerBytesPerNode*len(corners.nodes)
	edges, err := corners.edges(p.ctx, p.moves, budget.MaxEdges(len(corners.nodes)))
	if edges == nil {
		return err
	}
	p.report(0.1)
	h, ranks, err := hierarchy.Build(p.ctx, hierarchy.Graph{Out: edges, Spell: corners.spell}, budget, p.stage(0.9))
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
	p.methods.landmarks, err = newLandmarks(p.ctx, p.ends.grid, p.ends.Diagonal, rim, p.stage(1))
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
			ends[end] = p.plain.point(i)
		}
		if p.reach.reaches(&w, ends[0], ends[1]) {
			samples = append(samples, ends)
		}
	}
	return samples
}

// Times are judged by counting work, so that the same grid always gets the same index.
// These are about the nanoseconds that a unit of each kind takes.
const (
	timePerCell = 55  // of A*, with landmarks or without
	timePerJump = 100 // or block of 8x8 cells
	timePerEdge = 7
)

// time judges how long the index as it stands takes for the samples, and counts their steps.
func (p *preparation) time(samples [][2]grid.Point) (time, steps int) {
	var route Route
	w := indexSearch{plain: p.newSearcher()}
	s := w.plain
	s.meter.Watch(p.ctx)
	for i, q := range samples {
		if i == 0 && p.methods.hierarchy == nil {
			p.route(&w, nil, q[0], q[1:]) // to warm up
		}
		before := s.meter.Spent()
		route, _ = p.route(&w, route.Path, q[0], q[1:])
		if time, steps = time+int(s.meter.Spent()-before), steps+route.Steps(); len(s.detourSearches) > 0 {
			time += len(s.detourSearches[0].touched) % blocksAtOnce // which the meter was not told of
		}
	}
	switch {
	case w.climbs != nil:
		return timePerEdge * w.climbs.Work, steps
	case s.aStarSearch != nil:
		return timePerCell * time, steps
	}
	return timePerJump * time, steps
}
