package imagefile

// These functions read a file's format, and the little that its decoder keeps to itself. They
// stop quietly at any fault, which the decoder then reports.

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"strings"
)

// FormatName returns the usual name of the image format that head begins, or "".
// It also knows formats that are not read, so that a refusal can name them.
func FormatName(head []byte) string {
	has := func(at int, signatures ...string) bool {
		return slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(from(head, at), []byte(s)) })
	}
	switch {
	case has(0, "\x89PNG"):
		return "PNG"
	case has(0, "\xff\xd8\xff"):
		return "JPEG"
	case has(0, "GIF87a", "GIF89a"):
		return "GIF"
	case has(0, "RIFF") && has(8, "WEBP"):
		return "WebP"
	case has(0, "BM") && has(6, "\x00\x00\x00\x00"):
		return "BMP"
	case has(0, "II*\x00", "MM\x00*"):
		return "TIFF"
	case has(0, "II+\x00", "MM\x00+"):
		return "BigTIFF"
	case has(0, "\x00\x00") && has(4, "ftypavi"):
		return "AVIF"
	case has(0, "\x00\x00") && has(4, "ftyphei", "ftyphev", "ftypmif1", "ftypmsf1"):
		return "HEIC"
	case has(0, "%PDF-"):
		return "PDF"
	case isSVG(head):
		return "SVG"
	case isNetpbm(head):
		return "Netpbm"
	}
	return ""
}

func isSVG(head []byte) bool {
	head = bytes.TrimLeft(head, "\ufeff \t\r\n")
	opens := func(tag string) bool { return bytes.HasPrefix(head, []byte(tag)) }
	return opens("<svg") || (opens("<?xml") || opens("<!--") || opens("<!DOCTYPE svg")) && bytes.Contains(head, []byte("<svg"))
}

// isNetpbm wants a width and a height after the magic number, since P1 may be the title of a text maze.
func isNetpbm(head []byte) bool {
	if len(head) < 3 || head[0] != 'P' || head[1] < '1' || head[1] > '7' {
		return false
	}
	var fields []string
	for line := range strings.Lines(string(head)) {
		line, _, _ = strings.Cut(line, "#")
		fields = append(fields, strings.Fields(line)...)
		if len(fields) >= 3 {
			isSize := func(s string) bool { return s[0] != '0' && strings.Trim(s, "0123456789") == "" }
			return len(fields[0]) == 2 && (isSize(fields[1]) && isSize(fields[2]) || fields[1] == "WIDTH")
		}
	}
	return false
}

// details is what a file says of itself that its decoder does not tell.
type details struct {
	densest     int     // the most pixels that one byte can stand for, or 0 for no bound
	scratch     float64 // the bytes a pixel that the decoder needs beside its result
	scans       int     // of a JPEG
	orientation orientation
	negative    bool        // the decoder gives black for white
	frames      bool        // there is more than one image
	unread      string      // if not empty, a variety that the decoder does not know
	frame       []byte      // if not nil, a file of the first image, to decode in place of the whole
	offset      image.Point // of that image on the canvas
}

// from returns the bytes of b from an offset on, which may be past its end.
func from[N int | uint32](b []byte, offset N) []byte { return b[min(uint64(offset), uint64(len(b))):] }

// chunkData returns the n bytes after a chunk's 8 of header, or as many as there are.
func chunkData(chunk []byte, n uint32) []byte { return chunk[8 : len(chunk)-len(from(chunk[8:], n))] }

func inspectPNG(file []byte) (d details) {
	for rest := from(file, 8); len(rest) >= 8; {
		data := chunkData(rest, binary.BigEndian.Uint32(rest))
		switch name := string(rest[4:8]); {
		case name == "IHDR" && len(data) == 13:
			channels := [8]int{1, 1, 3, 1, 2, 1, 4, 1}[data[9]%8]
			bits := max(int(data[8]), 1) * channels
			d.densest = 8*1032/bits + 1 // deflate shrinks by 1032 at most
			if interlaced := data[12] != 0; interlaced {
				d.scratch = float64(bits+7) / 8
			}
		case name == "tRNS" && len(file) > 25 && file[25] == 0: // grey with a clear shade is decoded as colour
			d.scratch += 3 * float64(1+file[24]/16)
		case name == "acTL" && len(data) >= 4:
			d.frames = binary.BigEndian.Uint32(data) > 1
		case name == "eXIf":
			d.orientation = inspectTIFF(data).orientation
		}
		rest = from(rest, 8+len(data)+4)
	}
	return d
}

