package picture

import (
	"image"

	"github.com/clew/clew/grid"
)

// Around returns the part of p that is within a margin of the bounding box of some
// cells. Its ruler keeps the numbers of p. The thread must lie within that part,
// and p may have no image, bars, pointers or slide.
func (p Panel) Around(cells []grid.Point, margin int) Panel {
	var box image.Rectangle
	for _, at := range cells {
		box = box.Union(image.Rect(at.Col, at.Row, at.Col+1, at.Row+1))
	}
	box = box.Inset(-margin).Intersect(image.Rect(0, 0, p.Width, p.Height))
	corner := grid.PointOf(box.Min)

	part := p
	part.Width, part.Height, part.origin = box.Dx(), box.Dy(), p.origin.Add(corner)
	part.Cell = func(at grid.Point) Cell { return p.Cell(at.Add(corner)) }
	part.Thread = nil
	for _, at := range p.Thread {
		part.Thread = append(part.Thread, at.Sub(corner))
	}
	return part
}

// number returns what the ruler on the top or the left side shows for a column or a row.
func (p *Panel) number(side grid.Dir, index int) int {
	if p.Ruler == FromOne {
		index++
	}
	if side == grid.Up {
		return p.origin.Col + index
	}
	return p.origin.Row + index
}
