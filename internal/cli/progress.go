package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/clew/clew/text"
)

// A progress is a bar on standard error, which shows only on a terminal.
type progress struct {
	w           io.Writer
	label       string
	done, total int
	drawn       time.Time
	width       int // of what is on the screen
}

// newProgress starts a bar. With a total of 0 it only counts.
func (a *app) newProgress(label string, total int) *progress {
	p := &progress{w: io.Discard, label: label, total: total}
	if isTerminal(a.stderr) && os.Getenv("TERM") != "dumb" {
		p.w = a.stderr
	}
	p.draw()
	return p
}

// showTask is [kind.Input.OnProgress].
func (a *app) showTask(task string) (show func(done float64), end func()) {
	const hundredths = 100
	a.stdout.Flush() //nolint:errcheck // so that no answer lands in the bar; the next write reports a failure
	p := a.newProgress(text.Escape(task), hundredths)
	return func(done float64) { p.advanceTo(int(done * hundredths)) }, p.clear
}

func (p *progress) advance() { p.advanceTo(p.done + 1) }

func (p *progress) advanceTo(done int) {
	p.done = done
	if time.Since(p.drawn) > 50*time.Millisecond {
		p.draw()
	}
}

func (p *progress) draw() {
	const length = 30
	line := fmt.Sprintf("%s: %d runs", p.label, p.done)
	if p.total > 0 {
		full := int(length * float64(p.done) / float64(p.total))
		line = fmt.Sprintf("%s [%-*s] %d/%d", p.label, length, strings.Repeat("=", full), p.done, p.total)
	}
	fmt.Fprint(p.w, "\r"+line)
	p.drawn, p.width = time.Now(), len(line)
}

// clear takes the bar off the screen, with the ^C that may stand after it.
func (p *progress) clear() { fmt.Fprintf(p.w, "\r%*s\r", p.width+len("^C"), "") }
