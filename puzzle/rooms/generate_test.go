package rooms_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/puzzle/rooms"
)

func ExampleGenerate() {
	p, err := rooms.Generate(rand.New(rand.NewPCG(1, 2)), rooms.Options{Width: 5, Height: 5, Mazes: 1, Wall: '+'})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(p)
	// Output:
	// 1
	// +++++
	// +   +
	// + * +
	// +   +
	// +++++
	// _____
}

func TestCheck(t *testing.T) {
	const room = "XXXXX/X   X/X * X/X   X/XXXXX"
	for _, test := range []struct {
		input   string
		anySize bool
		want    []string
	}{
		{"1/" + room + "/_", false, nil},
		{"1/ █████████  / █   █   █/ █ *     █/ █   █   █/ █████████/_____", false, nil},
		{"1/" + room + "////    XXXXX/    X   X/    X   X/    X   X/    XXXXX/_____", false, nil},
		{"1/" + room + strings.Repeat("/", 27) + "_____", true, nil},
		{"1/" + room + strings.Repeat("/", 27) + "_____", false, []string{"32:1: this maze has 31 lines; expected at most 30"}},
		{"1/" + room + strings.Repeat(" ", 76) + "/_____", false, []string{"6:81: this line has 81 characters"}},
		{"2/" + room + "/_____", false, []string{"1:1: the count is 2; expected 1"}},
		{"0", false, []string{"1:1: there are no mazes"}},
		{room, false, []string{"1:1: there is no count", "6:1: the last maze is not ended"}},
		{"1/_____", false, []string{"2:1: this maze has no star"}},
		{"1/YXXXX/X   X/X * X/X   X/XXXXX/_____", false, []string{"2:1: a wall of 'Y' in a maze of 'X'"}},
		{"1/" + strings.ReplaceAll(room, "X", "\x01") + "/_____", false, []string{`2:1: walls of '\x01'`}},
		{"1/XXXXX/X*  X/X * X/X   X/XXXXX/_____", false, []string{"3:2: this star is not in the middle", "4:3: another star"}},
		{"1/XXXXX/X   X/X */X   X/XXXXX/_____", false, []string{"4:5: a door to the outside"}},
		{"1/ XXXX/X   X/X * X/X   X/XXXXX/_____", false, []string{"2:1: a gap that is no door"}},
		{"1/XXXXXXXXX/X       X/X *     X/X   X   X/XXXXXXXXX/_____", false, []string{"3:5: a gap that is no door"}},
		{"1/XXXXX/X   X/X * X/X  XX/XXXXX/_____", false, []string{"5:4: a wall inside a room"}},
		{"1/XXXXXXX/X   X/X * X/X   X/XXXXX/_____", false, []string{"2:6: this wall belongs to no room"}},
		{"1/XXXXXX/X    X/X *  X/X    X/XXXXXX/_____", false, []string{"4:3: this star is not in the middle", "2:1: this wall belongs to no room"}},
		{"1/" + room + "//XXXXX/X   X/X   X/X   X/XXXXX/_____", false, []string{"8:1: this wall belongs to no room"}},
	} {
		input := strings.ReplaceAll(test.input, "/", "\n")
		p, err := rooms.Parse(strings.NewReader(input))
		if err != nil {
			t.Fatal(err)
		}
		got := p.Check(test.anySize)
		streamed, err := rooms.NewReader(strings.NewReader(input)).Check(test.anySize)
		ok := err == nil && len(got) == len(test.want) && fmt.Sprint(got) == fmt.Sprint(streamed)
		for i := 0; ok && i < len(got); i++ {
			ok = strings.HasPrefix(got[i].Error(), test.want[i])
		}
		if !ok {
			t.Errorf("Check of %q = %v, or streamed %v, %v; want %q", test.input, got, streamed, err, test.want)
		}
	}
}

