package scan

import (
	"image"

	"github.com/clew/clew/text"
)

// A reading is one way to take a picture as a maze.
type reading struct {
	*drawing
	box     image.Rectangle // around the maze
	floor   *bitmap         // within the outline
	inside  *bitmap         // the outline and all that is in it
	largest shape           // of the floor
	walled  bool            // there is an outer wall
	gaps    []gap           // in reading order
	marks   []mark          // those in the maze or beside a gap, green first
	ends    []image.Point   // the start and then the goals, if it has both
	joined  bool            // a route leads from one to the other
	aside   bool            // the gaps seem to lead past the maze, and not through it
	handout bool            // clew drew it, and the edge of its board is as good as a wall
	notes   []text.Warning  // what the user should be warned of, if these ends are used
}

func (r *reading) notef(d Doubt, format string, args ...any) {
	r.notes = append(r.notes, d.warningf(format, args...))
}

// read takes walls, which lie in box, for the outer wall of a maze and what hangs from it.
func (d *drawing) read(walls *bitmap, box image.Rectangle, marks []mark) *reading {
	o := outlineOf(walls, box, d.corridor)
	r := &reading{drawing: d, box: box, inside: o.inside, floor: o.inside.clone().remove(d.ink)}
	// An arrow that points in through a gap is no wall.
	if loose := d.ink.clone().remove(walls).keep(o.ring); loose.count() > 0 {
		loose = d.ink.touching(loose, byCorners)
		r.floor.add(loose.touching(o.inside.inverse(), byCorners).keep(o.inside))
	}
	r.findGaps(o)
	r.findEnds(marks)
	return r
}

// How well a reading came out.
const (
	shattered = iota // its floor is in many small pieces
	parted           // in a few
	whole
	solved // it has two ends, and a way between them
	sure   // and gives no cause for a warning
)

func (r *reading) rank() int {
	switch floor := r.floor.count(); {
	case r.joined && r.notes == nil:
		return sure
	case r.isSolved():
		return solved
	case 10*r.largest.area >= 9*floor:
		return whole
	case 4*r.largest.area >= floor:
		return parted
	}
	return shattered
}

func (r *reading) isSolved() bool { return r.joined && !r.aside }

func (r *reading) isClosed() bool { return r.walled && len(r.gaps) == 0 && r.rank() == whole }

func (r *reading) isWalledMaze() bool { return r.walled && len(r.gaps) <= 2 && r.wall <= 4*r.corridor }

// isOnlyMaze reports whether r is so like a maze that it is no accident.
func (r *reading) isOnlyMaze() bool {
	return r.isIntricate() && !r.isSolid() && 2*extent(r.box) > extent(boxOf(r.large)) && 10*r.largest.area >= 9*r.floor.count()
}

// isIntricate reports whether there are more walls than one room has.
func (r *reading) isIntricate() bool {
	return 2*r.ink.clone().keep(r.inside).countSpans() > 5*r.box.Dy()
}

// isSolid reports whether the walls are more like blocks than lines.
func (r *reading) isSolid() bool {
	cores := r.inside.clone().remove(r.ink.inverse().add(r.ink.rim()).grown(max(extent(r.box)/14, 2)))
	return cores.count() > 0 || 4*r.largest.area < r.inside.count()
}

func (r *reading) holdsMostInk() bool {
	return 4*r.ink.clone().keep(r.inside).count() >= 3*r.ink.count()
}
