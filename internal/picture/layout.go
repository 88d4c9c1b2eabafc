package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// Options are the choices that SVG, PNG and GIF share.
type Options struct {
	// Scale is the size of a cell in pixels. At 0 it is chosen so that the
	// picture fits a screen, even if a pixel must then stand for many cells.
	Scale int
	// Dark draws on a dark ground.
	Dark bool
}

// An Encoder writes a scene as a file.
type Encoder func(ctx context.Context, w io.Writer, s Scene, o Options) error

// Encoders returns the encoder of each format, by the ending of its files.
func Encoders() map[string]Encoder { return map[string]Encoder{"svg": SVG, "png": PNG, "gif": GIF} }

// ErrTooLarge is wrapped by the error for a picture that is past a limit at the
// scale that was asked for. Nothing has been written when it is returned.
var ErrTooLarge = errors.New("the picture is too large")

// Geometry says where the cells of a scene lie in its SVG or PNG, in pixels.
type Geometry struct {
	Width, Height int
	Cell          float64       // the size of a cell
	Boards        []image.Point // the top left corner of each panel's first cell
}

// Measure returns the geometry of the picture that [SVG] and [PNG] draw.
func Measure(s Scene, o Options) (Geometry, error) {
	l, err := layOut(s, o, stillLimits())
	return l.Geometry, err
}

// limits bound the size of a picture.
type limits struct {
	preferred float64 // the side that the boards fill, while cells stay large
	fit       float64 // the side that they never pass, unless a scale is given
	pixels    float64 // the most that a given scale may ask for
}

func stillLimits() limits { return limits{preferred: 1200, fit: 2048, pixels: grid.MaxCells} }

// maxLineCells is the most cells that are drawn with thin walls or corridors.
const maxLineCells = 1 << 22

// A layout is the place of everything in a picture.
type layout struct {
	Geometry
	em     float64 // the size of ordinary text
	labels []label
	cards  []box   // each panel with its words
	photos []photo // of each panel, once it has been drawn
}

// margins are the room that a panel needs on each side of its board.
type margins [4]float64

func layOut(s Scene, o Options, lim limits) (layout, error) {
	across := panelsAcross(s.Panels)
	width, height := largestBoard(s.Panels)
	span := float64(max(across*width, ceilDiv(len(s.Panels), across)*height, 1))

	l := layout{photos: make([]photo, len(s.Panels))}
	l.Cell = float64(o.Scale)
	if o.Scale <= 0 {
		l.Cell = fittingCell(s.Panels, span, lim)
	}
	l.em = math.Round(max(16, l.Cell*0.28, min(l.Cell*span, 2*lim.fit)/64))
	size := l.place(s, across)
	if o.Scale > 0 && size.x*size.y > lim.pixels {
		return layout{}, fmt.Errorf("%w: %.0f x %.0f pixels, and the limit is %.0f in all", ErrTooLarge, size.x, size.y, lim.pixels)
	}
	for _, p := range s.Panels {
		if p.drawnInLines() && !p.coarse(l.Cell) && p.Width*p.Height > maxLineCells {
			return layout{}, fmt.Errorf("%w: %d x %d cells, and the limit for drawing each one's walls is %d in all", ErrTooLarge, p.Width, p.Height, maxLineCells)
		}
	}
	l.Width, l.Height = int(size.x), int(size.y)
	return l, nil
}

func largestBoard(panels []Panel) (width, height int) {
	for _, p := range panels {
		width, height = max(width, p.Width), max(height, p.Height)
	}
	return width, height
}

// panelsAcross returns the number of panels to a row that best fills a slide.
func panelsAcross(panels []Panel) int {
	const alwaysOneRow = 3
	width, height := largestBoard(panels)
	if len(panels) <= alwaysOneRow && width <= 2*height {
		return max(len(panels), 1)
	}
	best, bestZoom := 1, 0.0
	for across := 1; across <= len(panels); across++ {
		down := ceilDiv(len(panels), across)
		if zoom := min(16/float64(across*width), 11/float64(down*height)); zoom > bestZoom {
			best, bestZoom = across, zoom
		}
	}
	return best
}

// fittingCell returns the cell size for boards that are span cells long: a
// whole number of pixels, or one pixel to a whole number of cells.
func fittingCell(panels []Panel, span float64, lim limits) float64 {
	largest := 44.0
	if len(panels) > 0 && panels[0].Style == Corridors {
		largest = 64
	}
	const small = 12
	switch {
	case lim.preferred/span >= small:
		return min(largest, math.Floor(lim.preferred/span))
	case lim.fit >= span:
		return min(small, math.Floor(lim.fit/span))
	}
	return 1 / math.Ceil(span/lim.fit)
}

