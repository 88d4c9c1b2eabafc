package scan_test

import (
	"bytes"
	"flag"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/clew/clew/internal/scan"
	"github.com/clew/clew/search"
)

var (
	wearCount = flag.Int("wear.count", 10, "pictures of each kind of wear")
	wearSeed  = flag.Uint64("wear.seed", 1, "seed of the first")
	wearSize  = flag.Float64("wear.pixels", 0, "enlarge each picture to so many pixels")
	wearKeep  = flag.String("wear.keep", "", "a folder for the pictures that are not right without a warning")
)

// A wear changes a clean print. Its shape, if any, changes the plan before that is dug.
type wear struct {
	name   string
	closed bool
	shape  func(*printout)
	apply  func(*printout)
}

var wears = []wear{
	{name: "clean", apply: func(p *printout) { p.border = p.between(0, 1)*p.border + p.stroke/p.pitch/2 }},
	{name: "heavy JPEG", apply: func(p *printout) { p.quality = 5 + p.rng.IntN(20) }},
	{name: "shrunk", apply: func(p *printout) {
		p.pitch, p.stroke, p.blur = p.between(4, 9), p.between(0.35, 0.95), p.between(-0.3, 0.4)
	}},
	{name: "askew", apply: func(p *printout) { turn(p, p.between(-0.7, 0.7)*p.between(0, 1)) }},
	{name: "pale or coloured", apply: tint},
	{name: "light on dark", apply: func(p *printout) {
		p.paper, p.ink = rgb{p.between(0, 50), p.between(0, 60), p.between(0, 90)}, rgb{p.between(120, 255), p.between(200, 255), p.between(120, 255)}
	}},
	{name: "coloured dots", closed: true, apply: dots},
	{name: "frame and title", apply: frame},
	{name: "shadow", apply: func(p *printout) { p.paper, p.ink, p.noise = grey(240), grey(30), p.between(0, 3); shadow(p) }},
	{name: "phone photo", apply: photograph},
	{name: "round", apply: signs, shape: func(p *printout) { p.round, p.size = true, image.Pt(12+p.rng.IntN(8), 3+p.rng.IntN(4)) }},
	{name: "L-shaped", apply: signs, shape: func(p *printout) {
		p.notch = image.Pt(p.size.X/3+p.rng.IntN(p.size.X/3), p.size.Y/3+p.rng.IntN(p.size.Y/3))
	}},
	{name: "bowed", apply: func(p *printout) { bow(p); signs(p) }},
	{name: "hand-drawn", apply: func(p *printout) { scrawl(p); signs(p) }},
}

func newPrint(w wear, seed uint64) *printout {
	rng := rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(w.name)))))
	p := &printout{rng: rng, paper: grey(255), plan: plan{size: image.Pt(7+rng.IntN(10), 7+rng.IntN(10)), notch: image.Pt(99, 99)}}
	p.pitch, p.border = p.between(12, 26), p.between(1, 2)
	if p.stroke = p.between(1.5, 4); rng.IntN(4) == 0 {
		p.stroke = p.pitch * p.between(0.3, 0.5)
	}
	if w.shape != nil {
		w.shape(p)
	}
	p.dig(rng, !w.closed)
	w.apply(p)
	return p
}

func turn(p *printout, angle float64) {
	sin, cos := math.Sincos(angle)
	p.border += math.Abs(sin) * max(p.span().x, p.span().y) / 2
	p.warps = append(p.warps, func(s spot) spot { return spot{s.x*cos + s.y*sin, s.y*cos - s.x*sin} })
}

func tint(p *printout) {
	inks := []rgb{grey(170), grey(205), {255, 165, 0}, {255, 220, 0}, {150, 200, 240}, {255, 170, 200}, {220, 30, 30}, {40, 170, 70}}
	p.ink = inks[p.rng.IntN(len(inks))]
	if p.rng.IntN(3) == 0 { // black, with some walls pale
		p.inkAt = func(s spot) rgb { return grey(0).mixed(p.ink, 50*math.Sin(s.x*0.7+s.y*0.4)) }
	}
	p.quality = p.rng.IntN(2) * 85
}

func dots(p *printout) {
	radius := (1 - p.stroke/p.pitch) * p.between(0.25, 0.5)
	for i, ink := range []rgb{{p.between(0, 60), p.between(140, 255), p.between(0, 80)}, {p.between(200, 255), p.between(0, 50), p.between(0, 50)}} {
		at := p.centre(p.ends[i])
		p.extras = append(p.extras, func(s spot, c rgb) rgb { return c.mixed(ink, (radius-math.Hypot(s.x-at.x, s.y-at.y))*p.pitch+0.5) })
	}
	p.quality = p.rng.IntN(2) * 80
}

