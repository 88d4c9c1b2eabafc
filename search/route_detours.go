package search

// Hadlock's search, on blocks of 8x8 cells, for straight steps that all cost 1.
// A route is as long as the rows and columns between its ends, plus two for each
// detour: each step away from the goal. So cells are taken level by level:
//
//	1 1 1 1 1      A level holds the cells that take so many detours to reach. It is
//	1 S 0 # G      flooded from its seeds by steps towards the goal, which are free,
//	1 1 1 # .      a block at a time. Steps away from it seed the next level.

import (
	"math/bits"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
	"github.com/clew/clew/internal/work"
)

// A detourSearch counts the detours to one goal.
type detourSearch struct {
	store       *cells.Store
	meter       *work.Meter
	start, goal grid.Point
	goalBlock   int
	goalSet     uint64
	stride      int
	zones       [16]zone // nine are used; more spare a bounds check

	detours int          // the level
	stacks  [2][]int32   // the blocks with seeds, for even and for odd levels
	states  []blockState // by block
	touched []int32      // the blocks that have been flooded
	pauseAt int          // how many of them there may be before the meter is asked
}

// A blockState is what is known of one block.
type blockState struct {
	came  [4]uint64 // the cells entered by each move; a move towards the goal overrules others
	seen  uint64
	seeds [2]uint64 // for even and for odd levels
	zone  int
}

// A zone is a ninth of the grid: the blocks before, level with or after the
// goal's block, in rows and in columns.
type zone struct {
	towards [4]uint64 // the cells that each move enters without a detour
	detour  [4]uint8  // 1 if it is a detour to leave the block by that move
}

func (d *detourSearch) reset(store *cells.Store, meter *work.Meter, start, goal grid.Point) {
	states := d.states
	forget := func(blocks []int32) {
		for _, i := range blocks {
			states[i] = blockState{}
		}
	}
	forget(d.touched)
	forget(d.stacks[0])
	forget(d.stacks[1])
	layout := store.Layout()
	d.meter, d.pauseAt = meter, blocksAtOnce
	d.store, d.start, d.goal, d.stride, d.detours = store, start, goal, layout.Stride, 0
	d.states = cells.Resize(d.states, layout.Blocks())
	d.stacks[0], d.stacks[1], d.touched = d.stacks[0][:0], d.stacks[1][:0], d.touched[:0]
	d.setZones(uint(goal.Row)%8, uint(goal.Col)%8)
	i, bit := layout.Locate(goal.Row, goal.Col)
	d.goalBlock, d.goalSet = i, 1<<bit
	i, bit = layout.Locate(start.Row, start.Col)
	d.addSeeds(i, &d.states[i], 1<<bit, 0)
}

// setZones takes the goal's place within its block.
func (d *detourSearch) setZones(row, col uint) {
	const all = ^uint64(0)
	ups := [3]uint64{0, all << (8 * row), all}
	downs := [3]uint64{all, all >> (56 - 8*row), 0}
	lefts := [3]uint64{0, cells.LeftColumn * (0xff << col & 0xff), all}
	rights := [3]uint64{all, cells.LeftColumn * (0xff >> (7 - col)), 0}
	back, on := [3]uint8{1, 1, 0}, [3]uint8{0, 1, 1}
	for r := range 3 {
		for c := range 3 {
			z := &d.zones[3*r+c]
			z.towards[cells.Up], z.towards[cells.Down], z.towards[cells.Left], z.towards[cells.Right] = ups[r], downs[r], lefts[c], rights[c]
			z.detour[cells.Up], z.detour[cells.Down], z.detour[cells.Left], z.detour[cells.Right] = back[r], on[r], back[c], on[c]
		}
	}
}

// addSeeds adds seeds to block i, whose state is p, for a level.
func (d *detourSearch) addSeeds(i int, p *blockState, seeds uint64, level int) {
	if p.seeds[level&1] == 0 {
		d.stacks[level&1] = append(d.stacks[level&1], int32(i))
	}
	p.seeds[level&1] |= seeds
}

