package maze

import (
	"image"
	"image/color"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/search"
)

// withSweep paints the cells that a large unit covers on its way, each from the step at which it first does.
func (sol solution) withSweep(panel picture.Panel, path []grid.Point) picture.Panel {
	if !sol.isLarge() || len(path) == 0 {
		return panel
	}
	steps, last := make([]int32, panel.Width*panel.Height), sol.Mover.Size-1
	paint := func(p grid.Point, step int) {
		p = sol.wrapped(p)
		if steps[p.Row*panel.Width+p.Col] == 0 {
			steps[p.Row*panel.Width+p.Col] = int32(max(step, 1))
		}
	}
	for p := range sol.square(path[0]) {
		paint(p, 0)
	}
	for step, place := range path {
		for i := range sol.Mover.Size { // only its rim can be on new cells
			for _, by := range [...]grid.Point{{Col: i}, {Row: i}, {Row: last, Col: i}, {Row: i, Col: last}} {
				paint(place.Add(by), step)
			}
		}
	}
	panel = withPaint(panel, func(p grid.Point) int32 { return steps[p.Row*panel.Width+p.Col] })
	panel.Spread = max(len(path)-1, 1)
	if panel.Image != nil {
		panel.Image = sweptImage{panel.Image, steps}
	}
	return panel
}

func withPaint(panel picture.Panel, paint func(grid.Point) int32) picture.Panel {
	bare := panel.Cell
	panel.Cell = func(p grid.Point) picture.Cell {
		cell := bare(p)
		cell.Paint = paint(p)
		return cell
	}
	return panel
}

// A sweptImage is an image with a tint on the pixels that have a step.
type sweptImage struct {
	image.Image
	steps []int32
}

func (sweptImage) ColorModel() color.Model { return color.RGBAModel }

func (s sweptImage) At(x, y int) color.Color {
	if at := image.Pt(x, y).Sub(s.Bounds().Min); s.steps[at.Y*s.Bounds().Dx()+at.X] > 0 {
		return color.RGBA{0xbb, 0xdd, 0xff, 0xff}
	}
	return s.Image.At(x, y)
}

// covered returns the test for whether the mover covers a cell at any place of a region.
func (sol solution) covered(places *search.Region) func(grid.Point) bool {
	if !sol.isLarge() {
		return places.Contains
	}
	width, height, size := sol.Grid.Width(), sol.Grid.Height(), sol.Mover.Size
	cells, rowsLeft := make([]bool, width*height), make([]int, width) // that the squares so far reach down each column
	for row := 1 - size; row < height; row++ {
		for col, colsLeft := 1-size, 0; col < width; col, colsLeft = col+1, colsLeft-1 {
			if places.Contains(sol.wrapped(grid.Point{Row: row, Col: col})) {
				colsLeft = size
			}
			if col < 0 {
				continue
			}
			rowsLeft[col]--
			if colsLeft > 0 {
				rowsLeft[col] = size
			}
			if row >= 0 {
				cells[row*width+col] = rowsLeft[col] > 0
			}
		}
	}
	return func(p grid.Point) bool { return cells[p.Row*width+p.Col] }
}
