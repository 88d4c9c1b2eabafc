package tester

import (
	"strings"
	"testing"

	"github.com/clew/clew/internal/picture"
)

func report(want, got, stderr string, colour bool) string {
	f := Failure{Input: "in\n", Expected: toyCases.Text([]byte(want)), Actual: toyCases.Text([]byte(got)), Stderr: toyCases.Text([]byte(stderr))}
	var b strings.Builder
	_ = f.WriteCase(&b, picture.Terminal{Color: colour})
	return b.String()
}

func TestReport(t *testing.T) {
	const want = `Input:
    in

        Expected    Actual
     1  ab          ab
   > 2  cd          c·d\t
         ^           ^
     3  e           e
First difference at line 2, column 1: expected "cd", got "c".
Only the spacing differs.

The program's standard error:
    \x1b[2Joops
`
	if got := report("ab\ncd\ne\n", "ab\r\nc d\t\r\ne", "\x1b[2Joops\n", false); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestReportNamesTheDifference(t *testing.T) {
	wide, tall := strings.Repeat("x", 70), strings.Repeat("x\n", 500)
	for _, test := range []struct{ want, got, says string }{
		{"1\n", "1\n", "The output is right, but"},
		{"1\n", "1\n2\n", `line 2, column 1: expected no more lines, got "2"`},
		{"12\n", "1\n", `line 1, column 1: expected "12", got "1"`},
		{"TRAP\n", "0\n", `line 1, column 1: expected "TRAP", got "0"`},
		{"TRAP\n", "Trap!\n", `line 1, column 1: expected "TRAP", got "Trap!"`},
		{"1\n", "1 2\n", `line 1, column 2: expected the end of the line, got a space`},
		{"X###X\n", "X## X\n", `line 1, column 4: expected "#", got a space`},
		{"X   X\n", "X###X\n", `line 1, column 2: expected a space (shown as ·), got "#".`},
		{"1\n", "\ufeff1\n", `got "\ufeff1"`},
		{"░\n", "\xb0\n", `expected "░", got "\xb0"`},
		{wide + "a", wide + "b", "…xxxxxxxxxxxxxxxa    …xxxxxxxxxxxxxxxb\n" + strings.Repeat(" ", 24) + "^"},
		{tall + "a", tall + "b", "> 501  a           b\n"},
		{"1\n", tall, "(469 more lines)"},
	} {
		if got := report(test.want, test.got, tall, false); !strings.Contains(got, test.says) || strings.Count(got, "\n") > 70 {
			t.Errorf("want a short report with %q, got\n%s", test.says, got)
		}
	}
}

func TestReportInColour(t *testing.T) {
	if got := report("abc", "aXc", "", true); !strings.Contains(got, "a"+green+"b"+plain+"c         a"+red+"X"+plain+"c") {
		t.Errorf("got %q", got)
	}
}
