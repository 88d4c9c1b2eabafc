package rooms_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/puzzle/rooms"
	"github.com/clew/clew/text"
)

func Example() {
	p, err := rooms.Parse(strings.NewReader(`1
XXXXXXXXXXXXX
X   X   X   X
X *     X   X
X   X   X   X
XXXXXXXXXXXXX
_____
`))
	if err != nil {
		log.Fatal(err)
	}
	answer := p.Solve()
	fmt.Println(answer.Paintings[0].Painted.Len(), "cells")
	fmt.Print(answer)
	// Output:
	// 19 cells
	// XXXXXXXXXXXXX
	// X░░░X░░░X   X
	// X░░░░░░░X   X
	// X░░░X░░░X   X
	// XXXXXXXXXXXXX
	// _____
}

func ExampleNew() {
	p, err := rooms.New([]string{"OOOO", "O* O", "OOOO"})
	if err != nil {
		log.Fatal(err)
	}
	if err := p.Solve().Write(os.Stdout, rooms.UVaPaint); err != nil {
		log.Fatal(err)
	}
	// Output:
	// OOOO
	// O##O
	// OOOO
	// _____
}

// solve paints with o. Its input and answer have a slash for each line end.
func solve(input string) (answer, warnings string, err error) {
	p, err := rooms.Parse(strings.NewReader(strings.ReplaceAll(input, "/", "\n")))
	if err != nil {
		return "", "", err
	}
	a, all := p.Solve(), p.Warnings()
	for _, painting := range a.Paintings {
		all = append(all, painting.Warnings()...)
	}
	var b strings.Builder
	err = a.Write(&b, 'o')
	return strings.ReplaceAll(b.String(), "\n", "/"), strings.Trim(fmt.Sprint(all), "[]"), err
}

func TestRulings(t *testing.T) {
	const cell, painted = "XXX/X*X/XXX/", "XXX/XoX/XXX/"
	for _, c := range []struct{ name, input, want, warning string }{
		{"never diagonally", "1/XXXX/X*XX/XX X/XXXX/_/", "XXXX/XoXX/XX X/XXXX/_/", ""},
		{"any character is wall", "1/#7o░_/#* ░ /é🧱o_#/_/", "#7o░_/#oo░ /é🧱o_#/_/", ""},
		{"margins come out as they went in", "1/  XXX  /  X*X/  XXX / ___ /", "  XXX  /  XoX/  XXX / ___ /", ""},
		{"blank lines within and between", "2/" + cell + "/X/_// /" + cell + "__/", painted + "/X/_// /" + painted + "__/", ""},
		{"blank lines around the count and at the end", "/ /1/ //" + cell + "_// /\t/", painted + "_/", ""},
		{"no line grows", "1/XXXX/X* /X/X  X/XXXX/_/", "XXXX/Xoo/X/X  X/XXXX/_/", "3:2: paint reaches the outside of the maze here"},
		{"the outside is painted", "1/  XXX/   *X/  XXX/_/", "ooXXX/ooooX/ooXXX/_/", "2:1: paint reaches the outside of the maze here"},
		{"several stars", "1/XXXXX/X*X*X/XXXXX/_/", "XXXXX/XoXoX/XXXXX/_/", "3:4: this maze has 2 stars; paint spreads from all"},
		{"no star", "1/X X/_/", "X X/_/", "2:1: this maze has no star; it is copied unpainted"},
		{"an empty maze", "1/_/", "_/", "2:1: this maze has no star; it is copied unpainted"},
		{"too low a count", "1/" + cell + "_/" + cell + "_/", painted + "_/" + painted + "_/", "1:1: the count is 1, but the number of mazes is 2; all are painted"},
		{"too high a count", "3/" + cell + "_/", painted + "_/", "1:1: the count is 3, but the number of mazes is 1; all are painted"},
		{"no last separator", "1/" + cell + "/        /", painted, "5:1: the last maze has no line of underscores after it"},
		{"no count", "/" + cell + "_/", painted + "_/", "2:1: there is no count above the mazes; all are painted"},
		{"a wall of digits", "111/1*1/111/_/", "111/1o1/111/_/", "1:1: there is no count above the mazes; all are painted"},
		{"a count above a wall of digits", "1/111/1*1/111/_/", "111/1o1/111/_/", ""},
		{"a repeated digit of another width", "11/" + strings.Repeat(cell+"_/", 11), strings.Repeat(painted+"_/", 11), ""},
		{"a title", "Sample input//1/" + cell + "_/", painted + "_/", `1:1: skipped the title line "Sample input"`},
		{"no title without a count", "Hi!/X*X/XXX/_/", "Hi!/XoX/XXX/_/", "1:1: there is no count above the mazes; all are painted"},
		{"no title above a wall of digits", "X/777/7*7/777/_/", "X/777/7o7/777/_/", "1:1: there is no count above the mazes; all are painted"},
		{"no-break spaces", "1/XXXX/X*\u00a0X/XXXX/_/", "XXXX/XooX/XXXX/_/", ""},
		{"no mazes", "0/", "", ""},
	} {
		got, warning, err := solve(c.input)
		if got != c.want || warning != c.warning || err != nil {
			t.Errorf("%s: got %q, %q, %v; want %q, %q", c.name, got, warning, err, c.want, c.warning)
		}
	}
}

