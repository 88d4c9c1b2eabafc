package moving

import (
	"context"
	"fmt"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/moving"
)

func (k adapter) Explain(ctx context.Context, in kind.Input) (kind.Explanation, error) {
	t, err := k.parseTask(in)
	if err != nil {
		return nil, err
	}
	if t.pushes > 1 {
		return t.explainTurns(ctx)
	}
	p := t.Puzzle
	_, answers, err := p.CheckContext(ctx, true)
	if err != nil {
		return nil, err
	}
	if len(answers) == 0 {
		return explainNoPath(ctx, p, whyNoPush(p), errNoPath)
	}
	first := explainAnswer(p, answers[0])
	if len(answers) == 1 {
		first.Sentences = append(first.Sentences, "This is the only answer.")
		return kind.Explanation{first}, nil
	}
	first.Sentences = append(first.Sentences, "There is more than one answer, and this is the one that solve prints.")
	second := explainAnswer(p, answers[1])
	second.Sentences = append([]string{"A second answer:"}, second.Sentences...)
	return kind.Explanation{first, second}, nil
}

// placeName names a cell in the puzzle's own numbering, which counts from 1.
func placeName(at grid.Point) string {
	return grid.Point{Row: at.Row + 1, Col: at.Col + 1}.String()
}

func explainAnswer(p *moving.Puzzle, a *moving.Answer) kind.Part {
	panel, after := answerPanel(p, a), boardAfter(p, a)
	walk := walkSentence(a.Path, 'T')
	if a.Push == nil {
		return kind.Part{Scene: picture.SceneOf(panel), Sentences: []string{"No push is needed.", walk}}
	}

	before := panel.After(0)
	before.Title, panel.Title = "Before the push", "After the push"
	sentences := []string{fmt.Sprintf("First push %c into %v.", p.Extra(), a.Push), fallsOff(*a.Push, after.Extra())}
	sentences = appendSlide(sentences, 'P', p.Start(), after.Start())
	sentences = appendSlide(sentences, 'T', p.Treasure(), after.Treasure())
	if p.Start() == after.Start() && p.Treasure() == after.Treasure() {
		sentences = append(sentences, "Neither P nor T slides.")
	}
	return kind.Part{Scene: picture.SceneOf(before, panel), Sentences: append(sentences, walk)}
}

func fallsOff(push moving.Push, tile byte) string {
	return fmt.Sprintf("The %c at the %s falls off.", tile, words.Side(push.From.Opposite()))
}

func appendSlide(sentences []string, mark byte, from, to grid.Point) []string {
	if from == to {
		return sentences
	}
	return append(sentences, fmt.Sprintf("%c slides from %s to %s.", mark, placeName(from), placeName(to)))
}

// walkSentence tells of a walk that ends on the given tile.
func walkSentence(path []grid.Point, end byte) string {
	tile := "T"
	if end != 'T' {
		tile = "the " + string(end)
	}
	return fmt.Sprintf("Walk %s from P at %s to %s at %s: %s.",
		words.Count(len(path)-1, "step"), placeName(path[0]), tile, placeName(path[len(path)-1]), words.Moves(path))
}

// explainNoPath says how far the player gets and why pushing does not help, and hands on the error noPath.
func explainNoPath(ctx context.Context, p *moving.Puzzle, why string, noPath error) (kind.Explanation, error) {
	c, err := findReach(ctx, p)
	if err != nil {
		return nil, err
	}
	panel := c.panel()
	panel.Caption = "Heavy lines are within reach."
	return kind.Explanation{{Scene: picture.SceneOf(panel), Sentences: c.sentences(why)}}, noPath
}

func (c reach) sentences(why string) []string {
	const maxBlockers = 20
	p := c.board
	sentences := []string{
		fmt.Sprintf("There is no path from P at %s to T at %s.", placeName(p.Start()), placeName(p.Treasure())),
		why,
		c.extent(),
	}
	blockers := 0
	for s := range c.allBlockers() {
		blockers++
		if blockers == 1 {
			sentences = append(sentences, "What stops them:")
		}
		if blockers <= maxBlockers {
			sentences = append(sentences, "• "+s.reason(p))
		}
	}
	switch {
	case blockers == 0:
		sentences = append(sentences, "Every other step is refused by both its tiles, or leaves the board.")
	case blockers > maxBlockers:
		sentences = append(sentences, "• and "+words.Count(blockers-maxBlockers, "more tile"))
	}
	return sentences
}

func whyNoPush(p *moving.Puzzle) string {
	all, safe := 2*(p.Width()/2+p.Height()/2), len(p.Pushes())
	if safe == all {
		return fmt.Sprintf("None of the %s of %c opens one.", words.Count(all, "push"), p.Extra())
	}
	return fmt.Sprintf("None of the %s of %c opens one; %d would drop P or T off the board.", words.Count(all, "push"), p.Extra(), all-safe)
}

// extent says how far the player gets.
func (c reach) extent() string {
	if c.tiles.Len() == 1 {
		return "Without a push the player cannot leave P."
	}
	reach := fmt.Sprintf("Without a push the player reaches %s", words.Count(c.tiles.Len(), "tile"))
	if len(c.nearest) == 1 {
		return reach + ", none of them nearer to T than P is."
	}
	return fmt.Sprintf("%s. The nearest to T is at %s: %s.", reach, placeName(c.nearest[len(c.nearest)-1]), words.Moves(c.nearest))
}
