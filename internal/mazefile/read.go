// Package mazefile reads an everyday maze from a file of any format, and solves it.
// Package maze offers it to other programs, and the command uses it directly.
package mazefile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/format/block"
	"github.com/clew/clew/internal/format/matrix"
	"github.com/clew/clew/internal/format/movingai"
	"github.com/clew/clew/internal/format/sniff"
	"github.com/clew/clew/internal/format/thin"
	"github.com/clew/clew/internal/imagefile"
	"github.com/clew/clew/internal/scan"
	"github.com/clew/clew/text"
)

// Options are all that a user may say about how a file is read.
type Options struct {
	Legend format.Legend
	Given  format.Given
	Image  scan.Options
}

// A form is one row of the table of text formats.
type form struct {
	read   func(*format.Rows, format.Dialect, format.Legend) (*format.Document, error)
	limits format.Limits
	// checkTop, if set, may refuse the first rows before the rest are read.
	checkTop func([]text.Line) error
}

func formOf(f format.Form) form {
	return [...]form{
		format.Characters:  {read: block.Read, limits: format.Limits{CellWidth: 2, CellHeight: 1}},
		format.Lines:       {read: thin.Read, limits: format.Limits{CellWidth: 4, CellHeight: 2}},
		format.Underscores: {read: thin.ReadUnderscores, limits: format.Limits{CellWidth: 3, CellHeight: 1}},
		format.Table:       {read: matrix.ReadTable, limits: format.Limits{CellWidth: 3, CellHeight: 1, BlankLines: true}},
		format.Array:       {read: matrix.ReadArray, limits: format.Limits{CellWidth: 4, CellHeight: 1, BlankLines: true, LongLines: true}},
		format.Map:         {read: movingai.Read, limits: format.Limits{CellWidth: 1, CellHeight: 1}, checkTop: movingai.CheckTop},
	}[f]
}

const (
	// HeadSize is how much of a file may hold its signature or header.
	HeadSize = 4 << 10
	// smallFile is the size up to which a file that is refused is tried in other dialects.
	smallFile = 256 << 10
	// maxArrayLine holds the largest grid with a comma and a space after each cell.
	maxArrayLine = 3*grid.MaxCells + text.MaxLine
)

// Read reads one maze. A fault in the file is a [*text.Error].
func Read(ctx context.Context, r io.Reader, o Options) (*Maze, error) {
	if err := cmp.Or(o.Legend.Validate(), o.Given.Validate()); err != nil {
		return nil, err
	}
	start, err := io.ReadAll(io.LimitReader(r, smallFile))
	if err != nil {
		return nil, err
	}
	head, isSmall, whole := start[:min(len(start), HeadSize)], len(start) < smallFile, io.Reader(bytes.NewReader(start))
	if !isSmall { // a terminal that has ended must not be asked again
		whole = io.MultiReader(whole, r)
	}
	if o.Given.Allows(format.Picture) && (o.Given.Style != nil || imagefile.FormatName(head) != "") {
		return readImage(ctx, whole, o)
	}
	lines := text.NewReader(whole)
	if bytes.ContainsAny(head, "[{(") {
		lines.MaxLine = maxArrayLine // the limits of the other forms hold them to the usual length
	}
	guess := sniff.New(o.Legend, o.Given)
	m, err := readText(lines, guess, o)
	if fault, ok := errors.AsType[*text.Error](err); ok && isSmall {
		fault.Cause = errors.Join(fault.Cause, otherReading(start, o, guess.Dialect, fault))
	}
	return m, err
}

func readText(source *text.Reader, guess *sniff.Sniffer, o Options) (*Maze, error) {
	lines := &format.LineReader{Lines: source}
	ahead, err := guess.LookAhead(lines)
	if err != nil {
		return nil, err
	}
	ahead = guess.Top(ahead)
	if format.OpensScenario(ahead[0].Text) {
		return nil, text.Errorf(ahead[0].Number, 1, "this is a Moving AI scenario, which holds queries and no maze")
	}
	f := formOf(guess.Form)
	if f.checkTop != nil {
		if err := f.checkTop(ahead); err != nil {
			return nil, err
		}
	}
	rows, err := lines.Collect(ahead, f.limits)
	if err != nil {
		return nil, err
	}
	read := func(d format.Dialect) (*format.Document, error) { return f.read(rows, d, o.Legend) }
	if err := guess.Body(rows, read); err != nil {
		return nil, err
	}
	doc, err := read(guess.Dialect)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(guess.CheckSize(doc.Grid.Width(), doc.Grid.Height()), guess.Marks(doc)); err != nil {
		return nil, err
	}
	m := &Maze{Document: *doc, Dialect: guess.Dialect}
	m.Text.Head, m.Warnings = guess.Head, slices.Concat(guess.Warnings, doc.Warnings)
	m.findGaps(o.Legend)
	if lines.ColouredBlank > 0 {
		m.warn(lines.ColouredBlank, "colours are dropped, so a coloured blank is read as any other, and not as wall")
	}
	m.warnOfUnusedOptions(o)
	return m, nil
}

// Detect returns the style that the head of a file names beyond doubt, and
// whether the file is a Moving AI scenario. Most mazes have no such sign.
func Detect(head []byte) (style format.Style, scenario, ok bool) {
	if imagefile.FormatName(head) != "" {
		return format.Picture, false, true
	}
	guess := sniff.New(format.Legend{}, format.Given{})
	ahead, _ := guess.LookAhead(&format.LineReader{Lines: text.NewReader(bytes.NewReader(head))}) // it may end within a character
	if len(ahead) == 0 {
		return 0, false, false
	}
	first := guess.Top(ahead)[0].Text
	if format.OpensScenario(first) {
		return format.MovingAI, true, true
	}
	return guess.Style, false, sniff.OpensMaze(first)
}
