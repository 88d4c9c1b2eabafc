package sniff

import (
	"slices"
	"strings"
	"unicode"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/format/matrix"
	"github.com/clew/clew/internal/format/movingai"
	"github.com/clew/clew/text"
)

// chooseForm takes the first form that the first row begins. Where a style is
// given, only its forms are tried, and the last of them takes any row.
func (s *Sniffer) chooseForm(lines []text.Line) {
	row := format.TrimBlanks(lines[0].Text)
	for _, rule := range []struct {
		style  format.Style
		form   format.Form
		begins bool
	}{
		{format.MovingAI, format.Map, movingai.Opens(row)},
		{format.Matrix, format.Array, !s.Index && (matrix.OpensArray(row, s.legend) || s.beginsTuples(row))},
		{format.Matrix, format.Table, s.Header || s.Index || s.beginsTable(row) && !s.isDrawnWithDigit(lines)},
		{format.Thin, format.Underscores, s.beginsUnderscores(row)},
		{format.Thin, format.Lines, s.beginsLines(row)},
		{format.Block, format.Characters, true},
	} {
		if s.given.Allows(rule.style) {
			s.Style, s.Form = rule.style, rule.form
			if rule.begins {
				return
			}
		}
	}
}

// OpensMaze reports whether a line opens an array or a Moving AI file. Such a line can be nothing else.
func OpensMaze(line string) bool {
	return movingai.Opens(line) || matrix.OpensArray(format.TrimBlanks(line), format.Legend{}) || format.OpensScenario(line)
}

// beginsTuples is for a row in round brackets on each line.
func (s *Sniffer) beginsTuples(row string) bool {
	rest, ok := strings.CutPrefix(row, "(")
	return ok && !s.legend.Names('(') && !matrix.IsLabel(rest)
}

// beginsTable is for a row that begins with a number or a quote.
func (s *Sniffer) beginsTable(row string) bool {
	first := s.firstDrawn(row)
	word, _, _ := strings.Cut(row[:min(len(row), len("infinity,"))], separatorOf(row))
	switch {
	case strings.ContainsRune(format.Quotes, format.FirstRune(row)) && !s.legend.Names(format.FirstRune(row)):
		return true
	case strings.ContainsAny(row, format.Walls):
		return false
	case first == '-' || first == '−':
		_, after, _ := strings.Cut(row, string(first))
		isSign := s.legend.HasNumbers() || !s.legend.Names(first) || strings.ContainsAny(row, format.Separators)
		return isSign && (format.IsDigit(format.FirstRune(after)) || matrix.IsValue(word))
	}
	return format.IsDigit(first) || matrix.IsValue(word) && unicode.IsLetter(format.FirstRune(word))
}

// isDrawnWithDigit reports whether one digit draws walls around spaces.
// No matrix has values that differ so in number and length from row to row:
//
//	1 111
//	1 1 1
func (s *Sniffer) isDrawnWithDigit(lines []text.Line) bool {
	const rowsSeen = 3
	top := format.TrimEnd(lines[0].Text)
	digit, uneven := s.firstDrawn(format.TrimBlanks(top)), false
	isOther := func(c rune) bool { return c != digit && strings.ContainsRune(format.Digits+",;\t", c) }
	for _, line := range lines[:min(len(lines), rowsSeen)] {
		if strings.ContainsFunc(line.Text, isOther) || !strings.ContainsRune(line.Text, digit) || len(format.TrimEnd(line.Text)) > len(top) {
			return false
		}
		uneven = uneven || !slices.EqualFunc(strings.Fields(line.Text), strings.Fields(top), func(a, b string) bool { return len(a) == len(b) })
	}
	return format.IsDigit(digit) && !s.legend.HasNumbers() && uneven
}

// beginsLines is for a top wall that begins with a post or with box drawing.
func (s *Sniffer) beginsLines(row string) bool {
	first := s.firstDrawn(row)
	return !s.hasNamedCells(row) && (first == '+' || first == 'o' && strings.Contains(row, "-") || format.IsBoxDrawing(first))
}

// beginsUnderscores is for a top wall of underscores, with nothing but marks and arrows beside them.
func (s *Sniffer) beginsUnderscores(row string) bool {
	known := format.Legend{Start: s.legend.Start, Goal: s.legend.Goal}.Alphabet("", "_ .,", true)
	isStrange := func(c rune) bool { return known.Of(c).Role == format.None }
	isOpen := s.given.Style != nil || !s.legend.Names('_') && !s.hasNamedCells(row)
	return isOpen && strings.Contains(row, "_") && !strings.ContainsFunc(row, isStrange)
}

// hasNamedCells reports whether a row holds what the legend makes a cell of block text.
func (s *Sniffer) hasNamedCells(row string) bool {
	return strings.ContainsAny(row, s.legend.Wall) || s.legend.Costs[s.firstDrawn(row)] > 0
}

// firstDrawn returns the first character of a row that tells its form, or 0.
// Marks, separators and the legend's floor do not, unless they are digits.
func (s *Sniffer) firstDrawn(row string) rune {
	passed := format.BothCases(format.Starts+format.Goals) + format.Separators + format.Quotes + s.legend.Start + s.legend.Goal + s.legend.Floor
	return format.FirstRune(strings.TrimLeftFunc(row, func(c rune) bool { return !format.IsDigit(c) && strings.ContainsRune(passed, c) }))
}
