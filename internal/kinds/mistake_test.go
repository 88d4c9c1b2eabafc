package kinds

import (
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/tester"
)

func casesOf(name string) tester.Cases {
	k, _ := Judged().Named(name)
	return tester.Cases{Kind: k.(kind.Judged)}
}

// board fills up the rows of a Moving Maze with walls.
func board(rows ...string) string {
	var b strings.Builder
	for _, row := range append(rows, make([]string, 7-len(rows))...) {
		b.WriteString(row + strings.Repeat("#", 7-len(row)) + "\n")
	}
	return b.String()
}

func TestMistakesSayWhatAndWhere(t *testing.T) {
	noPush := board("P+|", "#+T", "<") + "#\n" // right, down, right
	push := board("##P", "#T") + "#\n"         // row 2 slides to the right
	const maps = "3 3\n0 0\n3\n>T.\n...\n...\nv..\nv..\nT..\n^..\n...\n..T\n"
	const rooms = "1\nXXXXXXXXX\nX   X   X\nX * X   X\nX   X   X\nXXXXXXXXX\n_____\n"
	const painted = "XXXXXXXXX\nX###X   X\nX###X   X\nX###X   X\nXXXXXXXXX\n_____\n"
	change := func(from, to string) string { return strings.Replace(painted, from, to, 1) }
	for _, test := range []struct{ kind, input, output, id, what string }{
		{"moving", noPush, "", "missed-path", "printed nothing"},
		{"moving", noPush, board(), "missed-path", "all walls"},
		{"moving", noPush, board("P+", "#+T")[:48], "format", "has 6 rows, but the board has 7"},
		{"moving", noPush, "Board?\n" + board("P+", "#+T"), "format", `Line 1 of your output is "Board?"`},
		{"moving", noPush, board("P+", "#+T", "<"), "stray-tiles", "also the < at row 3, column 1"},
		{"moving", noPush, board("P+|", "##T"), "refused-step", "enters the | at row 1, column 3 from the left. A | can be entered only from the top or bottom."},
		{"moving", noPush, board("P+", "##T"), "broken-path", "stops at the + at row 1, column 2"},
		{"moving", noPush, board("P+", "#+"), "broken-path", "leaves out the T at row 2, column 3"},
		{"moving", noPush, board("P+", "#>T"), "wrong-slide", "the > at row 2, column 2, where the closest board (with no push) has +"},
		{"moving", board("P+T", "<") + "#\n", board("P+T", "#<"), "wrong-slide", "after a push into row 2 from the left, but the path needs no push"},
		{"moving", push, board("#P", "#T"), "wrong-line", "pushing row 1 from the right. Only rows and columns 2, 4 and 6"},
		{"dungeons", maps, "2", "invalid-map", "You chose map 2, whose walk leaves by the top edge"},
		{"dungeons", maps, "1", "longer-map", "map 1, with length 3, but map 0 reaches the treasure with length 2"},
		{"dungeons", maps, "TRAP", "missed-map", "but map 0 reaches the treasure"},
		{"dungeons", maps, "Trap", "format", `"Trap", which is neither`},
		{"dungeons", maps, "-1", "format", "there is no map -1"},
		{"uva784", rooms, change("X   X", "X#  X"), "leak", "paints line 2, column 6, which the star cannot reach"},
		{"uva784", rooms, change("#X ", "## "), "leak", `over the wall "X" at line 2, column 5`},
		{"uva784", rooms, change("###", "## "), "unpainted", "line 2, column 4 unpainted"},
		{"uva784", rooms, change("_____", "___"), "changed-text", "separator of 5 underscores on line 6"},
		{"uva784", rooms, "1\n" + painted, "format", `Line 1 of your output, "1", is not part`},
		{"rooms", rooms, painted, "changed-text", "UVa 784 paints with #"},
	} {
		cases := casesOf(test.kind)
		c, err := cases.Kind.Case([]byte(test.input))
		if err != nil {
			t.Fatal(err)
		}
		f, err := cases.Compare(t.Context(), c, []byte(test.output))
		if f == nil || err != nil {
			t.Fatalf("%q is taken to be right: %v", test.output, err)
		}
		if got := f.What + " " + f.Rule; f.ID != test.id || !strings.Contains(got, test.what) {
			t.Errorf("%q: got %s, %q; want %s, with %q", test.output, f.ID, got, test.id, test.what)
		}
	}
}

// spoil returns an output with a few characters or lines changed, dropped, copied or swapped.
func spoil(rng *rand.Rand, output []byte) []byte {
	const characters = "+|-<>^v#PT *_X01\n\x1b\xb0"
	output = slices.Clone(output)
	for n := 1 + rng.IntN(3); n > 0 && len(output) > 0; n-- {
		i, j := rng.IntN(len(output)), rng.IntN(len(output))
		switch rng.IntN(6) {
		case 0:
			output = slices.Delete(output, min(i, j), max(i, j))
		case 1:
			lines := slices.Collect(bytes.Lines(output))
			output = bytes.Join(slices.Insert(lines, i%len(lines), lines[j%len(lines)]), nil)
		case 2:
			output[i], output[j] = output[j], output[i]
		default:
			output[i] = characters[rng.IntN(len(characters))]
		}
	}
	return output
}

func TestAnyWrongOutputGetsAMistake(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, k := range Judged() {
		cases := casesOf(k.Name())
		for _, c := range cases.Suite() {
			for range 40000 / (200 + len(c.Input)) {
				output := spoil(rng, c.Want)
				if cases.Same(c.Want, output) || c.Also != nil && cases.Same(c.Also, output) {
					continue
				}
				m := cases.Kind.Mistake(c, cases.Text(output))
				err := picture.Terminal{Width: 80}.Draw(io.Discard, m.Scene)
				if err != nil || m.ID == "" || m.Title == "" || m.Rule == "" || m.What == "" || strings.ContainsAny(m.What, "\n\x1b") {
					t.Fatalf("%s: %+v, %v for\n%s\n%s", k.Name(), m, err, c.Input, output)
				}
			}
		}
	}
}
