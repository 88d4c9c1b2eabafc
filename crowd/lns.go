package crowd

import (
	"math/rand/v2"
	"slices"
)

// An improver makes a plan cheaper by large neighbourhood search (Li, Chen, Harabor, Stuckey and
// Koenig, 2021). Each round takes out the routes of a few units that are in each other's way,
// finds them new ones in turn, and keeps those if they cost no more in all.
type improver struct {
	router
	random *rand.Rand
	fields []*field
	routes []route
	group  []unit
}

func newImprover(s *stepper, routes []route) *improver {
	m := &improver{random: rand.New(s.random), fields: s.fields, routes: routes}
	m.router = router{graph: s.graph, timetable: make(timetable, len(s.exits)), firstGap: make([]int32, len(s.exits))}
	for u, r := range routes {
		m.timetable.book(unit(u), r)
	}
	return m
}

// delay returns how many ticks later u arrives than it would alone.
func (m *improver) delay(u unit) int32 {
	return m.routes[u].cost() - m.fields[u].distance(m.routes[u][0].cell)
}

// round returns the number of ticks that it has saved.
func (m *improver) round() int {
	m.chooseGroup()
	allowed := int32(0) // the delay that the new routes may have
	for _, u := range m.group {
		allowed += m.delay(u)
		m.timetable.cancel(m.routes[u])
	}
	var found []route
	for _, u := range m.group {
		start, f := m.routes[u][0].cell, m.fields[u]
		r := m.find(start, f, f.distance(start)+allowed)
		if r == nil {
			break
		}
		m.timetable.book(u, r)
		found, allowed = append(found, r), allowed-(r.cost()-f.distance(start))
	}
	if len(found) == len(m.group) {
		for i, u := range m.group {
			m.routes[u] = found[i]
		}
		return int(allowed)
	}
	for _, r := range found {
		m.timetable.cancel(r)
	}
	for _, u := range m.group {
		m.timetable.book(u, m.routes[u])
	}
	return 0
}

// chooseGroup takes a delayed unit, and some of those that are in its way or in theirs.
// The delayed one gets its new route first.
func (m *improver) chooseGroup() {
	const largestGroup = 5 // larger ones seldom find routes for all their units
	first, other := unit(m.random.IntN(len(m.routes))), unit(m.random.IntN(len(m.routes)))
	if m.delay(other) > m.delay(first) {
		first = other
	}
	size := 1 + m.random.IntN(largestGroup)
	m.group = append(m.group[:0], first)
	for walks := 0; walks < size && len(m.group) < size; walks++ {
		m.addUnitsInTheWay(m.group[m.random.IntN(len(m.group))], size)
	}
	rest := m.group[1:]
	m.random.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
}

// addUnitsInTheWay follows a shortest route from some place on the route of u, and
// adds the units that it would meet on the way or at the goal, up to the given size.
func (m *improver) addUnitsInTheWay(u unit, size int) {
	add := func(other unit) {
		if other != nobody && len(m.group) < size && !slices.Contains(m.group, other) {
			m.group = append(m.group, other)
		}
	}
	f, at := m.fields[u], m.routes[u][m.random.IntN(len(m.routes[u]))]
	if stays := m.timetable[f.goal]; len(stays) > 1 && stays[len(stays)-2].to+1 == m.routes[u].cost() {
		add(stays[len(stays)-2].unit) // the last to pass over the goal
	}
	for at.cell != f.goal && len(m.group) < size {
		next, ways := nowhere, 0
		for side := m.exits[at.cell]; side != 0; side = side.rest() {
			if c := m.beyond(at.cell, side); f.distance(c) < f.distance(at.cell) {
				ways++
				if m.random.IntN(ways) == 0 {
					next = c
				}
			}
		}
		add(m.timetable.unitOn(next, at.tick+1))
		if other := m.timetable.unitOn(next, at.tick); other == m.timetable.unitOn(at.cell, at.tick+1) {
			add(other) // they would swap places
		}
		at = arrival{next, at.tick + 1}
	}
}