// TestCheckSeesEveryChange turns each cell of a maze from wall to floor or back.
// Only where a door may be is the maze still legal.
func TestCheckSeesEveryChange(t *testing.T) {
	rows := []string{
		"XXXXXXXXX    ",
		"X   X   X    ",
		"X *     X    ",
		"X   X   X    ",
		"XXXXXXXXXXXXX",
		"X   X   X   X",
		"X   X   X   X",
		"X   X   X   X",
		"XXXXXX XXXXXX",
		"    X   X    ",
		"    X   X    ",
		"    X   X    ",
		"    XXXXX    ",
	}
	doors := [][2]int{{2, 4}, {4, 2}, {4, 6}, {6, 4}, {6, 8}, {8, 6}}
	for r, row := range rows {
		for c := range row {
			changed := slices.Clone(rows)
			changed[r] = row[:c] + map[byte]string{'X': " ", ' ': "X", '*': " "}[row[c]] + row[c+1:]
			p, err := rooms.New(changed)
			if err != nil {
				t.Fatal(err)
			}
			if broken := p.Check(false); (len(broken) == 0) != slices.Contains(doors, [2]int{r, c}) {
				t.Errorf("row %d, column %d: %v", r, c, broken)
			}
		}
	}
}

func demandLegal(t *testing.T, p *rooms.Puzzle, anySize bool) {
	t.Helper()
	read, err := rooms.Parse(strings.NewReader(p.String()))
	if err != nil {
		t.Fatalf("%v in\n%v", err, p)
	}
	if broken := read.Check(anySize); len(broken) > 0 || read.Solve().String() != p.Solve().String() {
		t.Fatalf("%v in\n%v", broken, p)
	}
}

func TestGenerateMeetsItsOptions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, o := range []rooms.Options{{}, {Width: 5, Height: 5, Mazes: 20}, {Width: 80, Height: 30, Wall: '█'}, {Width: 101, Height: 33, AnySize: true, Wall: '7'}} {
		for range 10 {
			p, err := rooms.Generate(rng, o)
			if err != nil {
				t.Fatalf("%+v: %v", o, err)
			}
			demandLegal(t, p, o.AnySize)
			m := p.Mazes()[0]
			if o.Mazes > 0 && len(p.Mazes()) != o.Mazes || o.Wall != 0 && !strings.ContainsRune(m.Rows()[0], o.Wall) ||
				o.Width > 0 && (m.Width() != (o.Width-1)/4*4+1 || m.Height() != (o.Height-1)/4*4+1) {
				t.Errorf("%+v gave\n%v", o, p)
			}
		}
	}
}

func TestGenerateRefuses(t *testing.T) {
	for want, o := range map[string]rooms.Options{
		"characters a line":           {Width: 1<<20 + 1, Height: 5, AnySize: true},
		"past the statement's limits": {Width: 81, Height: 5},
		"no space for a room":         {Width: 4, Height: 9},
		"cannot have -1 mazes":        {Mazes: -1},
		"too many to make":            {Mazes: 1 << 30},
		"cannot draw walls of '_'":    {Wall: '_'},
	} {
		if _, err := rooms.Generate(rand.New(rand.NewPCG(1, 1)), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v; want %q", o, err, want)
		}
	}
}

func TestProbesAreLegalAndShrinkToAnEnd(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	walls, n := map[byte]bool{}, 0
	for _, p := range rooms.Probes(rng, 0) {
		demandLegal(t, p, false)
		for _, m := range p.Mazes() {
			walls[strings.TrimSpace(m.Rows()[0])[0]] = true
		}
		for steps := 0; n%4 == 0 && p != nil; steps++ {
			var next *rooms.Puzzle
			for smaller := range p.Shrink() {
				demandLegal(t, smaller, false)
				if next == nil || rng.IntN(2) == 0 {
					next = smaller
				}
				if rng.IntN(10) == 0 {
					break
				}
			}
			p = next
			if steps > 500 {
				t.Fatalf("still shrinking at\n%v", p)
			}
		}
		n++
		if n == 84 {
			break
		}
	}
	if len(walls) != '~'-' '-2 {
		t.Errorf("only %d wall characters were used", len(walls))
	}
}

func BenchmarkGenerate(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		if _, err := rooms.Generate(rng, rooms.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
