package scan_test

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/scan"
)

// A trial draws an image from a seed, and returns a check that it is read rightly.
type trial func(t *testing.T, seed uint64) func() bool

// worn draws a maze with the named wear. It must be solved with no warning.
func worn(name string) trial {
	w := wears[slices.IndexFunc(wears, func(w wear) bool { return w.name == name })]
	return func(t *testing.T, seed uint64) func() bool {
		drawn := newPrint(w, seed)
		file := encode(t, drawn.render(), drawn.quality)
		return func() bool { return outcome(t, drawn, file, w.closed) == right }
	}
}

func hasNoEnds(t *testing.T, file []byte) func() bool {
	return func() bool {
		starts, _ := read(t, file, scan.Options{}).Ends(nil, nil)
		return starts == nil
	}
}

// sealed draws a worn maze that has no gaps.
func sealed(name string) trial {
	w := wears[slices.IndexFunc(wears, func(w wear) bool { return w.name == name })]
	w.closed = true
	return func(t *testing.T, seed uint64) func() bool {
		drawn := newPrint(w, seed)
		return hasNoEnds(t, encode(t, drawn.render(), drawn.quality))
	}
}

// clouds draws blotches and no maze.
func clouds(t *testing.T, seed uint64) func() bool {
	rng, img := rand.New(rand.NewPCG(seed, 2)), image.NewGray(image.Rect(0, 0, 120, 90))
	waves, depth := make([][3]float64, 8), 3+20*rng.Float64()
	for i := range waves {
		waves[i] = [3]float64{rng.NormFloat64() / 5, rng.NormFloat64() / 5, 7 * rng.Float64()}
	}
	for i := range img.Pix {
		shade := 150 + 3*rng.NormFloat64()
		for _, w := range waves {
			shade += depth * math.Sin(w[0]*float64(i%120)+w[1]*float64(i/120)+w[2])
		}
		img.Pix[i] = uint8(min(max(shade, 0), 255))
	}
	return hasNoEnds(t, encode(t, img, 0))
}

// obstacles draws blocks and bars on open ground, or in a room. All that is black must be wall, and nothing else.
// One seed in three adds two marks, and one in three smooths the image, so that it may be mended.
func obstacles(t *testing.T, seed uint64) func() bool {
	rng := rand.New(rand.NewPCG(seed, 3))
	img := image.NewRGBA(image.Rect(0, 0, 20+rng.IntN(100), 20+rng.IntN(100)))
	paint(img, img.Rect, color.Black)
	paint(img, img.Rect.Inset(rng.IntN(3)/2), color.White)
	for range 1 + rng.IntN(14) {
		corner := image.Pt(rng.IntN(img.Rect.Dx()), rng.IntN(img.Rect.Dy()))
		sizes := []image.Point{{1 + rng.IntN(25), 1 + rng.IntN(25)}, {5 + rng.IntN(55), 2}, {2, 5 + rng.IntN(55)}}
		paint(img, image.Rectangle{corner, corner.Add(sizes[max(rng.IntN(4)-1, 0)])}, color.Black)
	}
	for _, c := range []color.RGBA{green, red} {
		if p := image.Pt(rng.IntN(img.Rect.Dx()), rng.IntN(img.Rect.Dy())); seed%3 == 1 {
			paint(img, image.Rectangle{p, p.Add(image.Pt(2, 2))}, c)
		}
	}
	for i := 0; i < 12 && seed%3 == 2; i++ {
		if img.Pix[4*i] == 0 {
			img.Set(i, 0, color.RGBA{0, uint8(i), 0, 255})
		} else {
			img.Set(i, 0, color.Gray{uint8(255 - i)})
		}
	}
	file := encode(t, img, 0)
	return func() bool {
		g := read(t, file, scan.Options{}).Grid
		for i := range img.Rect.Dx() * img.Rect.Dy() {
			if p := at(i/img.Rect.Dx(), i%img.Rect.Dx()); (g.At(p) == grid.Wall) != (img.Pix[4*i] == 0 && img.Pix[4*i+1] < green.G) {
				return false
			}
		}
		return true
	}
}

// Each seed here draws an image that is read wrongly without the rule beside it.
func TestRulesThatNeedASeededImage(t *testing.T) {
	for rule, c := range map[string]struct {
		draw trial
		seed uint64
	}{
		"blocks that fill little of their box are no maze": {obstacles, 2},
		"a room is nearly convex":                          {obstacles, 3},
		"a pocket is no gap":                               {obstacles, 16},
		"light walls need a clear maze of lines":           {obstacles, 27},
		"a room has some floor":                            {obstacles, 36},
		"a room holds most of the ink":                     {obstacles, 54},
		"obstacles may lie between two marks":              {obstacles, 118},
		"no threshold comes near the ink":                  {clouds, 9},
		"the halves of a doorway are one gap":              {clouds, 18},
		"a low score gives no ends":                        {clouds, 22},
		"a short opening must touch the outside":           {sealed("hand-drawn"), 1004},
		"an arrow is no loose piece of wall":               {worn("L-shaped"), 1005},
		"coloured light is no mark":                        {worn("phone photo"), 1006},
		"the paper is smoothed":                            {worn("heavy JPEG"), 1012},
		"holes are mended before the outer wall is traced": {worn("hand-drawn"), 1012},
	} {
		if !c.draw(t, c.seed)() {
			t.Errorf("seed %d is read wrongly: %s", c.seed, rule)
		}
	}
}
