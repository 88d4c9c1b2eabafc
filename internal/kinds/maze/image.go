package maze

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/scan"
	"github.com/clew/clew/text"
)

func imageOptions(o *scan.Options) []kind.Option {
	return []kind.Option{
		{Name: "threshold", Help: "in a picture, a pixel darker than `N`, from 1 to 255, is wall", Hint: "1 to 255", Value: kind.Text(func(typed string) (err error) {
			o.Threshold, err = strconv.Atoi(typed)
			if err != nil || o.Threshold < 1 || o.Threshold > 255 {
				return errors.New("expected a brightness from 1 to 255")
			}
			return nil
		})},
		{Name: "invert", Help: "in a picture, the walls are lighter than the floor; with =false, darker", Value: kind.OptionalSwitch(&o.Invert), Hint: "guess"},
		{Name: "margin", Help: "in a picture, the outside of the maze is `WHAT`: open to walk on, wall, or auto", Hint: "usual: auto",
			Value: kind.Choice(&o.OpenMargin, kind.Word[*bool]("auto", nil), kind.Word("open", new(true)), kind.Word("wall", new(false)))},
	}
}

// checkImage counts two routes as one unless they go different ways round a wall.
func (sol solution) checkImage(seen *scan.Reading) kind.Verdict {
	at, several := seen.Fork(sol.start, sol.goals)
	if !several {
		return kind.Verdict{Summary: "exactly one path, of " + routeLength(*sol.answer)}
	}
	return kind.Verdict{Broken: []*text.Error{text.Errorf(0, 0, severalPaths, at)}, Summary: "more than one path"}
}

// otherWay says whether a route through an image is the only one.
func (sol solution) otherWay(seen *scan.Reading) string {
	if at, several := seen.Fork(sol.start, sol.goals); several {
		return fmt.Sprintf("It is not the only path: two part at %v.", at)
	}
	return onlyPath
}

// foundPanel shows an image that has no ends, with the gaps or marks that it has.
func foundPanel(m *mazefile.Maze) picture.Panel {
	const mostShown = 64
	panel, found := solution{Maze: m}.barePanel(), m.Scan.Found()
	found, bare := found[:min(len(found), mostShown)], panel.Cell
	rows := make([]bool, panel.Height)
	for _, p := range found {
		rows[p.Row] = true
	}
	panel.Cell = func(p grid.Point) picture.Cell {
		cell := bare(p)
		if rows[p.Row] && slices.Contains(found, p) {
			cell.Mark = picture.Start
		}
		return cell
	}
	return panel
}

// explainRefusal shows what was seen in an image whose ends cannot be used. For a text the error says it all.
func explainRefusal(m *mazefile.Maze) kind.Explanation {
	if m.Scan == nil {
		return nil
	}
	panel := foundPanel(m)
	panel.Ruler = picture.FromZero
	return kind.Explanation{{Scene: picture.SceneOf(panel), Sentences: solution{Maze: m}.description()}}
}

// drawSeen draws what an image was taken for, also if its ends cannot be used.
func (in input) drawSeen(ctx context.Context, m *mazefile.Maze, view kind.View) (picture.Scene, error) {
	if _, _, err := m.Ends(); err != nil {
		in.Warn(text.Warningf(0, 0, "%v", in.withRemedy(err)))
		return withReading(foundPanel(m), m.Scan), nil
	}
	scene, err := in.drawMaze(ctx, m, view)
	if len(scene.Panels) == 0 {
		return scene, err
	}
	return withReading(scene.Panels[0], m.Scan), err
}

// withReading shows, in place of a panel's image, what each pixel was taken for.
func withReading(panel picture.Panel, seen *scan.Reading) picture.Scene {
	panel.Image = readingImage{seen, panel.Cell}
	scene := picture.SceneOf(panel)
	scene.Note = "Black is wall, white is floor, and blue is margin."
	if panel.Spread > 0 {
		scene.Note += " Yellow can be reached from the start."
	}
	return scene
}

type readingImage struct {
	seen *scan.Reading
	cell func(grid.Point) picture.Cell
}

func (readingImage) ColorModel() color.Model { return color.RGBA64Model }

func (r readingImage) Bounds() image.Rectangle {
	return image.Rectangle{Max: r.seen.Image.Bounds().Size()}
}

func (r readingImage) At(x, y int) color.Color { return r.RGBA64At(x, y) }

func (r readingImage) RGBA64At(x, y int) color.RGBA64 {
	p := grid.Point{Row: y, Col: x}
	switch cell := r.cell(p); {
	case cell.Ground == picture.Void && r.seen.IsInk(p):
		return color.RGBA64{0x5555, 0x8888, 0xbbbb, 0xffff}
	case cell.Ground == picture.Void:
		return color.RGBA64{0xbbbb, 0xdddd, 0xffff, 0xffff}
	case cell.Ground == picture.Wall:
		return color.RGBA64{A: 0xffff}
	case cell.Paint > 0:
		return color.RGBA64{0xffff, 0xeeee, 0x9999, 0xffff}
	}
	return color.RGBA64{0xffff, 0xffff, 0xffff, 0xffff}
}