// place sets out the panels and all words, and returns the size of the whole.
func (l *layout) place(s Scene, across int) vec {
	pad := math.Round(l.em * 1.25)
	slot := 0.0
	for _, p := range s.Panels {
		m := l.margins(p)
		slot = max(slot, math.Ceil(float64(p.Width)*l.Cell)+m[grid.Left]+m[grid.Right])
		if p.Searched && len(s.Panels) == 1 { // the same width, whatever its words are at each step
			slot = max(slot, 28*l.em)
		}
		if p.Title != "" || p.Caption != "" {
			slot = max(slot, 11*l.em)
		}
	}
	row := float64(across)*(slot+pad) - pad
	width := row
	if s.Title != "" || s.Note != "" {
		width = max(row, 22*l.em)
	}

	y := pad
	if s.Title != "" {
		y = l.write(s.Title, label{at: vec{pad + width/2, y}, size: l.em * 1.25, bold: true, ink: inkText}, width) + pad*3/4
	}
	for first := 0; first < len(s.Panels); first += across {
		x, bottom := pad+(width-row)/2, y
		for _, p := range s.Panels[first:min(first+across, len(s.Panels))] {
			bottom = max(bottom, l.placePanel(p, vec{x, y}, slot))
			x += slot + pad
		}
		y = bottom + pad
	}
	if s.Note != "" {
		y = l.write(s.Note, label{at: vec{pad + width/2, y - pad/4}, size: l.em, ink: inkFaint}, width) + pad
	}
	return vec{math.Ceil(width + 2*pad), math.Ceil(y)}
}

// placePanel centres p in the slot whose corner is at, and returns its bottom.
func (l *layout) placePanel(p Panel, at vec, slot float64) float64 {
	m := l.margins(p)
	middle := at.x + slot/2
	y := l.write(p.Title, label{at: vec{middle, at.y}, size: l.em * 1.1, bold: true, ink: inkText}, slot)
	left := middle - (float64(p.Width)*l.Cell+m[grid.Right]-m[grid.Left])/2
	top := math.Round(y + m[grid.Up])
	l.Boards = append(l.Boards, image.Pt(int(math.Round(left)), int(top)))
	y = top + math.Ceil(float64(p.Height)*l.Cell) + m[grid.Down]
	y = l.write(p.Caption, label{at: vec{middle, y}, size: l.em, bold: p.Chosen, ink: inkText}, slot)
	y = l.write(p.Detail, label{at: vec{middle, y}, size: l.em, ink: inkFaint}, slot)
	l.cards = append(l.cards, box{at, vec{at.x + slot, y}})
	return y
}

func (l *layout) margins(p Panel) margins {
	// There is always room for the cross of a walk that leaves the board.
	edge := math.Ceil(max(l.em*0.6, l.Cell*0.35))
	m := margins{edge, edge, edge, edge}
	if p.Ruler != NoRuler {
		m[grid.Up] = max(edge, math.Ceil(l.em*1.4+l.Cell/16))
		m[grid.Left] = max(edge, math.Ceil(l.em*0.7+l.Cell/16+textWidth(fmt.Sprint(p.origin.Row+p.Height), l.em*rulerSize, false)))
		m[grid.Right] = m[grid.Left]
	}
	for _, side := range grid.Dirs() {
		slides := p.Slide != nil && (side == p.Slide.From || side == p.Slide.From.Opposite())
		if slides || len(p.Pointers) > 0 || p.Aside != nil || p.Searched && p.Style == Corridors {
			m[side] = max(m[side], math.Ceil(looseTile(l.Cell, l.em)*(waiting+0.15)))
		}
	}
	return m
}

// write adds s in lines no wider than width, the first with its top at style.at,
// and returns the bottom of the last.
func (l *layout) write(s string, style label, width float64) float64 {
	y, lead := style.at.y, math.Round(style.size*1.35)
	fits := func(line string) bool { return textWidth(line, style.size, true) <= width }
	for _, line := range wrap(text.Escape(s), fits) {
		style.text, style.at.y = line, y+lead/2
		l.labels = append(l.labels, style)
		y += lead
	}
	return y
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }
