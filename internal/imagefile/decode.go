// Package imagefile decodes an image file as a viewer would show it, within limits on time and memory.
package imagefile

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// The limits on an image, beside that on the cells of a grid.
const (
	maxFileMiB    = 256
	maxDecoderMiB = 1024
	maxSide       = grid.MaxCells / 64 // since a row of a bitmap takes a word at least
	maxScans      = 64                 // each is a pass over a whole JPEG, and encoders write about ten
)

// Decoded is the first image in a file. Its top left pixel is at 0,0.
type Decoded struct {
	Image   image.Image
	HasMore bool // the file is an animation, or has several pages
}

// A format is a way of storing an image.
type format struct {
	config  func(io.Reader) (image.Config, error)
	decode  func(io.Reader) (image.Image, error)
	inspect func(file []byte) details
}

var formats = map[string]format{
	"PNG":  {png.DecodeConfig, png.Decode, inspectPNG},
	"JPEG": {jpeg.DecodeConfig, jpeg.Decode, inspectJPEG},
	"GIF":  {gif.DecodeConfig, gif.Decode, inspectGIF},
	"BMP":  {bmp.DecodeConfig, bmp.Decode, inspectBMP},
	"TIFF": {tiff.DecodeConfig, tiff.Decode, inspectTIFF},
	"WebP": {webp.DecodeConfig, webp.Decode, inspectWebP},
}

// Decode reads an image. A fault in the file is a [*text.Error].
// It stops soon after ctx ends, with the error of ctx.
func Decode(ctx context.Context, r io.Reader) (Decoded, error) {
	file, err := io.ReadAll(io.LimitReader(r, maxFileMiB<<20+1))
	if err != nil {
		return Decoded{}, err
	}
	name := FormatName(file[:min(len(file), 4096)])
	f, ok := formats[name]
	if name == "" {
		return Decoded{}, text.Errorf(0, 0, "this is not a picture; expected PNG, JPEG, GIF, BMP, TIFF or WebP")
	} else if !ok {
		return Decoded{}, text.Errorf(0, 0, "%s pictures are not read; save it as PNG, JPEG, GIF, BMP, TIFF or WebP", name)
	}
	p, err := f.read(ctx, file)
	if ctx.Err() != nil {
		return Decoded{}, ctx.Err()
	}
	if err != nil {
		return Decoded{}, text.Errorf(0, 0, "this %s picture %v", name, err)
	}
	return p, nil
}

// read decodes a file. Its errors are worded to follow "this picture".
func (f format) read(ctx context.Context, file []byte) (Decoded, error) {
	d := f.inspect(file)
	if d.unread != "" {
		return Decoded{}, fmt.Errorf("is %s, which is not read; save it as PNG", d.unread)
	}
	frame := file
	if d.frame != nil {
		frame = d.frame
	}
	canvas, err := f.measure(file, d)
	if err == nil && d.frame != nil {
		_, err = f.measure(frame, d)
	}
	if err != nil {
		return Decoded{}, err
	}
	img, err := f.decode(contextReader{ctx, bytes.NewReader(frame)})
	if err != nil {
		return Decoded{}, decoderFault(err)
	}
	if place := img.Bounds().Add(d.offset); place != canvas { // a frame of an animation may be smaller
		whole := image.NewNRGBA(canvas)
		draw.Draw(whole, place, img, img.Bounds().Min, draw.Src)
		img = whole
	}
	if grey, ok := img.(*image.Gray); ok && d.negative {
		for i, v := range grey.Pix {
			grey.Pix[i] = 255 - v
		}
	}
	return Decoded{d.orientation.upright(img), d.frames}, nil
}

// measure returns the bounds of the image in a file, if it is within the limits.
func (f format) measure(file []byte, d details) (image.Rectangle, error) {
	c, err := f.config(bytes.NewReader(file))
	if err != nil {
		return image.Rectangle{}, decoderFault(err)
	}
	pixels, sizeErr := c.Width*c.Height, grid.CheckSize(c.Width, c.Height)
	needMiB := int(float64(pixels) * (bytesPerPixel(c.ColorModel) + d.scratch) / (1 << 20))
	switch {
	case len(file) > maxFileMiB<<20:
		err = fmt.Errorf("is refused: its file is past the limit of %d MiB", maxFileMiB)
	case sizeErr != nil:
		err = fmt.Errorf("is refused: %w", sizeErr)
	case pixels == 0:
		err = errors.New("has no pixels")
	case max(c.Width, c.Height) > maxSide:
		err = fmt.Errorf("is refused: %d x %d is past the limit of %d pixels a side", c.Width, c.Height, maxSide)
	case needMiB > maxDecoderMiB:
		err = fmt.Errorf("is refused: decoding %d x %d pixels may take %d MiB, past the limit of %d MiB", c.Width, c.Height, needMiB, maxDecoderMiB)
	case d.scans > maxScans:
		err = fmt.Errorf("is refused: its %d scans are past the limit of %d", d.scans, maxScans)
	case d.densest > 0 && pixels/d.densest > len(file):
		err = fmt.Errorf("is cut short: %d bytes cannot hold %d x %d pixels", len(file), c.Width, c.Height)
	}
	return image.Rect(0, 0, c.Width, c.Height), err
}

func decoderFault(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("is cut short")
	}
	return fmt.Errorf("cannot be read (%w); save it as PNG", err)
}

func bytesPerPixel(m color.Model) float64 {
	if _, ok := m.(color.Palette); ok {
		return 1
	}
	switch m {
	case color.GrayModel:
		return 1
	case color.Gray16Model:
		return 2
	case color.YCbCrModel:
		return 3
	case color.RGBA64Model, color.NRGBA64Model:
		return 8
	}
	return 4
}

// A contextReader fails once its context has ended, which is the only way to stop a decoder.
type contextReader struct {
	ctx  context.Context
	file *bytes.Reader
}

func (r contextReader) Read(b []byte) (int, error) {
	const most = 256 // a few bytes may stand for much work, so the decoder must come back often
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.file.Read(b[:min(len(b), most)])
}

func (r contextReader) ReadAt(b []byte, offset int64) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.file.ReadAt(b, offset)
}
