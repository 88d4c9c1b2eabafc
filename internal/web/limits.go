package web

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	_ "image/gif" // the formats whose size is looked at
	_ "image/jpeg"
	_ "image/png"
	"io"
	"net/http"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/text"
)

// limits bound what requests may cost.
type limits struct {
	body     int64 // bytes
	cells    int
	time     time.Duration
	running  int // requests at work
	admitted int // requests being read, waiting or at work
}

func usualLimits() limits {
	return limits{body: 4 << 20, cells: 1 << 21, time: 10 * time.Second, running: 4, admitted: 16}
}

const useTheCommand = "the clew command takes larger ones"

// checkCells refuses an input before any grid is made for it. A text counts as
// its lines times its longest line, since short lines are padded to a rectangle.
func (l limits) checkCells(content []byte) error {
	var width, height int
	what := "picture is"
	if isPicture(content) {
		size, _, _ := image.DecodeConfig(bytes.NewReader(content)) // the kind says what is wrong with a broken one
		width, height = size.Width, size.Height
	} else {
		what = "text spans"
		lines := newLines(content)
		for line, err := lines.Read(); err == nil; line, err = lines.Read() {
			width, height = max(width, utf8.RuneCountInString(line.Text)), height+1
		}
	}
	if int64(width)*int64(height) <= int64(l.cells) {
		return nil
	}
	return tooLarge("this %s %d x %d cells, past the workbench's limit of %d; %s", what, width, height, l.cells, useTheCommand)
}

// checkOptions bounds the goals and costs, each of which is work of its own.
func checkOptions(options kinds.Settings) error {
	const maxBytes = 1 << 10
	size := 0
	for name, value := range options {
		size += len(name) + len(value)
	}
	if size <= maxBytes {
		return nil
	}
	return tooLarge("the options are past the workbench's limit of %d bytes", maxBytes)
}

// newLines returns a reader that takes lines of any length.
func newLines(content []byte) *text.Reader {
	lines := text.NewReader(bytes.NewReader(content))
	lines.MaxLine = len(content) + 1
	return lines
}

// A gate lets a few requests work at a time, and a few more wait.
type gate struct {
	limits
	admitted, running chan struct{}
}

func newGate(l limits) *gate {
	return &gate{l, make(chan struct{}, l.admitted), make(chan struct{}, l.running)}
}

// admit returns the function to call when the request is over.
func (g *gate) admit() (leave func(), err error) {
	select {
	case g.admitted <- struct{}{}:
		return func() { <-g.admitted }, nil
	default:
		return nil, &refusal{http.StatusTooManyRequests,
			fmt.Sprintf("the workbench is busy with its limit of %d requests; try again in a moment", g.limits.admitted)}
	}
}

// run returns when work does, or when time is up. Work that overruns keeps its
// place until it has noticed, so it cannot pile up behind the gate.
func (g *gate) run(ctx context.Context, work func(job) error) error {
	ctx, cancel := context.WithTimeout(ctx, g.time)
	defer cancel()
	select {
	case g.running <- struct{}{}:
	case <-ctx.Done():
		return g.overdue(ctx)
	}
	done := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil { // net/http guards only its own goroutines
				done <- &refusal{http.StatusInternalServerError, fmt.Sprintf("clew failed on this request: %v", cause)}
			}
			<-g.running
		}()
		done <- work(job{ctx, g.limits})
	}()
	select {
	case err := <-done:
		if ctx.Err() == nil {
			return err
		}
	case <-ctx.Done():
	}
	return g.overdue(ctx)
}

func (g *gate) overdue(ctx context.Context) error {
	if errors.Is(ctx.Err(), context.Canceled) {
		return &refusal{http.StatusServiceUnavailable, "the request was cut short"}
	}
	return &refusal{http.StatusServiceUnavailable,
		fmt.Sprintf("this took longer than the workbench's limit of %v; the clew command has no such limit", g.time)}
}

// A job is the work of one request.
type job struct {
	ctx context.Context
	limits
}

// reader returns a reader that fails once j is overdue. Every stage of the work
// begins by reading the input, so none starts after that.
func (j job) reader(content string) io.Reader { return timedReader{j.ctx, strings.NewReader(content)} }

type timedReader struct {
	ctx context.Context
	r   io.Reader
}

func (t timedReader) Read(p []byte) (int, error) {
	if err := t.ctx.Err(); err != nil {
		return 0, err
	}
	return t.r.Read(p)
}

// timed returns a scene that ends the goroutine of j when it is asked for a cell
// too late. Drawing has no other way out, and an animation may have many frames to go.
func (j job) timed(scene picture.Scene) picture.Scene {
	for i, panel := range scene.Panels {
		scene.Panels[i].Cell = func(at grid.Point) picture.Cell {
			if j.ctx.Err() != nil {
				runtime.Goexit()
			}
			return panel.Cell(at)
		}
	}
	return scene
}
