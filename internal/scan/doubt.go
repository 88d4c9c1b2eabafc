package scan

import (
	"errors"
	"image"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/bitmap"
	"github.com/clew/clew/text"
)

// A Doubt names a guess about an image that may be wrong. It is the Cause of a warning
// or an error, so that a program can offer the remedy in its own words.
type Doubt int

// There is one Doubt for each remedy.
const (
	// DoubtEnds means that the start or the goal may be wrong. The remedy is to give them.
	DoubtEnds Doubt = iota + 1
	// DoubtThreshold means that a wall may have been taken for floor, or floor for a wall.
	// The remedy is to give a threshold.
	DoubtThreshold
	// DoubtDarkWalls means that the walls were taken to be darker than the floor.
	// The remedy is to invert the image.
	DoubtDarkWalls
	// DoubtLightWalls means that the walls were taken to be lighter than the floor.
	// The remedy is to say that the image is not inverted.
	DoubtLightWalls
	// DoubtClosedMargin means that a route may not go outside the maze. The remedy is to open the margin.
	DoubtClosedMargin
	// DoubtOpenMargin means that a route may go outside the maze. The remedy is to close the margin.
	DoubtOpenMargin
)

func (d Doubt) Error() string {
	return map[Doubt]string{
		DoubtEnds:         "the ends are in doubt",
		DoubtThreshold:    "the threshold between wall and floor is in doubt",
		DoubtDarkWalls:    "the walls were taken to be dark",
		DoubtLightWalls:   "the walls were taken to be light",
		DoubtClosedMargin: "the margin is closed",
		DoubtOpenMargin:   "the margin is open",
	}[d]
}

// warningf returns a warning whose cause is d.
func (d Doubt) warningf(format string, args ...any) text.Warning {
	w := text.Warningf(0, 0, format, args...)
	w.Cause = d
	return w
}

// Doubts returns the reasons not to trust a route between the ends that the user
// gave, as for [Reading.Ends]. The path is empty if there is no route.
func (p *Reading) Doubts(starts, goals, path []grid.Point) (doubts []text.Warning) {
	for i, at := range slices.Concat(starts, goals) {
		name := "goal"
		if i < len(starts) {
			name = "start"
		}
		if moved := p.onFloor(at); moved != at {
			doubts = append(doubts, text.Warningf(0, 0, "the %s, %v, is not on the floor, and was moved to %v", name, at, moved))
		}
	}
	ownEnds := len(starts)+len(goals) == 0 || (len(starts) == 0 || len(goals) == 0) && !p.hasOneEnd()
	for _, w := range p.doubts {
		if ownEnds || !errors.Is(w.Cause, DoubtEnds) {
			doubts = append(doubts, w)
		}
	}
	if len(path) == 0 {
		switch {
		case ownEnds && len(p.placed) == 2 && len(p.ends) == 2 && !p.open && p.walkableFloor(true).Joins(p.ends[0], p.ends[1]):
			doubts = append(doubts, DoubtClosedMargin.warningf("there is a way between the marks, but only outside the maze"))
		case !p.twoTone:
			doubts = append(doubts, DoubtThreshold.warningf("a shadow, a stain or a drawn line may have been taken for wall"))
		case ownEnds && len(p.placed) == 0:
			doubts = append(doubts, DoubtEnds.warningf("two gaps with no way between them were taken for the ends"))
		}
		return doubts
	}
	doubts = slices.Concat(doubts, p.crossedWall(path), p.hiddenWalls())
	outside := slices.IndexFunc(path, func(at grid.Point) bool { return !p.inside.Has(at.Image()) })
	if outside >= 0 && p.open && p.walled {
		return append(doubts, DoubtOpenMargin.warningf("the route goes outside the maze at %v", path[outside]))
	}
	if why := p.missesMaze(path); why != "" && ownEnds && !p.ownPicture {
		doubts = append(doubts, DoubtEnds.warningf("the route from %v to %v %s", path[0], path[len(path)-1], why))
	}
	return doubts
}

// tube returns the floor that is within so many corridors of a path.
func (p *Reading) tube(path []grid.Point, corridors float64) *bitmap.Bitmap {
	b := p.walkable.Blank()
	for _, at := range path {
		b.Set(at.Image())
	}
	return b.Grown(times(corridors, p.corridor) + 1).Intersect(p.walkable)
}

