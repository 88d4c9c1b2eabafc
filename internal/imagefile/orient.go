package imagefile

import (
	"image"
	"image/draw"
)

// An orientation is Exif's number for how a stored image is to be shown.
// These are the stored forms of an image of the letter F:
//
//	 1    2    3    4      5      6      7      8
//	###  ###    #  #     #####  #          #  #####
//	##    ##   ##  ##    # #    # #      # #    # #
//	#      #  ###  ###   #      #####  #####      #
type orientation uint16

// shown returns the size at which an image of the stored size is shown.
func (o orientation) shown(size image.Point) image.Point {
	if o >= 5 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// stored returns where the pixel shown at p lies in a stored image of the given size.
func (o orientation) stored(p, size image.Point) image.Point {
	p = o.shown(p)
	if o == 2 || o == 3 || o == 7 || o == 8 {
		p.X = size.X - 1 - p.X
	}
	if o == 3 || o == 4 || o == 6 || o == 7 {
		p.Y = size.Y - 1 - p.Y
	}
	return p
}

// turn writes the stored plane src to dst as it is shown. A pixel takes so many bytes.
func (o orientation) turn(dst, src []uint8, srcStride, bytes int, size image.Point) {
	offset := func(x, y int) int {
		p := o.stored(image.Pt(x, y), size)
		return p.Y*srcStride + p.X*bytes
	}
	const strip = 64 // columns at a time, so that the rows being read stay in the cache
	shown, step := o.shown(size), offset(1, 0)-offset(0, 0)
	for left := 0; left < shown.X; left += strip {
		for y := range shown.Y {
			row := dst[(y*shown.X+left)*bytes:][:min(strip, shown.X-left)*bytes]
			for channel := range bytes {
				for i, at := channel, offset(left, y)+channel; i < len(row); i, at = i+bytes, at+step {
					row[i] = src[at]
				}
			}
		}
	}
}

// upright returns img as it is meant to be shown.
func (o orientation) upright(img image.Image) image.Image {
	if o < 2 || o > 8 {
		return img
	}
	size := img.Bounds().Size()
	shown := image.Rectangle{Max: o.shown(size)}
	switch img := img.(type) {
	case *image.Gray:
		out := image.NewGray(shown)
		o.turn(out.Pix, img.Pix, img.Stride, 1, size)
		return out
	case *image.YCbCr: // as phones write, and so worth keeping small
		if ratio := img.SubsampleRatio; ratio == image.YCbCrSubsampleRatio420 || ratio == image.YCbCrSubsampleRatio444 {
			out, colours := image.NewYCbCr(shown, ratio), size
			if ratio == image.YCbCrSubsampleRatio420 {
				colours = size.Add(image.Pt(1, 1)).Div(2)
			}
			o.turn(out.Y, img.Y, img.YStride, 1, size)
			o.turn(out.Cb, img.Cb, img.CStride, 1, colours)
			o.turn(out.Cr, img.Cr, img.CStride, 1, colours)
			return out
		}
	}
	full, out := image.NewRGBA(image.Rectangle{Max: size}), image.NewRGBA(shown)
	draw.Draw(full, full.Rect, img, img.Bounds().Min, draw.Src)
	o.turn(out.Pix, full.Pix, full.Stride, 4, size)
	return out
}
