package search

// The fill works on blocks of 8x8 cells, each held in one word.
//
//	o . # .      o o # .      o o # .       A block's set is shifted all four ways
//	. . # .  ->  o . # .  ->  o o # .  ...  until it stops growing. What then passes
//	# . . .      # . . .      # . . .       over an edge queues the block beyond.

import (
	"context"
	"math/bits"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
	"github.com/clew/clew/internal/work"
)

// Fill returns the cells that can be reached from the sources, the sources included:
// a flood fill. The error is an [*EndError].
func (s *Searcher) Fill(sources ...grid.Point) (*Region, error) {
	return s.FillContext(context.Background(), sources...)
}

// FillContext is like [Searcher.Fill], but stops with the error of ctx when that ends.
func (s *Searcher) FillContext(ctx context.Context, sources ...grid.Point) (*Region, error) {
	return s.newRegion(ctx, sources, forwards)
}

// FillInto is like [Searcher.Fill], but writes the answer over r. Once r and the searcher
// have been used for a fill as large, it allocates nothing. If it fails, r is unchanged.
func (s *Searcher) FillInto(r *Region, sources ...grid.Point) error {
	return s.filler.fill(s.current(), r, sources, forwards)
}

// FillTo returns the cells from which a goal can be reached, the goals included.
// It differs from [Searcher.Fill] only where some steps are one-way.
func (s *Searcher) FillTo(goals ...grid.Point) (*Region, error) {
	return s.FillToContext(context.Background(), goals...)
}

// FillToContext is like [Searcher.FillTo], but stops with the error of ctx when that ends.
func (s *Searcher) FillToContext(ctx context.Context, goals ...grid.Point) (*Region, error) {
	return s.newRegion(ctx, goals, backwards)
}

func (s *Searcher) newRegion(ctx context.Context, seeds []grid.Point, way way) (*Region, error) {
	r := new(Region)
	err := s.run(ctx, func(g *moverGraph) error { return s.filler.fill(g, r, seeds, way) })
	if err != nil {
		return nil, err
	}
	return r, nil
}

// A fillSearch does flood fills.
type fillSearch struct {
	stack []int32 // of blocks, or a list of cells
}

// fill leaves r unfit for any use if the meter stops it.
func (f *fillSearch) fill(g *moverGraph, r *Region, seeds []grid.Point, way way) error {
	if err := g.checkEnds(seeds...); err != nil {
		return err
	}
	if g.needsEdges() || g.squeezes() {
		f.fillByEdges(g, r, seeds, way)
		return nil
	}
	exits := cells.Exits
	if way == backwards {
		exits = cells.Entries
	}
	store, stack := g.store(), f.stack[:0]
	r.reset(store.Layout())
	r.from = len(r.blocks)
	for _, p := range seeds {
		i, bit := r.layout.Locate(p.Row, p.Col)
		if store.IsPlain() && store.Plain()[i][0] == wholeBlock {
			bit = 0 // or enough seeds could make the block look finished
		}
		r.blocks[i] |= 1 << bit
		stack = append(stack, int32(i))
	}
	if store.IsPlain() {
		f.stack = fillBlocks(r, store.Plain(), stack, exits, &g.meter)
	} else {
		f.stack = fillBlocks(r, store.Sided(), stack, exits, &g.meter)
	}
	r.from = min(r.from, r.to)
	for _, block := range r.blocks[r.from:r.to] {
		r.size += bits.OnesCount64(block)
	}
	return nil
}

// fillByEdges goes a cell at a time, for a mover with ways that the blocks do not show.
func (f *fillSearch) fillByEdges(g *moverGraph, r *Region, seeds []grid.Point, way way) {
	r.reset(g.store().Layout())
	list := f.stack[:0]
	reach := func(p grid.Point) {
		if r.add(p) {
			list = append(list, int32(g.index(p)))
		}
	}
	for _, p := range seeds {
		reach(p)
	}
	for head := 0; head < len(list); {
		for _, e := range g.edges(g.point(int(list[head])), way) {
			reach(e.to)
		}
		head++
		if mostlyDone(list, head) {
			list, head = g.dropDone(list, head), 0
		}
	}
	f.stack = list
}

const wholeBlock = ^uint64(0)

// blocksAtOnce is how many blocks the meter counts at a time, to stay out of the inner loops.
const blocksAtOnce = 256

