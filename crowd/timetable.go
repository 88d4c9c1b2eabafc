package crowd

import (
	"math"
	"slices"
)

// A route is the cells that a unit passes, each with the tick at which it enters. It stays on the last for ever.
type route []arrival

type arrival struct {
	cell cell
	tick int32
}

func (r route) cost() int32 { return r[len(r)-1].tick }

// A stay is the ticks, both included, in which one unit is on a cell.
type stay struct {
	from, to int32
	unit     unit
}

const forever = math.MaxInt32 / 2

// A timetable has, for each cell, the stays on it in order of time.
type timetable [][]stay

// after returns the index of the first stay that ends at the given tick or later.
func after(stays []stay, tick int32) int {
	low, high := 0, len(stays)
	for low < high {
		if middle := (low + high) / 2; stays[middle].to < tick {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

func (t timetable) book(u unit, r route) {
	for i, a := range r {
		s := stay{a.tick, forever, u}
		if i+1 < len(r) {
			s.to = r[i+1].tick - 1
		}
		t[a.cell] = slices.Insert(t[a.cell], after(t[a.cell], a.tick), s)
	}
}

func (t timetable) cancel(r route) {
	for _, a := range r {
		i := after(t[a.cell], a.tick)
		t[a.cell] = slices.Delete(t[a.cell], i, i+1)
	}
}

// unitOn returns the unit on c at a tick, or nobody.
func (t timetable) unitOn(c cell, tick int32) unit {
	if i := after(t[c], tick); i < len(t[c]) && t[c][i].from <= tick {
		return t[c][i].unit
	}
	return nobody
}