func inspectJPEG(file []byte) details {
	const baseline, progressive, endOfImage, startOfScan, exif = 0xc0, 0xc2, 0xd9, 0xda, 0xe1
	d := details{densest: 8 * 64} // a block of 64 pixels takes a bit at least
	for rest := from(file, 2); len(rest) >= 4; {
		marker := rest[1]
		if rest[0] != 0xff || marker == 0xff || marker == 0 || marker&0xf8 == 0xd0 { // coded pixels, padding, or a restart with no length
			rest = rest[1:]
			continue
		}
		if marker == endOfImage {
			break
		}
		if marker == startOfScan {
			d.scans++
		}
		end := min(max(2+int(binary.BigEndian.Uint16(rest[2:])), 4), len(rest))
		data := rest[4:end]
		if tags, ok := bytes.CutPrefix(data, []byte("Exif\x00\x00")); ok && marker == exif {
			d.orientation = inspectTIFF(tags).orientation
		}
		if baseline <= marker && marker <= progressive && len(data) > 5 {
			channels := float64(data[5])
			if marker == progressive {
				d.scratch = 4 * channels // every coefficient is held until the last scan
			}
			if channels == 4 {
				d.scratch += 4
			}
		}
		rest = rest[end:]
	}
	return d
}

func inspectGIF(file []byte) details {
	const extension, frame = 0x21, 0x2c
	d := details{densest: 4096, scratch: 1} // a code is longer than a byte before it stands for 4096 pixels
	pastPalette := func(b []byte, flagsAt, size int) []byte {
		if len(b) > flagsAt && b[flagsAt]&0x80 != 0 {
			size += 3 << (b[flagsAt]&7 + 1)
		}
		return from(b, size)
	}
	frames := 0
	for rest := pastPalette(file, 10, 13); len(rest) > 0 && frames < 2; rest = from(rest, 1) {
		switch rest[0] {
		case extension:
			rest = from(rest, 2)
		case frame:
			if frames == 0 && !bytes.HasPrefix(from(rest, 5), file[6:10]) { // it is put on a canvas of another size
				d.scratch = 4
			}
			frames++
			rest = from(pastPalette(rest, 9, 10), 1)
		default:
			return d
		}
		d.frames = frames > 1
		for len(rest) > 0 && rest[0] != 0 {
			rest = from(rest, 1+int(rest[0]))
		}
	}
	return d
}

func inspectBMP(file []byte) details {
	const headerSizeAt, bitsAt, compressionAt = 14, 28, 30
	d := details{densest: 8}
	switch {
	case len(file) <= compressionAt || file[headerSizeAt] < 40:
	case file[compressionAt] == 1, file[compressionAt] == 2:
		d.unread = "run-length encoded"
	case file[bitsAt] == 16:
		d.unread = "of 16 bits a pixel"
	}
	return d
}

// inspectTIFF also reads Exif, which is a TIFF file with no pixels.
func inspectTIFF(file []byte) details {
	const compression, photometric, orientationTag, samples, planar = 259, 262, 274, 277, 284
	const entrySize, group3, group4, blackIsZero, separatePlanes = 12, 3, 4, 1, 2
	d := details{scratch: 4} // a strip may be the whole image
	if len(file) < 8 {
		return d
	}
	var order binary.ByteOrder = binary.BigEndian
	if file[0] == 'I' {
		order = binary.LittleEndian
	}
	rest := from(file, order.Uint32(file[4:]))
	if len(rest) < 2 {
		return d
	}
	entries, rest := order.Uint16(rest), rest[2:]
	tags := map[uint16]uint32{}
	for ; entries > 0 && len(rest) >= entrySize; entries, rest = entries-1, rest[entrySize:] {
		const longType = 4
		value := uint32(order.Uint16(rest[8:]))
		if order.Uint16(rest[2:]) == longType {
			value = order.Uint32(rest[8:])
		}
		tags[order.Uint16(rest)] = value
	}
	d.orientation = orientation(tags[orientationTag])
	// TIFF 6.0, section 11, has a reader swap black and white here. The decoder does not.
	d.negative = (tags[compression] == group3 || tags[compression] == group4) && tags[photometric] == blackIsZero
	if tags[planar] == separatePlanes && tags[samples] > 1 {
		d.unread = "stored with a plane for each colour"
	}
	d.frames = len(rest) >= 4 && order.Uint32(rest) != 0
	return d
}

func inspectWebP(file []byte) details {
	const frameHeader = 16
	d := details{scratch: 4}
	for rest := from(file, 12); len(rest) >= 8; {
		data := chunkData(rest, binary.LittleEndian.Uint32(rest[4:]))
		switch name := string(rest[:4]); {
		case name == "EXIF":
			d.orientation = inspectTIFF(bytes.TrimPrefix(data, []byte("Exif\x00\x00"))).orientation
		case name == "ANMF" && d.frame != nil:
			d.frames = true
		case name == "ANMF" && len(data) > frameHeader: // the decoder takes no animation
			uint24 := func(b []byte) int { return int(binary.LittleEndian.Uint32(b) & 0xffffff) }
			d.offset = image.Pt(uint24(data), uint24(data[3:])).Mul(2)
			chunks := data[frameHeader:]
			if bytes.HasPrefix(chunks, []byte("ALPH")) {
				size := data[6:12]
				chunks = slices.Concat([]byte("VP8X\x0a\x00\x00\x00\x10\x00\x00\x00"), size, chunks)
			}
			d.frame = slices.Concat(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(4+len(chunks))), []byte("WEBP"), chunks)
		}
		rest = from(rest, 8+len(data)+len(data)%2)
	}
	return d
}
