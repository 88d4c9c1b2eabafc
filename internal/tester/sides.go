package tester

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/text"
)

// The most that is shown of each side, around the first difference.
const (
	sideLines = 31
	sideWidth = 33
)

// sideBySide sets two outputs next to each other and marks where they part:
//
//	      Expected    Actual
//	   1  XXXXX       XXXXX
//	>  2  X###X       X##·X
//	         ^           ^
func sideBySide(want, got string, colour bool) string {
	left, right := splitLines(want), splitLines(got)
	row := kind.FirstDifference(left, right)
	col := kind.FirstDifference(characters(left, row), characters(right, row))
	total := max(len(left), len(right))
	top := max(min(row-sideLines/2, total-sideLines), 0)
	bottom := min(top+sideLines, total)
	from := 0
	if col >= sideWidth {
		from = col - sideWidth/2
	}

	width := len("Expected")
	for i := top; i < bottom; i++ {
		width = max(width, utf8.RuneCountInString(showLine(left, i, from).String()))
	}
	var b strings.Builder
	put := func(label, left, right string, leftWidth int) {
		line := fmt.Sprintf("%6s  %s%s    %s", label, left, strings.Repeat(" ", max(width-leftWidth, 0)), right)
		b.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	put("", "Expected", "Actual", len("Expected"))
	for i := top; i < bottom; i++ {
		l, r := showLine(left, i, from), showLine(right, i, from)
		if i != row {
			put(fmt.Sprint(i+1), l.String(), r.String(), l.width(len(l)))
			continue
		}
		at := col - from
		put(fmt.Sprint("> ", i+1), l.marked(at, green, colour), r.marked(at, red, colour), l.width(len(l)))
		caret := strings.Repeat(" ", l.width(at)) + "^"
		put("", caret, caret, len(caret))
	}
	if hidden := total - (bottom - top); hidden > 0 {
		fmt.Fprintf(&b, "        (%d more lines)\n", hidden)
	}
	if want != got && got != "" {
		b.WriteString(difference(left, right, row, col))
	}
	return b.String()
}

func splitLines(s string) []string {
	if s == "" {
		return nil
	}
	return strings.Split(s, "\n")
}

// characters splits one of the lines, keeping bytes that are not UTF-8 as they are.
func characters(lines []string, row int) []string {
	if row >= len(lines) {
		return nil
	}
	return strings.Split(lines[row], "")
}

// difference says what stands on each side where they part. Inside a word or a
// number it quotes the whole of it, and inside a drawing one character.
func difference(left, right []string, row, col int) string {
	l, r := characters(left, row), characters(right, row)
	byWords := isWords(l) && len(l) < sideWidth
	for byWords && col > 0 && l[col-1] != " " && (inWord(l, col) || inWord(r, col)) {
		col--
	}
	return fmt.Sprintf("First difference at line %d, column %d: expected %s, got %s.\n",
		row+1, col+1, describe(left, row, col, byWords), describe(right, row, col, byWords))
}

// isWords reports whether a line is letters and digits, with single spaces between them.
func isWords(line []string) bool {
	whole := strings.Join(line, "")
	return !strings.Contains(whole, "  ") &&
		!strings.ContainsFunc(whole, func(c rune) bool { return c != ' ' && !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}

func inWord(line []string, col int) bool {
	return col < len(line) && strings.TrimSpace(line[col]) != ""
}

func describe(lines []string, row, col int, byWords bool) string {
	line := characters(lines, row)
	switch {
	case row >= len(lines):
		return "no more lines"
	case col >= len(line):
		return "the end of the line"
	case line[col] == " ":
		return "a space (shown as ·)"
	}
	end := col + 1
	for byWords && inWord(line, end) && end < col+sideWidth {
		end++
	}
	return fmt.Sprintf("%q", strings.Join(line[col:end], ""))
}

// A shownLine is the part of a line that is shown, with a visible form for each character.
type shownLine []string

func showLine(lines []string, row, from int) shownLine {
	line := characters(lines, row)
	var s shownLine
	for _, c := range line[min(from, len(line)):min(from+sideWidth, len(line))] {
		s = append(s, strings.ReplaceAll(text.Escape(c), " ", "·"))
	}
	if from > 0 && len(s) > 0 {
		s[0] = "…"
	}
	if len(line) > from+sideWidth {
		s = append(s, "…")
	}
	return s
}

func (s shownLine) String() string { return strings.Join(s, "") }

// width returns the columns that the first n characters take.
func (s shownLine) width(n int) int { return utf8.RuneCountInString(s[:min(n, len(s))].String()) }

const (
	red   = "\x1b[1;7;31m"
	green = "\x1b[1;7;32m"
	plain = "\x1b[0m"
)

func (s shownLine) marked(at int, style string, colour bool) string {
	if !colour || at >= len(s) {
		return s.String()
	}
	return s[:at].String() + style + s[at] + plain + s[at+1:].String()
}
