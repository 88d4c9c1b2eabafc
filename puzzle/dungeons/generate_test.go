package dungeons_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/clew/clew/puzzle/dungeons"
)

func ExampleGenerate() {
	p, err := dungeons.Generate(rand.New(rand.NewPCG(1, 2)), dungeons.Options{Width: 9, Height: 5, Maps: 3, MinPath: 12})
	if err != nil {
		fmt.Println(err)
		return
	}
	answer := p.Solve()
	fmt.Println(len(p.Check(false)), "broken rules; the best length is", len(answer.Walks[answer.Best].Path))
	// Output: 0 broken rules; the best length is 12
}

func TestCheck(t *testing.T) {
	for _, test := range []struct {
		input   string
		anySize bool
		want    []string
	}{
		{"3 3/0 0/2/>T./.../.../>>T/.../...", false, nil},
		{"3 3/0 0/3/>>T/.../.../>>T/.../.../>T./.../...", false, nil}, // only the best must be single
		{"2 1/0 0/1/>T", true, nil},
		{"2 1/0 0/1/>T", false, []string{"1:1: the width is 2; expected 3 to 19", "1:3: the height is 1; expected 3 to 19"}},
		{"20 3/0 0/1/T" + strings.Repeat(".", 19) + strings.Repeat("/"+strings.Repeat(".", 20), 2), false, []string{"1:1: the width is 20"}},
		{"3 3/0 0/10" + strings.Repeat("/..T/.../...", 10), false, []string{"3:1: the number of maps is 10; expected 1 to 9"}},
		{"3 3/0 0/0", true, []string{"3:1: the number of maps is 0"}},
		{"3 3/0 0/2/.../.../.../T../.../T.T", true, []string{"4:1: map 0 has no T", "9:1: map 1 has 3 T"}},
		{"3 3/0 0/2/.T./.#./...//. T ./. . ./. . #", false, []string{"9:3: map 1 has '.' where map 0 has '#'; expected the same walls on every map (cells that differ: 2)"}},
		{"3 3/0 0/2/>T./.../.../v../T../...", false, []string{"8:1: map 1 ties with map 0, at length 2"}},
		{"3 3/0 0/1/>T./.../.../v../T../...", false, []string{"7:1: text after the last map"}},
	} {
		p, err := parse(test.input)
		if err != nil {
			t.Fatal(err)
		}
		got := p.Check(test.anySize)
		streamed, err := dungeons.NewReader(strings.NewReader(strings.ReplaceAll(test.input, "/", "\n"))).Check(test.anySize)
		ok := err == nil && len(got) == len(test.want) && fmt.Sprint(got) == fmt.Sprint(streamed)
		for i := 0; ok && i < len(got); i++ {
			ok = strings.HasPrefix(got[i].Error(), test.want[i])
		}
		if !ok {
			t.Errorf("Check of %q = %v, or streamed %v, %v; want %q", test.input, got, streamed, err, test.want)
		}
	}
}

func demandLegal(t *testing.T, p *dungeons.Puzzle, anySize bool) {
	t.Helper()
	read, err := dungeons.Parse(strings.NewReader(p.String()))
	if err != nil {
		t.Fatalf("%v in\n%v", err, p)
	}
	if broken := read.Check(anySize); len(broken) > 0 || read.Solve().String() != p.Solve().String() {
		t.Fatalf("%v in\n%v", broken, p)
	}
}

func TestGenerateMeetsItsOptions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, o := range []dungeons.Options{
		{}, {Width: 3, Height: 3, Maps: 9}, {Width: 3, Height: 3, Maps: 9, MinPath: 9}, {Width: 19, Height: 3, MinPath: 40},
		{MinPath: 100}, {MinPath: 361, Maps: 2}, {Width: 60, Height: 2, Maps: 12, AnySize: true}, {Width: 2, Height: 1, AnySize: true},
	} {
		for range 30 {
			p, err := dungeons.Generate(rng, o)
			if err != nil {
				t.Fatalf("%+v: %v", o, err)
			}
			demandLegal(t, p, o.AnySize)
			a := p.Solve()
			if o.MinPath > 0 && (a.Trap || len(a.Walks[a.Best].Path) < o.MinPath) ||
				o.Maps > 0 && len(p.Maps()) != o.Maps || o.Width > 0 && (p.Width() != o.Width || p.Height() != o.Height) {
				t.Errorf("%+v gave\n%v", o, p)
			}
		}
	}
}

func TestGenerateRefuses(t *testing.T) {
	for want, o := range map[string]dungeons.Options{
		"characters a line":                   {Width: 1<<20 + 1, Height: 5, AnySize: true},
		"20x5 is past the statement's limits": {Width: 20, Height: 5},
		"10 maps are past":                    {Maps: 10},
		"cannot have -1 maps":                 {Maps: -1},
		"too many to make":                    {Maps: 1 << 30, AnySize: true},
		"does not fit":                        {MinPath: 362},
		"all tie":                             {Width: 1, Height: 1, AnySize: true},
	} {
		if _, err := dungeons.Generate(rand.New(rand.NewPCG(1, 1)), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v; want %q", o, err, want)
		}
	}
}

func TestProbesAreLegalAndShrinkToAnEnd(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	outcomes, longest, n := map[dungeons.Outcome]bool{}, 0, 0
	for _, p := range dungeons.Probes(rng) {
		demandLegal(t, p, false)
		for _, walk := range p.Solve().Walks {
			outcomes[walk.Outcome], longest = true, max(longest, len(walk.Path))
		}
		for steps := 0; n%3 == 0 && p != nil; steps++ {
			var next *dungeons.Puzzle
			for smaller := range p.Shrink() {
				demandLegal(t, smaller, false)
				if next == nil || rng.IntN(2) == 0 {
					next = smaller
				}
				if rng.IntN(20) == 0 {
					break
				}
			}
			p = next
			if steps > 500 {
				t.Fatalf("still shrinking at\n%v", p)
			}
		}
		n++
		if n == 100 {
			break
		}
	}
	if len(outcomes) != 5 || longest != 19*19 {
		t.Errorf("the walks end in %v, and the longest has %d cells", outcomes, longest)
	}
}

func BenchmarkGenerate(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		if _, err := dungeons.Generate(rng, dungeons.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
