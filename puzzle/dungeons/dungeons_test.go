package dungeons_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle/dungeons"
	"github.com/clew/clew/text"
)

// The example of the statement.
const example = "4 4\n1 1\n3\n.>>v\n.^#v\n..#v\n...T\n....\n.v#.\n.v#.\n.>>T\n....\nv<#.\nv.#.\n..>T\n"

func Example() {
	p, err := dungeons.Parse(strings.NewReader("3 2\n0 0\n2\n><.\n..T\n>>v\n..T\n"))
	if err != nil {
		log.Fatal(err)
	}
	answer := p.Solve()
	for i, walk := range answer.Walks {
		fmt.Printf("map %d: %s at %v\n", i, walk.Outcome, walk.End())
	}
	fmt.Print(answer)
	// Output:
	// map 0: loop at row 0, column 0
	// map 1: treasure at row 1, column 2
	// 1
}

func ExampleNew() {
	p, err := dungeons.New(grid.Point{Row: 0, Col: 1}, []string{"T>", "##"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(p.Solve())
	// Output: TRAP
}

// parse reads a puzzle whose lines are joined by slashes.
func parse(lines string) (*dungeons.Puzzle, error) {
	return dungeons.Parse(strings.NewReader(strings.ReplaceAll(lines, "/", "\n")))
}

func summary(a *dungeons.Answer) string {
	s := strings.TrimSpace(a.String())
	for _, w := range a.Walks {
		s += fmt.Sprintf(" %s:%d@%d,%d", w.Outcome, len(w.Path), w.End().Row, w.End().Col)
	}
	return s
}

func TestRulings(t *testing.T) {
	for _, c := range []struct{ name, puzzle, want string }{
		{"the statement's example", example, "1 treasure:7@3,3 treasure:5@3,3 empty:4@3,0"},
		{"a loop through the start", "3 1/0 0/1/><T", "TRAP loop:3@0,0"},
		{"a loop that misses the start", "4 1/0 0/1/>><T", "TRAP loop:4@0,1"},
		{"nothing wraps", "2 2/0 1/4/T>/../.>/T./.^/.T/T./..", "TRAP edge:1@0,1 edge:1@0,1 edge:1@0,1 empty:1@0,1"},
		{"a wall", "3 1/0 0/1/>#T", "TRAP wall:2@0,1"},
		{"a start on a wall", "2 1/0 0/1/#T", "TRAP wall:1@0,0"},
		{"a start on the treasure", "2 1/0 0/2/>T/T.", "1 treasure:2@0,1 treasure:1@0,0"},
		{"a tie", "2 1/0 0/3/../>T/>T", "1 empty:1@0,0 treasure:2@0,1 treasure:2@0,1"},
		{"width first, row first", "3 2/1 0/1/.../>>T", "0 treasure:3@1,2"},
		{"no maps", "3 3/0 0/0", "TRAP"},
	} {
		p, err := parse(c.puzzle)
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := summary(p.Solve()); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

// bruteWalk keeps every cell in a list, and searches it at each step.
func bruteWalk(rows []string, at grid.Point) (outcome dungeons.Outcome, path []grid.Point) {
	for at.Row >= 0 && at.Row < len(rows) && at.Col >= 0 && at.Col < len(rows[0]) {
		again := slices.Contains(path, at)
		path = append(path, at)
		c := rows[at.Row][at.Col]
		if outcome, ends := map[byte]dungeons.Outcome{'T': "treasure", '#': "wall", '.': "empty"}[c]; ends {
			return outcome, path
		} else if again {
			return "loop", path
		}
		at.Row += map[byte]int{'^': -1, 'v': 1}[c]
		at.Col += map[byte]int{'<': -1, '>': 1}[c]
	}
	return "edge", path
}

func TestRandomMaps(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	outcomes := map[dungeons.Outcome]bool{}
	for range 3000 {
		width, height := 1+rng.IntN(6), 1+rng.IntN(6)
		start := grid.Point{Row: rng.IntN(height), Col: rng.IntN(width)}
		maps := make([][]string, 1+rng.IntN(4))
		for i := range maps {
			for range height {
				row := make([]byte, width)
				for c := range row {
					row[c] = "^^^vvv<<<>>>.#TT"[rng.IntN(16)]
				}
				maps[i] = append(maps[i], string(row))
			}
		}
		p, err := dungeons.New(start, maps...)
		if err != nil {
			t.Fatal(err)
		}
		a, want, least := p.Solve(), "TRAP\n", 0
		for i, rows := range maps {
			outcome, path := bruteWalk(rows, start)
			if w := a.Walks[i]; w.Outcome != outcome || !slices.Equal(w.Path, path) {
				t.Fatalf("%v map %d: got %v, want %s %v", p, i, w, outcome, path)
			}
			outcomes[outcome] = true
			if outcome == "treasure" && (least == 0 || len(path) < least) {
				want, least = fmt.Sprintln(i), len(path)
			}
		}
		if a.String() != want {
			t.Fatalf("%v gave %v, want %s", p, a, want)
		}
	}
	if len(outcomes) != 5 {
		t.Errorf("saw only %v", outcomes)
	}
}

func TestParseForms(t *testing.T) {
	const clean = "4 2\n1 0\n2\n...#\n>>vT\n....\n^<.T\n"
	for name, input := range map[string]string{
		"blank lines and margins": "/ 4 2 //1 0/2// ...#/\t>>vT //..../^<.T//",
		"case":                    "4 2/1 0/2/...#/>>Vt/..../^<.t",
		"ellipsis":                "4 2/1 0/2/…#/>>vT/.…/^<.T",
		"spaces":                  "4 2/1 0/2/. . . #/> > v T/. . . ./^ < . T",
		"spreadsheet":             "4,2,,/1,0,,/2,,,/.,.,.,#/>,>,v,T/,,,/.;.;.;./^\t<\t.\tT",
		"header separators":       "4x2/1;0/2/...#/>>vT/..../^<.T",
		"header on one line":      "4 X 2\t1, 0 2/...#/>>vT/..../^<.T",
	} {
		if p, err := parse(input); err != nil || p.String() != clean || len(p.Warnings()) > 0 {
			t.Errorf("%s: got %v, %v", name, p, err)
		}
	}
}

func TestParseWarnings(t *testing.T) {
	for input, want := range map[string]string{
		"Test 2/2 1/0 0/1/>T": `[1:1: skipped the title line "Test 2"]`,
		"2 1/0 0/1/>T//T<":    `[6:1: ignored the text after the last map, from "T<" on; the header gives the number of maps as 1]`,
	} {
		if p, err := parse(input); err != nil {
			t.Errorf("%q: %v", input, err)
		} else if got := fmt.Sprint(p.Warnings()); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for input, want := range map[string]string{
		" ":                               "1:1: the input is empty",
		"2 1/0 0":                         "3:1: the input ends in the header; expected the number of maps",
		"2 1/0 0/>T":                      `3:1: found ">T"; expected the number of maps`,
		"2 l/0 0/1/>T":                    `1:3: found "l"; expected the height`,
		"2 1/0 0.5/1/>T":                  `2:3: found "0.5"; expected the start column`,
		"Test two of 3/2 1/0 o/1/>T":      `3:3: found "o"; expected the start column`,
		"Test 2/2 1/5 0/1/>T":             "3:1: the start is outside the map",
		">T/2 1/0 0/1/>T":                 `1:1: found ">T"; expected the width`,
		"2 1/0 0/1 1/>T":                  "3:3: text after the number of maps",
		"2 1/1 0/1/>T":                    "2:1: the start is outside the map; expected a row from 0 to 0",
		"2 1/0 -1/1/>T":                   "2:3: the start is outside the map; expected a column from 0 to 1",
		"0 1/0 0/1":                       "1:1: a grid of 0 x 1 has no cells",
		"2 1/0 0/-1":                      "3:1: the number of maps is negative",
		"999999999 999999999/0 0/1":       "1:1: a grid of 999999999 x 999999999 is past the limit of 268435456 cells",
		"99999999999999999999999 1/0 0/1": "1:1: the width is far too large",
		"2 2/0 0/2/>T/../>T":              "7:1: the input ends in map 1, after 1 of its 2 rows",
		"2 1/0 0/999999999999/>T":         "5:1: the input ends in map 1",
		"3 1/0 0/1/>x…":                   "4:2: unknown tile 'x'",
		"3 1/0 0/1/>–T":                   "4:2: unknown tile '–'",
		"3 2/0 0/1/>T/../..":              "4:3: this row is 2 wide; expected 3, as the header says (the width comes first",
		"4 1/0 0/1/…>T":                   "4:3: this row is 5 wide; expected 4",
	} {
		_, err := parse(input)
		if e, ok := errors.AsType[*text.Error](err); !ok || !strings.HasPrefix(e.Error(), want) {
			t.Errorf("%q: got %v, want %s", input, err, want)
		}
	}
}

func TestHeaderReservesNothing(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := parse("16384 16384/0 0/999999999")
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; err == nil || spent > 1<<20 {
		t.Errorf("spent %d bytes to give %v", spent, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(example)
	f.Add("Title\n3x1,0,0,1\n…\n")
	f.Fuzz(func(t *testing.T, input string) {
		p, err := dungeons.Parse(strings.NewReader(input))
		if err != nil {
			if e, ok := errors.AsType[*text.Error](err); !ok || e.Line < 1 || e.Column < 1 {
				t.Fatalf("error without a place: %v", err)
			}
			return
		}
		again, err := dungeons.Parse(strings.NewReader(p.String()))
		if err != nil || summary(again.Solve()) != summary(p.Solve()) {
			t.Fatalf("%v read back as %v, %v", p, again, err)
		}
	})
}

// Time and memory per byte should be the same at both sizes.
func BenchmarkGrowth(b *testing.B) {
	for _, height := range []int{200, 2000} {
		snake := strings.Repeat(strings.Repeat(">", 999)+"v\nv"+strings.Repeat("<", 999)+"\n", height/2)
		input := fmt.Sprintf("1000 %d\n0 0\n1\n%s", height, snake)
		b.Run(fmt.Sprint(1000*height, "cells"), func(b *testing.B) {
			b.SetBytes(int64(len(input)))
			b.ReportAllocs()
			for b.Loop() {
				p, err := dungeons.Parse(strings.NewReader(input))
				if err != nil {
					b.Fatal(err)
				}
				fmt.Fprint(io.Discard, p.Solve())
			}
		})
	}
}
