package text

import (
	"strings"
	"unicode"
)

// A fence follows the Markdown code fence that may stand around the content.
type fence struct {
	mark   string // what opened it
	seen   int    // lines of content so far, counted while a fence may still open
	closed bool
	keep   *func(Line) bool // a pointer, so that a Reader stays comparable
}

// isAbsent reports whether no fence has opened and it is too late for one.
func (f *fence) isAbsent() bool { return f.mark == "" && f.seen > 1 }

// accept reports whether a line that is not blank is part of the content.
func (f *fence) accept(line Line) (keep bool, err error) {
	switch {
	case f.closed:
		return false, Errorf(line.Number, 1, "text after the closing code fence; keep only the fenced block")
	case f.mark != "":
		f.closed = strings.TrimSpace(line.Text) == f.mark
		return !f.closed, nil
	case f.isAbsent(): // only a title may stand above a fence
		return true, nil
	}
	trimmed := strings.TrimSpace(line.Text)
	for _, c := range []string{"`", "~"} {
		// Five in a row may be the wall of a room.
		info := strings.TrimLeft(trimmed, c)
		n := len(trimmed) - len(info)
		if (n == 3 || n == 4) && isWord(strings.TrimSpace(info)) && (f.keep == nil || !(*f.keep)(line)) {
			f.mark = trimmed[:n]
			return false, nil
		}
	}
	f.seen++
	if !mayBeTitle(trimmed) {
		f.seen++
	}
	return true, nil
}

// mayBeTitle reports whether s has a letter, or a number that is more than a count.
func mayBeTitle(s string) bool {
	return strings.ContainsFunc(s, unicode.IsLetter) || strings.ContainsAny(s, digits) && strings.Trim(s, digits) != ""
}

const digits = "0123456789"

// isWord reports whether s is empty or could name the language of a code block.
func isWord(s string) bool {
	return strings.Trim(strings.ToLower(s), "abcdefghijklmnopqrstuvwxyz+-"+digits) == ""
}
