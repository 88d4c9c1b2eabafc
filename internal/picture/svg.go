package picture

import (
	"bufio"
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"html"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"strconv"

	"golang.org/x/image/font/sfnt"
)

// SVG writes s as one svg element, which may also stand inside an HTML page.
// It has no script and no style, and refers to nothing outside itself; an Image
// or a huge board is a bitmap in a data URL. Each path has a class that names what
// it draws, such as "wall" or "thread". References are in the older form,
// xlink:href, which alone every program reads.
func SVG(ctx context.Context, w io.Writer, s Scene, o Options) error {
	l, err := layOut(s, o, stillLimits())
	if err != nil {
		return err
	}
	d, err := compose(ctx, s, l, o)
	if err != nil {
		return err
	}
	out := svgWriter{bufio.NewWriter(w), d}
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" stroke-linecap="round" stroke-linejoin="round">`+"\n", l.Width, l.Height)
	fmt.Fprintf(out, `<rect class="paper" width="%d" height="%d" fill="%s"/>`+"\n", l.Width, l.Height, out.color(inkPaper))
	for k := range inkCount {
		if k == inkFloor {
			if err := out.writeBitmaps(); err != nil {
				return err
			}
		}
		for _, layer := range d.layers[k] {
			out.writeLayer(k, layer)
		}
	}
	out.writeLabels()
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

type svgWriter struct {
	*bufio.Writer
	*drawing
}

func (w svgWriter) color(k ink) string {
	c := k.color(w.dark)
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// writeBitmaps writes a large bitmap in strips, since XML parsers refuse very long attributes.
func (w svgWriter) writeBitmaps() error {
	const stripPixels = 1 << 22
	for _, b := range w.bitmaps {
		whole := b.image.Rect
		zoom, rows := b.area.Dy()/whole.Dy(), max(stripPixels/whole.Dx(), 1)
		for top := 0; top < whole.Dy(); top += rows {
			strip := b.image.SubImage(image.Rect(0, top, whole.Dx(), top+rows+rows/32)) // the overlap hides the seam
			format, data, err := compress(strip.(*image.RGBA), b.isPhoto)
			if err != nil {
				return err
			}
			fmt.Fprintf(w, `<image x="%d" y="%d" width="%d" height="%d" image-rendering="pixelated" xlink:href="data:image/%s;base64,%s"/>`+"\n",
				b.area.Min.X, b.area.Min.Y+top*zoom, b.area.Dx(), strip.Bounds().Dy()*zoom, format, base64.StdEncoding.EncodeToString(data))
		}
	}
	return nil
}

// compress returns img as PNG, or as JPEG if it is a large photograph, which PNG hardly shrinks.
func compress(img *image.RGBA, isPhoto bool) (format string, data []byte, err error) {
	const large, longestJPEG = 1 << 19, 1<<16 - 1
	var b bytes.Buffer
	if size := img.Rect.Size(); isPhoto && size.X*size.Y >= large && max(size.X, size.Y) <= longestJPEG && isGrainy(img) {
		err = jpeg.Encode(&b, img, &jpeg.Options{Quality: 88})
		return "jpeg", b.Bytes(), err
	}
	err = png.Encode(&b, img)
	return "png", b.Bytes(), err
}

// writeLayer writes a path element for every so many figures, since XML parsers
// refuse very long attributes.
func (w svgWriter) writeLayer(k ink, l layer) {
	const figuresPerPath = 1 << 12
	paint := fmt.Sprintf(`fill="%s"`, w.color(k))
	if l.pen > 0 {
		paint = fmt.Sprintf(`fill="none" stroke="%s" stroke-width="%s"`, w.color(k), number(l.pen))
	}
	if k.opacity() < 1 {
		paint += fmt.Sprintf(` opacity="%s"`, number(k.opacity()))
	}
	for first := 0; first < len(l.figures); first += figuresPerPath {
		fmt.Fprintf(w, `<path class="%s" %s d="`, inks[k].name, paint)
		var at vec
		for _, f := range l.figures[first:min(first+figuresPerPath, len(l.figures))] {
			at = w.writeFigure(at, f, l.pen == 0)
		}
		fmt.Fprintln(w, `"/>`)
	}
}

// writeFigure writes each point as an offset from the one before, which is short.
// It is given the place of the pen, and returns the next.
func (w svgWriter) writeFigure(from vec, f figure, closed bool) vec {
	at := hundredths(f[0])
	w.WriteString("m" + number(at.x-from.x) + " " + number(at.y-from.y))
	for _, p := range f[1:] {
		p = hundredths(p)
		switch by := p.sub(at); {
		case by.y == 0:
			w.WriteString("h" + number(by.x))
		case by.x == 0:
			w.WriteString("v" + number(by.y))
		default:
			w.WriteString("l" + number(by.x) + " " + number(by.y))
		}
		at = p
	}
	switch {
	case closed:
		w.WriteString("z")
		return hundredths(f[0])
	case len(f) == 1:
		w.WriteString("h.01") // not every viewer caps a line of no length
		at.x += 0.01
	}
	return at
}

func hundredths(v vec) vec { return vec{math.Round(v.x*100) / 100, math.Round(v.y*100) / 100} }

func number(x float64) string { return strconv.FormatFloat(math.Round(x*100)/100, 'f', -1, 64) }

// writeLabels writes the words as outlines, so that they look the same with
// any fonts, and again as invisible text to search, select and read aloud.
func (w svgWriter) writeLabels() {
	defined := map[letter]bool{}
	for _, l := range w.labels {
		at := l.origin()
		fmt.Fprintf(w, `<g fill="%s" transform="translate(%s %s) scale(%.6f)">`, w.color(l.ink), number(at.x), number(at.y), l.size/fontUnits)
		x := 0
		for _, r := range l.text {
			c := letter{r, l.bold}
			if r != ' ' {
				if !defined[c] {
					w.defineLetter(c)
					defined[c] = true
				}
				fmt.Fprintf(w, `<use xlink:href="#%s" x="%d"/>`, c.id(), x)
			}
			x += c.advance()
		}
		fmt.Fprintf(w, "</g>\n"+`<text x="%s" y="%s" font-family="sans-serif" font-size="%s" textLength="%s" fill-opacity="0">%s</text>`+"\n",
			number(at.x), number(at.y), number(l.size), number(2*(l.at.x-at.x)), html.EscapeString(l.text))
	}
}

// id is the same in every picture, so that several can share a page.
func (l letter) id() string {
	if l.bold {
		return fmt.Sprintf("b%x", l.char)
	}
	return fmt.Sprintf("r%x", l.char)
}

func (w svgWriter) defineLetter(l letter) {
	fmt.Fprintf(w, `<defs><path id="%s" d="`, l.id())
	for _, s := range l.outline() {
		command, points := "M", 1
		switch s.Op {
		case sfnt.SegmentOpLineTo:
			command = "L"
		case sfnt.SegmentOpQuadTo:
			command, points = "Q", 2
		case sfnt.SegmentOpCubeTo:
			command, points = "C", 3
		}
		for _, p := range s.Args[:points] {
			fmt.Fprintf(w, "%s%d %d", command, p.X.Round(), p.Y.Round())
			command = " "
		}
	}
	w.WriteString(`"/></defs>`)
}
