package kinds

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kind/kindtest"
)

// detect returns the kind of r, and the reader that gives all of it again.
func detect(r io.Reader) (kind.Kind, io.Reader, error) {
	in := kind.Input{Reader: r}
	k, err := All().Detect(&in)
	return k, in.Reader, err
}

func TestDetect(t *testing.T) {
	const room = "XXXXX/X   X/X * X/X   X/XXXXX/"
	large := strings.Repeat("#", 601) + "/" + strings.Repeat("#"+strings.Repeat(" ", 599)+"#/", 600)
	for _, c := range []struct{ name, input, want string }{
		{"a board", "P-v/+|</^#T/-", "moving"},
		{"a board under a title", "Case *3*/```/P-v/+|</^#T/-/```", "moving"},
		{"a board under a title in brackets", "[Test 1, easy]/P-v/+|</^#T/-", "moving"},
		{"a board under a numbered title", "[2] The long way/P-v/+|</^#T/-", "moving"},
		{"a board under a Russian title and a fence", "Тест/```/P-v/+|</^#T/-/```", "moving"},
		{"a board under a number and a fence", "== 3 ==/```/P-v/+|</^#T/-/```", "moving"},
		{"a cut board with a star", "-|++v/++<|-/+><#v/|*>v<", "moving"},
		{"a dungeon with its size twice", "3 2/3 2/0 0/1/>>T/...", "dungeons"},
		{"rooms of two walls, without count or separator", "+---+/| * |/+---+", "rooms"},
		{"a board of arrows with dots", "P>v/#.v/#.T/#", "moving"},
		{"an array of truth values", "[true, false]/[true, false]", "maze"},
		{"an array with marks", "[S, 0]/[1, E]", "maze"},
		{"a board from a spreadsheet", "p,-,v/+,|,</^,#,t/-,,", "moving"},
		{"a board with spaces", "P - v/+ | </^ # T/-", "moving"},
		{"a board without its extra tile", "P#>/###/>>T", "moving"},
		{"a board with a short row", "P-v#/+|</^#T-", "moving"},
		{"a board with a dot", "P-v#/+.<>/^#T-/-", "moving"},
		{"a board with a star", "P-v#/+*<>/^#T-/-", "moving"},
		{"a board with a dot and no extra tile", "P-v#+/+.<>+/^#T-+/+++++/#####", "moving"},
		{"a board without marks", "+-v/+|</^#+/-", "moving"},
		{"a board with text after it", "P-v/+|</^#T/-/that is all", "moving"},
		{"a dungeon", "3 1/0 0/1/>>T", "dungeons"},
		{"a dungeon of ones and zeros", "1 1/0 0/1/T", "dungeons"},
		{"a dungeon with a title and one header line", "Test 12/3x1, 0, 0, 1/>>T", "dungeons"},
		{"a dungeon with a star", "3 1/0 0/1/>*T", "dungeons"},
		{"a dungeon without its count", "3 1/0 0/>>T", "dungeons"},
		{"a dungeon without its size", "0 0/1/>>T", "dungeons"},
		{"a dungeon with a bad number", "3 1/0 O/1/>>T", "dungeons"},
		{"a dungeon without maps", "3 3/0 0/1", "dungeons"},
		{"a dungeon of other characters", "3 1/0 0/1/RRX", "dungeons"},
		{"rooms", "1/" + room + "_____", "rooms"},
		{"rooms under a title", "Sample/1/" + room, "rooms"},
		{"rooms without a count", room + "_____", "rooms"},
		{"rooms without count or separator", room, "rooms"},
		{"rooms without a star", "1/XXX/X X/XXX/___", "rooms"},
		{"rooms of a mark's letter", strings.ReplaceAll(room, "X", "A"), "rooms"},
		{"rooms of a tile", "1/" + strings.ReplaceAll(room, "X", "T") + "_", "rooms"},
		{"rooms whose walls read as five numbers", strings.ReplaceAll("XXXXX/X   X/X   X/X * X/XXXXX/_", "X", "7"), "rooms"},
		{"rooms with a count and no separator", "1/" + room, "rooms"},
		{"rooms whose first maze has no star", "2/XXX/X X/XXX/___/HHH/H*H/HHH/___", "rooms"},
		{"rooms of dots", strings.ReplaceAll("1/"+room+"_____", "X", "."), "rooms"},
		{"rooms cut off before the star", "2/XXXXXXXXX/X   X   X/X     ", "5:1: this rooms file is cut off"},
		{"rooms cut off in the first row", "Sample/2/  ███████", "4:1: this rooms file is cut off"},
		{"rooms of a tile, cut off", "1/TTTTT/T   T/T", "5:1: this rooms file is cut off"},
		{"a maze under its size", "5/#####/    #/#   #/#    /#####", "maze"},
		{"a large maze under its size", "601/" + large, "maze"},
		{"large rooms with the star far down", "1/" + large + "#*#", "rooms"},
		{"large rooms with no count", large + "#*#", "rooms"},
		{"a maze under a number", "1/# ###/#   #/### #/#   #/# ###", "maze"},
		{"a maze of stars", "* *****/*     */***** *", "maze"},
		{"a maze of stars under its size", "3/*****/*S E*/*****", "maze"},
		{"a maze of underscores under its size", "2/ ___/|S E|/|___|", "maze"},
		{"a maze with a path of stars", "5 3/#####/#S*E#/#####", "1:1: this could be maze or rooms"},
		{"a star on dotted floor", "#####/#..*#/#####", "1:1: this could be maze or rooms"},
		{"a maze with no border", "B# A/ # #/ # #/   #", "maze"},
		{"one with the marks of a board", "P# T/ # #/ # #/   #", "maze"},
		{"one with an arrow", "S>####/#v####/#>>>E#/     #", "maze"},
		{"a board of walls", "P#T/###/###/#", "moving"},
		{"a board of walls with spaces", "P # T/# # #/# # #/#", "moving"},
		{"nothing", " //", "1:1: the input is empty"},
		{"prose", "/Dear reader,/This is *not* a Puzzle./Bye", "2:1: this is no known kind of input; expected one of dungeons, "},
		{"binary", "\x7fELF\x02\x00\x00\x00*\x00\x01\x02", "1:1: this is no known kind"},
		{"a long line below a count", "3/" + strings.Repeat("y", 1<<21), "2:1048577: this line is past the limit"},
		{"a long line", strings.Repeat("y", 1<<21), "1:1048577: this line is past the limit"},
	} {
		input := strings.ReplaceAll(c.input, "/", "\n")
		k, r, err := detect(strings.NewReader(input))
		if err != nil {
			if !strings.HasPrefix(err.Error(), c.want) {
				t.Errorf("%s: got %v, want %s", c.name, err, c.want)
			}
			continue
		}
		if again, err := io.ReadAll(r); k.Name() != c.want || string(again) != input || err != nil {
			t.Errorf("%s: got %s, %q, %v; want %s", c.name, k.Name(), again, err, c.want)
		}
	}
}

