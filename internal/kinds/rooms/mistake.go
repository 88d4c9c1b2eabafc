package rooms

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
)

const (
	outputRule    = "Print each maze with its separator, and nothing else: no count, no prompt and no blank line of your own."
	copyRule      = "Every line is printed as it was read, spaces included, but for the paint."
	wallRule      = "Walls may be any printable character but the star, the underscore and the space."
	separatorRule = "A separator is a line of underscores of any length, and is printed as it was read."
	spreadRule    = "Paint spreads from the star up, down, left and right, through every door, and covers the doors and the star too."
)

// A page is the lines of an output. Its places are told as an editor would, counting from 1.
type page [][]rune

func pageOf(s string) (p page) {
	for line := range strings.Lines(s) {
		p = append(p, []rune(strings.TrimSuffix(line, "\n")))
	}
	return p
}

// at returns 0 where there is no character.
func (p page) at(at grid.Point) rune {
	if at.Row < 0 || at.Row >= len(p) || at.Col < 0 || at.Col >= len(p[at.Row]) {
		return 0
	}
	return p[at.Row][at.Col]
}

func placeName(at grid.Point) string { return fmt.Sprintf("line %d, column %d", at.Row+1, at.Col+1) }

func isFloor(c rune) bool { return c == ' ' || c == '*' }

func isBlank(line []rune) bool { return strings.TrimSpace(string(line)) == "" }

// A reading is a wrong output, with the unpainted and the painted lines that it should have.
type reading struct {
	paint            rune
	given, want, got page
}

func (k adapter) Mistake(c kind.Case, output string) kind.Mistake {
	if output == "" {
		return kind.NoOutput(outputRule)
	}
	r := reading{paint: k.paint, given: pageOf(string(k.Decode(c.Input)))[1:], want: pageOf(string(k.Decode(c.Want))), got: pageOf(output)}
	if c.Also != nil && !slices.ContainsFunc(r.got, isBlank) { // this case lets blank lines go
		r.given, r.want = slices.DeleteFunc(r.given, isBlank), slices.DeleteFunc(r.want, isBlank)
	}
	for row := range max(len(r.want), len(r.got)) {
		if !r.isCopy(row, row) {
			return r.changedText(row)
		}
	}
	return r.wrongPaint()
}

// isCopy reports whether a line of the output is a line of the input with nothing but paint added.
func (r reading) isCopy(gotRow, givenRow int) bool {
	return gotRow < len(r.got) && givenRow < len(r.given) &&
		slices.EqualFunc(r.got[gotRow], r.given[givenRow], func(got, given rune) bool { return got == given || got == r.paint })
}

// changedText names the mistake in the first line that is no copy of the input's.
func (r reading) changedText(row int) kind.Mistake {
	m := kind.Mistake{ID: "changed-text", Rule: copyRule}
	isExtra := row >= len(r.want) || r.isCopy(row+1, row) && !r.isCopy(row+1, row+1)
	switch {
	case isExtra && isBlank(r.got[row]):
		return kind.FormatMistake(fmt.Sprintf("Line %d of your output is a blank line that the answer does not have.", row+1), outputRule)
	case isExtra:
		return kind.FormatMistake(fmt.Sprintf("Line %d of your output, %s, is not part of the answer.", row+1, kind.Quote(string(r.got[row]))), outputRule)
	case row >= len(r.got) && row < len(r.want)-1:
		m.Title, m.Rule, m.Vague = "stops too early", outputRule, true
		m.What = fmt.Sprintf("Your output ends after %s, but the answer has %d.", words.Count(row, "line"), len(r.want))
	case slices.Contains(r.want[row], '_'):
		m.Title, m.Rule = "changes or drops a separator", separatorRule
		m.What = fmt.Sprintf("Your output does not have the separator of %s on line %d.", words.Count(len(r.want[row]), "underscore"), row+1)
	case row >= len(r.got) || isBlank(r.want[row]) && !isBlank(r.got[row]) || r.isCopy(row, row+1) && len(r.got) < len(r.want):
		m.Title, m.Vague = "drops a line", true
		m.What = fmt.Sprintf("Your output leaves out line %d of the answer, %s.", row+1, kind.Quote(string(r.want[row])))
	default:
		return r.changedLine(row)
	}
	return m
}

