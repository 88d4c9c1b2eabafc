package workbench

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/tester"
)

// An exercise is a puzzle for which the page tests programs.
type exercise struct {
	Name       string   `json:"name"`
	Title      string   `json:"title"`
	Rules      []string `json:"rules"`
	Python     string   `json:"python"`
	JavaScript string   `json:"javaScript"`
	kind       kind.Stated
}

func allExercises() []exercise {
	var all []exercise
	for _, k := range kinds.Judged().Sorted() {
		if stated, ok := k.(kind.Stated); ok {
			s := stated.Statement()
			all = append(all, exercise{k.Name(), s.Title, s.Rules, s.Python, s.JavaScript, stated})
		}
	}
	return all
}

func exerciseNamed(name string) (kind.Stated, error) {
	all := allExercises()
	i := slices.IndexFunc(all, func(e exercise) bool { return e.Name == name })
	if i < 0 {
		return nil, badRequest("there is no exercise %q", name)
	}
	return all[i].kind, nil
}

type caseRequest struct {
	Kind   string  `json:"kind"`
	Index  int     `json:"index"`
	Output *string `json:"output"`
}

type caseReply struct {
	Input  string      `json:"input"`
	Count  int         `json:"count"`
	Report *testReport `json:"report,omitempty"`
}

// findCase returns a likely case of the fixed suite, and judges an output if one is given.
func findCase(ctx context.Context, r caseRequest) (caseReply, error) {
	k, err := exerciseNamed(r.Kind)
	if err != nil {
		return caseReply{}, err
	}
	cases := tester.Cases{Kind: k, Likely: true}
	suite := cases.Suite()
	tester.Sort(suite[1:]) // after the statement's example, the small ones first
	if r.Index < 0 || r.Index >= len(suite) {
		return caseReply{}, badRequest("there is no case %d; there are %d, counted from 0", r.Index, len(suite))
	}
	reply := caseReply{Input: string(suite[r.Index].Input), Count: len(suite)}
	if r.Output == nil {
		return reply, nil
	}
	failure, err := cases.Compare(ctx, suite[r.Index], []byte(*r.Output))
	if err != nil {
		return caseReply{}, err
	}
	sentences := []string{fmt.Sprintf("That is the right output for case %d.", r.Index+1)}
	if failure != nil {
		sentences = slices.DeleteFunc([]string{failure.What, failure.Rule}, func(s string) bool { return s == "" })
	}
	reply.Report, err = newTestReport(ctx, sentences, failure)
	return reply, err
}

// A testReport is the report of clew judge, in pieces.
type testReport struct {
	Sentences []string     `json:"sentences"`
	Failure   *testFailure `json:"failure,omitempty"`
}

type testFailure struct {
	Input      string `json:"input"`
	Expected   string `json:"expected"`
	Comparison string `json:"comparison"`
	Stderr     string `json:"stderr"`
	// Pictures has one for each board, so that they can wrap on a narrow screen.
	Pictures    []themedPicture `json:"pictures"`
	Explanation []string        `json:"explanation"`
}

type themedPicture struct {
	Light string `json:"light"`
	Dark  string `json:"dark"`
}

// newTestReport shows the mistake on the board, or else explains the right answer. The failure may be nil.
func newTestReport(ctx context.Context, sentences []string, f *tester.Failure) (*testReport, error) {
	if f == nil {
		return &testReport{Sentences: sentences}, nil
	}
	shown := kind.Explanation{{Scene: f.Scene}}
	if len(f.Scene.Panels) == 0 {
		shown = f.Explanation
	}
	failure := &testFailure{
		Input: f.Input, Expected: f.Expected, Comparison: f.Comparison(false), Stderr: tester.Excerpt(f.Stderr),
		Pictures: []themedPicture{}, Explanation: append([]string{}, shown.Sentences()...),
	}
	for _, part := range shown {
		for _, panel := range part.Scene.Panels {
			light, lightErr := svgOf(ctx, picture.SceneOf(panel), picture.Options{})
			dark, darkErr := svgOf(ctx, picture.SceneOf(panel), picture.Options{Dark: true})
			if err := cmp.Or(lightErr, darkErr); err != nil {
				return nil, err
			}
			failure.Pictures = append(failure.Pictures, themedPicture{light, dark})
		}
		if part.Scene.Note != "" {
			failure.Explanation = append(failure.Explanation, part.Scene.Note)
		}
	}
	return &testReport{sentences, failure}, nil
}
