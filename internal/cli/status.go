package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

// A status is an exit status. As an error it means that everything has been
// said, and the command should end with it.
type status int

const (
	statusDone     status = 0
	statusNo       status = 1 // no path, not legal, or the judged program failed
	statusUnusable status = 2
	// A shell gives these two for a program that a signal ends.
	statusInterrupted status = 130
	statusClosedPipe  status = 141
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// report tells the user of an error, about the named file if there is one, and
// returns the exit status that it calls for.
func (a *app) report(file string, err error) status {
	if err == nil {
		return statusDone
	}
	if s, ok := errors.AsType[status](err); ok {
		return s
	}
	switch {
	case errors.Is(err, context.Canceled):
		return statusInterrupted
	case isClosedPipe(err):
		return statusClosedPipe
	}
	a.say("%s", describe(file, err))
	if errors.Is(err, search.ErrNoPath) {
		return statusNo
	}
	return statusUnusable
}

// describe returns "FILE:LINE:COLUMN: cause", with as much of the place as is known.
func describe(file string, err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == file {
		err = pathErr.Err
	}
	place := "clew: "
	if file != "" {
		place = text.Escape(file) + ": "
		if textErr, ok := errors.AsType[*text.Error](err); ok && textErr.Line > 0 && textErr.Error() == err.Error() {
			place = strings.TrimSuffix(place, " ")
		}
	}
	lines := strings.Split(strings.TrimSpace(err.Error()), "\n")
	for i, line := range lines {
		lines[i] = text.Escape(strings.ReplaceAll(line, "\t", "  "))
	}
	return place + strings.Join(lines, "\n")
}

// say writes a line to standard error, after the results that came before it.
func (a *app) say(format string, args ...any) {
	_ = a.stdout.Flush() // a failure stays in the writer, for Run to report
	fmt.Fprintf(a.stderr, format+"\n", args...)
}

// An outputWriter says in its errors that it is the output that failed.
type outputWriter struct{ w io.Writer }

func (o outputWriter) Write(p []byte) (int, error) {
	n, err := o.w.Write(p)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		err = fmt.Errorf("cannot write the output: %w", err)
	}
	return n, err
}
