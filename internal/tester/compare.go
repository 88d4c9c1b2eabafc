package tester

import (
	"context"
	"fmt"
	"strings"

	"github.com/clew/clew/internal/kind"
)

// Same reports whether two outputs are the same answer. It overlooks CRLF and
// blank space at the very end, and nothing else.
func (cs Cases) Same(a, b []byte) bool { return cs.Text(a) == cs.Text(b) }

// Text returns the part of an output that is compared, in UTF-8.
func (cs Cases) Text(output []byte) string {
	return strings.TrimRight(strings.ReplaceAll(string(cs.Kind.Decode(output)), "\r\n", "\n"), " \t\r\n")
}

// Compare judges one output with no program at hand. It returns nil if the output is right.
func (cs Cases) Compare(ctx context.Context, c Case, output []byte) (*Failure, error) {
	t := &Tester{Cases: cs}
	r := t.resultOf(c, Run{Stdout: output})
	if r.Verdict == Right {
		return nil, nil
	}
	f := &Failure{}
	return f, t.describe(ctx, f, r)
}

// resultOf compares the output of a run that ended well, and puts a failure into words.
func (t *Tester) resultOf(c Case, run Run) Result {
	r := Result{Case: c, Run: run}
	switch run.Verdict {
	case Crash:
		r.Mistake = kind.Mistake{Title: "crashes", What: fmt.Sprintf("Your program crashed (%s).", run.Status), Vague: true}
		if t.Same(c.Want, run.Stdout) {
			r.Mistake.Title = "prints the right answer, but ends with an error"
			r.Mistake.What = fmt.Sprintf("Your program printed the right answer, but then crashed (%s).", run.Status)
			r.Mistake.Rule = "A program must end with exit status 0. In C, that needs int main and not void main."
		}
	case Timeout:
		r.Mistake = kind.Mistake{Title: "runs out of time", What: fmt.Sprintf("Your program was still running after %v.", t.Timeout), Vague: true}
	case Flood:
		r.Mistake = kind.Mistake{Title: "prints without end", What: "Your program was stopped after it had printed more than 1 MiB.", Vague: true}
	default:
		if t.Same(c.Want, run.Stdout) || c.Also != nil && t.Same(c.Also, run.Stdout) {
			return r
		}
		r.Verdict = Wrong
		r.Mistake = kind.WrongAnswer()
		if t.knowsRules(c) {
			r.Mistake = t.Kind.Mistake(c, t.Text(run.Stdout))
		}
	}
	return r
}

// knowsRules reports whether the kind's rules say what the one right answer to c is.
func (t *Tester) knowsRules(c Case) bool { return t.Reference == nil && !c.NotLegal }
