package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Error says what is wrong with an input, and where.
type Error struct {
	// Line and Column count from 1, and Column counts characters.
	// Line is 0 where the fault has no one place.
	Line, Column int
	Message      string
	// Cause, if not nil, is a sentinel error of the parser's package, such as maze.ErrNoStart.
	// Test for it with [errors.Is], to offer your user a remedy.
	Cause error
}

// Errorf returns an [*Error] at the given place, with control characters in
// its message escaped.
func Errorf(line, column int, format string, args ...any) *Error {
	return &Error{Line: line, Column: column, Message: Escape(fmt.Sprintf(format, args...))}
}

// Error returns "LINE:COLUMN: message", or the message alone if it has no place.
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("%d:%d: %s", e.Line, max(e.Column, 1), e.Message)
}

// Unwrap returns the cause, for [errors.Is] and [errors.As].
func (e *Error) Unwrap() error { return e.Cause }

// A Warning tells of something odd that did not stop an input from being read.
type Warning Error

// Warningf is [Errorf] for a [Warning].
func Warningf(line, column int, format string, args ...any) Warning {
	return Warning(*Errorf(line, column, format, args...))
}

// String returns "LINE:COLUMN: message", or the message alone if it has no place.
func (w Warning) String() string { return (*Error)(&w).Error() }

// Escape makes s safe to print on a terminal. It replaces control characters and invisible ones
// with Go's escape sequences: ESC becomes \x1b.
func Escape(s string) string {
	var b strings.Builder
	for len(s) > 0 {
		c, size := utf8.DecodeRuneInString(s)
		if unicode.IsPrint(c) && (c != utf8.RuneError || size > 1) {
			b.WriteString(s[:size])
		} else {
			b.WriteString(strings.Trim(strconv.Quote(s[:size]), `"`))
		}
		s = s[size:]
	}
	return b.String()
}
