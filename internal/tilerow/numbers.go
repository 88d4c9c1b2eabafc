package tilerow

import (
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/text"
)

// A Field is one of the words of a header line, with its place.
type Field struct {
	Text         string
	Line, Column int
}

// IsNumber reports whether f is digits, after at most a minus sign.
func (f Field) IsNumber() bool {
	digits := strings.TrimPrefix(f.Text, "-")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

// Fields splits a header line at blanks, commas, semicolons and the x of "4x3".
func Fields(line text.Line) []Field {
	var fields []Field
	rest, column := line.Text, 1
	for rest != "" {
		end := strings.IndexAny(rest, padding+"xX×")
		if end < 0 {
			end = len(rest)
		}
		if end > 0 {
			fields = append(fields, Field{Text: rest[:end], Line: line.Number, Column: column})
		}
		_, gap := utf8.DecodeRuneInString(rest[end:])
		column += utf8.RuneCountInString(rest[:end]) + 1
		rest = rest[end+gap:]
	}
	return fields
}

// Numbers returns the fields of a line that holds nothing but numbers.
func Numbers(line text.Line) ([]Field, bool) {
	fields := Fields(line)
	for _, f := range fields {
		if !f.IsNumber() {
			return nil, false
		}
	}
	return fields, len(fields) > 0
}
