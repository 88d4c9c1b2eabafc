package maze

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
)

func TestEditsKeepToTheFormAndTheLegend(t *testing.T) {
	for _, c := range []struct {
		content string
		options kind.Values
		tool    string
		at      grid.Point
		want    string // the text, and then any --from; or the refusal
	}{
		{"-1,12\n-1,-1\n", kind.Values{"wall-values": {"12"}}, "wall", grid.Point{Row: 1}, "-1,12\n12,-1\n"},
		{"-1,12\n-1,-1\n", kind.Values{"wall-values": {"12"}}, "floor", grid.Point{Col: 1}, "-1,-1\n-1,-1\n"},
		{"[[25,3],[4,5]]", kind.Values{"weights": {"true"}}, "wall", grid.Point{}, "[[0,3],[4,5]]"},
		{",0,1\n0,0,0\n1,0,1\n", kind.Values{"wall": {"1"}}, "wall", grid.Point{}, ",0,1\n0,1,0\n1,0,1\n"},
		{`["S#", ".E", ".."]`, nil, "wall", grid.Point{Row: 2}, `["S#", ".E", "#."]`},
		{"{{true, false}}", kind.Values{"wall": {"1"}}, "floor", grid.Point{}, "{{false, false}}"},
		{"s..g\n", nil, "start", grid.Point{Col: 1}, ".s.g\n"},
		{"@..F\n", kind.Values{"start": {"@"}, "goal": {"F"}}, "goal", grid.Point{Col: 2}, "@.F.\n"},
		{"@...\n", kind.Values{"start": {"@"}, "goal": {"F"}}, "goal", grid.Point{Col: 2}, "@.F.\n"},
		{"%P  .%\n", kind.Values{"goal": {"."}}, "goal", grid.Point{Col: 2}, "%P.  %\n"},
		{"\x1b[32mS\x1b[0m..E\nseed 1\n", nil, "wall", grid.Point{Col: 1}, "S#.E\nseed 1\n"},
		{"┌─┬─┐\n│ ╵ │\n└───┘\n", nil, "start", grid.Point{Row: 1}, "┌─┬─┐\n│ ╵ │\n└───┘\n1,0"},
		{"+ ↓ +---+\n|       →\n+---+---+\n", nil, "top", grid.Point{}, "a mark stands where that wall would"},
		{"11\n11\n", kind.Values{"wall-values": {"12"}}, "wall", grid.Point{Row: 1}, "could not be read after that"},
	} {
		d := kind.Draft{Content: c.content, Options: kind.Values{}}
		maps.Copy(d.Options, c.options)
		err := adapter{}.Apply(&d, kind.Stroke{Tool: c.tool, Cells: []grid.Point{c.at}})
		if got := d.Content + strings.Join(d.Options["from"], ""); err == nil && got != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s on %q: got %q, %v; want %q", c.tool, c.content, got, err, c.want)
		}
	}
}

func TestCompactBoxDrawingOffersOnlyItsEnds(t *testing.T) {
	p, err := adapter{}.Palette(kind.Input{Reader: strings.NewReader("┌─┬─┐\n│ ╵ │\n└───┘\n")})
	if err != nil || len(p.Tools) != 2 || p.Tools[0].Name != "start" {
		t.Errorf("got %+v, %v", p.Tools, err)
	}
}

func TestAnEditChangesOnlyWhatWasTouched(t *testing.T) {
	const (
		tall   = "+----+----+/| S  | E  |/|    |    |/+----+----+"
		double = "╔═══╦═══╗/║ S   E ║/╚═══╩═══╝"
		mixed  = "╔═══╤═══╗/║ S │   ║/╟───┼   ╢/║     E ║/╚═══╧═══╝"
		doors  = "+---+---+/S       |/+   +   +/|       |/+---+ E +"
	)
	for _, c := range []struct{ content, options, strokes, want, wantOptions string }{
		{tall, "", "right 0 0", "+----+----+/| S    E  |/|         |/+----+----+", ""},
		{tall, "", "right 0 0, left 0 1", tall, ""},
		{tall, "", "bottom 0 0, top 0 1", "+----+    +/| S  | E  |/|    |    |/+    +----+", ""},
		{"+---+---+---+/|           |/| S       E |/+---+---+---+", "", "start 0 1", "+---+---+---+/|     S     |/|         E |/+---+---+---+", ""},
		{double, "", "right 0 0", "╔═══╦═══╗/║ S ║ E ║/╚═══╩═══╝", ""},
		{double, "", "top 0 0, top 0 0", double, ""},
		{mixed, "", "right 1 0, top 1 1", "╔═══╤═══╗/║ S │   ║/╟───┼───╢/║   │ E ║/╚═══╧═══╝", ""},

		{".../...", "from=0,0 to=1,2", "start 0 1", ".S./...", "to=1,2"},
		{".../...", "from=0,0 to=1,2", "start 0 0, goal 1 2", "S../..E", ""},
		{"S../..E", "from=0,1", "start 1 0", ".../S.E", ""},
		{"S../...", "to=1,1 to=1,2", "goal 0 2", "S../...", "to=0,2 to=1,2"},
		{doors, "", "start 0 1", "+---+---+/      S |/+   +   +/|       |/+---+ E +", ""},
		{doors, "", "goal 1 0", "+---+---+/S       |/+   +   +/| E     |/+---+   +", ""},
		{"S~.E", "cost=~=4", "start 0 1", ".~.E", "cost=~=4 from=0,1"},
		{"S~.E", "cost=~=4", "start 0 1, start 0 2", ".~SE", "cost=~=4"},
		{"S>.E/...E", "", "goal 0 1", "S>../...E", "to=0,1 to=1,3"},
		{"# ###/# > #/### #", "", "start 1 2", "# ###/# > #/### #", "from=1,2"},
		{" _____/|S| |E|/|_____|", "", "goal 0 1", " _____/|S|E| |/|_____|", ""},
		{" ___/|S E|/|___|", "", "goal 1 0", "2x2/ ___/|S  |/|___|", "to=1,0"},
		{" _______/|S  |E  |/|_______|", "", "goal 1 1, goal 1 0", " _______/|S  |   |/|_E_____|", ""},
	} {
		d := kind.Draft{Content: strings.ReplaceAll(c.content, "/", "\n"), Options: valuesOf(c.options)}
		for stroke := range strings.SplitSeq(c.strokes, ", ") {
			s := kind.Stroke{Cells: make([]grid.Point, 1)}
			_, err := fmt.Sscan(stroke, &s.Tool, &s.Cells[0].Row, &s.Cells[0].Col)
			if err == nil {
				d, err = kind.Edit(adapter{}, d, s)
			}
			if err != nil {
				t.Fatalf("%s on %s: %v", stroke, c.content, err)
			}
		}
		if got := strings.ReplaceAll(d.Content, "\n", "/"); got != c.want || !maps.EqualFunc(d.Options, valuesOf(c.wantOptions), slices.Equal) {
			t.Errorf("%s on %s: got %s with %v, want %s with %s", c.strokes, c.content, got, d.Options, c.want, c.wantOptions)
		}
	}
}

func valuesOf(options string) kind.Values {
	values := kind.Values{}
	for option := range strings.FieldsSeq(options) {
		name, value, _ := strings.Cut(option, "=")
		values[name] = append(values[name], value)
	}
	return values
}
