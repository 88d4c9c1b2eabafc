package mazefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/scan"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/text"
)

func readImage(ctx context.Context, r io.Reader, o Options) (*Maze, error) {
	seen, err := scan.ReadContext(ctx, r, o.Image)
	if err != nil {
		return nil, err
	}
	m := &Maze{Document: format.Document{Grid: seen.Grid}, Dialect: format.Dialect{Style: format.Picture}, Scan: seen}
	m.warnOfUnusedOptions(o)
	m.Warnings = append(m.Warnings, withPublicCauses(seen.Warnings)...)
	return m, nil
}

// Doubts returns the reasons to doubt a path through an image, or with no path that there is none.
func (m *Maze) Doubts(path []grid.Point) []text.Warning {
	if m.Scan == nil {
		return nil
	}
	return withPublicCauses(m.Scan.Doubts(m.Starts, m.Goals, path))
}

func withPublicCauses(warnings []text.Warning) (all []text.Warning) {
	for _, w := range warnings {
		if doubt, ok := errors.AsType[scan.Doubt](w.Cause); ok {
			w.Cause = imageCause{doubt}
		}
		all = append(all, w)
	}
	return all
}

// An imageCause is a doubt that also matches the error which package maze exports for it.
type imageCause struct{ scan.Doubt }

func (c imageCause) Unwrap() []error {
	return []error{c.Doubt, map[scan.Doubt]error{
		scan.DoubtEnds: format.ErrWhichEnd, scan.DoubtThreshold: format.ErrWhichThreshold,
		scan.DoubtDarkWalls: format.ErrWhichInvert, scan.DoubtLightWalls: format.ErrWhichInvert,
		scan.DoubtClosedMargin: format.ErrWhichMargin, scan.DoubtOpenMargin: format.ErrWhichMargin,
	}[c.Doubt]}
}

func writeMoves(w io.Writer, walk format.Walk) (int64, error) {
	var b strings.Builder
	last := len(walk.Path) - 1
	steps := strconv.Itoa(last) + " steps"
	if last == 1 {
		steps = "1 step"
	}
	fmt.Fprintf(&b, "%s from %v to %v\n", steps, walk.Path[0], walk.Path[last])
	for heading, steps := range words.Runs(walk.Unwrapped) {
		fmt.Fprintf(&b, "%s %d\n", heading, steps)
	}
	n, err := io.WriteString(w, b.String())
	return int64(n), err
}
