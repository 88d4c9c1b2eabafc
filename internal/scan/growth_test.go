package scan_test

import (
	"image"
	"runtime"
	"testing"

	"github.com/clew/clew/internal/scan"
)

// TestWorkFollowsSize counts the bytes that are allocated, since time cannot be tested.
// A row of a bitmap takes a word, so a narrow image counts as 64 pixels wide.
func TestWorkFollowsSize(t *testing.T) {
	const pixels, mostPerPixel = 1 << 18, 500
	patterns := map[string]func(x, y int) bool{
		"upright stripes": func(x, _ int) bool { return x%2 == 0 },
		"level stripes":   func(_, y int) bool { return y%2 == 0 },
		"ladders":         func(x, y int) bool { return x%8 == 0 || x%8 == 7 || y%2 == 1 && x%8 > 1 && x%8 < 6 },
		"dots":            func(x, y int) bool { return x%2 == 0 && y%2 == 0 },
		"far corners":     func(x, y int) bool { return x%(pixels/4-1) == 0 && y%(pixels/64-1) == 0 },
	}
	for name, isBlack := range patterns {
		for _, size := range []image.Point{{pixels / 4, 4}, {8, pixels / 64}, {512, 512}} {
			img := image.NewGray(image.Rectangle{Max: size})
			for i := range img.Pix {
				if !isBlack(i%size.X, i/size.X) {
					img.Pix[i] = 255
				}
			}
			file := encode(t, img, 0)
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			read(t, file, scan.Options{})
			runtime.ReadMemStats(&after)
			if perPixel := (after.TotalAlloc - before.TotalAlloc) / pixels; perPixel > mostPerPixel {
				t.Errorf("%s of %v: %d bytes a pixel", name, size, perPixel)
			}
		}
	}
}
