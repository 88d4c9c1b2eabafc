package maze

import (
	"context"
	"io"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/internal/scan"
)

// A Legend tells [ParseWith] how to read a maze: what its characters and numbers mean, and how
// it is laid out. A character that it names loses its usual meaning. A field that cannot apply
// to the maze gives a warning. The zero Legend changes nothing.
type Legend struct {
	// Wall lists the characters that are wall, in place of the usual ones.
	// A matrix of 0 and 1 needs it. In a Moving AI map it adds to the blocked terrain.
	Wall string
	// Costs makes each of its characters floor with the given cost of entry, from 1 to [grid.MaxCost].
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
	// Picture overrules what would be guessed about an image.
	Picture PictureOptions
}

// A Range is the whole numbers from Min to Max, both included.
type Range struct{ Min, Max int64 }

// PictureOptions override what [ParseWith] guesses about an image of a maze.
// A field that is nil or 0 is guessed.
type PictureOptions struct {
	// Threshold, from 1 to 255, is the brightness that divides wall from floor.
	// If it is set, the one value applies to the whole image.
	Threshold int
	// Invert is true for light walls on a dark floor.
	Invert *bool
	// OpenMargin is true if a route may leave the maze and cross the background round it.
	OpenMargin *bool
}

// Parse reads one maze in any [Style]. Bad input is a [*text.Error].
// A maze with no start or goal is read without an error: see [Maze.Ends].
func Parse(r io.Reader) (*Maze, error) { return ParseWith(r, Legend{}) }

// ParseWith is like [Parse], but reads the input as the legend says.
func ParseWith(r io.Reader, legend Legend) (*Maze, error) {
	o := mazefile.Options{
		Legend: format.Legend{Wall: legend.Wall, Floor: legend.Floor, Start: legend.Start, Goal: legend.Goal, Costs: legend.Costs, Weights: legend.Weights},
		Given:  legend.Dialect.given(),
		Image:  scan.Options(legend.Picture),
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

// Detect returns the style of a file from its first few kilobytes, if that is certain. It knows
// an image's signature, the header of a Moving AI map or scenario, and the opening of an array.
// For any other maze it returns false: use [Parse] and [Maze.Style].
func Detect(head []byte) (style Style, ok bool) {
	if style, _, ok := mazefile.Detect(head); ok {
		return Style(style), true
	}
	return 0, false
}
