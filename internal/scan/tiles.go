package scan

import "github.com/clew/clew/internal/bitmap"

// A screenshot of a grid has thin lines between its tiles. They would shut each floor
// tile in if they were taken for wall, and let a route slip between wall tiles if not.

// lineRadius returns half the width of the lines, if b is mostly equal tiles with thin lines between them.
func lineRadius(b *bitmap.Bitmap) (int, bool) {
	const (
		largestScreen         = 1 << 23 // pixels
		leastSide, leastTiles = 5, 4
		leastFill             = 0.7       // of its box: a tile may have a number on it
		sizeSlack             = 0.15      // tiles differ by a pixel or two if the image was resized
		leastShare            = 0.7       // of the area of all shapes but the page around the grid
		widestLine, mostApart = 0.34, 0.6 // of a tile; and the share of shapes that stay apart once such lines are filled
	)
	if areaOf(b.Bounds()) > largestScreen {
		return 0, false
	}
	all := where(longestShapes(b), func(sh bitmap.Shape) bool { return sh.Box != b.Bounds() || !isPlain(sh) })
	tiles := where(all, func(sh bitmap.Shape) bool {
		return breadth(sh.Box) >= leastSide && ratio(sh.Area, areaOf(sh.Box)) >= leastFill
	})
	if len(tiles) < leastTiles {
		return 0, false
	}
	size := tiles[len(tiles)/2].Box.Size()
	tiles = where(tiles, func(sh bitmap.Shape) bool { return isNear(sh.Box.Size(), size, times(sizeSlack, size.X)+1) })
	if len(tiles) < leastTiles || ratio(totalArea(tiles), totalArea(all)) < leastShare {
		return 0, false
	}
	only := shapes{ink: b}.pixels(tiles)
	for r := 1; r <= times(widestLine/2, size.X)+1; r++ {
		if ratio(len(longestShapes(only.Grown(r))), len(tiles)) <= mostApart {
			return r, true
		}
	}
	return 0, false
}

// withoutGridLines returns d without the lines that shut in its floor tiles, if it has such.
// If those are pale, the darkest ink of the page may still have thin walls.
func (d mask) withoutGridLines(darkest func() *bitmap.Bitmap) (mask, bool) {
	radius, ok := lineRadius(d.ink.Inverse())
	if !ok {
		return d, false
	}
	walls := d.ink.Inverse().Closed(radius + 1).Inverse()
	if _, linesAreDark := lineRadius(darkest().Inverse()); !linesAreDark {
		walls = walls.Union(darkest())
	}
	d.board, d.shapes, d.faint = d.main.Box, shapesOf(walls), walls
	d.origin = d.doubted(DoubtThreshold.warningf("the thin lines between the tiles were taken for a grid, and not for walls"))
	return d, true
}

// withSlitsClosed returns d with its wall tiles joined, if they stand a line apart.
func (d mask) withSlitsClosed() mask {
	if radius, ok := lineRadius(d.ink); ok {
		d.shapes = shapesOf(d.ink.Grown(radius))
	}
	return d
}
