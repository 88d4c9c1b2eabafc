package maze

import (
	"context"
	"io"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/internal/scan"
)

// A Legend changes what the characters and numbers of a text maze mean. What it
// names loses its usual meaning. A part that cannot apply to a maze earns a warning.
// The zero Legend changes nothing.
type Legend struct {
	// Wall lists the characters that are wall, in place of the usual ones.
	// A matrix of 0 and 1 needs it. In a Moving AI map it adds to the blocked terrain.
	Wall string
	// Costs makes each of its characters floor that costs so much to enter,
	// from 1 to [grid.MaxCost].
	Costs map[rune]int
	// Floor lists characters that are floor, beside the usual ones.
	Floor string
	// Start and Goal list the characters that mark the ends, in place of the usual ones.
	Start, Goal string

	// WallValues lists the numbers that are wall. Any other number is then floor.
	WallValues []Range
	// Weights takes each number as the cost of entering its cell, and one below 1 as wall.
	Weights bool

	// Dialect overrules what would be guessed about the layout of the file.
	Dialect Dialect
	// Picture is for a picture, which has no characters.
	Picture PictureOptions
}

// A Range is the whole numbers from Min to Max, both included.
type Range struct{ Min, Max int64 }

// PictureOptions settle what a picture leaves in doubt. The zero value leaves all to the reader.
type PictureOptions struct {
	// Threshold, from 1 to 255, is the brightness at which floor begins, everywhere in the picture.
	Threshold int
	// Invert says whether the walls are lighter than the floor.
	Invert *bool
	// OpenMargin says whether what lies outside the maze may be walked on.
	OpenMargin *bool
}

// Parse reads one maze in any [Style]. A fault in the input is a [*text.Error].
// A maze with no ends is no fault yet: see [Maze.Ends].
func Parse(r io.Reader) (*Maze, error) { return ParseWith(r, Legend{}) }

// ParseWith is like [Parse], but reads the input as the legend says.
func ParseWith(r io.Reader, legend Legend) (*Maze, error) {
	o := mazefile.Options{
		Legend:  format.Legend{Wall: legend.Wall, Floor: legend.Floor, Start: legend.Start, Goal: legend.Goal, Costs: legend.Costs, Weights: legend.Weights},
		Given:   legend.Dialect.given(),
		Picture: scan.Options(legend.Picture),
	}
	for _, values := range legend.WallValues {
		o.Legend.WallValues = append(o.Legend.WallValues, format.Range(values))
	}
	file, err := mazefile.Read(context.Background(), r, o)
	if err != nil {
		return nil, err
	}
	return &Maze{file: *file}, nil
}

// Detect returns the style that the first few kilobytes of a file name beyond
// doubt, by the signature of a picture, the header of a Moving AI map or scenario,
// or the opening of an array. Other mazes have no such sign: [Parse] them.
func Detect(head []byte) (style Style, ok bool) {
	if style, _, ok := mazefile.Detect(head); ok {
		return Style(style), true
	}
	return 0, false
}
