// Package sheet writes puzzles as a page to print: the rules, the numbered
// puzzles in thin black lines, and the answer key on pages of its own.
package sheet

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"html"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/search"
)

//go:embed sheet.css
var style string

// A Sheet is some puzzles, in order. The zero Sheet is empty.
type Sheet struct {
	puzzles, answers []picture.Scene
	rules            []string // of each puzzle
}

// Add puts an input on the sheet, and its answer in the key unless the view is unsolved.
// An input with no path is added too, and the error then wraps search.ErrNoPath.
func (s *Sheet) Add(ctx context.Context, k kind.Kind, in kind.Input, view kind.View) error {
	var start bytes.Buffer // all that the first reading took, to be read again
	again := in
	again.Reader, again.OnWarning = io.MultiReader(&start, in.Reader), nil
	in.Reader = io.TeeReader(in.Reader, &start)

	first, noPath := k.Draw(ctx, in, view)
	if noPath != nil && !errors.Is(noPath, search.ErrNoPath) {
		return noPath
	}
	puzzle, err := k.Draw(ctx, again, kind.View{Unsolved: true, Only: view.Only})
	if err != nil {
		return err
	}
	rules := []string{puzzle.Rules}
	for _, panel := range puzzle.Panels {
		if side := max(panel.Width, panel.Height); side > maxSide && panel.Image == nil {
			return fmt.Errorf("a side of %d cells is too small to see on paper; a sheet takes up to %d", side, maxSide)
		}
	}
	if len(puzzle.Panels) > 0 {
		rules = append(rules, newBoard(puzzle.Panels[0]).legend()...)
	}
	s.puzzles, s.rules = append(s.puzzles, puzzle), append(s.rules, strings.Join(rules, " "))
	if !view.Unsolved {
		s.answers = append(s.answers, first)
	}
	return noPath
}

// Write writes the sheet as a page that needs no other file.
func (s *Sheet) Write(w io.Writer) error {
	var page bytes.Buffer
	fmt.Fprintf(&page, `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Puzzles</title>
<style>
%s</style>
<p class="name">Name</p>
`, style)
	s.writeRules(&page)
	for i, puzzle := range s.puzzles {
		writeScene(&page, i+1, puzzle, 1)
	}
	if len(s.answers) > 0 {
		page.WriteString("<h1 class=\"key\">Answer key</h1>\n")
	}
	for i, answer := range s.answers {
		writeScene(&page, i+1, answer, keyScale)
	}
	_, err := page.WriteTo(w)
	return err
}

// keyScale makes answers smaller than puzzles, since nobody draws on them.
const keyScale = 0.8

// writeRules writes each set of rules once, and says which puzzles it is for unless it is for all.
func (s *Sheet) writeRules(page *bytes.Buffer) {
	numbers := map[string][]string{}
	for i, rules := range s.rules {
		numbers[rules] = append(numbers[rules], strconv.Itoa(i+1))
	}
	for i, rules := range s.rules {
		if slices.Index(s.rules, rules) < i {
			continue
		}
		page.WriteString("<p>")
		if len(numbers) > 1 {
			fmt.Fprintf(page, "<b>For %s:</b> ", words.List(numbers[rules], "and"))
		}
		fmt.Fprintf(page, "%s</p>\n", html.EscapeString(rules))
	}
}

func writeScene(page *bytes.Buffer, number int, scene picture.Scene, scale float64) {
	fmt.Fprintf(page, "<section>\n<h2>%d.</h2>\n", number)
	if scene.Title != "" {
		fmt.Fprintf(page, "<p><b>%s</b></p>\n", html.EscapeString(scene.Title))
	}
	space := float64(maxWidth)
	if len(scene.Panels) > 1 && scene.Panels[0].Style == picture.Squares {
		space = maxWidth / 2 // maps are only read, so two can share a row
	}
	for _, panel := range scene.Panels {
		fmt.Fprintf(page, "<figure><figcaption>%s</figcaption>\n", html.EscapeString(panel.Title))
		newBoard(panel).writeSVG(page, scale, space)
		fmt.Fprintf(page, "<figcaption>%s</figcaption></figure>\n", html.EscapeString(panel.Caption))
	}
	if !strings.Contains(scene.Rules, scene.Note) {
		fmt.Fprintf(page, "<p>%s</p>\n", html.EscapeString(scene.Note))
	}
	page.WriteString("</section>\n")
}
