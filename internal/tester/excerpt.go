package tester

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/text"
)

// How much of a long text a report shows.
const (
	inputLines   = 200
	excerptLines = 24
	lineWidth    = 200
)

// Excerpt returns the two ends of what a program wrote, indented and safe to show, or "".
func Excerpt(written string) string {
	if written == "" {
		return ""
	}
	return excerpt(strings.ReplaceAll(written, "\t", "    "), excerptLines)
}

// excerpt indents s, and leaves out its middle if it has too many lines.
func excerpt(s string, limit int) string {
	lines := strings.Split(s, "\n")
	if over := len(lines) - limit; over > 1 {
		lines = append(append(lines[:limit/2], fmt.Sprintf("(%d lines left out)", over)), lines[limit/2+over:]...)
	}
	var b strings.Builder
	for _, line := range lines {
		if line != "" {
			b.WriteString("    " + Shorten(text.Escape(line), lineWidth))
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// Shorten cuts a line to so many characters, and marks the cut.
func Shorten(line string, width int) string {
	if utf8.RuneCountInString(line) > width {
		return string([]rune(line)[:width]) + "…"
	}
	return line
}