func frame(p *printout) {
	room, titled := p.between(0.8, 2.5), p.rng.IntN(2) == 0
	p.border = room + 3
	top := room + 2.4
	if titled { // the title is outside the frame
		top = room
	}
	p.write("Maze no. 7", spot{0, -p.span().y/2 - room - 1.3}, p.between(0.6, 1.1), p.ink)
	p.extras = append(p.extras, func(s spot, c rgb) rgb {
		d := max(math.Abs(s.x)-p.span().x/2-room, s.y-p.span().y/2-room, -s.y-p.span().y/2-top)
		return c.mixed(p.ink, 1.5-math.Abs(d)*p.pitch)
	})
}

// shadow darkens one side of a line, or a band along it, with a sharp edge or a soft one.
func shadow(p *printout) {
	sin, cos := math.Sincos(p.between(0, 2*math.Pi))
	depth, soft, offset, width := p.between(0.3, 0.65), math.Exp(p.between(-6, -1.5)), p.between(-0.2, 0.2), p.between(0.2, 1.2)
	p.light = func(x, y float64) float64 {
		d := (x-0.5)*cos + (y-0.5)*sin - offset
		return (1 - depth*min(max(min(d, width-d)/soft+0.5, 0), 1)) * (1 - 0.4*((x-0.5)*(x-0.5)+(y-0.5)*(y-0.5)))
	}
}

func photograph(p *printout) {
	p.paper, p.ink = rgb{p.between(215, 240), p.between(210, 230), p.between(185, 230)}, grey(p.between(25, 80))
	p.pitch, p.stroke = p.pitch*1.2, p.stroke*1.2
	p.blur, p.noise, p.quality = p.between(0, 0.8), p.between(3, 9), 60+p.rng.IntN(30)
	margin, size := p.between(1.2, 2.5), max(p.span().x, p.span().y)
	p.border = margin + 2.5
	tiltX, tiltY := p.between(-0.2, 0.2)/size, p.between(-0.3, 0.3)/size
	p.warps = append(p.warps, func(s spot) spot { w := 1 + s.x*tiltX + s.y*tiltY; return spot{s.x / w, s.y / w} })
	turn(p, p.between(-0.2, 0.2))
	table := []rgb{{120, 80, 45}, {40, 40, 45}, {185, 150, 105}, {150, 150, 155}}[p.rng.IntN(4)]
	p.extras = append(p.extras, func(s spot, c rgb) rgb {
		if off := max(math.Abs(s.x)-p.span().x/2, math.Abs(s.y)-p.span().y/2) - margin; off > 0 {
			return c.mixed(table.mixed(grey(0), 0.3*math.Sin(s.y*9+2*math.Sin(s.x*0.8))), off*p.pitch) // with a grain
		}
		return c
	})
	shadow(p)
	full := p.light
	p.light = func(x, y float64) float64 { return (1 + full(x, y)) / 2 }
}

// signs puts an arrow or a word beside each gap.
func signs(p *printout) {
	p.border += 2.5
	for i, word := range []string{"IN", "OUT"} {
		in, out := p.centre(p.ends[i]), p.centre(p.out[i])
		way := spot{out.x - in.x, out.y - in.y}
		if p.rng.IntN(2) == 0 {
			p.write(word, spot{out.x + way.x*0.8, out.y + way.y*0.4}, 0.6, p.ink)
			continue
		}
		tip := p.between(-0.5, 0.2)
		p.extras = append(p.extras, func(s spot, c rgb) rgb {
			along, off := (s.x-out.x)*way.x+(s.y-out.y)*way.y-tip, math.Abs((s.x-out.x)*way.y-(s.y-out.y)*way.x)
			if along > 0 && (along < 0.45 && off < along/2 || along < 1.2 && along > 0.4 && off < 0.06) {
				return p.ink
			}
			return c
		})
	}
}

func bow(p *printout) {
	size := max(p.span().x, p.span().y) / 2
	bend := p.between(-0.07, 0.12) / size / size
	p.warps = append(p.warps, func(s spot) spot { return spot{s.x * (1 - bend*s.y*s.y), s.y * (1 + bend*s.x*s.x)} })
}

