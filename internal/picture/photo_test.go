package picture

import (
	"image"
	"image/color"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
)

func photoPanel(img image.Image) Panel {
	size := img.Bounds().Size()
	return Panel{Width: size.X, Height: size.Y, Image: img, Cell: func(grid.Point) Cell { return Cell{} }}
}

func TestAThreadSuitsItsCorridor(t *testing.T) {
	white := image.NewPaletted(image.Rect(0, 0, 200, 100), color.Palette{color.White})
	p := photoPanel(white)
	p.Thread = walk(50, 10, strings.Repeat("r", 180))
	thickness := func() (pixels int) {
		r := render(t, alone(p), Options{Scale: 1})
		for y := range 100 {
			if r.colorAt(100, float64(y)) == inkThread.color(false) {
				pixels++
			}
		}
		return pixels
	}
	thin := thickness()
	p.Corridor = 20
	if got := thickness(); thin > 2 || got < 5 || got > 10 {
		t.Errorf("%d pixels in a corridor of 20, and %d in none", got, thin)
	}
}

func TestSimplifiedKeepsCornersAndDropsStairs(t *testing.T) {
	var stairs figure
	for i := range 200 {
		stairs = append(stairs, vec{float64(i / 2), float64((i + 1) / 2)})
	}
	got := append(stairs, vec{99, 0}).simplified(1, func(_, _ vec) bool { return true })
	if len(got) != 3 || got[1] != (vec{99, 100}) {
		t.Errorf("got %v", got)
	}
}

func TestSVGOfAPhotoHasNoHugeAttribute(t *testing.T) {
	const parsersLimit = 10_000_000
	rng, noise := rand.New(rand.NewPCG(1, 1)), image.NewGray(image.Rect(0, 0, 2100, 2100))
	for i := range noise.Pix {
		noise.Pix[i] = uint8(200 + rng.IntN(16))
	}
	source := parseSVG(t, alone(photoPanel(noise)), Options{Scale: 1}).source
	strips := regexp.MustCompile(`data:image/\w+`).FindAllString(source, -1)
	if len(strips) != 2 || strips[0] != "data:image/jpeg" || len(source) > parsersLimit/2 {
		t.Errorf("%d bytes, in %v", len(source), strips)
	}
}

func TestAnAnimationLooksAtAPhotoOnce(t *testing.T) {
	p, looks := photoPanel(image.NewGray(image.Rect(0, 0, 100, 100))), 0
	p.Thread = walk(50, 10, strings.Repeat("r", 80))
	p.Cell = func(grid.Point) Cell { looks++; return Cell{} }
	if frames := play(t, alone(p), Options{Scale: 1}); len(frames) < 20 || looks > 2*100*100 {
		t.Errorf("%d frames, and %d looks at a cell", len(frames), looks)
	}
}
