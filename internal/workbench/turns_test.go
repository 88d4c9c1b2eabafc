package workbench

import (
	"slices"
	"strings"
	"testing"
)

func TestSeveralPushesPlayOnOneBoardThatStaysPut(t *testing.T) {
	request := drawRequest{Input: input{Text: "P#+##\n##|##\n##|##\n##+##\n###>T\n-\n", Options: typedOptions{"pushes": "3"}}}
	end := post[frame](t, "draw", request)
	if end.Steps != 9 || !slices.Equal(end.SlidesAfter, []int{0, 6}) || len(end.Boards) != 1 || !strings.Contains(end.SVG, "Turn 2 of 2") {
		t.Fatalf("%d steps, slides after %v, and %d boards", end.Steps, end.SlidesAfter, len(end.Boards))
	}
	for step, turn := range map[float64]string{0: "Turn 1", 0.5: "Turn 1", 6: "Turn 1", 6.5: "Turn 2", 8: "Turn 2"} {
		request.Step = &step
		if f := post[frame](t, "draw", request); !slices.Equal(f.Boards, end.Boards) || f.Height != end.Height || !strings.Contains(f.SVG, turn) {
			t.Errorf("step %v is not %s at %+v, but at %+v", step, turn, end.Boards, f.Boards)
		}
	}
}

func TestAGeneratedBoardIsSolvedWithItsPushes(t *testing.T) {
	in := post[generateReply](t, "generate", generateRequest{Kind: "moving", Seed: new(uint64(1)), GeneratorOptions: map[string]string{"pushes": "2"}}).Input
	if rep := post[report](t, "solve", solveRequest{in}); rep.Answer == nil || strings.Count(*rep.Answer, "push ") != 2 || !rep.Verdict.Legal {
		t.Errorf("%+v: got %+v", in, rep)
	}
	in.Options["pushes"] = "7"
	if rep := post[report](t, "solve", solveRequest{in}); !strings.Contains(jsonOf(rep.Error), "limit is 6") {
		t.Errorf("seven pushes: got %+v", rep)
	}
}
