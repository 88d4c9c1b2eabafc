package scan

import (
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
	"slices"
)

// A plane holds one number for each pixel.
type plane struct {
	width, height int
	pix           []uint8
}

func newPlane(width, height int) *plane { return &plane{width, height, make([]uint8, width*height)} }

func (p *plane) row(y int) []uint8       { return p.pix[y*p.width:][:p.width] }
func (p *plane) at(q image.Point) int    { return int(p.pix[q.Y*p.width+q.X]) }
func (p *plane) bounds() image.Rectangle { return image.Rect(0, 0, p.width, p.height) }

// A shader gives each colour a shade: 255 is most like bare paper, and 0 most like ink.
type shader struct {
	flip       uint8      // 255 if ink is lighter than paper
	byCb, byCr [256]uint8 // what is taken off for a tint that the paper lacks
}

// newShader returns a shader under which yellow is ink on white, bright as it is.
// With a nil paper, only brightness counts.
func newShader(paper *colour, lightInk bool) *shader {
	const slack = 6 // for the noise of a camera
	s := new(shader)
	if lightInk {
		s.flip = 255
	}
	for v := 0; v < 256 && paper != nil; v++ {
		s.byCb[v] = uint8(max(v-int(paper.cb)-slack, int(paper.cb)-v-slack, 0))
		s.byCr[v] = uint8(max(v-int(paper.cr)-slack, int(paper.cr)-v-slack, 0))
	}
	return s
}

func (s *shader) shade(c colour) uint8 {
	const darkestTint = 8 // a tint darkens by this factor at most, so that no colour comes out as black
	light := int(c.y ^ s.flip)
	return uint8(max(light-int(max(s.byCb[c.cb], s.byCr[c.cr])), light/darkestTint))
}

// shades returns the shade of every pixel of img.
func (s *shader) shades(img image.Image) *plane {
	p, fill := newPlane(img.Bounds().Dx(), img.Bounds().Dy()), s.rowShader(img)
	for y := range p.height {
		fill(p.row(y), y)
	}
	return p
}

// rowShader returns the quickest way to shade a row of img, which is as a decoder made it.
func (s *shader) rowShader(img image.Image) func(row []uint8, y int) {
	switch img := img.(type) {
	case *image.Gray:
		return s.byTable(img.Pix, img.Stride, func(i int) color.Color { return color.Gray{uint8(i)} })
	case *image.Paletted:
		return s.byTable(img.Pix, img.Stride, func(i int) color.Color { return img.Palette[min(i, len(img.Palette)-1)] })
	case *image.RGBA:
		return s.byMemo(img, img.Pix, img.Stride)
	case *image.NRGBA:
		return s.byMemo(img, img.Pix, img.Stride)
	case *image.YCbCr:
		shift := bits.Len(uint(4/img.COffset(4, 0))) - 1 // 1, 2 or 4 pixels share a tint
		return func(row []uint8, y int) {
			luma, tints := img.Y[y*img.YStride:][:len(row)], img.COffset(0, y)
			cb, cr := img.Cb[tints:], img.Cr[tints:]
			for x := range row {
				row[x] = s.shade(colour{luma[x], cb[x>>(shift&3)], cr[x>>(shift&3)]})
			}
		}
	}
	at := colours(img)
	return func(row []uint8, y int) {
		for x := range row {
			row[x] = s.shade(at(image.Pt(x, y)))
		}
	}
}

// byTable shades pixels of one byte.
func (s *shader) byTable(pix []uint8, stride int, meaning func(int) color.Color) func([]uint8, int) {
	var table [256]uint8
	for i := range table {
		table[i] = s.shade(colourOf(meaning(i)))
	}
	return func(row []uint8, y int) {
		for x, v := range pix[y*stride:][:len(row)] {
			row[x] = table[v]
		}
	}
}

// byMemo shades pixels of four bytes, and works a shade out only when it meets a new one.
func (s *shader) byMemo(img image.Image, pix []uint8, stride int) func([]uint8, int) {
	type memo struct {
		pixel uint32
		shade uint8
		known bool
	}
	var memos [1 << 12]memo
	at := colours(img)
	return func(row []uint8, y int) {
		for x := range row {
			pixel := binary.LittleEndian.Uint32(pix[y*stride+4*x:])
			m := &memos[pixel*0x9e3779b1>>20] // Fibonacci hashing
			if m.pixel != pixel || !m.known {
				*m = memo{pixel, s.shade(at(image.Pt(x, y))), true}
			}
			row[x] = m.shade
		}
	}
}

// levels returns the shades that p has, from the darkest, or nil if there are more than so many.
func (p *plane) levels(most int) []uint8 {
	var seen [256]bool
	var levels []uint8
	for _, v := range p.pix {
		if !seen[v] {
			seen[v], levels = true, append(levels, v)
			if len(levels) > most {
				return nil
			}
		}
	}
	slices.Sort(levels)
	return levels
}

// smoothed returns p with each pixel a mean of its neighbours, weighed 1 2 1 both ways.
func (p *plane) smoothed() *plane {
	out, sums := newPlane(p.width, p.height), make([]uint16, p.width+2)
	for y := range p.height {
		above, row, below := p.row(max(y-1, 0)), p.row(y), p.row(min(y+1, p.height-1))
		for x, v := range row {
			sums[x+1] = uint16(above[x]) + 2*uint16(v) + uint16(below[x])
		}
		sums[0], sums[p.width+1] = sums[1], sums[p.width]
		for x, to := 0, out.row(y); x < len(to); x++ {
			to[x] = uint8((sums[x] + 2*sums[x+1] + sums[x+2] + 8) / 16)
		}
	}
	return out
}
