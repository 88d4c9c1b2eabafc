package maze

import (
	"cmp"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/text"
)

// A Query is one line of a Moving AI scenario.
type Query struct {
	Line          int    // in the file, from 1
	Map           string // as written, perhaps with folders
	Width, Height int    // of the map
	Start, Goal   grid.Point
	// Length is the file's own cost of the cheapest route with diagonal steps.
	// It is often rounded.
	Length float64
}

// A ScenarioReader streams the queries of a Moving AI scenario (a .scen file).
type ScenarioReader struct {
	lines    *text.Reader
	begun    bool
	warnings []text.Warning
}

// NewScenarioReader returns a reader of the scenario in r.
func NewScenarioReader(r io.Reader) *ScenarioReader {
	return &ScenarioReader{lines: text.NewReader(r)}
}

// Warnings returns what was odd about the input so far.
func (r *ScenarioReader) Warnings() []text.Warning { return r.warnings }

// Read returns the next query. The error is [io.EOF] after the last one, and a
// [*text.Error] for a fault in the input.
func (r *ScenarioReader) Read() (Query, error) {
	if !r.begun {
		if err := r.readHeader(); err != nil {
			return Query{}, err
		}
		r.begun = true
	}
	line, err := r.lines.ReadNonBlank()
	if err != nil {
		return Query{}, err
	}
	return parseQuery(line)
}

// readHeader skips the titles above the version, as many as a maze may have. A query is no title.
func (r *ScenarioReader) readHeader() error {
	var titles []text.Warning
	first := 0
	for len(titles) <= format.MaxTitleLines {
		line, err := r.lines.ReadNonBlank()
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if format.OpensScenario(line.Text) {
			r.warnings = titles
			return nil
		}
		first = cmp.Or(first, line.Number)
		if _, fault := parseQuery(line); err != nil || fault == nil {
			break
		}
		titles = append(titles, line.TitleWarning())
	}
	return text.Errorf(max(first, 1), 1, `expected a scenario to begin with "version 1"`)
}

// parseQuery takes the fields from the right, since the map's name may hold spaces.
func parseQuery(line text.Line) (Query, error) {
	const form = "bucket, map, width, height, start x, start y, goal x, goal y and length"
	q, rest := Query{Line: line.Number}, line.Text
	var fields [7]string
	var starts [7]int
	for i := len(fields) - 1; i >= 0; i-- {
		rest = strings.TrimRight(rest, format.Blanks)
		starts[i] = strings.LastIndexAny(rest, format.Blanks) + 1
		rest, fields[i] = rest[:starts[i]], rest[starts[i]:]
	}
	rest = format.TrimBlanks(rest)
	bucketEnd := strings.IndexAny(rest, format.Blanks)
	if bucketEnd < 0 || strings.Trim(rest[:bucketEnd], "0123456789") != "" {
		return Query{}, text.Errorf(line.Number, 1, "expected nine fields: %s", form)
	}
	q.Map = strings.TrimLeft(rest[bucketEnd:], format.Blanks)
	if strings.Contains(q.Map, "\t") {
		return Query{}, text.Errorf(line.Number, 1, "too many fields; expected nine: %s", form)
	}
	bad := func(i int, expected string) (Query, error) {
		return Query{}, text.Errorf(line.Number, utf8.RuneCountInString(line.Text[:starts[i]])+1, "found %q; expected %s", format.Excerpt(fields[i]), expected)
	}
	var err error
	for i, n := range [...]*int{&q.Width, &q.Height, &q.Start.Col, &q.Start.Row, &q.Goal.Col, &q.Goal.Row} {
		*n, err = strconv.Atoi(fields[i])
		if err != nil {
			return bad(i, "a whole number")
		}
	}
	q.Length, err = strconv.ParseFloat(fields[6], 64)
	if err != nil || math.IsNaN(q.Length) || math.IsInf(q.Length, 0) {
		return bad(6, "a length")
	}
	return q, nil
}