func (r reading) changedLine(row int) kind.Mistake {
	got, want := r.got[row], r.want[row]
	at := grid.Point{Row: row, Col: kind.FirstDifference(got, want)}
	indent := func(line []rune) int { return len(line) - len([]rune(strings.TrimLeft(string(line), " "))) }
	m := kind.Mistake{ID: "changed-text", Rule: copyRule}
	switch {
	case len(got) < len(want) && indent(got) < indent(want) && !isBlank(want):
		m.Title = "drops the spaces at the start of a line"
		m.What = fmt.Sprintf("Line %d of your output has lost the spaces at its start.", row+1)
	case len(got) < len(want) && isBlank(want[len(got):]):
		m.Title = "drops the spaces at the end of a line"
		m.What = fmt.Sprintf("Line %d of your output has lost the spaces at its end.", row+1)
	case len(got) > len(want) && isBlank(got[len(want):]):
		m.Title = "adds spaces at the end of a line"
		m.What = fmt.Sprintf("Line %d of your output has spaces at its end that the input does not have.", row+1)
	case len(got) != len(want):
		m.Title, m.Vague = "changes the length of a line", true
		m.What = fmt.Sprintf("Line %d of your output has %s, but it had %d in the input.", row+1, words.Count(len(got), "character"), len(want))
	case isFloor(r.given.at(at)) && r.want.at(at) == r.paint && r.got.at(at) != ' ':
		m.Title, m.Rule = "paints with another character", fmt.Sprintf("The paint is %c. UVa 784 paints with #, and the original contest with ░.", r.paint)
		m.What = fmt.Sprintf("Your output paints %s with %s.", placeName(at), kind.Quote(string(r.got.at(at))))
	default:
		m.Title, m.Vague = "changes a character that is not painted", true
		m.What = fmt.Sprintf("Your output has %s at %s, in place of %s.", kind.Quote(string(r.got.at(at))), placeName(at), kind.Quote(string(r.want.at(at))))
	}
	return m
}

// wrongPaint names the mistake of an output that differs from the answer only in where it has paint.
// It looks at the cells beside the right paint first, since that is where a fill goes wrong.
func (r reading) wrongPaint() kind.Mistake {
	var wrong []grid.Point
	for row, line := range r.want {
		for col := range line {
			if at := (grid.Point{Row: row, Col: col}); r.got.at(at) != r.want.at(at) {
				wrong = append(wrong, at)
			}
		}
	}
	leaks := slices.DeleteFunc(slices.Clone(wrong), func(at grid.Point) bool { return r.got.at(at) != r.paint })
	if len(leaks) > 0 {
		at, _, _ := r.besidePaint(leaks)
		return r.leak(at)
	}
	m := kind.Mistake{ID: "unpainted", Title: "leaves floor unpainted", Rule: spreadRule}
	at, side, beside := r.besidePaint(wrong)
	switch {
	case !beside:
		at = wrong[max(slices.IndexFunc(wrong, func(at grid.Point) bool { return r.given.at(at) == '*' }), 0)]
		m.Title, m.Vague = "paints nothing in a maze", true
		m.What = fmt.Sprintf("Your output has no paint around the star at %s.", placeName(at))
	case r.given.at(at) == '*':
		m.Title, m.What = "leaves the star unpainted", fmt.Sprintf("Your output leaves the star at %s unpainted.", placeName(at))
	default:
		m.What = fmt.Sprintf("Your output leaves %s unpainted, though the paint reaches it from the %s.", placeName(at), words.Side(side))
	}
	m.Scene = r.scene(at)
	return m
}

// besidePaint returns the first of the cells that has rightly painted floor on one side, or else the first of all.
func (r reading) besidePaint(cells []grid.Point) (at grid.Point, side grid.Dir, found bool) {
	for _, at := range cells {
		for _, side := range grid.Dirs() {
			if next := at.Step(side); isFloor(r.given.at(next)) && r.got.at(next) == r.paint && r.want.at(next) == r.paint {
				return at, side, true
			}
		}
	}
	return cells[0], 0, false
}

func (r reading) leak(at grid.Point) kind.Mistake {
	if !isFloor(r.given.at(at)) {
		return kind.Mistake{
			ID: "leak", Title: "paints over a wall", Rule: "Paint stops at every wall. " + wallRule, Scene: r.scene(at),
			What: fmt.Sprintf("Your output paints over the wall %s at %s.", kind.Quote(string(r.given.at(at))), placeName(at)),
		}
	}
	return kind.Mistake{
		ID: "leak", Title: "paints floor that the star cannot reach", Scene: r.scene(at),
		What: fmt.Sprintf("Your output paints %s, which the star cannot reach.", placeName(at)),
		Rule: "Only floor that is joined to the star by steps up, down, left and right is painted.",
	}
}

// scene shows the rooms around one cell, in the output and in the right answer.
func (r reading) scene(at grid.Point) picture.Scene {
	const margin = 5 // a room with its walls
	panel := func(title string, p page) picture.Panel {
		whole := picture.Panel{Title: title, Height: len(p), Style: picture.Characters, Ruler: picture.FromOne, Spread: 1}
		whole.Width = len(slices.MaxFunc(p, func(a, b []rune) int { return len(a) - len(b) }))
		whole.Cell = func(at grid.Point) picture.Cell {
			switch c, given := p.at(at), r.given.at(at); {
			case c == 0 || c == '_':
				return picture.Cell{Ground: picture.Void}
			case c == r.paint && given != r.paint:
				return picture.Cell{Char: '░', Paint: 1}
			case isFloor(c):
				return picture.Cell{Char: c}
			default:
				return picture.Cell{Ground: picture.Wall, Char: c}
			}
		}
		return whole
	}
	yours := panel("Your output", r.got)
	yours.Thread, yours.Ending, yours.Caption = []grid.Point{at}, picture.Stuck, "The cross marks the cell."
	around := []grid.Point{at}
	return picture.SceneOf(yours.Around(around, margin), panel("The right answer", r.want).Around(around, margin))
}