func TestErrors(t *testing.T) {
	wide := strings.Repeat("X", text.MaxLine)
	for input, want := range map[string]string{
		"/ /":                                    "1:1: the input is empty",
		"1/███/█\t*/_":                           "3:2: a tab inside a maze",
		"1/XXX/\t/X*X":                           "3:1: a tab inside a maze",
		"1/" + wide + strings.Repeat("/X", 1000): "258:1: a grid of 1048576 x 257 is past the limit",
	} {
		_, _, err := solve(input)
		if e, ok := errors.AsType[*text.Error](err); !ok || !strings.HasPrefix(e.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", input, err, want)
		}
	}
	for _, row := range []string{"___", "X\nX", "X\tX"} {
		if _, err := rooms.New([]string{"X*X", row}); err == nil || !strings.HasPrefix(err.Error(), "3:") {
			t.Errorf("New with %q gave %v", row, err)
		}
	}
}

// brutePaint sweeps the maze until no more paint spreads.
func brutePaint(rows []string, paint rune) (painted []string, count int, leaks []grid.Point) {
	const wet = -1
	cells := make([][]rune, len(rows))
	for r, row := range rows {
		cells[r] = []rune(row)
	}
	around := func(r, c int) (found []rune) {
		for _, p := range [][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
			if p[0] >= 0 && p[0] < len(cells) && p[1] >= 0 && p[1] < len(cells[p[0]]) {
				found = append(found, cells[p[0]][p[1]])
			}
		}
		return found
	}
	for before := -1; before != count; {
		before = count
		for r := range cells {
			for c, cell := range cells[r] {
				if cell == '*' || cell == ' ' && slices.Contains(around(r, c), wet) {
					cells[r][c] = wet
					count++
				}
			}
		}
	}
	for r := range cells {
		for c, cell := range cells[r] {
			if cell == wet {
				cells[r][c] = paint
				if len(around(r, c)) < 4 {
					leaks = append(leaks, grid.Point{Row: r, Col: c})
				}
			}
		}
		painted = append(painted, string(cells[r]))
	}
	return painted, count, leaks
}

func checkAgainstBruteForce(t *testing.T, p *rooms.Painting, paint rune) {
	t.Helper()
	want, count, leaks := brutePaint(p.Maze.Rows(), paint)
	leak, leaked := p.Leak()
	if !slices.Equal(p.Rows(paint), want) || p.Painted.Len() != count || leaked != (len(leaks) > 0) || leaked && leak != leaks[0] {
		t.Fatalf("%q gave %q, %d cells, leak %v; want %q, %d, %v", p.Maze.Rows(), p.Rows(paint), p.Painted.Len(), leak, want, count, leaks)
	}
}