// begin readies a block for its first flood.
func (d *detourSearch) begin(i int, p *blockState) {
	d.touched = append(d.touched, int32(i))
	block := pointAt(i, d.stride)
	rows, cols := block.Row-d.goal.Row>>3, block.Col-d.goal.Col>>3
	// In each direction the block is before the goal's (0), level with it (1) or after it (2).
	p.zone = 3*(1+min(max(rows, -1), 1)) + 1 + min(max(cols, -1), 1)
}

// shut keeps a search that has not yet spread out of some cells.
func (d *detourSearch) shut(points []grid.Point) {
	for _, p := range points {
		i, bit := d.store.Layout().Locate(p.Row, p.Col)
		if d.states[i].seen == 0 {
			d.begin(i, &d.states[i])
		}
		d.states[i].seen |= 1 << bit
	}
}

// nextLevel moves on by one detour, and reports whether that level has any seeds.
func (d *detourSearch) nextLevel() bool {
	d.detours++
	return len(d.stacks[d.detours&1]) > 0
}

// spread floods the level, and reports whether it holds the goal.
func (d *detourSearch) spread() bool {
	for {
		var found bool
		if d.store.IsPlain() {
			found = spreadLevel(d, d.store.Plain())
		} else {
			found = spreadLevel(d, d.store.Sided())
		}
		if found || len(d.stacks[d.detours&1]) == 0 {
			return found
		}
		d.pauseAt += blocksAtOnce
		if !d.meter.Spend(blocksAtOnce) {
			*d = detourSearch{} // which leaves no next level
			return false
		}
	}
}

// spreadLevel leaves seeds on the stack if it pauses.
func spreadLevel[B cells.Block](d *detourSearch, blocks []B) bool {
	states, level := d.states[:len(blocks)], d.detours&1
	for stack := &d.stacks[level]; len(*stack) > 0; {
		i := int((*stack)[len(*stack)-1])
		*stack = (*stack)[:len(*stack)-1]
		b, p := &blocks[i], &states[i]
		if p.seen == 0 {
			if len(d.touched) == d.pauseAt {
				*stack = (*stack)[:len(*stack)+1]
				return false
			}
			d.begin(i, p)
		}
		set, z := p.seeds[level]&^p.seen, &d.zones[p.zone&15]
		p.seeds[level] = 0
		if set == 0 {
			continue
		}

		// The new cells that each move can enter, from within the block.
		unseen := ^(p.seen | set)
		up, down := cells.Word(b, cells.Entries+cells.Down)&unseen, cells.Word(b, cells.Entries+cells.Up)&unseen
		left := cells.Word(b, cells.Entries+cells.Right) & unseen &^ cells.RightColumn
		right := cells.Word(b, cells.Entries+cells.Left) & unseen &^ cells.LeftColumn
		if len(*b) > 1 {
			up &= cells.Word(b, cells.Exits+cells.Up) >> 8
			down &= cells.Word(b, cells.Exits+cells.Down) << 8
			left &= cells.Word(b, cells.Exits+cells.Left) >> 1
			right &= cells.Word(b, cells.Exits+cells.Right) << 1
		}
		toUp, toDown, toLeft, toRight := up&z.towards[cells.Up], down&z.towards[cells.Down], left&z.towards[cells.Left], right&z.towards[cells.Right]
		if more := set>>8&toUp | set<<8&toDown | set>>1&toLeft | set<<1&toRight; more != 0 {
			set = flood(set|more, toUp, toDown, toLeft, toRight)
		}
		up, down, left, right = set>>8&up, set<<8&down, set>>1&left, set<<1&right
		p.seen |= set
		p.came[cells.Up] |= up
		p.came[cells.Down] |= down
		p.came[cells.Left] |= left
		p.came[cells.Right] |= right
		if i == d.goalBlock && set&d.goalSet != 0 {
			return true
		}
		if away := (up | down | left | right) &^ set; away != 0 {
			d.addSeeds(i, p, away, level+1)
		}
		passOn := func(i int, set uint64, m, side int) {
			if uint(i) < uint(len(blocks)) {
				p := &states[i]
				set &= cells.Word(&blocks[i], cells.Entries+side) &^ (p.seen | p.seeds[level])
				if set != 0 {
					p.came[m] |= set
					d.addSeeds(i, p, set, level+int(z.detour[m]))
				}
			}
		}
		passOn(i-d.stride, cells.Leaving(b, set, cells.Exits+cells.Up)<<56, cells.Up, cells.Down)
		passOn(i+d.stride, cells.Leaving(b, set, cells.Exits+cells.Down)>>56, cells.Down, cells.Up)
		passOn(i-1, cells.Leaving(b, set, cells.Exits+cells.Left)&cells.LeftColumn<<7, cells.Left, cells.Right)
		passOn(i+1, cells.Leaving(b, set, cells.Exits+cells.Right)&cells.RightColumn>>7, cells.Right, cells.Left)
	}
	return false
}

