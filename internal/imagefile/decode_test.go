package imagefile

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"slices"
	"strings"
	"testing"
)

// expiring is a context that ends after it has been asked so many times.
type expiring struct {
	context.Context
	left *int
}

func (c expiring) Err() error {
	*c.left--
	if *c.left < 0 {
		return context.Canceled
	}
	return nil
}

func blankJPEG(t *testing.T) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 1000, 1000)), nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestDecodingStopsWithItsContext(t *testing.T) {
	left := 5
	_, err := Decode(expiring{t.Context(), &left}, bytes.NewReader(blankJPEG(t)))
	if !errors.Is(err, context.Canceled) || left < -5 {
		t.Errorf("got %v, after %d more reads", err, -left)
	}
}

func TestScansAreLimited(t *testing.T) {
	file := blankJPEG(t)
	scan := file[bytes.Index(file, []byte{0xff, 0xda}) : len(file)-2]
	file = slices.Concat(file[:len(file)-2], bytes.Repeat(scan, maxScans), file[len(file)-2:])
	if _, err := Decode(t.Context(), bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), "65 scans are past the limit of 64") {
		t.Errorf("got %v", err)
	}
}

func TestAFrameLiesAtItsPlace(t *testing.T) {
	frame := image.NewPaletted(image.Rect(3, 2, 5, 4), color.Palette{color.Black})
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{Width: 9, Height: 7}}); err != nil {
		t.Fatal(err)
	}
	p, err := Decode(t.Context(), &file)
	if err != nil {
		t.Fatal(err)
	}
	if p.Image.Bounds() != image.Rect(0, 0, 9, 7) || p.Image.At(3, 2) != (color.NRGBA{A: 255}) || p.Image.At(2, 2) != (color.NRGBA{}) {
		t.Errorf("got %v", p.Image)
	}
}

// fax returns a Group 4 TIFF of one row, which is a single white run.
func fax(photometric uint16) []byte {
	const width, height, compression, interpretation, stripOffset, stripBytes = 256, 257, 259, 262, 273, 279
	file := []byte("MM\x00*\x00\x00\x00\x0c\x80\x08\x00\x80\x00\x06")
	for _, tag := range [][2]uint16{{width, 8}, {height, 1}, {compression, 4}, {interpretation, photometric}, {stripOffset, 8}, {stripBytes, 4}} {
		file, _ = binary.Append(file, binary.BigEndian, []uint16{tag[0], 3, 0, 1, tag[1], 0})
	}
	return append(file, 0, 0, 0, 0)
}

// TIFF 6.0, section 11: with BlackIsZero "the TIFF reader must reverse the meaning of white and black".
func TestAFaxMarkedBlackIsZeroIsReversed(t *testing.T) {
	for photometric, want := range []color.Gray{{255}, {0}} {
		p, err := Decode(t.Context(), bytes.NewReader(fax(uint16(photometric))))
		if err != nil || p.Image.At(0, 0) != want {
			t.Errorf("interpretation %d: got %v, %v", photometric, p.Image, err)
		}
	}
}
