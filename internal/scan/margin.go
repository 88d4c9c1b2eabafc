package scan

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/bitmap"
)

// isMap reports whether what has an outline is only some of the obstacles on open ground.
func (c candidate) isMap() bool {
	return c.exact && !c.ownPicture && c.ends == nil && len(c.gaps) != 1 && !c.holdsMostInk()
}

// hasNoMargin reports whether all floor may be walked on, unless the user says otherwise.
func (c candidate) hasNoMargin() bool {
	// A maze with no outer wall, but blank paper all round, has a margin. A map of obstacles has none.
	const leastMain = 0.5 // of the length of such a maze
	isBorderless := len(c.placed) == 0 && c.isInner(c.box) && c.intricate && !isPlain(c.main) &&
		ratio(extent(c.main.Box), extent(c.box)) >= leastMain && boxOf(c.large) == c.box && !c.isMap()
	return c.board.Empty() && (!c.walled && !isBorderless || c.inside.Count() == areaOf(c.ink.Bounds()))
}

// walkableFloor returns what may be walked on, with the margin or without.
func (c candidate) walkableFloor(open bool) *bitmap.Bitmap {
	floor := c.floor
	if c.joined && c.walled && c.mayMend() {
		floor = c.unlessItPartsTheEnds(floor, c.bridged(c.inside.Minus(floor)))
	}
	switch {
	case c.walled && open:
		floor = floor.Union(c.ink.Union(c.inside).Inverse())
	case c.walled:
	case !open && !c.board.Empty():
		floor = c.ink.Blank().SetBox(c.board).Minus(c.ink)
	case open || c.box.Empty():
		floor = c.ink.Inverse()
	default: // with no outer wall to follow, the margin is what is outside the box
		floor = c.ink.Blank().SetBox(c.box).Minus(c.ink)
	}
	// A speck may be a small obstacle, and costs little to go round.
	return c.unlessItPartsTheEnds(floor, c.specks.Minus(c.specks.Holding(bitmap.ByCorners, c.ends...)))
}

// unlessItPartsTheEnds returns floor without some walls, or as it is if they would block the way.
func (c candidate) unlessItPartsTheEnds(floor, walls *bitmap.Bitmap) *bitmap.Bitmap {
	if less := floor.Minus(walls); walls.Count() > 0 && (!c.joined || less.Joins(c.ends[0], c.ends[1])) {
		return less
	}
	return floor
}

// InMargin reports whether a cell is wall only because it is outside the maze.
func (p *Reading) InMargin(at grid.Point) bool {
	q := at.Image()
	return !p.open && !p.walkable.Has(q) && !p.inside.Has(q) && (p.walled || !p.ink.Has(q))
}

// IsInk reports whether a cell was taken for ink, in the maze or not.
func (p *Reading) IsInk(at grid.Point) bool { return p.ink.Has(at.Image()) }
