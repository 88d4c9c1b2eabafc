package scan

import (
	"image"
	"math"

	"github.com/clew/clew/internal/bitmap"
)

// A paper is the shade that an image would have with no ink on it, in square blocks of pixels.
//
//	shade  ~~\_/~~\_/~-.        Strokes narrower than a window are filled in from their
//	                   '-\_/-   sides. A shadow is wider, and so it stays, edge and all.
//	paper  ~~~~~~~~~~~-.
//	                   '-----
type paper struct {
	blocks *plane
	side   int // of a block
}

// evenPaper returns a paper of one shade, for an image of the given bounds.
func evenPaper(bounds image.Rectangle, shade uint8) paper {
	return paper{&plane{1, 1, []uint8{shade}}, extent(bounds)}
}

// reduced returns the mean shades of blocks so large that they are few enough to be quick.
func reduced(p *plane) paper {
	const mostBlocks = 1 << 19
	side := int(math.Sqrt(ratio(len(p.pix), mostBlocks))) + 1
	out := newPlane((p.width+side-1)/side, (p.height+side-1)/side)
	sums := make([]uint32, p.width)
	for y := range out.height {
		clear(sums)
		rows := min(side, p.height-y*side)
		for i := range rows {
			for x, v := range p.row(y*side + i) {
				sums[x] += uint32(v)
			}
		}
		for x, to := 0, out.row(y); x < len(to); x++ {
			block, sum := sums[x*side:min((x+1)*side, p.width)], uint32(0)
			for _, v := range block {
				sum += v
			}
			to[x] = uint8(sum / uint32(rows*len(block)))
		}
	}
	return paper{out, side}
}

// withoutStrokes returns p with every dark stroke up to so many pixels wide filled in.
func (p paper) withoutStrokes(width int) paper {
	r := width/p.side/2 + 1
	// The one more block keeps the rim of a shadow from passing for a stroke.
	blocks := p.blocks.spread(r, 0).spread(r+1, 255)
	// What is nearly black is ink however wide it is.
	const lightPaper, nearlyBlack = 0.9, 0.1 // a quantile, and a share of its shade
	darkest := uint8(times(nearlyBlack, histogramOf(blocks.bounds(), blocks.at).quantile(lightPaper)))
	for i, v := range blocks.pix {
		blocks.pix[i] = max(v, darkest)
	}
	return paper{blocks, p.side}
}

// spread returns the lightest value within r rows and columns of each, or with a flip of 255 the darkest.
func (p *plane) spread(r int, flip uint8) *plane {
	for range 2 {
		// Each pass writes its rows as columns. In pieces as long as the window, any
		// window is the end of one piece and the beginning of the next (van Herk).
		out, reach := newPlane(p.height, p.width), min(r, p.width)
		window := 2*reach + 1
		padded := make([]uint8, p.width+2*window)
		upTo, onFrom := make([]uint8, len(padded)), make([]uint8, len(padded))
		for y := range p.height {
			for x, v := range p.row(y) {
				padded[reach+x] = v ^ flip
			}
			for start := 0; start+window <= len(padded); start += window {
				var before, after uint8
				for i, j := start, start+window-1; j >= start; i, j = i+1, j-1 {
					before, after = max(before, padded[i]), max(after, padded[j])
					upTo[i], onFrom[j] = before, after
				}
			}
			for x := range p.width {
				out.pix[x*out.width+y] = max(onFrom[x], upTo[x+window-1]) ^ flip
			}
		}
		p = out
	}
	return p
}

func (p paper) at(q image.Point) int { return p.blocks.at(q.Div(p.side)) }

// depths counts how much darker than the paper the pixels in box are, from 0 to 255 for black.
func (p paper) depths(shades *plane, box image.Rectangle) *histogram {
	return histogramOf(box, func(q image.Point) int { return 255 * max(p.at(q)-shades.at(q), 0) / max(p.at(q), 1) })
}

// deeper returns the pixels that are darker than the paper by more than a depth,
// and by more than so many shades.
func (p paper) deeper(shades *plane, depth, noise int) *bitmap.Bitmap {
	ink, limits := bitmap.New(shades.width, shades.height), make([]uint8, shades.width)
	var limitOf [256]uint8
	for bare := range limitOf {
		limitOf[bare] = uint8(max(bare-max(bare*depth/255, noise), 0))
	}
	for y := range shades.height {
		if y%p.side == 0 {
			for i, bare := range p.blocks.row(y / p.side) {
				for x := i * p.side; x < min((i+1)*p.side, len(limits)); x++ {
					limits[x] = limitOf[bare]
				}
			}
		}
		row, words := shades.row(y), ink.Row(y)
		for i := range words {
			limits, word := limits[64*i:], uint64(0)
			for x, v := range row[64*i : min(64*i+64, len(row))] {
				word |= (uint64(v) - uint64(limits[x])) >> 63 << (x & 63) // the sign bit spares a branch
			}
			words[i] = word
		}
	}
	return ink
}

// A histogram counts values from 0 to 255.
type histogram [256]int

// histogramOf counts a value at many pixels of box.
func histogramOf(box image.Rectangle, value func(image.Point) int) *histogram {
	var h histogram
	for p := range samples(box, manySamples) {
		h[value(p)]++
	}
	return &h
}

// quantile returns the least value that more than the given share of all does not exceed.
func (h *histogram) quantile(share float64) int {
	total := 0
	for _, count := range h {
		total += count
	}
	left := times(share, total)
	for value, count := range h {
		left -= count
		if left < 0 {
			return value
		}
	}
	return 0
}

// split returns the value that best parts low from high, by Otsu's method.
// It is halfway between their means.
func (h *histogram) split() int {
	var all, sum, low, lowSum, best, middle float64
	for value, count := range h {
		all, sum = all+float64(count), sum+float64(value*count)
	}
	for value, count := range h {
		low, lowSum = low+float64(count), lowSum+float64(value*count)
		if low == 0 || low == all {
			continue
		}
		lowMean, highMean := lowSum/low, (sum-lowSum)/(all-low)
		if apart := low * (all - low) * (highMean - lowMean) * (highMean - lowMean); apart > best {
			best, middle = apart, (lowMean+highMean)/2
		}
	}
	return int(middle)
}
