package scan_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/scan"
	"github.com/clew/clew/search"
)

func at(row, col int) grid.Point { return grid.Point{Row: row, Col: col} }

// blocks draws each character as a square: # black, . white, + pale, and green, red and blue by their initials.
func blocks(rows string, scale int) *image.RGBA {
	colours := map[rune]color.RGBA{
		'#': {A: 255}, '.': {255, 255, 255, 255}, '+': {215, 215, 215, 255}, 'g': {G: 200, A: 255}, 'r': {R: 255, A: 255}, 'b': {B: 255, A: 255},
	}
	lines := strings.Fields(rows)
	img := image.NewRGBA(image.Rect(0, 0, len(lines[0])*scale, len(lines)*scale))
	for y, line := range lines {
		for x, c := range line {
			paint(img, image.Rect(x*scale, y*scale, (x+1)*scale, (y+1)*scale), colours[c])
		}
	}
	return img
}

func paint(img *image.RGBA, r image.Rectangle, c color.Color) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}

func read(t testing.TB, file []byte, o scan.Options) *scan.Reading {
	t.Helper()
	p, err := scan.ReadContext(t.Context(), bytes.NewReader(file), o)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// solve returns the route between the image's own ends, which is empty if there is none, and the doubts about it.
func solve(t *testing.T, img image.Image) (p *scan.Reading, path []grid.Point, doubts string) {
	t.Helper()
	p = read(t, encode(t, img, 0), scan.Options{})
	starts, goals := p.Ends(nil, nil)
	if starts == nil {
		openings, _ := p.Openings()
		return p, nil, openings
	}
	route, _ := search.New(p.Grid).Route(starts[0], goals...)
	for _, w := range p.Doubts(nil, nil, route.Path) {
		doubts += w.Message
	}
	return p, route.Path, doubts
}

func TestWhichEndsAreTaken(t *testing.T) {
	const scale = 9
	for name, c := range map[string]struct {
		rows, says  string
		start, goal grid.Point // in cells
	}{
		"green before red":       {rows: "####### #r....# #####.# #g....# #######", start: at(3, 1), goal: at(1, 1)},
		"any other before red":   {rows: "####### #r....# #####.# #b....# #######", start: at(3, 1), goal: at(1, 1)},
		"marks before gaps":      {rows: "###.### #r....# #####.# #g....# ###.###", start: at(3, 1), goal: at(1, 1)},
		"a gap and a red mark":   {rows: "####### #r....# #####.# ......# #######", start: at(3, 0), goal: at(1, 1)},
		"a gap and a green mark": {rows: "####### ......# #####.# #g....# #######", start: at(3, 1), goal: at(1, 0)},
		"marks beside gaps":      {rows: "..####### r.......# ..#####.# g.......# ..#######", start: at(3, 2), goal: at(1, 2)},
		"a third mark":           {rows: "####### #r..b.# #####.# #g....# #######", start: at(3, 1), goal: at(1, 1), says: "of 3 coloured marks"},
		"one mark and two gaps":  {rows: "####### ......# #####b# ......# #####.# #.....# #######", start: at(1, 0), goal: at(3, 0), says: "not the coloured mark"},
		"a long coloured wall":   {rows: "#.####### #.......# #rrrrrr.# #.......# #.#######", start: at(0, 1), goal: at(4, 1)},
		"marks on open ground":   {rows: "...#... .g.#.r. ...#... .......", start: at(1, 1), goal: at(1, 5)},
	} {
		_, path, doubts := solve(t, blocks(c.rows, scale))
		if path == nil {
			t.Errorf("%s: %s", name, doubts)
			continue
		}
		start, goal := path[0], path[len(path)-1]
		if at(start.Row/scale, start.Col/scale) != c.start || at(goal.Row/scale, goal.Col/scale) != c.goal || !strings.Contains(doubts, c.says) || c.says == "" && doubts != "" {
			t.Errorf("%s: from %v to %v, with %q", name, start, goal, doubts)
		}
	}
}

const hairpin = "#.###### #......# ######.# #......# #.######"

func TestAHoleIsMendedOrDoubted(t *testing.T) {
	const scale = 20
	img := blocks(hairpin, scale)
	paint(img, image.Rect(30, 40, 33, 60), color.White)
	if _, path, doubts := solve(t, img); len(path) > 6*scale || !strings.Contains(doubts, "squeezes through a hole") {
		t.Errorf("in two tones: %d steps, with %q", len(path), doubts)
	}
	for x := range 10 {
		img.Set(x, 0, color.Gray{uint8(x)})
	}
	if _, path, doubts := solve(t, img); len(path) < 12*scale || doubts != "" {
		t.Errorf("in more: %d steps, with %q", len(path), doubts)
	}
}

func TestARouteOverSomethingPaleIsDoubted(t *testing.T) {
	_, path, doubts := solve(t, blocks(strings.Replace(hairpin, "######.#", "######+#", 1), 10))
	if path == nil || !strings.Contains(doubts, "not the colour of the floor near row 2") {
		t.Errorf("%d steps, with %q", len(path), doubts)
	}
}

func TestACaptionMakesNoGaps(t *testing.T) {
	_, path, doubts := solve(t, blocks("########### #.........# #.#######.# #.#.....#.# #...#.#...# ########### ........... .#########.", 6))
	if path != nil && doubts == "" {
		t.Errorf("a route from %v, and no warning", path[0])
	}
}

func TestTheThreadKeepsToTheMiddle(t *testing.T) {
	const scale = 15
	p, path, _ := solve(t, blocks(zigzag, scale))
	middle := p.Middle(path)
	if middle[0] != path[0] || middle[len(middle)-1] != path[len(path)-1] {
		t.Fatalf("from %v to %v", middle[0], middle[len(middle)-1])
	}
	for i, cell := range middle {
		if i > 0 && !slices.ContainsFunc(sides[:], func(d room) bool { return cell.Image().Add(d) == middle[i-1].Image() }) {
			t.Fatalf("a jump to %v", cell)
		}
		for _, d := range sides {
			if beside := grid.PointOf(cell.Image().Add(d.Mul(scale/2 - 1))); p.IsInk(beside) {
				t.Fatalf("%v is near the wall at %v", cell, beside)
			}
		}
	}
}

func TestForkCountsWaysRoundAWall(t *testing.T) {
	for rows, several := range map[string]bool{
		hairpin: false,
		"#.###### #......# #......# #......# ######.#":                          false, // a hall
		"#.###### #......# #.####.# #......# ######.#":                          true,
		"#.####### #.###...# #.....#.# #.###...# #.####### #.......# #######.#": false, // a loop in a dead end
	} {
		for _, scale := range []int{1, 2, 7} {
			p, path, _ := solve(t, blocks(rows, scale))
			if _, got := p.Fork(path[0], path[len(path)-1:]); got != several {
				t.Errorf("%s at %d: several is %v", rows, scale, got)
			}
		}
	}
	p, path, _ := solve(t, blocks(zigzag, 7))
	if _, several := p.Fork(path[0], []grid.Point{path[len(path)-1], at(10, 10)}); !several {
		t.Error("two goals make one path")
	}
}

// TestTheShortCutForRectanglesChangesNothing takes the long way by naming what it would guess.
func TestTheShortCutForRectanglesChangesNothing(t *testing.T) {
	for seed := range uint64(6) {
		drawn := newPrint(wear{shape: func(p *printout) { p.size = image.Pt(55, 60) }, apply: func(p *printout) {
			p.pitch, p.stroke, p.border = 4+2*float64(seed), 2, 1
			p.notch = p.size
		}}, seed)
		file := encode(t, drawn.render(), 0)
		quick, slow := read(t, file, scan.Options{}), read(t, file, scan.Options{Invert: new(false)})
		if len(quick.Found()) != 2 || !slices.Equal(quick.Found(), slow.Found()) || quick.Grid.String() != slow.Grid.String() {
			t.Errorf("seed %d: ends %v and %v", seed, quick.Found(), slow.Found())
		}
	}
}

// TestAnyPictureCanBeRead draws scraps of every size, and asks all that the command would.
func TestAnyImageCanBeRead(t *testing.T) {
	colours := []color.RGBA{{A: 255}, {255, 255, 255, 255}, {200, 200, 200, 255}, {R: 255, A: 255}, {G: 200, A: 255}}
	for seed := range uint64(400) {
		rng := rand.New(rand.NewPCG(seed, 7))
		size := func() int { return 1 + rng.IntN(1+rng.IntN(90)) }
		img, used := image.NewRGBA(image.Rect(0, 0, size(), size())), 2+rng.IntN(4)
		anywhere := func() image.Point { return image.Pt(rng.IntN(img.Rect.Dx()), rng.IntN(img.Rect.Dy())) }
		for range rng.IntN(40) {
			corner := anywhere()
			paint(img, image.Rectangle{corner, corner.Add(image.Pt(size(), size()/8+1))}, colours[rng.IntN(used)])
			paint(img, image.Rectangle{corner, corner.Add(image.Pt(size()/8+1, size()))}, colours[rng.IntN(used)])
		}
		says := []*bool{nil, nil, new(true), new(false)}
		o := scan.Options{Threshold: rng.IntN(4) / 3 * 128, Invert: says[rng.IntN(4)], OpenMargin: says[rng.IntN(4)]}
		p := read(t, encode(t, img, rng.IntN(2)*50), o)
		var given [2][]grid.Point
		for i := range rng.IntN(3) {
			given[i] = []grid.Point{grid.PointOf(anywhere())}
		}
		starts, goals := p.Ends(given[0], given[1])
		if len(p.Account()) == 0 || starts == nil || goals == nil {
			continue
		}
		route, err := search.New(p.Grid).Route(starts[0], goals...)
		if _, isWall := errors.AsType[*search.EndError](err); isWall && given[0] == nil && o.OpenMargin == nil {
			t.Errorf("seed %d: its own ends, %v and %v, are not on the floor", seed, starts, goals)
		}
		if p.Doubts(given[0], given[1], route.Path); err != nil {
			continue
		}
		p.Fork(starts[0], goals)
		if i := slices.IndexFunc(p.Middle(route.Path), func(at grid.Point) bool { return p.Grid.At(at) == grid.Wall }); i >= 0 {
			t.Errorf("seed %d: the thread enters a wall at step %d", seed, i)
		}
	}
}
