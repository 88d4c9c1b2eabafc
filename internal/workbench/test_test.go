package workbench

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clew/clew/internal/kinds"
)

func TestARepeatedRequestDoesNotAdvanceATest(t *testing.T) {
	ts := new(tests)
	start := testRequest{ID: "a", Kind: "dungeons"}
	answer := testRequest{ID: "a", Run: &testRun{Job: 1, Verdict: "ok", Stdout: []byte("1")}}
	for i, r := range []testRequest{start, start, answer, answer, start} {
		step, err := ts.advance(t.Context(), r)
		if want := min(i/2+1, 2); err != nil || step.Job.Number != want {
			t.Fatalf("request %d gives %+v, %v; want job %d", i, step.Job, err, want)
		}
	}
}

func TestTheOldestTestGivesWay(t *testing.T) {
	ts := new(tests)
	for i := range maxTests + 1 {
		if _, err := ts.advance(t.Context(), testRequest{ID: fmt.Sprint(i), Kind: "moving"}); err != nil {
			t.Fatal(err)
		}
	}
	_, err := ts.advance(t.Context(), testRequest{ID: "0", Run: &testRun{Job: 1, Verdict: "ok"}})
	if err == nil || !strings.Contains(err.Error(), "interrupted") || len(ts.all) != maxTests {
		t.Errorf("got %v with %d tests, want the first to be interrupted", err, len(ts.all))
	}
}

func TestEveryJudgedKindIsAnExercise(t *testing.T) {
	for _, k := range kinds.Judged() {
		first, err := findCase(t.Context(), caseRequest{Kind: k.Name(), Output: new("what?")})
		if err != nil || first.Report.Failure == nil || first.Report.Sentences[0] == "" {
			t.Fatalf("%s: got %+v, %v; want a mistake", k.Name(), first.Report, err)
		}
		again, err := findCase(t.Context(), caseRequest{Kind: k.Name(), Output: &first.Report.Failure.Expected})
		if err != nil || again.Report.Failure != nil {
			t.Errorf("%s: the expected output gives %+v, %v", k.Name(), again.Report, err)
		}
		for index := range first.Count {
			c, _ := findCase(t.Context(), caseRequest{Kind: k.Name(), Index: index})
			opened, err := solve(t.Context(), solveRequest{input{Text: c.Input, As: k.Name()}})
			if err != nil || opened.Error != nil {
				t.Errorf("%s: the workbench cannot open\n%s%v %v", k.Name(), c.Input, err, opened.Error)
			}
		}
	}
}
