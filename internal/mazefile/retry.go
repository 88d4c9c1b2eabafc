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

// otherReading returns the cause that offers another way to read a file which was
// refused in the dialect d, or nil. It offers only what it has tried.
func otherReading(file []byte, o Options, d format.Dialect, fault *text.Error) error {
	if errors.Is(fault.Cause, format.ErrWhichWall) {
		return nil
	}
	// A fault with a cause is about the meaning of a character, and any other is about the layout.
	isLayout := fault.Cause == nil
	// helps reports whether a change gives a maze of several rows, or one whose wall has yet to be named.
	helps := func(change func(*Options)) bool {
		trial := o
		change(&trial)
		m, err := readText(text.NewReader(bytes.NewReader(file)), sniff.New(trial.Legend, trial.Given), trial)
		if err != nil {
			return errors.Unwrap(err) == format.ErrWhichWall //nolint:errorlint // what wraps it is a fault of another kind
		}
		return m.Grid.Height() > 1
	}
	skip, walls := linesAbove(file, fault.Line), wallCharacters(file)
	// An index makes every row faulty, and one bad value does not.
	mayHaveIndex := fault.Line == d.Skip+1 && !helps(func(o *Options) { o.Given.Skip = new(d.Skip + 1) })
	switch {
	case skip > 0 && helps(func(o *Options) { o.Given.Skip = &skip }):
		return format.Guess{Which: format.ErrWhichSkip, Other: strconv.Itoa(skip)}
	case (d.Index || mayHaveIndex) && helps(func(o *Options) { o.Given.Index = new(!d.Index) }):
		return format.Guess{Which: format.ErrWhichIndex, Other: strconv.FormatBool(!d.Index)}
	case d.Header && helps(func(o *Options) { o.Given.Header = new(false) }):
		return format.Guess{Which: format.ErrWhichHeader, Other: "false"}
	case isLayout && !o.Legend.HasNumbers() && helps(func(o *Options) { o.Given.Style = new(format.Block) }):
		return format.Guess{Which: format.ErrWhichStyle, Other: format.Block.String()}
	case isLayout && helps(func(o *Options) { o.Given.CellWidth = 1 }):
		return format.Guess{Which: format.ErrWhichCellWidth, Other: "1"}
	case d.Style == format.Thin && helps(func(o *Options) { o.Legend.Wall += walls }):
		return format.MaybeWalls(walls)
	}
	return nil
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
