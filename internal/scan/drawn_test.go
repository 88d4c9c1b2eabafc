package scan_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/clew/clew/grid"
)

type room = image.Point

// A plan is a perfect maze whose rooms are squares of side 1, from 0,0 to size.
type plan struct {
	size  image.Point
	round bool // the columns are bent into a circle, and row 0 is the outermost
	notch room // the rooms from here to the right and down are missing
	doors map[[2]room]bool
	ends  [2]room
	out   [2]room // what each end opens to, unless it is closed
}

var sides = [4]room{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}}

func (p *plan) wrap(r room) room {
	if p.round {
		r.X = (r.X + p.size.X) % p.size.X
	}
	return r
}

func (p *plan) has(r room) bool {
	r = p.wrap(r)
	return r.In(image.Rectangle{Max: p.size}) && (r.X < p.notch.X || r.Y < p.notch.Y)
}

func (p *plan) open(a, b room) { p.doors[[2]room{a, b}], p.doors[[2]room{b, a}] = true, true }

func (p *plan) isOpen(a, b room) bool {
	return p.doors[[2]room{p.wrap(a), p.wrap(b)}] || !p.has(a) && !p.has(b)
}

// dig makes the passages, and picks two ends far apart. With gaps they open to the outside.
func (p *plan) dig(rng *rand.Rand, gaps bool) {
	p.doors = map[[2]room]bool{}
	seen, jumpy := map[room]bool{{}: true}, rng.Float64()/3
	for live := []room{{}}; len(live) > 0; {
		i := len(live) - 1
		if rng.Float64() < jumpy {
			i = rng.IntN(len(live))
		}
		at, dug := live[i], false
		for _, s := range rng.Perm(4) {
			if next := p.wrap(at.Add(sides[s])); !dug && p.has(next) && !seen[next] {
				p.open(at, next)
				seen[next], live, dug = true, append(live, next), true
			}
		}
		if !dug {
			live = append(live[:i], live[i+1:]...)
		}
	}
	for {
		for i := range p.ends {
			for ok := false; !ok; {
				p.ends[i] = image.Pt(rng.IntN(p.size.X), rng.IntN(p.size.Y))
				p.out[i] = p.ends[i].Add(sides[rng.IntN(4)])
				ok = p.has(p.ends[i]) && (!gaps || !p.has(p.out[i]) && (!p.round || p.out[i].Y < 0))
			}
		}
		if a, b := p.centre(p.ends[0]), p.centre(p.ends[1]); math.Hypot(a.x-b.x, a.y-b.y) > p.span().y*0.6 {
			break
		}
	}
	for i := 0; gaps && i < 2; i++ {
		p.open(p.ends[i], p.out[i])
	}
}

// A spot is a place on the page, in rooms from the middle of the maze.
type spot struct{ x, y float64 }

func (p *plan) radius() float64 { return float64(p.size.X)/(2*math.Pi) + float64(p.size.Y) }

func (p *plan) span() spot {
	if p.round {
		return spot{2 * p.radius(), 2 * p.radius()}
	}
	return spot{float64(p.size.X), float64(p.size.Y)}
}

func (p *plan) centre(r room) spot {
	u, v := float64(r.X)+0.5, float64(r.Y)+0.5
	if p.round {
		sin, cos := math.Sincos(u/float64(p.size.X)*2*math.Pi - math.Pi)
		return spot{(p.radius() - v) * cos, (p.radius() - v) * sin}
	}
	return spot{u - p.span().x/2, v - p.span().y/2}
}

// locate returns the room at s, how far across and down it s lies, and how wide the room is.
func (p *plan) locate(s spot) (r room, across, down, width float64) {
	u, v, width := s.x+p.span().x/2, s.y+p.span().y/2, 1.0
	if p.round {
		radius, turn := math.Hypot(s.x, s.y), float64(p.size.X)/(2*math.Pi)
		u, v, width = (math.Atan2(s.y, s.x)+math.Pi)*turn, p.radius()-radius, radius/turn
	}
	return image.Pt(int(math.Floor(u)), int(math.Floor(v))), u - math.Floor(u), v - math.Floor(v), width
}

// toWall returns how far s is from the middle of the nearest wall, which has square ends.
func (p *plan) toWall(s spot) float64 {
	r, across, down, width := p.locate(s)
	if !r.In(image.Rectangle{Max: p.size}.Inset(-1)) {
		return 1
	}
	dx, dy := min(across, 1-across)*width, min(down, 1-down)
	beside, over := r.Add(image.Pt(int(2*math.Round(across))-1, 0)), r.Add(image.Pt(0, int(2*math.Round(down))-1))
	corner, d := image.Pt(beside.X, over.Y), 1.0
	if !p.isOpen(r, beside) {
		d = dx
	}
	if !p.isOpen(r, over) {
		d = min(d, dy)
	}
	if d == 1 && (!p.isOpen(beside, corner) || !p.isOpen(over, corner)) {
		d = max(dx, dy)
	}
	return d
}

type rgb [3]float64

func grey(v float64) rgb { return rgb{v, v, v} }

func (c rgb) mixed(with rgb, share float64) rgb {
	for i := range c {
		c[i] += (with[i] - c[i]) * min(max(share, 0), 1)
	}
	return c
}

