package grade

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/clew/clew/internal/judge"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/tester"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/text"
)

//go:embed page.css
var style string

// A page is HTML that is being written.
type page struct {
	bytes.Buffer
	kind  kind.Judged
	hints bool
}

// element writes an element that holds text. The tag may have attributes.
func (p *page) element(tag, content string) {
	name, _, _ := strings.Cut(tag, " ")
	fmt.Fprintf(p, "<%s>%s</%s>\n", tag, html.EscapeString(content), name)
}

// block writes preformatted text under a heading, unless there is none.
func (p *page) block(heading, content string) {
	if content != "" {
		p.element("h3", heading)
		p.element("pre", "\n"+content) // a browser drops the first line end
	}
}

// WritePage writes one student's feedback, as a page that needs no other file.
// With hints it gives each failing input and its rule, but not the answer.
func WritePage(ctx context.Context, w io.Writer, k kind.Judged, grade Grade, hints bool) error {
	p := &page{kind: k, hints: hints}
	p.WriteString(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
`)
	p.element("title", "Feedback on "+grade.label())
	fmt.Fprintf(p, "<style>\n%s</style>\n", style)
	p.element("h1", grade.label())
	p.summary(grade)
	for i, m := range grade.Mistakes {
		p.element("h2", fmt.Sprintf("%d. It %s", i+1, m.Label()))
		if err := p.mistake(ctx, m); err != nil {
			return err
		}
	}
	if grade.Unexplained > 0 {
		p.element("p", fmt.Sprintf("It fails on %s too. Mend these first.", words.Count(grade.Unexplained, "other case")))
	}
	_, err := p.WriteTo(w)
	return err
}

func (p *page) summary(grade Grade) {
	tag := fmt.Sprintf(`p class="verdict %s"`, grade.Verdict)
	fault, unbuilt := errors.AsType[*judge.BuildError](grade.Err)
	switch {
	case unbuilt:
		p.element(tag, "It does not build, so no case was tried.")
		p.block("What the build said", fault.Excerpt())
	case grade.Err != nil:
		p.element(tag, "It could not be tried: "+grade.remark()+".")
	case grade.FailedFresh:
		p.element(tag, fmt.Sprintf("It passed %d of %d fixed cases, but failed on a fresh case of the same sort.", grade.Passed, grade.Total))
	case grade.Verdict == Passed && grade.Passed < grade.Total:
		p.element(tag, fmt.Sprintf("It passed %d of %d cases, and all that a real judge is likely to have.", grade.Passed, grade.Total))
	default:
		p.element(tag, fmt.Sprintf("It passed %d of %d cases.", grade.Passed, grade.Total))
	}
	if len(grade.Mistakes) > 0 {
		p.element("p", "To find the mistakes below, it was also run on other cases, which do not count.")
	}
	if grade.Program != "" {
		p.element("p", "The program that was graded is "+text.Escape(grade.Program)+".")
	}
	if grade.Untried > 0 {
		p.element("p", fmt.Sprintf("It ran out of time on the first %d, so the rest were not tried.", hopeless))
	}
}

func (p *page) mistake(ctx context.Context, m Mistake) error {
	if !p.hints {
		p.element("p", m.What)
	}
	if m.Rule != "" {
		p.element(`p class="rule"`, m.Rule)
	}
	if m.Case.IsUnlikely() {
		p.element("p", "The statement does not forbid such a case, but a real judge probably has none. It does not count against the verdict.")
	}
	p.element("p", strings.Join(append([]string{fmt.Sprintf("This happened on %s.", words.Count(m.Cases, "graded case"))}, m.Notes...), " "))
	p.block("Input", m.Input)
	if p.hints {
		p.block("What your program printed", tester.Excerpt(m.Actual))
	} else {
		p.block("The right output beside yours", m.Comparison(false))
	}
	p.block("Its standard error", tester.Excerpt(m.Stderr))
	if p.hints || len(m.Explanation) == 0 {
		return nil
	}
	return p.why(ctx, m)
}

func (p *page) why(ctx context.Context, m Mistake) (err error) {
	scene := m.Scene
	if len(scene.Panels) == 0 {
		scene, err = p.kind.Draw(ctx, kind.Input{Reader: bytes.NewReader(m.Case.Input)}, kind.View{})
		if err != nil {
			return err
		}
	}
	p.element("h3", "Why that is the answer")
	p.element(`p class="why"`, strings.Join(m.Explanation.Sentences(), "\n"))
	// As an image, a picture keeps its ids apart from those of the others.
	var svg bytes.Buffer
	err = picture.SVG(ctx, &svg, scene, picture.Options{})
	fmt.Fprintf(p, "<img alt=\"A picture of that answer\" src=\"data:image/svg+xml;base64,%s\">\n", base64.StdEncoding.EncodeToString(svg.Bytes()))
	return err
}
