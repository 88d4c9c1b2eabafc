// Package sniff makes every guess about the text of a maze, and gives a [format.Dialect].
// Each guess is a named rule. What the user has given, and the legend, always win.
//
// It works in three stages, since the top of a text says how much of the rest may be read:
//
//	Top     titles (title.go), a size header (size.go), column names (columns.go), the form (form.go)
//	Body    a footer (title.go), the cells (block.go, thin.go, columns.go), a blank line (blank.go)
//	Marks   letters that may not be the ends that they seem (marks.go)
package sniff

import (
	"cmp"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/text"
)

// A Sniffer works out the dialect of one text.
type Sniffer struct {
	format.Dialect
	// Head is the size header and the names of the columns, which are written back with the maze.
	Head     []string
	Warnings []text.Warning

	legend format.Legend
	given  format.Given
	fence  text.Line // the line that was taken to open a code fence
	size   sizeHeader
	rows   *format.Rows
	read   Reader
}

// A Reader reads the rows strictly. Some rules try a dialect by reading it.
type Reader func(format.Dialect) (*format.Document, error)

// New returns a sniffer that has seen nothing yet.
func New(legend format.Legend, given format.Given) *Sniffer {
	return &Sniffer{legend: legend, given: given}
}

// doubt is the one place where a guess becomes a warning.
func (s *Sniffer) doubt(cause error, line, column int, message string, args ...any) {
	s.Warnings = append(s.Warnings, text.Warning(*format.Because(cause, text.Errorf(line, column, message, args...))))
}

// between returns the cause of a doubt between two numbers.
func between(which error, taken, other int) format.Guess {
	return format.Guess{Which: which, Taken: strconv.Itoa(taken), Other: strconv.Itoa(other)}
}

// whether returns the cause of a doubt between yes and no.
func whether(which error, taken bool) format.Guess {
	return format.Guess{Which: which, Taken: strconv.FormatBool(taken), Other: strconv.FormatBool(!taken)}
}

// LookAhead reads enough lines for the longest header and a few rows. The first is not blank.
// With an error it returns the lines before it.
func (s *Sniffer) LookAhead(lines *format.LineReader) ([]text.Line, error) {
	const mostLines, mostBytes = format.MaxTitleLines + 8, 4 * text.MaxLine
	lines.Lines.KeepFences(s.isRowOfFence)
	if s.given.Skip != nil {
		s.Skip = *s.given.Skip
	}
	var ahead []text.Line
	for size := 0; len(ahead) < mostLines && size < mostBytes; {
		line, err := lines.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return ahead, err
		}
		// A blank line as long as the one above may be a row of floor.
		n := len(ahead)
		if line.Number > s.Skip && (!line.Blank() || n > 0 && ahead[n-1].Number == line.Number-1 && len(line.Text) >= len(ahead[n-1].Text)) {
			ahead, size = append(ahead, line), size+len(line.Text)
		}
	}
	switch {
	case len(ahead) > 0:
		return ahead, nil
	case s.Skip > 0:
		return nil, text.Errorf(1, 1, "nothing is left below the %d lines to skip; expected a maze", s.Skip)
	}
	return nil, text.Errorf(1, 1, "the input is empty; expected a maze")
}

// Top settles what stands above the maze, and its form. It returns the lines from the first row on.
func (s *Sniffer) Top(lines []text.Line) []text.Line {
	if s.given.Skip == nil {
		titles, rest := s.cutTitles(lines)
		lines = s.cutSize(rest)
		s.Skip = lines[0].Number - 1
		s.doubtTitles(titles)
	}
	lines = s.cutColumnNames(lines)
	s.chooseForm(lines)
	return lines
}

// Body drops any footer from the rows, and settles the rest of the dialect.
func (s *Sniffer) Body(rows *format.Rows, read Reader) (err error) {
	s.rows, s.read = rows, read
	s.cutFooter()
	rows.Indent = sharedIndent(rows)
	switch s.Form {
	case format.Characters:
		s.sniffBlock()
	case format.Lines, format.Underscores:
		err = s.sniffThin()
	case format.Table:
		err = s.sniffTable()
	}
	s.doubtFence()
	return cmp.Or(s.checkBlankLine(err == nil), err)
}

// sharedIndent counts the blanks that all rows begin with.
func sharedIndent(rows *format.Rows) int {
	margin := rows.Row(0)
	for y := 0; y < rows.Height && margin != ""; y++ {
		row, n := format.TrimEnd(rows.Row(y)), 0
		for n < min(len(margin), len(row)) && margin[n] == row[n] && (row[n] == ' ' || row[n] == '\t') {
			n++
		}
		if row != "" {
			margin = margin[:n]
		}
	}
	return len(margin)
}

// isRowOfFence reports whether a line that looks like a code fence is all cells, by the legend.
func (s *Sniffer) isRowOfFence(line text.Line) bool {
	alphabet := s.legend.BlockAlphabet()
	if strings.ContainsFunc(format.TrimBlanks(line.Text), func(c rune) bool { return alphabet.Of(c).Role == format.None }) {
		s.fence = line
		return false
	}
	return true
}

// doubtFence points out a fence of tildes as wide as the maze, which may be a row of water.
func (s *Sniffer) doubtFence() {
	if fence := format.TrimBlanks(s.fence.Text); strings.HasPrefix(fence, "~") && len(fence) == s.Width {
		s.doubt(format.Unknown{Char: '~'}, s.fence.Number, 1, "skipped %q as a code fence, since '~' has no meaning", fence)
	}
}
