package moving_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/clew/clew/puzzle/moving"
)

func ExampleGenerate() {
	p, err := moving.Generate(rand.New(rand.NewPCG(1, 2)), moving.Options{MinPath: 20, Push: moving.PushRequired})
	if err != nil {
		fmt.Println(err)
		return
	}
	answer, _ := p.Solve()
	fmt.Println(len(p.Check(false)), "broken rules; a push:", answer.Push != nil, "; 20 cells or more:", len(answer.Path) >= 20)
	// Output: 0 broken rules; a push: true ; 20 cells or more: true
}

func TestCheck(t *testing.T) {
	for _, test := range []struct {
		input   string
		anySize bool
		want    string
	}{
		{"P-T\n###\n###\n#\n", true, "[]"},
		{"P-T\n###\n###\n#\n", false, "[1:1: the board is 3 wide and 3 high; expected 7 by 7]"},
		{"P-T\n###\n###\n-\n", true, "[]"}, // the push prints the same answer
		{"P-T\n###\n###\n+\n", true, "[1:1: there is more than one path: one with no push and another after pushing column 2 from the top; expected exactly one]"},
		{"\n # # #\n\n # # #\n P # T\n#\n", true, "[5:2: no path leads from P to T, with any push or with none; expected exactly one]"},
		{"  P,-,+,+\n  #,#,+,+\n  #,#,#,T\n#\n", true, "[1:7: there is more than one path: two with no push; expected exactly one]"},
	} {
		p, err := moving.Parse(strings.NewReader(test.input))
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(p.Check(test.anySize)); got != test.want {
			t.Errorf("Check of %q = %s; want %s", test.input, got, test.want)
		}
	}
}

// onlyAnswer demands, by brute force, that the text of p has exactly one answer.
func onlyAnswer(t *testing.T, p *moving.Puzzle) *moving.Answer {
	t.Helper()
	distinct := map[string]bool{}
	for _, a := range bruteAnswers(p.Rows(), p.Extra()) {
		distinct[a.key()] = true
	}
	read, err := moving.Parse(strings.NewReader(p.String()))
	if err != nil || len(distinct) != 1 || read.Start() != p.Start() || read.Treasure() != p.Treasure() {
		t.Fatalf("%d answers (%v) to\n%v", len(distinct), err, p)
	}
	a, _ := p.Solve()
	return a
}

func TestGenerateMeetsItsOptions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, o := range []moving.Options{
		{}, {Push: moving.PushRequired}, {Push: moving.PushNever}, {MinPath: 25, Push: moving.PushRequired}, {MinPath: 45},
		{Width: 2, Height: 1, AnySize: true}, {Width: 2, Height: 2, AnySize: true}, {Width: 3, Height: 9, AnySize: true, Push: moving.PushRequired},
		{Width: 500, Height: 1, AnySize: true}, {Width: 24, Height: 21, AnySize: true, MinPath: 150},
	} {
		for range 10 {
			p, err := moving.Generate(rng, o)
			if err != nil {
				t.Fatalf("%+v: %v", o, err)
			}
			a := onlyAnswer(t, p)
			if len(a.Path) < o.MinPath || o.Push != moving.PushAny && (a.Push != nil) != (o.Push == moving.PushRequired) ||
				o.AnySize && (p.Width() != o.Width || p.Height() != o.Height) || len(p.Check(o.AnySize)) > 0 {
				t.Errorf("%+v gave\n%v", o, p)
			}
		}
	}
}

func TestGenerateRefuses(t *testing.T) {
	for want, o := range map[string]moving.Options{
		"characters a line":           {Width: 1<<20 + 1, Height: 5, AnySize: true},
		"past the statement's limits": {Width: 9, Height: 9},
		"does not fit":                {MinPath: 50},
		"has no cells":                {Width: -1, AnySize: true},
		"past the limit":              {Width: 1 << 15, Height: 1 << 15, AnySize: true},
		"must be PushAny":             {Push: 7},
		"found no board":              {Width: 2, Height: 1, AnySize: true, Push: moving.PushRequired},
	} {
		if _, err := moving.Generate(rand.New(rand.NewPCG(1, 1)), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v; want %q", o, err, want)
		}
	}
}

func TestProbesAreLegalAndShrinkToAnEnd(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	pushes, n := map[string]bool{}, 0
	for _, p := range moving.Probes(rng) {
		pushes[pushName(onlyAnswer(t, p))] = true
		for steps := 0; n%8 == 0 && p != nil; steps++ {
			var next *moving.Puzzle
			for smaller := range p.Shrink() {
				onlyAnswer(t, smaller)
				if next == nil || rng.IntN(2) == 0 {
					next = smaller
				}
				if rng.IntN(20) == 0 {
					break
				}
			}
			p = next
			if steps > 100 {
				t.Fatalf("still shrinking at\n%v", p)
			}
		}
		n++
		if n == 100 {
			break
		}
	}
	if len(pushes) != 13 {
		t.Errorf("the answers have only these pushes: %v", pushes)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, bench := range []struct {
		name string
		moving.Options
	}{
		{"default", moving.Options{}},
		{"push-and-25-cells", moving.Options{MinPath: 25, Push: moving.PushRequired}},
		{"push-at-1001x1001", moving.Options{Width: 1001, Height: 1001, AnySize: true, Push: moving.PushRequired}},
	} {
		b.Run(bench.name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				if _, err := moving.Generate(rng, bench.Options); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