func TestAnOptionSettlesWhatIsInDoubt(t *testing.T) {
	const room = "XXXXX/X   X/X * X/X   X/XXXXX/"
	for _, c := range []struct{ input, option, want string }{
		{room, "from", "maze"},
		{room + "_____", "wall", "maze"},
		{"1/" + room, "to", "maze"},
		{"1/" + room + "_____", "wall", "rooms"},
		{"2/XXXXX/X   X/X", "from", "maze"},
		{"#####/#S*E#/#####", "paint", "rooms"},
		{"#####/#S E#/#####", "paint", "maze"},
		{"P>v/##v/##T", "diagonal", "maze"},
		{"P>v/##v/##T/+", "diagonal", "moving"},
		{"3 1/0 0/1/>>T", "from", "dungeons"},
		{"abcdef/ghijkl", "wall", "maze"},
	} {
		in := kindtest.Input(c.input)
		in.Options = kind.Values{c.option: {"any"}}
		if k, err := All().Detect(&in); err != nil || k.Name() != c.want {
			t.Errorf("%s with --%s: got %v, %v; want %s", c.input, c.option, k, err, c.want)
		}
	}
}

func TestNoSmallMazeIsTakenForAPuzzle(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		width, height, floor := 3+rng.IntN(5), 2+rng.IntN(5), " ."[rng.IntN(2)]
		cells := make([]byte, width*height)
		for i := range cells {
			cells[i] = [...]byte{'#', floor}[rng.IntN(2)]
		}
		ends, marks := rng.Perm(len(cells)), []string{"SE", "AB", "PG", "ST", "se"}[rng.IntN(5)]
		cells[ends[0]], cells[ends[1]] = marks[0], marks[1]
		input := bytes.Join(slices.Collect(slices.Chunk(cells, width)), []byte("\n"))
		if k, _, err := detect(bytes.NewReader(input)); err == nil && k.Name() != "maze" {
			t.Fatalf("taken for %s:\n%s", k.Name(), input)
		}
	}
}

func TestDetectKeepsAReadError(t *testing.T) {
	broken := errors.New("broken")
	_, _, err := detect(iotest.ErrReader(broken))
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
	long := "1\n*\n" + strings.Repeat("X\n", 40_000)
	_, r, err := detect(io.MultiReader(strings.NewReader(long), iotest.ErrReader(broken)))
	if err != nil {
		t.Fatal(err)
	}
	if again, err := io.ReadAll(r); string(again) != long || !errors.Is(err, broken) {
		t.Errorf("got %d bytes, %v", len(again), err)
	}
}

// Whatever the input, it is answered or refused.
func FuzzSolve(f *testing.F) {
	for _, seed := range []string{"P-v\n+|<\n^#T\n-", "3 1\n0 0\n1\n>>T", "1\nXXX\nX*X\n_", "#####\n#S E#\n#####"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		k, r, err := detect(strings.NewReader(input))
		if err == nil {
			err = k.Solve(t.Context(), kind.Input{Reader: r}, kind.Output{Writer: io.Discard})
		}
		if err != nil && (errors.Is(err, io.EOF) || strings.ContainsAny(err.Error(), "\x00\x1b\r")) {
			t.Errorf("unfit message %q", err)
		}
	})
}
