package workbench

import (
	"context"
	"errors"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

// How much of a report is sent. The whole answer can be downloaded.
const (
	maxAnswerBytes = 32 << 10
	maxRemarks     = 20
)

type solveRequest struct {
	Input input `json:"input"`
}

// A report is what solve, explain and check say of an input. After an error it
// still names the kind and its options, since those may be what mends it.
type report struct {
	Kind     string  `json:"kind"`
	Options  []field `json:"options"`
	Playable bool    `json:"playable"`
	// Searchable says that the kind has a search to watch.
	Searchable bool      `json:"searchable"`
	Error      *remark   `json:"error,omitempty"`
	Warnings   []*remark `json:"warnings"`

	Answer      *string    `json:"answer"` // null if there is no path
	Cut         bool       `json:"cut"`
	Explanation [][]string `json:"explanation"`
	Verdict     *verdict   `json:"verdict"`
}

type verdict struct {
	Legal    bool      `json:"legal"`
	Summary  string    `json:"summary"`
	Broken   []*remark `json:"broken"`
	More     int       `json:"more"` // broken rules that are left out
	Evidence string    `json:"evidence"`
	// Harmless says that there is an answer, and no judge to mind what is broken.
	Harmless bool `json:"harmless"`
}

func solve(ctx context.Context, r solveRequest) (report, error) {
	p, err := r.Input.identify(ctx)
	if err != nil {
		return report{}, err
	}
	rep := report{Kind: p.kind.Name(), Options: p.optionFields(), Warnings: []*remark{}, Explanation: [][]string{}}
	_, rep.Playable = p.kind.(kind.Player)
	_, rep.Searchable = p.kind.(kind.Searched)
	err = validate(p.options)
	if err == nil {
		err = rep.fill(ctx, p, r.Input.AnySize)
	}
	if err != nil {
		rep.Error = remarkOf(err)
	}
	return rep, nil
}

func (rep *report) fill(ctx context.Context, p document, anySize bool) error {
	in := p.input(ctx)
	in.OnWarning = func(w text.Warning) {
		if len(rep.Warnings) < maxRemarks {
			rep.Warnings = append(rep.Warnings, remarkOf((*text.Error)(&w)))
		}
	}
	for _, warning := range kinds.All().Unused(p.options, kind.List{p.kind}) {
		in.Warn(text.Warning{Message: warning})
	}
	var answer strings.Builder
	switch err := p.kind.Solve(ctx, in, kind.Output{Writer: &answer, Encoding: new(text.UTF8)}); {
	case err == nil:
		rep.Cut = answer.Len() > maxAnswerBytes
		rep.Answer = new(strings.ToValidUTF8(answer.String()[:min(answer.Len(), maxAnswerBytes)], ""))
	case !errors.Is(err, search.ErrNoPath):
		return err
	}

	explanation, err := p.kind.Explain(ctx, p.input(ctx))
	if unlessNoPath(err) != nil {
		return err
	}
	for _, part := range explanation {
		if len(part.Sentences) > 0 {
			rep.Explanation = append(rep.Explanation, part.Sentences)
		}
	}

	v, err := p.kind.Check(ctx, p.input(ctx), anySize)
	if err != nil {
		return err
	}
	rep.Verdict = &verdict{Legal: v.Legal(), Summary: v.Summary, Broken: []*remark{}, More: max(len(v.Broken)-maxRemarks, 0), Evidence: v.Evidence}
	_, judged := p.kind.(kind.Judged)
	rep.Verdict.Harmless = !judged && rep.Answer != nil
	for _, rule := range v.Broken[:min(len(v.Broken), maxRemarks)] {
		rep.Verdict.Broken = append(rep.Verdict.Broken, remarkOf(rule))
	}
	return nil
}
