package mazefile

import (
	"bytes"
	"errors"
	"slices"
	"strconv"

	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/format/sniff"
	"github.com/clew/clew/internal/format/thin"
	"github.com/clew/clew/text"
)

// A retry is one change to the options, and the cause that would offer it to the user.
type retry struct {
	worthTrying bool
	change      func(*Options)
	cause       error
}

// otherReading returns the cause that offers another way to read a file which
// was refused in the dialect d, or nil. It offers only what it has tried.
func otherReading(file []byte, o Options, d format.Dialect, fault *text.Error) error {
	if errors.Is(fault.Cause, format.ErrWhichWall) {
		return nil
	}
	skip, walls := linesAbove(file, fault.Line), wallCharacters(file)
	other := func(which error, value string) error { return format.Guess{Which: which, Other: value} }
	// A cause says that a character lacks a meaning, which no other style or cell width would give it.
	isShape := fault.Cause == nil
	// One bad value is no sign of an index.
	withoutFirstRow := o
	withoutFirstRow.Given.Skip = new(d.Skip + 1)
	inFirstRowOnly := isReadable(file, withoutFirstRow, 1)
	for _, r := range []retry{
		{skip > 0, func(o *Options) { o.Given.Skip = &skip }, other(format.ErrWhichSkip, strconv.Itoa(skip))},
		{d.Index || fault.Line == d.Skip+1 && !inFirstRowOnly, func(o *Options) { o.Given.Index = new(!d.Index) }, other(format.ErrWhichIndex, strconv.FormatBool(!d.Index))},
		{d.Header, func(o *Options) { o.Given.Header = new(false) }, other(format.ErrWhichHeader, "false")},
		{isShape && !o.Legend.HasNumbers(), func(o *Options) { o.Given.Style = new(format.Block) }, other(format.ErrWhichStyle, format.Block.String())},
		{isShape, func(o *Options) { o.Given.CellWidth = 1 }, other(format.ErrWhichCellWidth, "1")},
		{d.Style == format.Thin, func(o *Options) { o.Legend.Wall += walls }, format.MaybeWalls(walls)},
	} {
		trial := o
		r.change(&trial)
		if r.worthTrying && isReadable(file, trial, 2) {
			return r.cause
		}
	}
	return nil
}

// isReadable reports whether a file is a maze of at least so many rows, or will be once its wall is named.
func isReadable(file []byte, o Options, rows int) bool {
	m, err := readText(text.NewReader(bytes.NewReader(file)), sniff.New(o.Legend, o.Given), o)
	if err != nil {
		return errors.Unwrap(err) == format.ErrWhichWall //nolint:errorlint // what wraps it is a fault of another kind
	}
	return m.Grid.Height() >= rows
}

// linesAbove counts the lines above the first two of one width, where a maze may begin.
// It returns 0 unless a fault on the given line is among them or the first of the two.
func linesAbove(file []byte, faultLine int) int {
	lines := text.NewReader(bytes.NewReader(file))
	above, err := lines.ReadNonBlank()
	for err == nil {
		var line text.Line
		line, err = lines.ReadNonBlank()
		if err == nil && len([]rune(line.Text)) == len([]rune(above.Text)) {
			break
		}
		above = line
	}
	if faultLine > above.Number {
		return 0
	}
	return above.Number - 1
}

// wallCharacters returns each character of a file that draws thin walls.
func wallCharacters(file []byte) string {
	var walls []rune
	lines := text.NewReader(bytes.NewReader(file))
	for line, err := lines.Read(); err == nil; line, err = lines.Read() {
		for _, c := range line.Text {
			if thin.IsLine(c) && !slices.Contains(walls, c) {
				walls = append(walls, c)
			}
		}
	}
	return string(walls)
}