func TestRandomMazes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var painter rooms.Painter
	for range 1500 {
		cells := []rune([]string{"X   ", "X!+)\x00    ", "█   ", "é🧱#     "}[rng.IntN(4)])
		width, ragged, walled := rng.IntN(140), rng.IntN(3), rng.IntN(2) == 0
		rows := make([]string, 1+rng.IntN(12))
		for r := range rows {
			row := make([]rune, width-ragged*rng.IntN(width/2+1))
			for c := range row {
				row[c] = cells[rng.IntN(len(cells))]
				if rng.IntN(width*len(rows)) == 0 {
					row[c] = '*'
				}
			}
			if walled && len(row) > 0 && rng.IntN(20) > 0 {
				row[0], row[len(row)-1] = cells[0], cells[0]
				if r == 0 || r == len(rows)-1 {
					row = slices.Repeat(cells[:1], len(row))
				}
			}
			rows[r] = string(row)
		}
		p, err := rooms.New(rows)
		if err != nil {
			t.Fatal(err)
		}
		painting, paint := painter.Paint(p.Mazes()[0]), []rune("#░é🧱")[rng.IntN(4)]
		checkAgainstBruteForce(t, painting, paint)
		var b strings.Builder
		w := bufio.NewWriterSize(&b, 16+rng.IntN(2000))
		if err := errors.Join(painting.Write(w, paint), w.Flush()); err != nil || b.String() != strings.Join(painting.Rows(paint), "\n")+"\n_____\n" {
			t.Fatalf("%q was written as %q, %v", rows, b.String(), err)
		}
	}
}

func hall(width, height int) string {
	wall, floor := strings.Repeat("X", width)+"\n", "X"+strings.Repeat(" ", width-2)+"X\n"
	return wall + "X*" + floor[2:] + strings.Repeat(floor, height-3) + wall + "_____\n"
}

func TestLargeMazeIsWrittenWhole(t *testing.T) {
	input := hall(300, 500)
	p, err := rooms.Parse(strings.NewReader(input))
	if err != nil {
		t.Fatal(err)
	}
	if got := p.Solve().String(); got != strings.NewReplacer(" ", "░", "*", "░").Replace(input) {
		t.Errorf("got %d bytes that are not the painted hall", len(got))
	}
}

func FuzzParse(f *testing.F) {
	f.Add("1\nXXXXX\nX * X\nXXXXX\n_____\n")
	f.Add("Title\n2\n\xdb\xdb\r\n *\r\n_\r\n11\x1a")
	f.Fuzz(func(t *testing.T, input string) {
		p, err := rooms.Parse(strings.NewReader(input))
		if err != nil {
			if e, ok := errors.AsType[*text.Error](err); !ok || e.Line < 1 || e.Column < 1 {
				t.Fatalf("error without a place: %v", err)
			}
			return
		}
		for _, painting := range p.Solve().Paintings {
			checkAgainstBruteForce(t, painting, '#')
			checkAgainstBruteForce(t, painting, '░')
		}
	})
}

// Time and memory per byte should be the same at both sizes.
func BenchmarkGrowth(b *testing.B) {
	for _, c := range []struct{ name, input string }{
		{"2000mazes", "2000\n" + strings.Repeat(hall(77, 29), 2000)},
		{"20000mazes", "20000\n" + strings.Repeat(hall(77, 29), 20000)},
		{"hall1897", "1\n" + hall(1897, 1897)},
		{"hall6000", "1\n" + hall(6000, 6000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(c.input)))
			b.ReportAllocs()
			for b.Loop() {
				var painter rooms.Painter
				mazes, w := rooms.NewReader(strings.NewReader(c.input)), bufio.NewWriterSize(io.Discard, 1<<16)
				for m, err := mazes.Read(); !errors.Is(err, io.EOF); m, err = mazes.Read() {
					if err != nil {
						b.Fatal(err)
					}
					if err := painter.Paint(m).Write(w, rooms.ContestPaint); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
