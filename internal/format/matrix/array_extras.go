package matrix

import (
	"slices"
	"strings"
	"unicode"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/text"
)

// What programs put in and around an array, beside its brackets and values.

// skipComment passes over a comment if one comes next.
func (s *arrayScanner) skipComment() bool {
	switch c := s.rest[0]; {
	case s.inComment:
		_, after, ended := strings.Cut(s.rest, "*/")
		s.skip(len(s.rest) - len(after))
		s.inComment = !ended
	case strings.HasPrefix(s.rest, "/*"):
		s.skip(2)
		s.inComment = true
	case strings.HasPrefix(s.rest, "//"), (c == '#' || c == '%') && s.isCommentSign():
		s.rest = ""
	default:
		return false
	}
	return true
}

// isCommentSign reports whether the # or % that comes next is no wall: it stands
// between rows, or a word follows it before any bracket.
func (s *arrayScanner) isCommentSign() bool {
	if s.rowDepth > 0 && !s.inRow() {
		return true
	}
	const near = 40
	var before rune
	for _, c := range s.rest[:min(len(s.rest), near)] {
		if unicode.IsLetter(c) && unicode.IsLetter(before) {
			return true
		}
		before = c
		if strings.ContainsRune(closers, c) {
			break
		}
	}
	return false
}

// isSpaceCell reports whether the blank that comes next is a cell, as Java prints one: "[ , #,  ]".
func (s *arrayScanner) isSpaceCell() bool {
	line := format.TrimEnd(s.Row(s.at.Row))
	before, after := line[:len(line)-len(s.rest)], s.rest[1:]
	return strings.HasSuffix(before, "[") && strings.HasPrefix(after, ",") ||
		strings.HasSuffix(before, ", ") && s.inRow() && (strings.HasPrefix(after, ",") || strings.HasPrefix(after, "]"))
}

// isScalar reports whether one value comes next as a call: "np.int64(0)" or "float('inf')".
func (s *arrayScanner) isScalar() bool {
	if strings.HasPrefix(s.rest, "float(") {
		return true
	}
	name, ok := strings.CutPrefix(s.rest, "np.")
	return ok && slices.ContainsFunc([]string{"int", "uint", "float", "str_"}, func(kind string) bool { return strings.HasPrefix(name, kind) }) &&
		strings.HasPrefix(strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyz_"+format.Digits), "(")
}

func (s *arrayScanner) scanScalar() error {
	s.skip(strings.IndexByte(s.rest, '(') + 1)
	if s.rest != "" {
		if err := s.scanValue(); err != nil {
			return err
		}
	}
	if !strings.HasPrefix(s.rest, ")") {
		return s.fail("expected ')' after the value")
	}
	s.skip(1)
	return nil
}

// skipArgument passes over one more argument of the call around a matrix: "dtype=uint8" or "shape=(3, 3)".
func (s *arrayScanner) skipArgument() {
	n := 0
	for depth := 0; n < len(s.rest) && (depth > 0 || s.rest[n] != ',' && s.rest[n] != ')'); n++ {
		switch s.rest[n] {
		case '(':
			depth++
		case ')':
			depth--
		}
	}
	s.skip(n)
}

// skipTail warns of what follows the matrix, or refuses it if it may change the matrix, as ".T" does.
func (s *arrayScanner) skipTail() error {
	if strings.Contains(s.rest, "[[") {
		return s.fail("found %q after the first array; expected one matrix, and it first", format.Excerpt(s.rest))
	}
	if !unicode.IsLetter(format.FirstRune(s.rest)) && !strings.HasPrefix(s.rest, ".astype(") {
		return s.fail("found %q after the matrix; expected nothing that changes it", format.Excerpt(s.rest))
	}
	s.warnings = append(s.warnings, text.Warningf(s.Line+s.at.Row, s.at.Col+1, "skipped the text after the matrix, from %q on", format.Excerpt(s.rest)))
	return nil
}
