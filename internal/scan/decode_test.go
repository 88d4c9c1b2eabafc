package scan_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/imagefile"
	"github.com/clew/clew/internal/scan"
)

// zigzag is also the maze in the files of testdata, at 8 pixels a cell.
const zigzag = `
####.###
#......#
######.#
#......#
##.#####
#......#
#####.##`

func pngChunk(name string, data ...byte) []byte {
	body := append([]byte(name), data...)
	return binary.BigEndian.AppendUint32(slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body), crc32.ChecksumIEEE(body))
}

// withChunk puts a chunk after the header of a PNG file.
func withChunk(file, chunk []byte) []byte { return slices.Concat(file[:33], chunk, file[33:]) }

func TestFormats(t *testing.T) {
	img := blocks(zigzag, 8)
	frame := image.NewPaletted(img.Rect, color.Palette{color.Black, color.White})
	draw.Draw(frame, frame.Rect, img, image.Point{}, draw.Src)
	var asBMP, asTIFF, still, animated bytes.Buffer
	for _, err := range []error{
		bmp.Encode(&asBMP, img), tiff.Encode(&asTIFF, img, &tiff.Options{Compression: tiff.Deflate}), gif.Encode(&still, frame, nil),
		gif.EncodeAll(&animated, &gif.GIF{Image: []*image.Paletted{frame, frame}, Delay: []int{1, 1}}),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	files := map[string][]byte{
		"BMP": asBMP.Bytes(), "TIFF": asTIFF.Bytes(), "GIF": still.Bytes(), "animated GIF": animated.Bytes(),
		"animated PNG": withChunk(encode(t, img, 0), pngChunk("acTL", 0, 0, 0, 2, 0, 0, 0, 0)),
	}
	for _, name := range []string{"lossy.webp", "lossless.webp", "animated.webp"} {
		var err error
		if files[name], err = os.ReadFile("testdata/" + name); err != nil {
			t.Fatal(err)
		}
	}
	for name, file := range files {
		p := read(t, file, scan.Options{})
		if want := []grid.Point{at(0, 36), at(55, 43)}; !slices.Equal(p.Found(), want) {
			t.Errorf("%s: ends %v, want %v", name, p.Found(), want)
		}
		if warned := len(p.Warnings) > 0; warned != strings.HasPrefix(name, "animated") {
			t.Errorf("%s: warnings %v", name, p.Warnings)
		}
		for n := 8; n < len(file); n += 1 + n/8 {
			if p, err := scan.ReadContext(t.Context(), bytes.NewReader(file[:n]), scan.Options{}); err == nil && len(p.Found()) != 2 {
				t.Errorf("%s: its first %d bytes pass for another picture", name, n)
			}
		}
	}
}

func TestEveryOrientationComesOutUpright(t *testing.T) {
	upright := blocks(zigzag, 16)
	w, h := upright.Rect.Dx()-1, upright.Rect.Dy()-1
	// Where the stored pixel x, y is shown, by the Exif standard's table of its first row and column.
	shown := []func(x, y int) (int, int){
		func(x, y int) (int, int) { return x, y }, func(x, y int) (int, int) { return w - x, y },
		func(x, y int) (int, int) { return w - x, h - y }, func(x, y int) (int, int) { return x, h - y },
		func(x, y int) (int, int) { return y, x }, func(x, y int) (int, int) { return w - y, x },
		func(x, y int) (int, int) { return w - y, h - x }, func(x, y int) (int, int) { return y, h - x },
	}
	for i, place := range shown {
		stored := image.NewRGBA(upright.Rect)
		if i >= 4 {
			stored = image.NewRGBA(image.Rect(0, 0, h+1, w+1))
		}
		for y := range stored.Rect.Dy() {
			for x := range stored.Rect.Dx() {
				stored.Set(x, y, upright.At(place(x, y)))
			}
		}
		exif := []byte{'M', 'M', 0, '*', 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, byte(i + 1), 0, 0, 0, 0, 0, 0}
		asJPEG := encode(t, stored, 95)
		for _, file := range [][]byte{
			slices.Concat(asJPEG[:2], []byte{0xff, 0xe1, 0, byte(8 + len(exif))}, []byte("Exif\x00\x00"), exif, asJPEG[2:]),
			withChunk(encode(t, stored, 0), pngChunk("eXIf", exif...)),
		} {
			p := read(t, file, scan.Options{})
			if want := []grid.Point{at(0, 72), at(111, 87)}; p.Image.Bounds() != upright.Rect || !slices.Equal(p.Found(), want) {
				t.Errorf("orientation %d: %v with ends %v, want %v", i+1, p.Image.Bounds(), p.Found(), want)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	pngOf := func(width, height uint32, depth, colourType byte) string {
		size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
		return "\x89PNG\r\n\x1a\n" + string(pngChunk("IHDR", append(size, depth, colourType, 0, 0, 0)...)) + string(pngChunk("IDAT"))
	}
	const progressive = "\xff\xd8\xff\xc2\x00\x11\x08\x40\x00\x40\x00\x03\x01\x11\x00\x02\x11\x00\x03\x11\x00\xff\xda\x00\x02"
	for file, want := range map[string]string{
		pngOf(1<<28, 1, 16, 6):     "past the limit of 4194304 pixels a side",
		pngOf(1, 40_000_000, 1, 0): "past the limit of 4194304 pixels a side",
		pngOf(1<<14, 1<<14, 16, 6): "may take 2048 MiB, past the limit of 1024 MiB",
		pngOf(1<<14, 1<<14, 8, 2):  "bytes cannot hold 16384 x 16384 pixels",
		progressive:                "may take 3840 MiB, past the limit of 1024 MiB",

		"BM\x00\x00\x00\x00\x00\x00\x00\x00....(..............." + "\x01": "run-length encoded",

		"P1\n# a maze\n3 3\n":          "Netpbm pictures are not read",
		"P6 640 480 255 ":              "Netpbm pictures are not read",
		"\x00\x00\x00\x18ftypheic":     "HEIC pictures are not read",
		"\x00\x00\x00\x1cftypavif":     "AVIF pictures are not read",
		"\ufeff<!-- drawn -->\n<svg/>": "SVG pictures are not read",
		"II+\x00\x08\x00":              "BigTIFF pictures are not read",
		"%PDF-1.7":                     "PDF pictures are not read",
	} {
		if _, err := scan.ReadContext(t.Context(), strings.NewReader(file), scan.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	for _, text := range []string{"P1\n###\n#S#\n", "P2\n0 1 0\n1 0 1\n", "BM\n###"} {
		if name := imagefile.FormatName([]byte(text)); name != "" {
			t.Errorf("%q passes for %s", text, name)
		}
	}
}
