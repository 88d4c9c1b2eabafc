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
// blank lines. The rows that it has to look at are left in r.unread.
func (r *Reader) readCount() error {
	first, err := r.lines.ReadNonBlank()
	if errors.Is(err, io.EOF) {
		return text.Errorf(1, 1, "the input is empty; expected a count and then mazes")
	} else if err != nil {
		return err
	}
	head, at := r.readToText([]text.Line{first}), 0
	if last := len(head) - 1; !isDigits(first.Text) && isDigits(head[last].Text) {
		head, at = r.readToText(head), last
	}
	if isCount(head[at:]) {
		if at > 0 {
			r.warnings = append(r.warnings, first.TitleWarning())
		}
		// A count too large for an int comes back as the largest, which is as wrong.
		r.count.value, _ = strconv.Atoi(strings.TrimSpace(head[at].Text))
		r.count.line = head[at].Number
		head = slices.DeleteFunc(head[at+1:], text.Line.Blank)
	} else {
		r.warn(first.Number, "there is no count above the mazes; all are painted")
	}
	for i, line := range head {
		r.unread, r.nextLine = append(append(r.unread, line.Text...), '\n'), line.Number-i
	}
	return nil
}

// readToText appends lines to head, up to one that is not blank.
// An error waits for the next read, which meets it again.
func (r *Reader) readToText(head []text.Line) []text.Line {
	for {
		line, err := r.lines.Read()
		if err != nil {
			return head
		}
		head = append(head, line)
		if !line.Blank() {
			return head
		}
	}
}

// isCount reports whether the first of some lines is a number, and not a wall
// of one repeated digit that is as wide as the line below it.
func isCount(lines []text.Line) bool {
	if !isDigits(lines[0].Text) {
		return false
	}
	digits := strings.TrimSpace(lines[0].Text)
	repeated := len(digits) > 1 && strings.Trim(digits, digits[:1]) == ""
	return !repeated || len(lines) == 1 || drawnWidth(lines[0].Text) != drawnWidth(lines[1].Text)
}

func isDigits(line string) bool {
	trimmed := strings.TrimSpace(line)
	return trimmed != "" && strings.Trim(trimmed, "0123456789") == ""
}

func drawnWidth(line string) int { return utf8.RuneCountInString(strings.TrimRight(line, " ")) }
