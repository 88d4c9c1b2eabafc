// Package scan finds the maze in a picture: a drawing, a scan or a photograph.
//
//	  file    decode.go    within the limits (inspect.go), and upright (orient.go)
//	   |
//	 shades   shade.go     one number a pixel, in which a tint counts as darkness
//	   |
//	  page    paper.go     the shade of the bare paper at each place
//	   |      ink.go       what is darker than that, at a few depths         <--.
//	drawing   shapes.go    its large shapes, and its scale (strokes.go)         |
//	   |      marks.go     what has a colour of its own is taken out            | choose.go: dark ink
//	   |      mend.go      holes are closed                                     | or light, and each
//	   |      surround.go  frames, captions and the table are left out          | depth, until there
//	reading   outline.go   the line around what is left                         | are two ends and a
//	   |      gaps.go      the openings in it that lead somewhere               | way between them
//	   |      pair.go      which marks or gaps are the ends                  ---'
//	Picture   band.go      the very pixel of each end, in a clean picture
//	   |      recess.go    the ends on a dark ground, where there are no gaps
//	   |      margin.go    what may be walked on
//	   |      ends.go      the user's ends, moved onto the floor
//	 route    doubt.go     held against the picture, and its sheet of paper (sheet.go)
//	          middle.go    the line down the middle of the corridors, and a second way
//
// Two kinds of picture need few of these: a large plain rectangle (rectangle.go), and clew's own drawing (handout.go).
// The steps work on bitmaps: see bitmap.go, flood.go, label.go and thin.go.
// A cell of the grid is a pixel throughout.
package scan

import (
	"context"
	"fmt"
	"image"
	"io"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/imagefile"
	"github.com/clew/clew/text"
)

// Options settle what a picture leaves in doubt. The zero value settles nothing.
type Options struct {
	// Threshold, from 1 to 255, makes every pixel that is darker a wall, or with Invert every one that is lighter.
	Threshold int
	// Invert says whether the walls are lighter than the floor.
	Invert *bool
	// OpenMargin says whether what is outside the outer wall may be walked on.
	OpenMargin *bool
}

// A Picture is a picture with the maze that was found in it.
type Picture struct {
	// Image is upright, and its top left pixel is the cell at row 0, column 0.
	Image image.Image
	// Grid has a cell for each pixel. Its margin is wall, unless that is open.
	Grid     *grid.Grid
	Warnings []text.Warning

	attempt
	open bool // the margin may be walked on
}

// Read is [ReadContext] with a context that never ends.
func Read(r io.Reader, o Options) (*Picture, error) { return ReadContext(context.Background(), r, o) }

// ReadContext decodes a picture and finds its maze. A fault in the file is a [*text.Error].
// It stops soon after ctx ends, with the error of ctx.
func ReadContext(ctx context.Context, r io.Reader, o Options) (*Picture, error) {
	if o.Threshold < 0 || o.Threshold > 255 {
		return nil, fmt.Errorf("the threshold is %d; expected 1 to 255, or 0 for none", o.Threshold)
	}
	img, err := imagefile.Decode(ctx, r)
	if err != nil {
		return nil, err
	}
	p := &Picture{Image: img.Image, attempt: choose(img.Image, o)}
	if p.clean {
		p.compareWithBand()
	}
	p.takeRecesses()
	p.settleMargin(o.OpenMargin)
	if img.HasMore {
		p.Warnings = append(p.Warnings, text.Warningf(0, 0, "this file is an animation or has several pages, and only its first picture is read"))
	}
	p.Grid = p.floor.grid()
	return p, nil
}

// FormatName returns the name of the picture format that head begins, or "".
func FormatName(head []byte) string { return imagefile.FormatName(head) }
