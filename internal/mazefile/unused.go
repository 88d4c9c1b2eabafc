package mazefile

import (
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/scan"
	"github.com/clew/clew/text"
)

func (m *Maze) warn(line int, message string) {
	m.Warnings = append(m.Warnings, text.Warningf(line, min(line, 1), "%s", message))
}

// warnOfUnusedOptions sees to it that no option is passed over in silence.
func (m *Maze) warnOfUnusedOptions(o Options) {
	given, d, isText := o.Given, m.Dialect, m.Scan == nil
	isSet := func(b *bool) bool { return b != nil && *b }
	for _, option := range []struct {
		unused  bool
		message string
	}{
		{!isText && (o.Legend.Characters() != "" || o.Legend.HasNumbers()), "a picture has no characters, so the walls, floor, marks, costs and numbers that are named are ignored"},
		{!isText && given.Skip != nil, "a picture has no lines, so none are skipped"},
		{isText && o.Image != scan.Options{}, "this maze is no picture, so the threshold, inversion and margin are ignored"},
		{isText && o.Legend.HasNumbers() && !m.hasNumbers(), "this maze has no numbers for cells, so weights and wall values are ignored"},
		{given.CellWidth != 0 && given.CellWidth != d.CellWidth, "the cell width is ignored: this maze shows for itself where each cell ends"},
		{given.CellHeight != 0 && given.CellHeight != d.CellHeight, "the cell height is ignored: only rooms between lines of walls have one"},
		{isSet(given.Header) && !d.Header || isSet(given.Index) && !d.Index, "only a table such as CSV, with several rows, has a header or an index to skip"},
	} {
		if option.unused {
			m.warn(0, option.message)
		}
	}
}

// hasNumbers reports whether any cell is written as a number.
func (m *Maze) hasNumbers() bool {
	for y := m.Text.Layout.Span(grid.Point{}).Row; y < m.Text.Height; y++ {
		if row := m.Text.Row(y); strings.ContainsAny(row, format.Digits) || strings.Contains(strings.ToLower(row), "false") {
			return true
		}
	}
	return false
}
