package rooms

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/text"
)

// A count is the number of mazes that an input claims to hold.
type count struct {
	value int
	line  int // 0 if there was no count
}

// readCount reads what stands above the first maze: a title, the count, and
// blank lines. The rows that it has to look at are left in r.ahead.
func (r *Reader) readCount() error {
	first, err := r.lines.ReadNonBlank()
	if errors.Is(err, io.EOF) {
		return text.Errorf(1, 1, "the input is empty; expected a count and then mazes")
	} else if err != nil {
		return err
	}
	r.ahead = []text.Line{first}
	second := r.lookAhead()
	at := 0
	if !isDigits(first.Text) && second > 0 && isDigits(r.ahead[second].Text) {
		at = second
		r.lookAhead()
	}
	if !r.isCount(at) {
		r.warn(first.Number, "there is no count above the mazes; all are painted")
		return nil
	}
	if at > 0 {
		r.warnings = append(r.warnings, first.TitleWarning())
	}
	// A count too large for an int comes back as the largest, which is as wrong.
	r.count.value, _ = strconv.Atoi(strings.TrimSpace(r.ahead[at].Text))
	r.count.line = r.ahead[at].Number
	r.ahead = slices.DeleteFunc(r.ahead[at+1:], text.Line.Blank)
	return nil
}

// lookAhead reads up to the next line that is not blank, and returns its index
// in r.ahead, or 0. An error waits for the next read, which meets it again.
func (r *Reader) lookAhead() int {
	for {
		line, err := r.lines.Read()
		if err != nil {
			return 0
		}
		if r.ahead = append(r.ahead, line); !line.Blank() {
			return len(r.ahead) - 1
		}
	}
}

// isCount reports whether r.ahead[i] is a number, and not a wall of one
// repeated digit that is as wide as the line below it.
func (r *Reader) isCount(i int) bool {
	line := r.ahead[i].Text
	if !isDigits(line) {
		return false
	}
	digits := strings.TrimSpace(line)
	repeated := len(digits) > 1 && strings.Trim(digits, digits[:1]) == ""
	return !repeated || i+1 == len(r.ahead) || drawnWidth(line) != drawnWidth(r.ahead[i+1].Text)
}

func isDigits(line string) bool {
	trimmed := strings.TrimSpace(line)
	return trimmed != "" && strings.Trim(trimmed, "0123456789") == ""
}

func drawnWidth(line string) int { return utf8.RuneCountInString(strings.TrimRight(line, " ")) }
