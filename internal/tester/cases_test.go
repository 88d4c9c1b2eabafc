package tester

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/text"
)

func casesOf(name string) Cases {
	k, _ := kinds.All().Named(name)
	return Cases{Kind: k.(kind.Judged)}
}

func TestSuite(t *testing.T) {
	for _, name := range []string{"moving", "dungeons", "rooms", "uva784"} {
		cs := casesOf(name)
		for _, cs.Encoding = range []*text.Encoding{nil, new(text.CP437)} {
			suite := cs.Suite()
			if len(suite) > 60 || !slices.IsSortedFunc(suite, likelyFirst) {
				t.Errorf("%s has %d cases, or a likely one after an unlikely one", name, len(suite))
			}
			for _, c := range suite {
				v, err := kind.CheckStrictly(t.Context(), cs.Kind, kind.Input{Reader: bytes.NewReader(c.Input)}, false)
				if err != nil || !v.Legal() || len(c.Traits) == 0 {
					t.Errorf("%s, %s: %v, %v, with the traits %v", name, c.Name, v.Broken, err, c.Traits)
				}
			}
		}
	}
}

func TestLikelyCasesReachEveryLimitExactly(t *testing.T) {
	for name, limits := range map[string][]string{
		"dungeons": {
			`\A3 3\n`, `\A19 19\n`, `\A3 19\n`, `\A19 3\n`, `\A.*\n0 0\n`, `\A.*\n18 18\n`, `\A.*\n.*\n1\n`, `\A.*\n.*\n9\n`,
			`\A19 19\n.*\n1\n[<>^vT\n]*\z`,
		},
		"uva784": {`\A1\n`, `\A\d+\n([^_\n]*\n){30}_`, `\n[^_\n]{80}\n`, `\n_{80}\n`, `\n_\n`, `\n[^_\n]{80}\n {80}\n_`, `\n!!!`, `\n~~~`},
	} {
		cs := casesOf(name)
		cs.Likely = true
		for _, cases := range [][]Case{cs.Suite(), slices.Collect(cs.Probes(1, 40)), slices.Collect(cs.Probes(2, 40))} {
			for _, limit := range limits {
				if reaches := regexp.MustCompile(limit); !slices.ContainsFunc(cases, func(c Case) bool { return reaches.Match(c.Input) }) {
					t.Errorf("no likely case of %s matches %s", name, limit)
				}
			}
		}
	}
}

func TestProbesPutTheUnlikelyLast(t *testing.T) {
	cs := casesOf("dungeons")
	for _, n := range []int{0, 1, 300, 1100} { // the last is more than one batch
		cases := slices.Collect(cs.Probes(1, n))
		if len(cases) != n || !slices.IsSortedFunc(cases, likelyFirst) || n >= 300 && !cases[n-1].IsUnlikely() {
			t.Errorf("Probes(%d) gave %d cases, or in the wrong order", n, len(cases))
		}
	}
	cs.Likely = true
	if cases := slices.Collect(cs.Probes(1, 100)); len(cases) != 100 || slices.ContainsFunc(cases, Case.IsUnlikely) {
		t.Errorf("got %d cases, or an unlikely one", len(cases))
	}
}

func TestWhatIsUnlikely(t *testing.T) {
	const wall, side, star = "XXXXX\n", "X   X\n", "X * X\n"
	const room, empty = wall + side + star + side + wall, wall + side + side + side + wall
	tall := room + strings.Repeat(side+side+side+wall, 6)
	indent := func(lines string) string { return strings.ReplaceAll("    "+lines, "\n", "\n    ")[:len(lines)+4*5] }
	for maze, want := range map[string]string{
		room:                               "",
		strings.ReplaceAll(room, "X", "e"): "",
		tall + " \n":                       "",
		room + "\n":                        "a blank line in a maze",
		room + "\n\n\n" + empty:            "a blank line in a maze",
		indent(room):                       "an indented first line",
		"XXXXX   XXXXX\nX   X   X   X\nX * X   X   X\nX   X   X   X\nXXXXX   XXXXX\n": "groups of rooms that stand apart",
	} {
		c, err := casesOf("uva784").Kind.Case([]byte("1\n" + maze + "_____\n"))
		if got, _ := c.Unlikely(); got.Name != want || err != nil {
			t.Errorf("got %q, %v; want %q for\n%s", got.Name, err, want, maze)
		}
	}
}

// The line that makes a maze 30 long is blank, and accepted programs drop such lines.
func TestDroppingBlankLinesFailsOnlyUnlikelyCases(t *testing.T) {
	j := casesOf("uva784")
	for _, c := range casesOf("uva784").Suite() {
		dropped := regexp.MustCompile(`(?m)^ *\n`).ReplaceAll(c.Want, nil)
		if !c.IsUnlikely() && !j.Same(c.Want, dropped) && !j.Same(c.Also, dropped) {
			t.Errorf("%s needs its blank lines", c.Name)
		}
	}
}
