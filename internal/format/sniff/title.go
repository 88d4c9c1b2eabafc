package sniff

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/format/matrix"
	"github.com/clew/clew/text"
)

// cutTitles parts the titles from the lines below them. Several are titles only if a
// plain row comes after them, since they may else be rows in a strange alphabet.
func (s *Sniffer) cutTitles(lines []text.Line) (titles, rest []text.Line) {
	rest = lines
	for len(titles) < format.MaxTitleLines && !s.isSurelyHeader(rest) {
		line, next := rest[0], below(rest)
		for len(next) > 1 && s.isEmptyRecord(next[0].Text) {
			next = below(next)
		}
		if len(next) == 0 {
			break
		}
		if !s.isEmptyRecord(line.Text) && (len(titles) == 0 || !s.isUnderline(line.Text)) {
			if !s.isTitle(line.Text, next[0].Text) || len(titles) > 0 && !s.tallyOf(line.Text).word {
				break
			}
			titles = append(titles, line)
		}
		rest = next
	}
	if len(titles) > 1 && !s.isPlainRow(rest[0].Text) && !s.isSurelyHeader(rest) {
		return titles[:1], below(lines[slices.Index(lines, titles[0]):])
	}
	return titles, rest
}

// doubtTitles warns of each title. The last warning carries the guess.
func (s *Sniffer) doubtTitles(titles []text.Line) {
	for i, title := range titles {
		var cause error
		if i == len(titles)-1 {
			cause = format.Guess{Which: format.ErrWhichSkip, Taken: strconv.Itoa(s.Skip)}
		}
		s.doubt(cause, title.Number, 1, "%s", title.TitleWarning().Message)
	}
}

// below returns the lines from the next that is not blank.
func below(lines []text.Line) []text.Line {
	lines = lines[1:]
	for len(lines) > 0 && lines[0].Blank() {
		lines = lines[1:]
	}
	return lines
}

// isEmptyRecord reports whether line is how a spreadsheet saves a blank row.
func (s *Sniffer) isEmptyRecord(line string) bool {
	return strings.Trim(line, ",;") == "" && !s.legend.Names(format.FirstRune(line))
}

func (s *Sniffer) isUnderline(line string) bool {
	line = format.TrimBlanks(line)
	return (strings.Trim(line, "=") == "" || strings.Trim(line, "-") == "") && !s.legend.Names(format.FirstRune(line))
}

// A tally tells a line of words from a row of any form.
type tally struct {
	tiles, others int
	digits        int  // among the tiles, and not named by the legend
	word          bool // two letters in a row differ, and the second is no tile
}

func (s *Sniffer) tallyOf(line string) tally {
	known, named := s.legend.Alphabet(format.Walls, ".,;\"+-|_o"+format.Digits, true), s.legend.Characters()
	var t tally
	var before rune
	for i, c := range line {
		// A small letter is a mark only where it stands alone among tiles.
		spells := func(beside rune) bool {
			return unicode.IsLetter(beside) && beside != c && !strings.ContainsRune(named, beside)
		}
		inWord := unicode.IsLower(c) && known.Of(c).IsMark() && !strings.ContainsRune(named, c) &&
			(spells(before) || spells(format.FirstRune(line[i+1:])) || len(line) < 3)
		switch {
		case c == ' ' || c == '\t':
		case known.Of(c).Role != format.None && !inWord || format.IsBoxDrawing(c):
			t.tiles++
			if format.IsDigit(c) && !strings.ContainsRune(named, c) {
				t.digits++
			}
		default:
			t.others++
			t.word = t.word || unicode.IsLetter(c) && unicode.IsLetter(before) && c != before
		}
		before = c
	}
	return t
}

// isTitle reports whether line, which stands above next, is no part of the maze.
// A row with a stray character is still a row, so that it gets its error.
func (s *Sniffer) isTitle(line, next string) bool {
	const tilesToAStray = 4 // with more, a line with no word is a row
	if s.isLettersOnWall(line, next) {
		return true
	}
	asWide := len(line) == len(next)
	line, next = format.TrimBlanks(line), format.TrimBlanks(next)
	if OpensMaze(line) || len(wholeNumbers(line)) > 0 || isSeparatedRow(line, next) {
		return false
	}
	if isShape(line) && !strings.HasPrefix(next, "(") || matrix.IsComment(line) && OpensMaze(next) {
		return true
	}
	if t := s.tallyOf(strings.TrimRight(line, ",;")); t.word && t.others >= t.tiles {
		return true
	}
	t := s.tallyOf(line)
	return !asWide && !isAboutAsWide(line, next) && t.others > 0 && (t.word || t.tiles <= tilesToAStray*t.others)
}

