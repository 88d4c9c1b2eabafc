// Package scan finds the maze in an image: a screenshot, a scan or a photograph.
//
// There are many ways to read an image. Each step below offers a few, from the
// likeliest, and no step changes what an earlier one made:
//
//	  page     page.go      dark walls or light, and a few thresholds between ink and paper
//	  mask     mask.go      one such ink, less specks, marks and grid lines, with holes mended or not
//	 layout    layout.go    which of its shapes are the maze, with their outline and gaps
//	candidate  candidate.go which marks or gaps are the ends
//	           score.go     one score for each candidate; the best is taken
//	Reading    ends.go      ends that are only guessed, and the user's own
//	           margin.go    what may be walked on
//	  route    doubt.go     reasons not to trust it
//
// A large plain rectangle (rectangle.go) and clew's own picture (own.go) need no such search.
package scan

import (
	"context"
	"fmt"
	"image"
	"io"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/bitmap"
	"github.com/clew/clew/internal/imagefile"
	"github.com/clew/clew/text"
)

// Options settle what an image leaves in doubt. The zero value settles nothing.
type Options struct {
	// Threshold, from 1 to 255, makes every pixel that is darker a wall, or with Invert every one that is lighter.
	Threshold int
	// Invert says whether the walls are lighter than the floor.
	Invert *bool
	// OpenMargin says whether what is outside the outer wall may be walked on.
	OpenMargin *bool
}

// A Reading is an image with the maze that was found in it.
type Reading struct {
	// Image is upright, and its top left pixel is the cell at row 0, column 0.
	Image image.Image
	// Grid has a cell for each pixel. Its margin is wall, unless that is open.
	Grid     *grid.Grid
	Warnings []text.Warning

	candidate
	open     bool           // the margin may be walked on
	walkable *bitmap.Bitmap // the floor of Grid
}

// ReadContext decodes an image and finds its maze. A fault in the file is a [*text.Error].
// It stops soon after ctx ends, with the error of ctx.
func ReadContext(ctx context.Context, r io.Reader, o Options) (*Reading, error) {
	if o.Threshold < 0 || o.Threshold > 255 {
		return nil, fmt.Errorf("the threshold is %d; expected 1 to 255, or 0 for none", o.Threshold)
	}
	file, err := imagefile.Decode(ctx, r)
	if err != nil {
		return nil, err
	}
	best, err := choose(ctx, file.Image, o)
	if err != nil {
		return nil, err
	}
	best = best.withGuessedEnds()
	best.walled = best.walled && !best.isMap()
	p := &Reading{Image: file.Image, candidate: best, open: best.hasNoMargin()}
	if o.OpenMargin != nil {
		p.open = *o.OpenMargin
	}
	p.walkable = p.walkableFloor(p.open)
	p.Grid = p.walkable.Grid()
	if file.HasMore {
		p.Warnings = []text.Warning{text.Warningf(0, 0, "this file is an animation or has several pages, and only its first picture is read")}
	}
	return p, nil
}