// scrawl makes the walls wobble and fade, as a pencil's do, and break here and there.
func scrawl(p *printout) {
	p.pitch, p.stroke = p.between(20, 30), p.between(1.5, 3)
	p.paper, p.ink, p.noise, p.quality = grey(p.between(225, 250)), grey(p.between(40, 130)), p.between(1, 4), 85
	a, b := p.between(0, 7), p.between(0, 7)
	p.warps = append(p.warps, func(s spot) spot {
		return spot{s.x + 0.1*math.Sin(s.y*1.3+a+s.x) + 0.03*math.Sin(s.y*5+b), s.y + 0.1*math.Sin(s.x*1.1+b-s.y) + 0.03*math.Sin(s.x*4.3+a)}
	})
	p.inkAt = func(s spot) rgb {
		if math.Hypot(math.Remainder(s.x-a, 1.13), math.Remainder(s.y-b, 0.93)) < 0.08 {
			return p.paper
		}
		return p.ink.mixed(p.paper, 0.55*math.Sin(s.x*2.1+a)*math.Sin(s.y*1.7+b))
	}
}

func encode(t testing.TB, img image.Image, quality int) []byte {
	t.Helper()
	var b bytes.Buffer
	var err error
	if quality > 0 {
		err = jpeg.Encode(&b, img, &jpeg.Options{Quality: quality})
	} else {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&b, img)
	}
	if err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

// What may come of an image.
const (
	right         = "right"
	rightWarned   = "right with a warning"
	refused       = "refused"
	wrongWarned   = "wrong with a warning"
	silentlyWrong = "silently wrong"
)

// outcome solves a file with no options. To find no path is to be wrong.
func outcome(t *testing.T, drawn *printout, file []byte, inOrder bool) string {
	p, err := scan.ReadContext(t.Context(), bytes.NewReader(file), scan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	starts, goals := p.Ends(nil, nil)
	if starts == nil || goals == nil {
		return refused
	}
	route, err := search.New(p.Grid).Route(starts[0], goals...)
	doubts := p.Doubts(nil, nil, route.Path)
	if doubts != nil && *wearKeep != "" {
		t.Log(doubts)
	}
	switch warned := doubts != nil; {
	case err == nil && (drawn.follows(route.Path, 0, 1) || !inOrder && drawn.follows(route.Path, 1, 0)):
		return map[bool]string{false: right, true: rightWarned}[warned]
	case warned:
		return wrongWarned
	}
	return silentlyWrong
}

// enlarge makes the image one of about so many pixels.
func (p *printout) enlarge(pixels float64) {
	zoom := math.Sqrt(pixels / float64(p.bounds().Dx()*p.bounds().Dy()))
	p.pitch, p.stroke = p.pitch*zoom, p.stroke*zoom
}

// largePhoto returns 12 megapixels of a sheet on a wooden table, whose noise is far finer than its walls.
func largePhoto() *printout {
	p := newPrint(wear{name: "large photo", apply: photograph}, 1)
	p.enlarge(12e6)
	p.noise = 4
	return p
}

func TestNoiseDoesNotSetTheScaleOfALargePhoto(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds to draw")
	}
	t.Parallel()
	drawn := largePhoto()
	if got := outcome(t, drawn, encode(t, drawn.render(), 90), false); got != right {
		t.Errorf("it is %s", got)
	}
}

func TestWear(t *testing.T) {
	for _, w := range wears {
		t.Run(w.name, func(t *testing.T) {
			t.Parallel()
			counts := map[string]int{}
			for i := range uint64(*wearCount) {
				seed := *wearSeed + i
				drawn := newPrint(w, seed)
				if *wearSize > 0 {
					drawn.enlarge(*wearSize)
				}
				file := encode(t, drawn.render(), drawn.quality)
				got := outcome(t, drawn, file, w.closed)
				if counts[got]++; got == silentlyWrong {
					t.Errorf("seed %d is %s", seed, got)
				}
				if got != right && *wearKeep != "" {
					if err := os.WriteFile(filepath.Join(*wearKeep, fmt.Sprintf("%s %d %s", w.name, seed, got)), file, 0o666); err != nil {
						t.Fatal(err)
					}
				}
			}
			t.Logf("%s: %v", w.name, counts)
			if good := counts[right] + counts[rightWarned]; 10*good < 9**wearCount {
				t.Errorf("only %d of %d are right", good, *wearCount)
			}
		})
	}
}