// isLettersOnWall reports whether line is a few letters that begin above a wall of next, as the titles
// "A" and "TEST" do. They could all be marks, but a mark outside a maze stands above a gap.
func (s *Sniffer) isLettersOnWall(line, next string) bool {
	letters, row := format.TrimBlanks(line), []rune(next)
	column := strings.Index(line, letters)
	if len(line) == len(next) || isAboutAsWide(letters, next) || column >= len(row) {
		return false
	}
	other := strings.ContainsFunc(letters, func(c rune) bool { return !unicode.IsLetter(c) || s.legend.Names(c) })
	alphabet := s.legend.BlockAlphabet()
	isMark := alphabet.Of(format.FirstRune(letters)).IsMark()
	return !other && isMark && alphabet.Of(row[column]).Role == format.Wall
}

// isShape reports whether line is a size as NumPy prints it: "(3, 3)".
func isShape(line string) bool {
	inside, opened := strings.CutPrefix(line, "(")
	inside, closed := strings.CutSuffix(inside, ")")
	return opened && closed && len(wholeNumbers(inside)) == 2
}

// isAboutAsWide reports whether line differs from row by at most one character and an eighth.
func isAboutAsWide(line, row string) bool {
	width, rowWidth := utf8.RuneCountInString(line), utf8.RuneCountInString(row)
	return max(width, rowWidth)-min(width, rowWidth) <= 1+rowWidth/8
}

// isPlainRow reports whether line could begin a maze with no doubt at all.
func (s *Sniffer) isPlainRow(line string) bool {
	return OpensMaze(line) || len(wholeNumbers(line)) > 0 || s.beginsTable(format.TrimBlanks(line)) || s.tallyOf(line).others == 0
}

// cutFooter drops the blank lines and the lines of words below the maze.
// An array and a map show for themselves where they end.
func (s *Sniffer) cutFooter() {
	rows, first := s.rows, len(s.Warnings)
	for {
		last := rows.Row(rows.Height - 1)
		if format.TrimEnd(last) != "" { // as the first row is
			if s.Form == format.Array || s.Form == format.Map || rows.Height == 1 || len(s.Warnings)-first == format.MaxTitleLines || !s.isFooter(last) {
				break
			}
			s.doubt(nil, rows.Line+rows.Height-1, 1, "skipped the line %q below the maze", format.Excerpt(last))
		}
		rows.Height--
	}
	slices.Reverse(s.Warnings[first:])
}

// isFooter reports whether line, at the end of the text, is no part of the maze.
func (s *Sniffer) isFooter(line string) bool {
	line, first := strings.TrimRight(format.TrimBlanks(line), ",;"), format.TrimBlanks(s.rows.Row(0))
	if isSeparatedRow(line, first) {
		return false
	}
	if line == "..." && !isAboutAsWide(line, first) && !strings.Contains(s.rows.Row(s.rows.Height-2), ".") {
		return true // an ellipsis, since the floor above it is not dots
	}
	t := s.tallyOf(line)
	// Below a maze with no numbers, numbers are a seed, a size or a score.
	if t.digits > 0 && !s.legend.HasNumbers() && s.Style != format.Matrix && (t.word || !isAboutAsWide(line, first) || t.digits == t.tiles) {
		return t.others+t.digits >= t.tiles-t.digits
	}
	return t.word && 2*t.others >= t.tiles-t.digits
}

// isSeparatedRow reports whether line has as many fields as row, and most are values.
// Between spaces, as in a sentence, all must be, or most be 0 or 1.
// However long the others are, it is then a row of a matrix.
func isSeparatedRow(line, row string) bool {
	if OpensMaze(row) || strings.HasPrefix(line, "(") != strings.HasPrefix(row, "(") {
		return false
	}
	separator := separatorOf(row)
	fields := fieldsOf(line, separator)
	values, bits := 0, 0
	for _, field := range fields {
		if matrix.IsValue(field) {
			values++
		}
		if field == "0" || field == "1" {
			bits++
		}
	}
	mostly := 2*bits > len(fields) || 2*values >= len(fields) && separator != " "
	return len(fields) > 1 && (mostly || values == len(fields)) && len(fields) == len(fieldsOf(row, separator))
}
