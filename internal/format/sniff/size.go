package sniff

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/text"
)

// A sizeHeader gives the width and the height in either order, on one line or
// two, or the side of a square. It is empty if there is none.
type sizeHeader struct {
	line    int
	numbers []int
}

// cutSize returns the lines below the size header.
func (s *Sniffer) cutSize(lines []text.Line) []text.Line {
	s.size.line = lines[0].Number
	for s.isSize(lines) {
		s.size.numbers = append(s.size.numbers, wholeNumbers(lines[0].Text)...)
		s.Head, lines = append(s.Head, lines[0].Text), below(lines)
	}
	return lines
}

// isSize reports whether the first of the lines belongs to the size header.
func (s *Sniffer) isSize(lines []text.Line) bool {
	rest, numbers := below(lines), wholeNumbers(lines[0].Text)
	total := len(s.size.numbers) + len(numbers)
	if len(rest) == 0 || len(numbers) == 0 || total > 2 || numbers[0] == 0 || s.isSurelyHeader(lines) || s.isDrawnWithDigit(lines) {
		return false
	}
	// The next line may be the other half of the size, but the one after that is a row.
	if after := below(rest); len(after) > 0 && total == 1 && len(wholeNumbers(rest[0].Text)) == 1 {
		rest = after
	}
	return !s.isRowOfNumbers(format.TrimBlanks(lines[0].Text), numbers, format.TrimBlanks(rest[0].Text))
}

// isRowOfNumbers reports whether line, which is made of the numbers, is a row as the given one is.
func (s *Sniffer) isRowOfNumbers(line string, numbers []int, row string) bool {
	asWide := len(line) == utf8.RuneCountInString(row)
	switch {
	case asWide && len(numbers) == len(wholeNumbers(row)):
		return true
	case asWide && len(numbers) == 1: // unless it could be half the size of a very narrow maze
		return len(line) > 2 || s.legend.HasNumbers() || strings.ContainsAny(row, format.Digits)
	case len(numbers) == 2 && s.legend.HasNumbers() && !strings.ContainsAny(line, "x×"):
		return s.beginsTable(row) && len(fieldsOf(row, separatorOf(row))) == 2
	}
	// Nor is a short row of 0 and 1 a header, unless it could be a size such as 10 or 101.
	isMatrix := s.beginsTable(row) || OpensMaze(row)
	return isMatrix && strings.Trim(line, "01"+format.Separators) == "" && (numbers[0] < 10 || numbers[0] > 1000)
}

// wholeNumbers returns the one or two numbers that make up line, or nil.
func wholeNumbers(line string) []int {
	const longestHeader = 80
	if len(line) > longestHeader {
		return nil
	}
	var numbers []int
	for field := range strings.FieldsFuncSeq(line, func(c rune) bool { return strings.ContainsRune(format.Separators+"x×", c) }) {
		n, err := strconv.ParseUint(field, 10, 31)
		if err != nil || len(numbers) == 2 {
			return nil
		}
		numbers = append(numbers, int(n))
	}
	return numbers
}

// says reports whether there is a header and it gives this size.
func (h sizeHeader) says(width, height int) bool {
	if len(h.numbers) == 0 {
		return false
	}
	a, b := h.numbers[0], h.numbers[len(h.numbers)-1]
	return a == width && b == height || a == height && b == width
}

// CheckSize refuses a size header that does not fit the maze.
func (s *Sniffer) CheckSize(width, height int) error {
	h := s.size
	if len(h.numbers) == 0 || h.says(width, height) {
		return nil
	}
	return text.Errorf(h.line, 1, "the size header says %d x %d, but the maze has %d columns and %d rows",
		h.numbers[0], h.numbers[len(h.numbers)-1], width, height)
}
