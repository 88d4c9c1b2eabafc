package search

// The fill works on blocks of 8x8 cells, each held in one word.
//
//	o . # .      o o # .      o o # .       A block's set is shifted all four ways
//	. . # .  ->  o . # .  ->  o o # .  ...  until it stops growing. What then spills
//	# . . .      # . . .      # . . .       over an edge queues the block beyond.

import (
	"math/bits"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// Fill returns the cells that can be reached from the sources, themselves
// included. Diagonal steps reach nothing more. The error is an [*EndError].
func (s *Searcher) Fill(sources ...grid.Point) (*Region, error) {
	return s.newRegion(sources, cells.Exits)
}

// FillInto is like [Searcher.Fill], but writes the answer over r. Once r and the
// searcher have warmed up, it allocates nothing. If it fails, r is unchanged.
func (s *Searcher) FillInto(r *Region, sources ...grid.Point) error {
	return s.fillRegion(r, sources, cells.Exits)
}

// FillTo returns the cells from which a goal can be reached, the goals included.
// It differs from [Searcher.Fill] only on a grid with one-way tiles.
func (s *Searcher) FillTo(goals ...grid.Point) (*Region, error) {
	return s.newRegion(goals, cells.Entries)
}

func (s *Searcher) newRegion(seeds []grid.Point, exits int) (*Region, error) {
	r := new(Region)
	if err := s.fillRegion(r, seeds, exits); err != nil {
		return nil, err
	}
	return r, nil
}

// A filler is the fill's workspace: the blocks of this wave and of the next.
type filler struct {
	wave, next []int32
}

// fillRegion fills forwards if exits is [cells.Exits], and backwards if it is [cells.Entries].
func (s *Searcher) fillRegion(r *Region, seeds []grid.Point, exits int) error {
	if err := s.checkEnds(seeds...); err != nil {
		return err
	}
	f, store := &s.fill, s.store()
	r.reset(store.Layout())
	f.wave = f.wave[:0]
	for _, p := range seeds {
		i, bit := r.layout.Locate(p.Row, p.Col)
		if r.blocks[i] == 0 {
			f.wave = append(f.wave, int32(i))
		}
		r.blocks[i] |= 1 << bit
	}
	from, to := len(r.blocks), 0
	for len(f.wave) > 0 {
		for _, i := range f.wave {
			from, to = min(from, int(i)), max(to, int(i)+1)
		}
		f.next = slices.Grow(f.next[:0], 4*len(f.wave))
		if store.IsPlain() {
			f.next = fillWave(store.Plain(), r, f, exits)
		} else {
			f.next = fillWave(store.Sided(), r, f, exits)
		}
		f.wave, f.next = f.next, f.wave
	}
	r.from, r.to = min(from, to), to
	for _, block := range r.blocks[r.from:r.to] {
		r.size += bits.OnesCount64(block)
	}
	return nil
}

// fillWave fills the blocks of a wave, and returns those that they spill into.
func fillWave[B cells.Block](blocks []B, r *Region, f *filler, exits int) []int32 {
	filled, stride, entries := r.blocks[:len(blocks)], r.layout.Stride, exits^cells.Exits
	next, n := f.next[:cap(f.next)], 0
	// Whether a spill is news is too random to branch on, so the block is
	// always written down, and counted only if it is.
	spill := func(i int, set uint64, side int) {
		if uint(i) < uint(len(blocks)) {
			set &= cells.Word(&blocks[i], entries+side) &^ filled[i]
			filled[i] |= set
			next[n] = int32(i)
			n += isAny(set)
		}
	}
	for _, block := range f.wave {
		i := int(block)
		b := &blocks[i]
		up := cells.Word(b, exits+cells.Up) >> 8 & cells.Word(b, entries+cells.Down)
		down := cells.Word(b, exits+cells.Down) << 8 & cells.Word(b, entries+cells.Up)
		left := cells.Word(b, exits+cells.Left) >> 1 & cells.Word(b, entries+cells.Right) &^ cells.RightColumn
		right := cells.Word(b, exits+cells.Right) << 1 & cells.Word(b, entries+cells.Left) &^ cells.LeftColumn
		set := filled[i]
		if len(*b) == 1 && cells.Word(b, 0) == ^uint64(0) {
			set = ^uint64(0) // a plain block with no wall
		}
		for {
			set |= set>>8&up | set<<8&down
			set |= set>>1&left | set<<1&right
			set |= set>>8&up | set<<8&down
			set |= set>>1&left | set<<1&right
			more := (set>>8&up | set<<8&down | set>>1&left | set<<1&right) &^ set
			if more == 0 {
				break
			}
			set |= more
		}
		filled[i] = set
		spill(i-stride, set&cells.Word(b, exits+cells.Up)<<56, cells.Down)
		spill(i+stride, set&cells.Word(b, exits+cells.Down)>>56, cells.Up)
		spill(i-1, set&cells.Word(b, exits+cells.Left)&cells.LeftColumn<<7, cells.Right)
		spill(i+1, set&cells.Word(b, exits+cells.Right)&cells.RightColumn>>7, cells.Left)
	}
	return next[:n]
}

// isAny returns 1 if the set has a cell and 0 if not, without a branch.
func isAny(set uint64) int { return int((set | -set) >> 63) }