// flood grows a set within its block, given the cells that each move may enter.
func flood(set, up, down, left, right uint64) uint64 {
	for {
		set |= set>>8&up | set<<8&down
		set |= set>>1&left | set<<1&right
		before := set
		set |= set>>8&up | set<<8&down
		set |= set>>1&left | set<<1&right
		if set == before {
			return set
		}
	}
}

// openness returns the mean number of steps that can be taken from a cell seen so far.
func (d *detourSearch) openness() float64 {
	steps, seen := 0, 0
	for _, i := range d.touched {
		steps += d.store.CountSteps(int(i), d.states[i].seen)
		seen += bits.OnesCount64(d.states[i].seen)
	}
	return float64(steps) / float64(seen)
}

func (d *detourSearch) hasSeen(p grid.Point) bool {
	i, bit := d.store.Layout().Locate(p.Row, p.Col)
	return d.states[i].seen>>bit&1 != 0
}

// steps returns the length of a route that has as many detours as the level.
func (d *detourSearch) steps() int {
	return abs(d.start.Row-d.goal.Row) + abs(d.start.Col-d.goal.Col) + 2*d.detours
}

// route walks back from the goal.
func (d *detourSearch) route(buf []grid.Point) Route {
	steps := d.steps()
	path, at := cells.Resize(buf, steps+1), d.goal
	for n := steps; n >= 0; {
		p := &d.states[at.Row>>3*d.stride+at.Col>>3]
		sideways, onwards := p.waysBack(&d.zones[p.zone&15].towards)
		for entry := at; n >= 0 && inOneBlock(at, entry); n-- {
			path[n] = at
			bit := uint(at.Row&7<<3 | at.Col&7)
			// The way back is too random to branch on: isSideways is all ones or none, and by is 1 or -1.
			isSideways, by := -int(sideways>>bit&1), int(onwards>>bit&1)*2-1
			at.Row += by &^ isSideways
			at.Col += by & isSideways
		}
	}
	return Route{Path: path, Cost: float64(steps)}
}

// inOneBlock reports whether the rows, and the columns, differ only in their last three bits.
func inOneBlock(p, q grid.Point) bool { return (p.Row^q.Row)|(p.Col^q.Col) < 8 }

// waysBack returns the cells whose way back is left or right, and those whose
// way back is down or right.
func (p *blockState) waysBack(towards *[4]uint64) (sideways, onwards uint64) {
	byDetour := ^(p.came[0]&towards[0] | p.came[1]&towards[1] | p.came[2]&towards[2] | p.came[3]&towards[3])
	came := func(m int) uint64 { return p.came[m] & (towards[m] | byDetour) }
	sideways = ^(came(cells.Up) | came(cells.Down))
	return sideways, came(cells.Up) | came(cells.Left)&sideways
}
