package crowd

import "slices"

// A router finds one unit's earliest route among the booked routes of the others, by safe
// interval path planning (Phillips and Likhachev, 2011). That is A* over the gaps between
// the stays on each cell, in which it is always best to arrive early and wait.
type router struct {
	*graph
	timetable timetable

	// A search gives each cell that it touches a run of entries in earliest, one for each gap.
	firstGap []int32 // by cell: one more than the index of its run, or 0
	touched  []cell
	earliest []int32
	visits   []visit
	queue    []int32 // by estimated cost, a stack of visits: the index of its top, or -1
}

// A visit is an arrival in the gap before the stay with the given index, or after all stays.
type visit struct {
	arrival
	gap           int32
	parent, below int32 // in the search tree, and in the queue
}

// find returns the earliest route of u from start to the goal of f, or nil if that costs more than limit.
func (r *router) find(start cell, f *field, limit int32) route {
	defer r.forget()
	goalStays, goalFree := r.timetable[f.goal], int32(0)
	if len(goalStays) > 0 {
		goalFree = goalStays[len(goalStays)-1].to + 1
	}
	least := max(f.distance(start), goalFree)
	if least > limit {
		return nil
	}
	r.queue = slices.Grow(r.queue[:0], int(limit)+1)[:limit+1]
	for i := least; i <= limit; i++ {
		r.queue[i] = -1
	}
	r.push(visit{arrival: arrival{start, 0}, parent: -1}, least)
	for estimate := least; estimate <= limit; {
		i := r.queue[estimate]
		if i < 0 {
			estimate++
			continue
		}
		v := r.visits[i]
		r.queue[estimate] = v.below
		switch {
		case v.tick > r.earliest[r.firstGap[v.cell]-1+v.gap]: // it has been reached sooner since
		case v.cell == f.goal && int(v.gap) == len(goalStays):
			return r.routeTo(i)
		default:
			r.expand(i, f, estimate, limit)
		}
	}
	return nil
}

// expand queues the earliest arrival in each gap that visit i can step into.
func (r *router) expand(i int32, f *field, estimate, limit int32) {
	v := r.visits[i]
	// The unit must be gone by the tick at which the next one comes.
	evictor := stay{from: forever, unit: nobody}
	if stays := r.timetable[v.cell]; int(v.gap) < len(stays) {
		evictor = stays[v.gap]
	}
	for side := r.exits[v.cell]; side != 0; side = side.rest() {
		c := r.beyond(v.cell, side)
		stays, distance := r.timetable[c], f.distance(c)
		latest := min(evictor.from, limit-distance)
		for gap, tick := after(stays, v.tick), v.tick+1; tick <= latest; gap++ {
			swaps := gap > 0 && tick == evictor.from && stays[gap-1].unit == evictor.unit && stays[gap-1].to == tick-1
			if !swaps && (gap == len(stays) || tick < stays[gap].from) {
				r.push(visit{arrival: arrival{c, tick}, gap: int32(gap), parent: i}, max(estimate, tick+distance))
			}
			if gap == len(stays) {
				break
			}
			tick = stays[gap].to + 1
		}
	}
}

// push queues v, unless its gap has been reached as soon.
func (r *router) push(v visit, estimate int32) {
	if r.firstGap[v.cell] == 0 {
		r.firstGap[v.cell], r.touched = int32(len(r.earliest))+1, append(r.touched, v.cell)
		for range len(r.timetable[v.cell]) + 1 {
			r.earliest = append(r.earliest, forever)
		}
	}
	if earliest := &r.earliest[r.firstGap[v.cell]-1+v.gap]; v.tick < *earliest {
		*earliest, v.below = v.tick, r.queue[estimate]
		r.queue[estimate], r.visits = int32(len(r.visits)), append(r.visits, v)
	}
}

func (r *router) routeTo(i int32) route {
	var found route
	for ; i >= 0; i = r.visits[i].parent {
		found = append(found, r.visits[i].arrival)
	}
	slices.Reverse(found)
	return found
}

func (r *router) forget() {
	for _, c := range r.touched {
		r.firstGap[c] = 0
	}
	r.touched, r.earliest, r.visits = r.touched[:0], r.earliest[:0], r.visits[:0]
}