// fillBlocks spreads r from the blocks on the stack, until the meter stops it,
// and returns the stack for reuse.
func fillBlocks[B cells.Block](r *Region, blocks []B, stack []int32, exits int, meter *work.Meter) []int32 {
	filled, stride, entries := r.blocks[:len(blocks)], r.layout.Stride, cells.OtherWords(exits)
	// A block is taken off the stack one turn early, so that the processor can
	// start on it while the block before is still in hand.
	for ahead, turns := -1, uint(0); ahead >= 0 || len(stack) > 0; {
		i := ahead
		ahead = -1
		if len(stack) > 0 {
			ahead, stack = int(stack[len(stack)-1]), stack[:len(stack)-1]
		}
		if i < 0 {
			continue
		}
		turns++
		if turns%blocksAtOnce == 0 && !meter.Spend(blocksAtOnce) {
			break
		}
		b := &blocks[i]
		if len(*b) == 1 && (*b)[0] == wholeBlock {
			if filled[i] != wholeBlock {
				stack = fillRun(r, blocks, stack, i)
			}
			continue
		}
		set := fillBlock(filled[i],
			cells.Word(b, exits+cells.Up)>>8&cells.Word(b, entries+cells.Down),
			cells.Word(b, exits+cells.Down)<<8&cells.Word(b, entries+cells.Up),
			cells.Word(b, exits+cells.Left)>>1&cells.Word(b, entries+cells.Right)&^cells.RightColumn,
			cells.Word(b, entries+cells.Left)>>1&cells.Word(b, exits+cells.Right)&^cells.RightColumn)
		filled[i] = set
		if i < r.from {
			r.from = i
		}
		if i >= r.to {
			r.to = i + 1
		}

		// Whether anything new passes on is too random to branch on, so the block beyond
		// is always written down, and counted only if it is.
		n := len(stack)
		stack = append(stack, 0, 0, 0, 0)
		passOn := func(i int, set uint64, side int) {
			if uint(i) < uint(len(blocks)) {
				set &= cells.Word(&blocks[i], entries+side) &^ filled[i]
				filled[i] |= set
				stack[n] = int32(i)
				n += oneIf(set != 0)
			}
		}
		passOn(i-stride, cells.Leaving(b, set, exits+cells.Up)<<56, cells.Down)
		passOn(i+stride, cells.Leaving(b, set, exits+cells.Down)>>56, cells.Up)
		passOn(i-1, cells.Leaving(b, set, exits+cells.Left)&cells.LeftColumn<<7, cells.Right)
		passOn(i+1, cells.Leaving(b, set, exits+cells.Right)&cells.RightColumn>>7, cells.Left)
		stack = stack[:n]
	}
	return stack
}

// fillBlock grows a set as far as it can go within its block. It is given the
// cells that a step up, down or left may enter, and that a step right may leave.
func fillBlock(set, up, down, left, right uint64) uint64 {
	up2, down2, left2 := up&(up>>8), down&(down<<8), left&(left>>1)
	// A round goes up to three steps each way, and rightwards as far as a carry runs.
	round := func() {
		set |= set>>8&up | set<<8&down
		set |= set>>16&up2 | set<<16&down2
		set |= set >> 1 & left
		set |= set>>2&left2 | ((set&right + right) ^ right)
	}
	for {
		round()
		round()
		if (set>>8&up|set<<8&down|set>>1&left|set&right<<1)&^set == 0 {
			return set
		}
	}
}

// fillRun fills a plain grid's run of blocks with no wall, around block i.
func fillRun[B cells.Block](r *Region, blocks []B, stack []int32, i int) []int32 {
	filled, stride := r.blocks[:len(blocks)], r.layout.Stride
	isWhole := func(i int) bool { return uint(i) < uint(len(blocks)) && blocks[i][0] == wholeBlock }
	passOn := func(i int, set uint64) {
		if uint(i) < uint(len(blocks)) && set&blocks[i][0]&^filled[i] != 0 {
			filled[i] |= set & blocks[i][0]
			stack = append(stack, int32(i))
		}
	}
	from, to := i, i+1
	for isWhole(from - 1) {
		from--
	}
	for isWhole(to) {
		to++
	}
	for i := from; i < to; i++ {
		filled[i] = wholeBlock
		// One block is enough for each run above and below.
		if above := i - stride; i == from || !isWhole(above) || !isWhole(above-1) {
			passOn(above, 0xff<<56)
		}
		if below := i + stride; i == from || !isWhole(below) || !isWhole(below-1) {
			passOn(below, 0xff)
		}
	}
	passOn(from-1, cells.RightColumn)
	passOn(to, cells.LeftColumn)
	r.from, r.to = min(r.from, from), max(r.to, to)
	return stack
}