// crossedWall looks for a place where the path cannot keep to the colour of the floor,
// or where something a third as wide as a corridor could not follow it.
func (p *Reading) crossedWall(path []grid.Point) []text.Warning {
	const narrowest, narrowestInDoor = 1.0 / 3, 0.5 // of a corridor, and of a gap, which may be narrower
	if at, ok := p.stuck(path, p.faint); ok {
		return []text.Warning{DoubtThreshold.warningf("the route crosses something that is not the colour of the floor near %v", at)}
	}
	radius := times(narrowest/2, p.corridor)
	for _, g := range p.gaps {
		radius = min(radius, times(narrowestInDoor/2, g.width()))
	}
	if radius == 0 || !p.walled {
		return nil
	}
	walls := p.ink.Minus(p.walkable).Only(func(sh bitmap.Shape) bool { return extent(sh.Box) > radius })
	if at, ok := p.stuck(path, walls.Grown(radius)); ok {
		return []text.Warning{DoubtThreshold.warningf("the route squeezes through a hole near %v, far narrower than the corridors", at)}
	}
	return nil
}

// stuck returns the place beyond which no walk that avoids some obstacles keeps up with the path.
func (p *Reading) stuck(path []grid.Point, obstacles *bitmap.Bitmap) (grid.Point, bool) {
	const detour, nearEnd = 0.75, 0.5 // corridors
	if !slices.ContainsFunc(path, func(at grid.Point) bool { return obstacles.Has(at.Image()) }) {
		return grid.Point{}, false
	}
	// A shortest path hugs the walls, so the walk begins and ends only near its ends.
	slack := times(nearEnd, p.corridor) + 1
	seeds := obstacles.Blank().SetBox(bitmap.Square(path[0].Image(), slack))
	reached := p.tube(path, detour).Minus(obstacles).Touching(seeds, bitmap.BySides)
	for i := len(path) - 1; i >= 0; i -= max(slack/2, 1) {
		if _, ok := reached.Nearest(path[i].Image(), slack); ok {
			return path[i], i < len(path)-1
		}
	}
	return path[0], len(path) > 2*slack
}

// hiddenWalls warns of each mark that is large enough to cover a wall.
func (p *Reading) hiddenWalls() (doubts []text.Warning) {
	const widest, blur = 4.0 / 3, 2 // corridors, and pixels
	for _, m := range p.placed {
		_, touches := p.ink.Nearest(m.at, extent(m.box)/2)
		if touches && p.walled && p.inside.Has(centre(m.box)) && breadth(m.box) > times(widest, p.corridor)+blur {
			doubts = append(doubts, text.Warningf(0, 0, "the mark at %v is wider than a corridor, and may hide a wall", grid.PointOf(m.at)))
		}
	}
	return doubts
}

// missesMaze says how a path between the image's own ends keeps out of the maze, if it does.
func (p *Reading) missesMaze(path []grid.Point) string {
	const (
		shortestMarked, shortest = 0.2, 1.0 / 3 // of the length of the maze, and of its breadth
		tiny, leastCoverage      = 0.04, 0.25   // of the image, and of its strokes
		leastCore, leastInCore   = 0.5, 0.25    // of the maze, for its intricate part; and of the path, within that
	)
	core := boxOf(p.overlapping()) // without any frame
	inCore := where(path, func(at grid.Point) bool { return at.Image().In(core) })
	switch {
	case !p.box.Empty() && ratio(areaOf(p.box), areaOf(p.ink.Bounds())) < tiny && p.coverage < leastCoverage:
		return "is in only a small part of the picture, which may not be the maze"
	case len(p.placed) >= 2 && ratio(len(path), extent(p.box)) < shortestMarked:
		return "joins marks that are close together, and may not be the ends"
	case len(p.placed) < 2 && ratio(len(path), breadth(p.box)) < shortest && len(p.doubts) == 0:
		return "hardly enters the maze"
	case len(p.placed) < min(len(p.marks), 2) && (len(p.marks) == 2 || !p.isClear()):
		return "does not end at a coloured mark that lies beside the maze"
	case p.settled && slices.ContainsFunc(p.placed, func(m mark) bool { return !p.isBeside(m, m.at) }):
		return "ends some way from a coloured mark"
	case p.walled && slices.ContainsFunc(p.placed, p.isShutOut):
		return "ends across the outer wall from a coloured mark, where there is no gap"
	case p.settled && slices.ContainsFunc(p.ends, func(end image.Point) bool { return p.faint.Has(end) && !p.ink.Has(end) }):
		return "ends at a gap that is not the colour of the floor, and may be wall"
	case !p.exact && !p.isClear():
		return "runs through something that is not clearly a maze"
	case len(p.placed) < 2 && shareIn(p.box, core) > leastCore && ratio(len(inCore), len(path)) < leastInCore:
		return "runs beside the maze, and hardly enters it"
	}
	return ""
}
