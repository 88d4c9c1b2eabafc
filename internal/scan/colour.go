package scan

import (
	"image"
	"image/color"
	"iter"
	"math"
	"slices"
)

// A colour is a brightness and a tint, as JPEG has them. Grey has 128 for both cb and cr.
type colour struct{ y, cb, cr uint8 }

var black = colour{0, 128, 128}

// onWhite returns the colour of c, whose channels are already weighed by its alpha, on a white ground.
func onWhite(c color.RGBA64) colour {
	ground := 0xffff - c.A
	y, cb, cr := color.RGBToYCbCr(uint8((c.R+ground)>>8), uint8((c.G+ground)>>8), uint8((c.B+ground)>>8))
	return colour{y, cb, cr}
}

// colours returns the colour of each pixel of a decoded image.
func colours(img image.Image) func(image.Point) colour {
	direct := img.(image.RGBA64Image) // as every decoder's result is; it spares an allocation a pixel
	return func(p image.Point) colour { return onWhite(direct.RGBA64At(p.X, p.Y)) }
}

func colourOf(c color.Color) colour { return onWhite(color.RGBA64Model.Convert(c).(color.RGBA64)) }

// How many samples give a median, and how many a whole histogram.
const fewSamples, manySamples = 1 << 12, 1 << 16

// samples yields about so many pixels, spread over r in a pattern that no grid of walls shares.
func samples(r image.Rectangle, count int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		const across, down = 0.7548776662, 0.5698402910 // Roberts's R2 sequence
		all := r.Dx() * r.Dy()
		for i := range min(count, all) {
			p := image.Pt(i%r.Dx(), i/r.Dx())
			if all > count {
				_, x := math.Modf(across * float64(i))
				_, y := math.Modf(down * float64(i))
				p = image.Pt(int(x*float64(r.Dx())), int(y*float64(r.Dy())))
			}
			if !yield(r.Min.Add(p)) {
				return
			}
		}
	}
}

// typical returns the median of each channel, or white for no colours.
func typical(list []colour) colour {
	if len(list) == 0 {
		return colour{255, 128, 128}
	}
	var y, cb, cr histogram
	for _, c := range list {
		y[c.y]++
		cb[c.cb]++
		cr[c.cr]++
	}
	return colour{uint8(y.quantile(0.5)), uint8(cb.quantile(0.5)), uint8(cr.quantile(0.5))}
}

// paperColour returns the typical colour of the lighter pixels, or the darker, in the middle of img.
func paperColour(img image.Image, dark bool) colour {
	const border = 5 // a fifth of each side may be the table
	at, size := colours(img), img.Bounds().Size()
	var list []colour
	sum := 0
	for p := range samples(image.Rectangle{size.Div(border), size.Sub(size.Div(border))}, fewSamples) {
		list = append(list, at(p))
		sum += int(at(p).y)
	}
	n := len(list)
	return typical(slices.DeleteFunc(list, func(c colour) bool { return dark && int(c.y)*n > sum || !dark && int(c.y)*n < sum }))
}

// tint returns c with the brightness of black, so that only its tint counts.
func (c colour) tint() colour { return colour{0, c.cb, c.cr} }

// hue returns the angle of c's tint in degrees: blue is near -10, red 110, yellow 170 and green -130.
func (c colour) hue() float64 {
	return math.Atan2(float64(c.cr)-128, float64(c.cb)-128) * 180 / math.Pi
}

// isGrey reports whether c has too little tint to have a hue.
func (c colour) isGrey() bool {
	const leastTint = 8
	return max(c.cb, c.cr) < 128+leastTint && min(c.cb, c.cr) > 128-leastTint
}

func (c colour) hasHue(hue, within float64) bool {
	return !c.isGrey() && math.Abs(math.Remainder(c.hue()-hue, 360)) < within
}

// isLike reports whether c and d would have the same name.
func (c colour) isLike(d colour) bool {
	const sameHue = 25 // degrees
	return c.isGrey() == d.isGrey() && (c.isGrey() || c.hasHue(d.hue(), sameHue))
}

func (c colour) isGreen() bool { return c.hasHue(-125, 45) }
func (c colour) isRed() bool   { return c.hasHue(105, 30) }

// off returns how far c is from d.
func (c colour) off(d colour) float64 { return c.offMix(d, d) }

// offMix returns how far c is from the nearest mix of a and b.
func (c colour) offMix(a, b colour) float64 {
	fromA := func(c colour) (y, cb, cr float64) {
		return float64(c.y) - float64(a.y), float64(c.cb) - float64(a.cb), float64(c.cr) - float64(a.cr)
	}
	y, cb, cr := fromA(c)
	dy, db, dr := fromA(b)
	share := min(max((y*dy+cb*db+cr*dr)/max(dy*dy+db*db+dr*dr, 1), 0), 1)
	y, cb, cr = y-share*dy, cb-share*db, cr-share*dr
	return math.Sqrt(y*y + cb*cb + cr*cr)
}

func isLossy(img image.Image) bool {
	return img.ColorModel() == color.YCbCrModel || img.ColorModel() == color.NYCbCrAModel
}
