package maze

import (
	"fmt"
	"image"
	"image/png"
	"io"
	"strconv"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/mazeformat"
	"github.com/clew/clew/internal/scan"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/text"
)

// PictureOptions settle what a picture leaves in doubt. The zero value leaves all to the reader.
type PictureOptions struct {
	// Threshold, from 1 to 255, is the brightness at which floor begins, everywhere in the picture.
	Threshold int
	// Invert says whether the walls are lighter than the floor.
	Invert *bool
	// OpenMargin says whether what lies outside the maze may be walked on.
	OpenMargin *bool
}

func pictureRow() format {
	return format{
		style:     Picture,
		facts:     mazeformat.Facts{Name: "A picture", Cell: "pixel"},
		signature: func(head []byte) bool { return scan.FormatName(head) != "" },
		decode:    (*Maze).readPicture,
	}
}

func (m *Maze) readPicture(_ []byte, r io.Reader, legend Legend) error {
	if legend.characters() != "" || legend.hasNumbers() {
		m.warnf(0, 0, "a picture has no characters, so the walls, floor, marks, costs and numbers that are named are ignored")
	}
	seen, err := scan.Read(r, scan.Options(legend.Picture))
	if err != nil {
		return err
	}
	m.grid, m.source, m.facts().Scan = seen.Grid, pictureSource{seen}, seen
	m.warnings = append(m.warnings, seen.Warnings...)
	return nil
}

// Image returns the picture that was read, upright, or nil for a text maze.
// The cell at row 0, column 0 is the pixel at the top left of its bounds.
func (m *Maze) Image() image.Image {
	if seen := m.facts().Scan; seen != nil {
		return seen.Image
	}
	return nil
}

// Warnings returns the reasons to doubt a route through a picture: an end was moved
// onto the floor, or the route may cross a wall or miss the maze. A text gives none.
func (a *Answer) Warnings() []text.Warning {
	if seen := a.maze.facts().Scan; seen != nil {
		return seen.Doubts(a.maze.starts, a.maze.goals, a.Path)
	}
	return nil
}

// A pictureSource is the picture that a maze came from.
type pictureSource struct{ *scan.Picture }

func (s pictureSource) write(w io.Writer) (int64, error) {
	out := &counter{w: w}
	err := png.Encode(out, s.Image)
	return out.n, err
}

func (pictureSource) String() string { return "" }

func (pictureSource) writeAnswer(w io.Writer, answer walk) (int64, error) {
	path := answer.path
	var b strings.Builder
	last := len(path) - 1
	steps := strconv.Itoa(last) + " steps"
	if last == 1 {
		steps = "1 step"
	}
	fmt.Fprintf(&b, "%s from %v to %v\n", steps, path[0], path[last])
	for heading, steps := range words.Runs(answer.unwrapped) {
		fmt.Fprintf(&b, "%s %d\n", heading, steps)
	}
	n, err := io.WriteString(w, b.String())
	return int64(n), err
}

func (pictureSource) place(grid.Point) (line, column, width int) { return 0, 0, 0 }

func (s pictureSource) ends(m *Maze) (starts, goals []grid.Point) { return s.Ends(m.starts, m.goals) }

func (s pictureSource) missing(_ *Maze, what, _, _ string) error {
	openings, _ := s.Openings()
	return text.Errorf(0, 0, "%s: the picture has %s", what, openings)
}

func (s pictureSource) blocked(name string, p grid.Point) error {
	obstacle, cause := s.Obstacle(p)
	fault := text.Errorf(0, 0, "the %s, %v, is %s", name, p, obstacle)
	fault.Cause = cause
	return fault
}
