package scan

import (
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// Doubts returns the reasons not to trust a route between the ends that the user
// gave, as for [Picture.Ends]. The path is empty if there is no route.
func (p *Picture) Doubts(starts, goals, path []grid.Point) (doubts []text.Warning) {
	doubt := func(format string, args ...any) { doubts = append(doubts, text.Warningf(0, 0, format, args...)) }
	for i, at := range slices.Concat(starts, goals) {
		name := "goal"
		if i < len(starts) {
			name = "start"
		}
		if moved := p.onFloor(at); moved != at {
			doubt("the %s, %v, is not on the floor, and was moved to %v", name, at, moved)
		}
	}
	ownEnds := len(starts) == 0 || len(goals) == 0
	for _, note := range p.notes {
		if ownEnds || p.handout {
			doubts = append(doubts, note)
		}
	}
	if len(path) == 0 {
		if !p.page.twoTone {
			doubts = append(doubts, DoubtThreshold.warningf("a shadow or a stain may have been taken for wall"))
		}
		return doubts
	}

	tube := p.tube(path, p.corridor*3/4+1)
	if at, ok := p.crossesFaint(path, tube); ok {
		doubts = append(doubts, DoubtThreshold.warningf("the route crosses something that is not the colour of the floor near %v", at))
	} else if at, ok := p.squeezes(path, tube); ok {
		doubts = append(doubts, DoubtThreshold.warningf("the route squeezes through a hole near %v, far narrower than the corridors", at))
	}
	for _, m := range p.marks {
		if _, touches := p.ink.nearest(m.at, extent(m.box)/2); touches && p.walled && p.inside.has(centre(m.box)) && 3*min(m.box.Dx(), m.box.Dy()) > 4*p.corridor+6 {
			doubt("the mark at %v is wider than a corridor, and may hide a wall", grid.PointOf(m.at))
		}
	}
	if why, ok := p.missesMaze(path, ownEnds); ok {
		doubts = append(doubts, why)
	}
	return doubts
}

// tube returns the pixels that are within about r rows and columns of a path.
func (p *Picture) tube(path []grid.Point, r int) *bitmap {
	b := p.floor.blank()
	for _, at := range path {
		b.set(at.Image())
	}
	return b.grown(r)
}

// crossesFaint looks for a place where the path cannot keep to the colour of the floor.
func (p *Picture) crossesFaint(path []grid.Point, tube *bitmap) (grid.Point, bool) {
	if p.faint == nil {
		return grid.Point{}, false
	}
	return p.stuck(path, tube.clone().keep(p.floor).remove(p.faint))
}

// squeezes looks for a place where something a third as wide as a corridor could not follow the path.
func (p *Picture) squeezes(path []grid.Point, tube *bitmap) (grid.Point, bool) {
	r := p.corridor / 6
	for _, g := range p.gaps { // a door may be narrower than a room
		r = min(r, g.width()/4)
	}
	if r == 0 || !p.walled {
		return grid.Point{}, false
	}
	walls := p.ink.clone().remove(p.floor)
	if p.page.exact { // and so still has its specks
		walls = walls.only(func(sh shape) bool { return extent(sh.box) > r })
	}
	return p.stuck(path, tube.clone().remove(walls.grown(r)).keep(p.floor))
}

// stuck returns the place beyond which no walk over the given floor keeps up with the path.
func (p *Picture) stuck(path []grid.Point, floor *bitmap) (grid.Point, bool) {
	// A shortest path hugs the walls, so the walk begins and ends only near its ends.
	slack := p.corridor/2 + 1
	seeds := floor.blank().setBox(square(path[0].Image(), slack))
	reached := floor.touching(seeds, bySides)
	for i := len(path) - 1; i >= 0; i -= max(slack/2, 1) {
		if _, ok := reached.nearest(path[i].Image(), slack); ok {
			return path[i], i < len(path)-1
		}
	}
	return path[0], len(path) > 2*slack
}

// mayBeFramed reports whether the outer wall may be a frame, or the table in a photograph.
func (p *Picture) mayBeFramed() bool {
	return !p.page.exact && !p.isInner(p.box) || p.corridor > 1 && slices.ContainsFunc(p.large, func(sh shape) bool {
		return sh.isPlain() && sh.box.Inset(-p.corridor).Union(p.box) == sh.box.Inset(-p.corridor)
	})
}

// leavesSheet returns a place where the path is on the table in a photograph.
func (p *Picture) leavesSheet(path []grid.Point) (grid.Point, bool) {
	if p.page.exact {
		return grid.Point{}, false
	}
	s, ok := findSheet(p.Image)
	if i := slices.IndexFunc(path, func(at grid.Point) bool { return ok && s.isFar(at.Image()) }); i >= 0 {
		return path[i], true
	}
	return grid.Point{}, false
}

// isDetail reports whether the maze is tiny, in a picture that has far more ink elsewhere.
func (p *Picture) isDetail() bool {
	return 25*areaOf(p.box) < areaOf(p.ink.bounds()) && 4*p.ink.blank().setBox(p.box).keep(p.ink).count() < p.ink.count()
}

// missesMaze says how a path keeps out of the maze, if it does.
func (p *Picture) missesMaze(path []grid.Point, ownEnds bool) (text.Warning, bool) {
	outside := func(at grid.Point) bool { return !p.inside.has(at.Image()) }
	if i := slices.IndexFunc(path, outside); p.open && p.walled && i >= 0 && !p.fillsPicture() {
		return DoubtOpenMargin.warningf("the route goes outside the maze at %v", path[i]), true
	}
	if !ownEnds || p.handout {
		return text.Warning{}, false
	}
	if at, ok := p.leavesSheet(path); ok {
		return text.Warningf(0, 0, "the route is off the sheet of paper at %v; crop the picture to the maze", at), true
	}
	if p.isDetail() {
		return DoubtEnds.warningf("only a small part of the picture, around %v, was taken for the maze", grid.PointOf(centre(p.box))), true
	}
	if len(p.marks) >= 2 {
		if 5*len(path) < extent(p.box) {
			return DoubtEnds.warningf("the marks at %v and %v are close together, and may not be the ends", path[0], path[len(path)-1]), true
		}
		return text.Warning{}, false
	}
	if !p.page.exact && p.marks == nil && p.ends != nil && distance(p.ends[0], p.ends[1]) < float64(2*(p.corridor+p.wall)) {
		return DoubtEnds.warningf("the gaps %s may be the halves of one doorway", listed(p.ends)), true
	}
	if 3*len(path) < min(p.box.Dx(), p.box.Dy()) && p.notes == nil {
		return DoubtEnds.warningf("the route comes out again at %v, and hardly enters the maze", path[len(path)-1]), true
	}
	if !p.page.exact && len(p.large) > 1 {
		walls := p.pixels(p.overlapping())
		core := bandAround(walls, walls.box())
		// Where the maze reaches the edge of the picture, those walls may be only an island in it.
		isIsland := 3*walls.count() < p.ink.clone().keep(p.inside).count() && !slices.ContainsFunc(p.gaps, func(g gap) bool { return g.width() > 2*p.corridor })
		if !isIsland && 4*len(slices.DeleteFunc(slices.Clone(path), func(at grid.Point) bool { return !core.has(at.Image()) })) < len(path) {
			return DoubtEnds.warningf("the route from %v runs beside the maze, and hardly enters it", path[0]), true
		}
	}
	if p.mayBeFramed() && 6*(p.corridor+p.wall) < min(p.box.Dx(), p.box.Dy()) {
		edge := p.inside.inverse().add(p.inside.rim()).grown(p.wall + p.corridor)
		if !slices.ContainsFunc(path, func(at grid.Point) bool { return !edge.has(at.Image()) }) {
			return DoubtEnds.warningf("the route from %v keeps to the edge, and never enters the maze", path[0]), true
		}
	}
	return text.Warning{}, false
}
