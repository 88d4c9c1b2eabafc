package sliding

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/internal/work"
	"github.com/clew/clew/search"
)

const (
	// MaxWork is the usual budget, in blocks of 8x8 cells that are pushed or walked.
	// It is enough to rule out eight pushes on any board of 7x7.
	MaxWork = 1 << 30

	maxBoardBytes = 256 << 20 // for the boards of the line being tried
	maxSeenBytes  = 32 << 20  // for the table of boards, which then stops growing
	bytesPerCell  = 16        // of each board in a line: its bits, and what counting steps takes
)

// ErrBudget means that a search gave up. There may be a path.
var ErrBudget = errors.New("the search is past its budget")

// Limits bound a search.
type Limits struct {
	Pushes int
	Work   int64
}

// A searcher finds the winning lines: the shortest sequences of pushes with
// which some choice of walks reaches the treasure.
//
// Walks do not change the board, so it never chooses among them. It keeps the set
// of all the cells that the player could be on, and branches only on pushes. It
// tries every line of one push, then of two, and so on, depth first.
type searcher struct {
	layout
	start  Position
	limits Limits
	meter  work.Meter

	pushes   []Push
	segments [][]segment // of each push
	boards   []bitBoard  // before the line, and after each push of it
	line     []Push
	onWin    func(line []Push)

	wins, ends int // of the lines of this length: those that won, and at least all that are allowed

	seen      map[string]int // the fewest pushes that lead to a board and its reach
	seenBytes int
	key       []byte
}

func newSearcher(p Position, limits Limits) *searcher {
	return &searcher{layout: layout{across: blocksFor(p.Width)}, start: p, limits: limits, seen: map[string]int{}}
}

// run calls onWin with each winning line, in the order of [Position.Pushes].
// The line is valid only during the call. An error voids the calls made.
func (s *searcher) run(ctx context.Context, onWin func(line []Push)) error {
	if !s.meter.Watch(ctx) {
		return s.meter.Err()
	}
	s.onWin = onWin
	for length := 0; length <= s.limits.Pushes; length++ {
		if (length+1)*bytesPerCell > maxBoardBytes/len(s.start.Tiles) {
			return overBudget("memory", length)
		}
		s.ends = 0
		if length == 0 {
			s.tryNoPush()
		} else {
			s.boards = append(s.boards, bitBoard{blocks: make([]block, len(s.boards[0].blocks))})
			s.line = append(s.line, Push{})
			s.extend(0)
		}
		switch {
		case s.meter.Err() != nil:
			return s.meter.Err()
		case s.meter.Spent() > s.limits.Work:
			return overBudget("work", length)
		case s.wins > 0:
			return nil
		case s.ends == 0:
			return search.ErrNoPath // no line is this long, so none is longer
		}
	}
	return search.ErrNoPath
}

func overBudget(of string, length int) error {
	if length < 2 {
		return fmt.Errorf("%w of %s: the board is too large for several pushes", ErrBudget, of)
	}
	return fmt.Errorf("%w of %s at %d pushes, having ruled out a path within %s", ErrBudget, of, length, words.Count(length-1, "push"))
}

func (s *searcher) spend(units int) bool {
	return s.meter.Spend(units) && s.meter.Spent() <= s.limits.Work
}

// tryNoPush also sets up the first board.
func (s *searcher) tryNoPush() {
	unwalked := s.bitBoardOf(s.start)
	walked := bitBoard{blocks: slices.Clone(unwalked.blocks), extra: unwalked.extra}
	s.walk(walked.blocks)
	s.end(&walked)
	if s.start.Pushed {
		s.boards = []bitBoard{walked}
	} else {
		s.boards = []bitBoard{unwalked}
	}
	s.pushes = s.start.Pushes()
	for _, push := range s.pushes {
		s.segments = append(s.segments, s.layout.segments(s.start, push))
	}
}

// extend tries every way to complete a line of which some pushes are made.
// It reports whether the search may go on.
func (s *searcher) extend(made int) bool {
	before, after := &s.boards[made], &s.boards[made+1]
	left := len(s.line) - made - 1
	// A last push can win only if its line touches the reach. The first board may have none yet.
	near := image.Rect(0, 0, s.start.Width, s.start.Height)
	if left == 0 && made > 0 {
		near = s.bounds(before.blocks).Inset(-1)
	}
	for i, push := range s.pushes {
		if !push.crosses(near) {
			s.ends++
			continue
		}
		spreads := 0
		if after.push(before, s.segments[i]) {
			spreads = s.walk(after.blocks)
		}
		if !s.spend(len(after.blocks) + spreads) {
			return false
		}
		s.line[made] = push
		switch {
		case spreads == 0: // the player or the treasure fell off
		case left == 0:
			s.end(after)
		case left >= 3 && s.seenSooner(after, made+1): // nearer the end, looking costs more than it saves
		case !s.extend(made + 1):
			return false
		}
	}
	return true
}

func (s *searcher) end(b *bitBoard) {
	s.ends++
	if b.won() {
		s.wins++
		s.onWin(s.line)
	}
}

// seenSooner reports whether fewer pushes lead to the same board and reach.
// Then no winning line passes this way, since it could be made shorter.
func (s *searcher) seenSooner(b *bitBoard, made int) bool {
	s.key = b.extra.appendTo(s.key[:0])
	for i := range b.blocks {
		s.key = b.blocks[i].appendTo(s.key)
	}
	fewest, ok := s.seen[string(s.key)]
	if !ok && s.seenBytes < maxSeenBytes {
		s.seen[string(s.key)] = made
		s.seenBytes += len(s.key)
	}
	return ok && fewest < made
}

func (b *block) appendTo(key []byte) []byte {
	for _, set := range [...]uint64{b.exits[0], b.exits[1], b.exits[2], b.exits[3], b.treasure, b.reach} {
		key = binary.LittleEndian.AppendUint64(key, set)
	}
	return key
}
