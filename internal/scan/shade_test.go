package scan

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/clew/clew/internal/bitmap"
)

func pixelsOf(r image.Rectangle) []image.Point { return slices.Collect(samples(r, areaOf(r))) }

func TestPlanesAgreeWithPlainLoops(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for i := range 100 {
		p, r, limit := newPlane(1+rng.IntN(80), 1+rng.IntN(12)), rng.IntN(9), rng.IntN(256)
		for i := range p.pix {
			p.pix[i] = uint8(rng.Uint32())
		}
		lightest, darkest, dark := p.spread(r, 0), p.spread(r, 255), darkerThan(p, limit)()
		for _, q := range pixelsOf(p.bounds()) {
			high, low := 0, 255
			for _, near := range pixelsOf(bitmap.Square(q, r).Intersect(p.bounds())) {
				high, low = max(high, p.at(near)), min(low, p.at(near))
			}
			if lightest.at(q) != high || darkest.at(q) != low || dark.Has(q) != (p.at(q) < limit) {
				t.Fatalf("case %d differs at %v", i, q)
			}
		}
	}
}

func TestShadesAgreeWithColours(t *testing.T) {
	rng, bounds := rand.New(rand.NewPCG(5, 5)), image.Rect(0, 0, 37, 11)
	noise := func(pix ...[]uint8) {
		for _, plane := range pix {
			for i := range plane {
				plane[i] = uint8(112 + rng.IntN(32)) // so that no colour is out of range
			}
		}
	}
	grey, colour := image.NewGray(bounds), image.NewNRGBA(bounds)
	noise(grey.Pix, colour.Pix)
	images := []image.Image{grey, colour}
	for ratio := range image.YCbCrSubsampleRatio410 + 1 {
		img := image.NewYCbCr(bounds, ratio)
		noise(img.Y, img.Cb, img.Cr)
		images = append(images, img)
	}
	for _, img := range images {
		s := newShader(new(paperColour(img, false)), false)
		shades, at := s.shades(img), colours(img)
		for _, p := range pixelsOf(bounds) {
			if d := shades.at(p) - int(s.shade(at(p))); max(d, -d) > 2 { // by way of RGB, a colour is rounded twice
				t.Fatalf("%T is off by %d at %v", img, d, p)
			}
		}
	}
}
