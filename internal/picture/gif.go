package picture

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"math"
	"slices"
)

// The bounds of an animation.
const (
	maxFrames    = 60  // of one turn, or twice as many for a search
	maxAllFrames = 360 // of all turns together
	minFrames    = 4
	slideFrames  = 8
	turnPause    = 70 // in hundredths of a second
	// Each frame looks at every cell, so a huge scene gets fewer frames.
	cellBudget = 1 << 27
	// Each frame of a search also runs it again, and keeps the result.
	searchCellBudget = 1 << 22
)

func gifLimits() limits { return limits{preferred: 900, fit: 1024, pixels: 1 << 22} }

// A gifFrame is one picture of an animation.
type gifFrame struct {
	scene  Scene
	layout layout
	delay  int // in hundredths of a second
}

// GIF writes s as an animation that repeats: lines slide, and then threads
// unroll and paint spreads, or a search goes visit by visit.
func GIF(ctx context.Context, w io.Writer, s Scene, o Options) error {
	var turns [][]gifFrame
	var movie gifMovie
	for _, turn := range s.turns() {
		frames := turn.frames(maxAllFrames / len(s.turns()))
		for i, frame := range frames { // the words of a search change from frame to frame
			l, err := layOut(frame.scene, o, gifLimits())
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return err
			}
			frames[i].layout = l
			movie.Config.Width, movie.Config.Height = max(movie.Config.Width, l.Width), max(movie.Config.Height, l.Height)
		}
		turns = append(turns, frames)
	}
	width, height := movie.Config.Width, movie.Config.Height
	if max(width, height) > math.MaxUint16 {
		return fmt.Errorf("%w: %d x %d pixels, and the limit for a side of a GIF is %d", ErrTooLarge, width, height, math.MaxUint16)
	}
	for i, frames := range turns {
		if i > 0 {
			movie.Delay[len(movie.Delay)-1] = turnPause
		}
		if err := movie.add(ctx, frames, o); err != nil {
			return err
		}
	}
	return gif.EncodeAll(w, &movie.GIF)
}

// A gifMovie is an animation that is being made.
type gifMovie struct {
	gif.GIF
	colors   *gifPalette
	previous *image.RGBA
}

// add appends the frames of one turn. The end of the first turn chooses the colours.
func (m *gifMovie) add(ctx context.Context, frames []gifFrame, o Options) error {
	draw := func(f gifFrame) (*image.RGBA, error) {
		l := f.layout
		l.Width, l.Height, l.photos = m.Config.Width, m.Config.Height, frames[0].layout.photos
		return rasterize(ctx, f.scene, l, o)
	}
	final, err := draw(frames[len(frames)-1])
	if err != nil {
		return err
	}
	if m.colors == nil {
		m.colors = newGIFPalette(final, o.Dark)
		m.Config.ColorModel = m.colors.Palette
	}
	for i, frame := range frames {
		current := final
		if i < len(frames)-1 {
			current, err = draw(frame)
			if err != nil {
				return err
			}
		}
		m.Image = append(m.Image, m.colors.convert(current, changed(m.previous, current)))
		m.Delay = append(m.Delay, frame.delay)
		m.Disposal = append(m.Disposal, gif.DisposalNone)
		m.previous = current
	}
	return nil
}

// frames returns at most so many frames of s, of which the last is s itself.
func (s Scene) frames(most int) []gifFrame {
	const firstPause, lastPause = 90, 300
	walkTime, usual, budget := 400, maxFrames, cellBudget
	if len(s.Panels) > 0 && s.Panels[0].Replay != nil { // each frame has words to read
		walkTime, usual, budget = 3000, 2*maxFrames, searchCellBudget
	}
	if len(s.Panels) > 0 && s.Panels[0].Units != nil { // a unit can be followed only if it moves a little at a time
		walkTime, usual = 8*min(s.Steps(), maxAllFrames), maxAllFrames
	}
	steps, cells := s.Steps(), 1
	for _, p := range s.Panels {
		if p.Image == nil { // an Image is looked at only once
			cells += p.Width * p.Height
		}
	}
	most = max(min(most, usual, budget/cells), minFrames)

	all := []gifFrame{{scene: s.After(0), delay: firstPause}}
	done := 0
	if slices.ContainsFunc(s.Panels, func(p Panel) bool { return p.Slide != nil }) {
		if most > 2*slideFrames {
			all = append(all, s.slide()...)
		}
		all = append(all, gifFrame{scene: s.After(1), delay: firstPause / 2})
		done = 1
	}
	walk := min(steps-done, most-len(all))
	for i := 1; i <= walk; i++ {
		all = append(all, gifFrame{scene: s.After(done + (steps-done)*i/walk), delay: min(walkTime/walk, 35)})
	}
	all[len(all)-1] = gifFrame{scene: s, delay: lastPause}
	return all
}

// slide returns the frames in which the line that slides is on its way.
func (s Scene) slide() []gifFrame {
	var all []gifFrame
	for i := range slideFrames {
		all = append(all, gifFrame{scene: s.At(float64(i+1) / (slideFrames + 1)), delay: 7})
	}
	return all
}

// changed returns the area in which two frames differ, which is never empty.
func changed(before, after *image.RGBA) image.Rectangle {
	if before == nil {
		return after.Rect
	}
	var area image.Rectangle
	for y := range after.Rect.Dy() {
		if row := y * after.Stride; bytes.Equal(before.Pix[row:row+after.Stride], after.Pix[row:row+after.Stride]) {
			continue
		}
		for x := range after.Rect.Dx() {
			if before.RGBAAt(x, y) != after.RGBAAt(x, y) {
				area = area.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// A gifPalette is the 256 colours that all frames share.
type gifPalette struct {
	color.Palette
	nearest map[color.RGBA]uint8
}

// newGIFPalette takes every ink, some greys for the sake of photographs, and
// then the commonest colours of img, which are the blends along its edges.
func newGIFPalette(img *image.RGBA, dark bool) *gifPalette {
	var colors []color.RGBA
	for k := range inkCount {
		colors = append(colors, k.color(dark))
	}
	for grey := 0; grey <= 0xff; grey += 0x11 {
		colors = append(colors, color.RGBA{R: uint8(grey), G: uint8(grey), B: uint8(grey), A: 0xff})
	}
	counts := map[color.RGBA]int{}
	for y := range img.Rect.Dy() {
		for x := 1; x < img.Rect.Dx(); x++ {
			if c := img.RGBAAt(x, y); c != img.RGBAAt(x-1, y) {
				counts[c]++
			}
		}
	}
	colors = append(colors, slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})...)

	p := &gifPalette{nearest: map[color.RGBA]uint8{}}
	for _, c := range colors {
		if _, taken := p.nearest[c]; !taken && len(p.Palette) < 256 {
			p.nearest[c] = uint8(len(p.Palette))
			p.Palette = append(p.Palette, c)
		}
	}
	return p
}

// convert returns an area of img in the nearest colours of the palette.
func (p *gifPalette) convert(img *image.RGBA, area image.Rectangle) *image.Paletted {
	out := image.NewPaletted(area, p.Palette)
	var last color.RGBA
	var index uint8
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := img.RGBAAt(x, y); c != last {
				last, index = c, p.index(c)
			}
			out.SetColorIndex(x, y, index)
		}
	}
	return out
}

func (p *gifPalette) index(c color.RGBA) uint8 {
	i, ok := p.nearest[c]
	if !ok {
		i = uint8(p.Index(c))
		p.nearest[c] = i
	}
	return i
}
