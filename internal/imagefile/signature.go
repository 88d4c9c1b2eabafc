package imagefile

import (
	"bytes"
	"slices"
	"strings"
)

// FormatName returns the usual name of the picture format that head begins, or "".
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
		if fields = append(fields, strings.Fields(line)...); len(fields) >= 3 {
			isSize := func(s string) bool { return s[0] != '0' && strings.Trim(s, "0123456789") == "" }
			return len(fields[0]) == 2 && (isSize(fields[1]) && isSize(fields[2]) || fields[1] == "WIDTH")
		}
	}
	return false
}
