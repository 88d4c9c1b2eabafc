package cells

import (
	"math/bits"

	"github.com/clew/clew/internal/work"
)

// An editLog remembers the cells that were changed last, so that whatever a searcher
// has derived from the grid can catch up without starting again. It is as long
// as a share of the grid, so starting again after it has overflowed also costs
// only a constant for each change.
type editLog struct {
	version uint64 // counts changes, and never goes back
	ring    []edit // change v is at v % len(ring), which is a power of two
}

type edit struct{ row, col int32 }

func (l *editLog) reset(blocks int) {
	const enoughEdits = 512 // a middling grid can afford a larger share, enough for the cells that a query avoids
	l.ring = Resize(l.ring, 1<<bits.Len(uint(max(blocks/16, min(blocks/4, enoughEdits)))))
	l.overflow()
}

func (l *editLog) add(row, col int) {
	l.ring[l.version&uint64(len(l.ring)-1)] = edit{int32(row), int32(col)}
	l.version++
}

// overflow stands for changes too many to list.
func (l *editLog) overflow() { l.version += uint64(len(l.ring)) + 1 }

// lists reports whether l still holds every change since a version. It never does for 0, once reset.
func (l *editLog) lists(since uint64) bool { return l.version-since <= uint64(len(l.ring)) }

func (l *editLog) each(since uint64, f func(row, col int)) {
	for v := since; v < l.version; v++ {
		e := l.ring[v&uint64(len(l.ring)-1)]
		f(int(e.row), int(e.col))
	}
}

// A Version is a moment in the life of one store. The zero Version is before all others.
type Version struct{ tiles, costs uint64 }

// Version returns the present version of s.
func (s *Store) Version() Version { return Version{s.log.version, s.costLog.version} }

// EachEdit calls f for every cell whose tile was set, or whose cost changed, since a
// version. If they are too many to list, it calls it for none and returns false.
func (s *Store) EachEdit(since Version, f func(row, col int)) bool {
	if !s.log.lists(since.tiles) || !s.costLog.lists(since.costs) {
		return false
	}
	s.log.each(since.tiles, f)
	s.costLog.each(since.costs, f)
	return true
}

// A view is derived from the tiles, and maybe the costs. What it holds for a cell depends only on
// that cell and the eight around it.
type view interface {
	// refresh derives the block whose top left cell is given.
	refresh(s *Store, row, col int)
}

// refreshEdits brings a view up from a version that the log still lists.
func (s *Store) refreshEdits(v view, since uint64) {
	s.log.each(since, func(row, col int) { s.refreshAround(v, row, col) })
}

func (s *Store) refreshAround(v view, editRow, editCol int) {
	l := s.layout
	for row := max(editRow-1, 0) &^ 7; row <= min(editRow+1, l.Height-1); row += 8 {
		for col := max(editCol-1, 0) &^ 7; col <= min(editCol+1, l.Width-1); col += 8 {
			v.refresh(s, row, col)
		}
	}
}

// refreshAll derives the whole of a view, unless the meter stops it.
func (s *Store) refreshAll(v view, meter *work.Meter) bool {
	for row := 0; row < s.layout.Height; row += 8 {
		for col := 0; col < s.layout.Width; col += 8 {
			if !meter.Spend(1) {
				return false
			}
			v.refresh(s, row, col)
		}
	}
	return true
}
