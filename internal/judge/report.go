package judge

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/text"
)

// How much of a long text a report shows.
const (
	inputLines  = 200
	stderrLines = 24
	lineWidth   = 200
)

// Headline says in a few words what went wrong.
func (j *Judge) Headline(f Failure) string {
	switch f.Verdict {
	case Crash:
		return fmt.Sprintf("Crash (%s)", f.Status)
	case Timeout:
		return fmt.Sprintf("Time-out (still running after %v)", j.Timeout)
	case Flood:
		return "Flood of output (stopped after more than 1 MiB)"
	}
	return "Wrong answer"
}

// Report shows the input of f, the right output beside the program's, and the
// program's standard error. No character of theirs is left for a terminal to obey.
func (j *Judge) Report(f Failure, colour bool) string {
	var b strings.Builder
	fmt.Fprintf(&b, "Input:\n%s\n", excerpt(j.text(f.Input), inputLines))

	want, got := j.text(f.Want), j.text(f.Stdout)
	b.WriteString(sideBySide(want, got, colour))
	switch {
	case want == got:
		b.WriteString("The output is right, but the program must also end in time and with exit status 0.\n")
	case got == "":
		b.WriteString("The program printed nothing.\n")
	case sameButForSpacing(want, got):
		b.WriteString("Only the spacing differs.\n")
	}

	if stderr := j.text(f.Stderr); stderr != "" {
		fmt.Fprintf(&b, "\nThe program's standard error:\n%s", excerpt(strings.ReplaceAll(stderr, "\t", "    "), stderrLines))
	}
	return b.String()
}

// excerpt indents s, and leaves out its middle if it has too many lines.
func excerpt(s string, limit int) string {
	lines := strings.Split(s, "\n")
	if over := len(lines) - limit; over > 1 {
		lines = append(append(lines[:limit/2], fmt.Sprintf("(%d lines left out)", over)), lines[limit/2+over:]...)
	}
	var b strings.Builder
	for _, line := range lines {
		if line = text.Escape(line); utf8.RuneCountInString(line) > lineWidth {
			line = string([]rune(line)[:lineWidth]) + "…"
		}
		if line != "" {
			b.WriteString("    " + line)
		}
		b.WriteByte('\n')
	}
	return b.String()
}
