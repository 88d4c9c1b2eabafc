package picture

import (
	"context"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"

	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// PNG writes s as a PNG image.
func PNG(ctx context.Context, w io.Writer, s Scene, o Options) error {
	l, err := layOut(s, o, stillLimits())
	if err != nil {
		return err
	}
	img, err := rasterize(ctx, s, l, o)
	if err != nil {
		return err
	}
	return png.Encode(w, img)
}

// A canvas turns figures into pixels.
type canvas struct {
	*image.RGBA
	color   *image.Uniform
	outline vector.Rasterizer
}

// rasterize returns the pixels of s as laid out in l.
func rasterize(ctx context.Context, s Scene, l layout, o Options) (*image.RGBA, error) {
	d, err := compose(ctx, s, l, o)
	if err != nil {
		return nil, err
	}
	c := &canvas{RGBA: image.NewRGBA(image.Rectangle{Max: d.size})}
	draw.Draw(c.RGBA, c.Rect, image.NewUniform(inkPaper.color(d.dark)), image.Point{}, draw.Src)
	for k := range inkCount {
		if k == inkFloor {
			for _, b := range d.bitmaps {
				draw.NearestNeighbor.Scale(c.RGBA, b.area, b.image, b.image.Rect, draw.Src, nil)
			}
		}
		shade := color.NRGBA(k.color(d.dark))
		shade.A = uint8(255 * k.opacity())
		c.color = image.NewUniform(shade)
		for _, l := range d.layers[k] {
			for _, f := range l.figures {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				if l.pen > 0 {
					c.stroke(f, l.pen/2)
				} else {
					c.fill(f)
				}
			}
		}
	}
	for _, l := range d.labels {
		c.color = image.NewUniform(l.ink.color(d.dark))
		c.write(l)
	}
	return c.RGBA, nil
}

func (c *canvas) fill(f figure) {
	area := f.bounds()
	whole := box{vec{float64(area.Min.X), float64(area.Min.Y)}, vec{float64(area.Max.X), float64(area.Max.Y)}}
	if len(f) == 4 && [4]vec(f) == [4]vec(whole.figure()) {
		draw.Draw(c.RGBA, area, c.color, image.Point{}, draw.Src)
		return
	}
	c.fillAll([]figure{f}, area)
}

// stroke draws a line as a strip between each two points, and a disc on each.
// Parts that lie close are filled together, which keeps their edges smooth.
func (c *canvas) stroke(f figure, radius float64) {
	const batchArea = 1 << 14
	var batch []figure
	var area image.Rectangle
	add := func(part figure) {
		both := area.Union(part.bounds())
		if both.Dx()*both.Dy() > batchArea {
			c.fillAll(batch, area)
			batch, both = batch[:0], part.bounds()
		}
		batch, area = append(batch, part), both
	}
	f = slices.Compact(slices.Clone(f))
	add(circle(f[0], radius))
	var start vec // from the middle of the strip to its side, where it starts
	for i := 1; i < len(f); i++ {
		end := sideways(f[i-1], f[i], radius)
		if i == 1 {
			start = end
		}
		next, joint := end, radius
		if i+1 < len(f) {
			next = sideways(f[i], f[i+1], radius)
			// In a gentle curve the strips meet edge to edge, and the disc keeps clear of the rim.
			if next.sub(end).length() < radius/2 {
				next = next.add(end).times(0.5)
				end, joint = next, max(radius-1, 0)
			}
		}
		add(figure{f[i-1].add(start), f[i].add(end), f[i].sub(end), f[i-1].sub(start)})
		add(circle(f[i], joint))
		start = next
	}
	c.fillAll(batch, area)
}

// sideways returns a vector of the given length, square to the line from a to b.
func sideways(a, b vec, length float64) vec {
	along := b.sub(a)
	return vec{along.y, -along.x}.times(length / along.length())
}

func circle(centre vec, radius float64) figure {
	f := make(figure, 6+int(7*math.Sqrt(radius)))
	for i := range f {
		f[i] = centre.add(polar(radius, 2*math.Pi*float64(i)/float64(len(f))))
	}
	return f
}

// fillAll fills polygons that lie within area and all run the same way round.
// It works in bands, so that a huge one needs little memory.
func (c *canvas) fillAll(polygons []figure, area image.Rectangle) {
	const bandHeight = 256
	area = area.Intersect(c.Rect)
	for top := area.Min.Y; top < area.Max.Y; top += bandHeight {
		band := image.Rect(area.Min.X, top, area.Max.X, min(top+bandHeight, area.Max.Y))
		local := func(p vec) (x, y float32) {
			return float32(p.x - float64(band.Min.X)), float32(p.y - float64(top))
		}
		c.outline.Reset(band.Dx(), band.Dy())
		for _, f := range polygons {
			c.outline.MoveTo(local(f[0]))
			for _, p := range f[1:] {
				c.outline.LineTo(local(p))
			}
			c.outline.ClosePath()
		}
		c.outline.Draw(c.RGBA, band, c.color, image.Point{})
	}
}

// bounds returns the pixels that f may touch.
func (f figure) bounds() image.Rectangle {
	lo, hi := f[0], f[0]
	for _, p := range f {
		lo, hi = vec{min(lo.x, p.x), min(lo.y, p.y)}, vec{max(hi.x, p.x), max(hi.y, p.y)}
	}
	return image.Rect(int(math.Floor(lo.x)), int(math.Floor(lo.y)), int(math.Ceil(hi.x)), int(math.Ceil(hi.y)))
}

func (c *canvas) write(l label) {
	typeface, _ := letter{' ', l.bold}.glyph()
	at := l.origin()
	pen := font.Drawer{
		Dst:  c.RGBA,
		Src:  c.color,
		Face: must(opentype.NewFace(typeface, &opentype.FaceOptions{Size: l.size, DPI: 72})),
		Dot:  fixed.Point26_6{X: fixed.Int26_6(at.x * 64), Y: fixed.I(int(math.Round(at.y)))},
	}
	pen.DrawString(l.text)
}
