package moving_test

import (
	"errors"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/text"
)

func Example() {
	p, err := moving.Parse(strings.NewReader("P#v\n#^|\n##T\n>\n"))
	if err != nil {
		log.Fatal(err)
	}
	answer, err := p.Solve()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("push %c into %v, then take %d steps\n", p.Extra(), answer.Push, len(answer.Path)-1)
	fmt.Print(answer)
	// Output:
	// push > into column 2 from the top, then take 4 steps
	// P>v
	// ##|
	// ##T
}

func ExampleNew() {
	p, err := moving.New([]string{"P<T"}, '|')
	if err != nil {
		log.Fatal(err)
	}
	_, err = p.Solve()
	fmt.Println(err)
	// Output: no path
}

const clean = "P-v#\n+|<>\n^#T-\n####\n-\n"

func TestParseForms(t *testing.T) {
	for name, input := range map[string]string{
		"blank lines":      "\n\nP-v#\n\n+|<>\n \n^#T-\n####\n\n-\n\n",
		"margins":          "  P-v#  \n\t+|<>\t\n ^#T-\n####\n    - ",
		"case":             "p-V#\n+|<>\n^#t-\n####\n-",
		"spaces":           "P - v #\n+ | < >\n^ # T -\n# # # #\n-",
		"tabs":             "P\t-\tv\t#\n+\t|\t<\t>\n^\t#\tT\t-\n#\t#\t#\t#\n-\t\t\t",
		"commas":           "P,-,v,#\n+, |, <, >\n,,,\n^,#,T,-\n#,#,#,#\n-,,,",
		"quoted cells":     `"P";"-";"v";"#"` + "\n+;|;<;>\n^;#;T;-\n#;#;#;#\n" + `"-";"";"";""`,
		"dashes":           "P–v#\n+|<>\n^#T−\n####\n–",
		"no-break spaces":  "\u00a0P-v#\n+\u00a0|\u00a0<\u00a0>\n^#T-\n####\n-",
		"fence, DOS lines": "```\r\n" + strings.ReplaceAll(clean, "\n", "\r\n") + "```\r\n\x1a",
	} {
		p, err := moving.Parse(strings.NewReader(input))
		if err != nil || p.String() != clean || len(p.Warnings()) > 0 {
			t.Errorf("%s: got %v, %v", name, p, err)
		}
	}
}

func TestParseWarnings(t *testing.T) {
	for input, want := range map[string]string{
		"Test 3: a trap\n" + clean: `[1:1: skipped the title line "Test 3: a trap"]`,
		"Maze\n" + clean:           `[1:1: skipped the title line "Maze"]`,
		"--- 3 ---- - -\n" + clean: `[1:1: skipped the title line "--- 3 ---- - -"]`,
		"\x1b[1mHi\n" + clean:      `[1:1: skipped the title line "\x1b[1mHi"]`,
		"P-T\n###\n+":              "[1:1: the board is not square (3 wide, 2 high); a row may have been lost]",
	} {
		p, err := moving.Parse(strings.NewReader(input))
		if err != nil {
			t.Errorf("%q: %v", input, err)
		} else if got := fmt.Sprint(p.Warnings()); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for input, want := range map[string]string{
		"":                       "1:1: the input is empty",
		"P-x#/+|<>/^#T-/-":       "1:3: unknown tile 'x'; expected one of + | - < > ^ v # P T",
		"P-v#/  +|█>/^#T-/-":     "2:5: unknown tile '█'",
		"P,-,v/+,o,</^,#,T/-":    "2:3: unknown tile 'o'",
		"P,-,v/+,,</^,#,T/-":     "2:2: ',' is no tile",
		"P-v#/+| >/^#T-/-":       "2:3: ' ' is no tile",
		"P-v#/+|\x07>/^#T-/-":    `2:3: unknown tile '\a'`,
		"P-v#/+|</^#T-/-":        "2:4: this row is 3 wide; expected 4",
		"++/P-v#/^#T-/-":         "2:3: this row is 4 wide; expected 2",
		"P-v#/+|P>/^#T-/-":       "2:3: a second P; expected only the one on line 1",
		"P-v#/T - T #/-":         "2:5: a second T",
		"+-v#/^#T-/-":            "1:1: the board has no P",
		"P-v#/^#+-/-":            "1:1: the board has no T",
		"P-v#/^#T-":              "3:1: no extra tile",
		"P-v#/^#T-/><":           "3:2: the last line is 2 wide",
		"P-v#/^#T-/P":            "3:1: the extra tile is P",
		"P-v#/^#T-/?":            "3:1: unknown tile '?'",
		"P-v#/^#T-/-/thank you!": "4:1: text after the extra tile",
	} {
		_, err := moving.Parse(strings.NewReader(strings.ReplaceAll(input, "/", "\n")))
		if e, ok := errors.AsType[*text.Error](err); !ok || !strings.HasPrefix(e.Error(), want) {
			t.Errorf("%q: got %v, want %s", input, err, want)
		}
	}
}

func TestNewRefusesBadRows(t *testing.T) {
	for _, rows := range [][]string{nil, {""}, {"PT", "#"}, {"P\nT"}} {
		if p, err := moving.New(rows, '+'); err == nil {
			t.Errorf("%q gave %v", rows, p)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(clean)
	f.Add("Title\np,-,v\n#,#,t\n–,,\n")
	f.Fuzz(func(t *testing.T, input string) {
		p, err := moving.Parse(strings.NewReader(input))
		if err != nil {
			if e, ok := errors.AsType[*text.Error](err); !ok || e.Line < 1 || e.Column < 1 {
				t.Fatalf("error without a place: %v", err)
			}
			return
		}
		if again, err := moving.Parse(strings.NewReader(p.String())); err != nil || again.String() != p.String() {
			t.Fatalf("%v read back as %v, %v", p, again, err)
		}
		if p.Width()*p.Height() <= 20 {
			checkAgainstBruteForce(t, p)
		}
	})
}
