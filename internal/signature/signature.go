// Package signature knows the openings that name a maze file's format beyond
// doubt, so that detection and the readers agree on them.
package signature

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

const blanks = " \t"

// Picture returns the usual name of the picture format that head begins, or "".
// It also knows formats that are not read, so that a refusal can name them.
func Picture(head []byte) string {
	has := func(at int, signature string) bool {
		return bytes.HasPrefix(head[min(at, len(head)):], []byte(signature))
	}
	switch {
	case has(0, "\x89PNG"):
		return "PNG"
	case has(0, "\xff\xd8\xff"):
		return "JPEG"
	case has(0, "GIF87a"), has(0, "GIF89a"):
		return "GIF"
	case has(0, "RIFF") && has(8, "WEBP"):
		return "WebP"
	case has(0, "BM") && has(6, "\x00\x00\x00\x00"):
		return "BMP"
	case has(0, "II*\x00"), has(0, "MM\x00*"):
		return "TIFF"
	case has(0, "%PDF-"):
		return "PDF"
	case has(0, "<svg"), has(0, "<?xml") && bytes.Contains(head, []byte("<svg")):
		return "SVG"
	}
	return ""
}

// Map reports whether line opens a Moving AI map.
func Map(line string) bool { return after(line, "type") == "octile" }

// Scenario reports whether line opens a Moving AI scenario.
func Scenario(line string) bool {
	version := after(line, "version")
	return version == "1" || version == "1.0"
}

// after returns what follows the word with which line begins, or "".
func after(line, word string) string {
	if rest, ok := strings.CutPrefix(strings.Trim(line, blanks), word); ok {
		return strings.TrimLeft(rest, blanks)
	}
	return ""
}

// Array reports whether line opens an array, perhaps after "name =".
// A title in brackets does not, and nor does the wall of a room.
func Array(line string) bool {
	before, rest, found := strings.Cut(line, "[")
	before = strings.Trim(before, blanks)
	return found && !strings.HasPrefix(rest, "[[[[") && (before == "" || strings.HasSuffix(before, "=")) && !isLabel(rest)
}

// isLabel reports whether what follows a bracket is for people:
// "maze]", "Test 1, easy]" or "2] The long way round".
func isLabel(rest string) bool {
	rest = strings.TrimLeft(rest, blanks)
	first, _ := utf8.DecodeRuneInString(rest)
	inside, after, _ := strings.Cut(rest, "]")
	field, _, several := strings.Cut(inside, ",")
	if !unicode.IsLetter(first) {
		return first != '[' && !several && strings.ContainsFunc(after, unicode.IsLetter)
	}
	field = strings.ToLower(strings.TrimRight(field, blanks))
	return !several || utf8.RuneCountInString(field) > 1 && field != "true" && field != "false"
}