// A printout is a plan on a page, as a camera or a program shows it.
type printout struct {
	plan
	rng        *rand.Rand
	pitch      float64 // pixels to a room
	stroke     float64 // pixels across a wall
	border     float64 // rooms of image around the maze
	paper, ink rgb
	inkAt      func(spot) rgb             // in place of ink
	warps      []func(spot) spot          // from the image to the page
	extras     []func(spot, rgb) rgb      // drawn on the page
	light      func(x, y float64) float64 // by place in the image, from 0 to 1
	blur       float64                    // how far each pixel is mixed with those beside it; below 0 it is sharpened
	noise      float64
	quality    int // of a JPEG, or 0 for a PNG
}

func (p *printout) between(low, high float64) float64 { return low + p.rng.Float64()*(high-low) }

func (p *printout) bounds() image.Rectangle {
	return image.Rect(0, 0, int((p.span().x+2*p.border)*p.pitch), int((p.span().y+2*p.border)*p.pitch))
}

func (p *printout) spotAt(x, y int) spot {
	s := spot{(float64(x)+0.5)/p.pitch - p.border - p.span().x/2, (float64(y)+0.5)/p.pitch - p.border - p.span().y/2}
	for _, warp := range p.warps {
		s = warp(s)
	}
	return s
}

func (p *printout) colourAt(x, y int) rgb {
	s, c := p.spotAt(x, y), p.paper
	for _, extra := range p.extras {
		c = extra(s, c)
	}
	d := p.toWall(s) * p.pitch
	cover := min(d+p.stroke/2, 0.5) - max(d-p.stroke/2, -0.5)
	if cover > 0 && p.inkAt != nil {
		return c.mixed(p.inkAt(s), cover)
	}
	return c.mixed(p.ink, cover)
}

func (p *printout) render() *image.RGBA {
	img := image.NewRGBA(p.bounds())
	width, height := img.Rect.Dx(), img.Rect.Dy()
	rowAt := func(y int) (row []rgb) {
		for x := -1; x <= width; x++ {
			row = append(row, p.colourAt(x, y))
		}
		return row
	}
	above, row := rowAt(-1), rowAt(0)
	for y := range height {
		below := rowAt(y + 1)
		for x := range width {
			light, grain := 1.0, p.rng.NormFloat64()*p.noise
			if p.light != nil {
				light = p.light(float64(x)/float64(width), float64(y)/float64(height))
			}
			channel := func(i int) uint8 {
				v := row[x+1][i]
				v += p.blur * ((above[x+1][i]+below[x+1][i]+row[x][i]+row[x+2][i])/4 - v)
				return uint8(min(max(v*light+grain+0.5, 0), 255))
			}
			img.SetRGBA(x, y, color.RGBA{channel(0), channel(1), channel(2), 255})
		}
		above, row = row, below
	}
	return img
}

// write puts words on the page, with letters so many rooms high.
func (p *printout) write(words string, middle spot, height float64, ink rgb) {
	letters := image.NewAlpha(image.Rect(0, 0, 7*len(words), 13))
	(&font.Drawer{Dst: letters, Src: image.Opaque, Face: basicfont.Face7x13, Dot: fixed.P(0, 11)}).DrawString(words)
	p.extras = append(p.extras, func(s spot, c rgb) rgb {
		x, y := (s.x-middle.x)/height*10+float64(letters.Rect.Dx())/2, (s.y-middle.y)/height*10+6.5
		if x >= 0 && y >= 0 && letters.AlphaAt(int(x), int(y)).A > 0 {
			return ink
		}
		return c
	})
}

// follows reports whether path goes from one end to the other through the doors of the plan.
// It may begin and end one room further in, as it does where a gap is very wide.
func (p *printout) follows(path []grid.Point, from, to int) bool {
	last, doors := p.ends[from], 1 // so many doors may lie between the last room and the next
	for i, at := range path {
		r, across, down, width := p.locate(p.spotAt(at.Col, at.Row))
		r = p.wrap(r)
		isAt := func(end int) bool {
			return r == p.ends[end] || !p.has(r) && r.In(image.Rectangle{p.out[end], p.out[end].Add(image.Pt(1, 1))}.Inset(-1))
		}
		switch {
		case i == 0 && !isAt(from) && !p.leads(last, r, 1), i == len(path)-1 && !isAt(to) && !p.leads(p.ends[to], r, 1):
			return false
		case min(across, 1-across)*width < 0.25 && min(down, 1-down) < 0.25:
			doors = 3 // it may cut the end of a wall, but only where there is a way round
		case isAt(from) && p.leads(last, p.ends[from], doors):
			last, doors = p.ends[from], 1
		case isAt(to) && p.leads(last, p.ends[to], doors):
			last, doors = p.ends[to], 1
		case p.has(r) && p.leads(last, r, doors):
			last, doors = r, 1
		default:
			return false
		}
	}
	return p.leads(last, p.ends[to], doors+1)
}

// leads reports whether b is at most so many doors from a, within the maze.
func (p *plan) leads(a, b room, doors int) bool {
	return a == b || doors > 0 && slices.ContainsFunc(sides[:], func(side room) bool {
		next := p.wrap(a.Add(side))
		return p.has(next) && p.isOpen(a, next) && p.leads(next, b, doors-1)
	})
}
