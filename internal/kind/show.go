package kind

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
)

// A View says what to draw.
type View struct {
	// Unsolved asks for the puzzle alone, with no hint of its answer.
	Unsolved bool
	// Seen asks, of an input that is a picture, what each pixel was taken for.
	Seen bool
	// Only, if set, picks one board of the input by its index from 0.
	Only *int
	// Search, if set, names a textbook search to show in place of the answer.
	Search string
}

// Draw returns the scene that the view asks for.
func Draw(ctx context.Context, k Kind, in Input, view View) (picture.Scene, error) {
	if view.Search == "" {
		return k.Draw(ctx, in, view)
	}
	trace, err := Search(k, in, view)
	if err != nil {
		return picture.Scene{}, err
	}
	return trace.Scene(), trace.Err()
}

// Explain explains the answer, or else the search that the view names.
func Explain(ctx context.Context, k Kind, in Input, view View) (Explanation, error) {
	if view.Search == "" {
		return k.Explain(ctx, in)
	}
	trace, err := Search(k, in, view)
	if err != nil {
		return nil, err
	}
	return Explanation{{Scene: trace.Scene(), Sentences: trace.Sentences()}}, trace.Err()
}

// Wants reports whether board i may be drawn.
func (v View) Wants(i int) bool { return v.Only == nil || *v.Only == i }

// Check returns an error if v picks a board that an input of so many lacks.
func (v View) Check(boards int, noun string) error {
	if v.Only == nil || *v.Only >= 0 && *v.Only < boards {
		return nil
	}
	return fmt.Errorf("there is no %s %d: the input has %s, and --only counts from 0", noun, *v.Only, words.Count(boards, noun))
}

// An Explanation says why an answer is what it is, in one part or several.
type Explanation []Part

// A Part is a few sentences, and the boards that they speak of, if any.
type Part struct {
	Scene     picture.Scene
	Sentences []string
}

// Sentences returns the words of e, which make sense without its boards.
func (e Explanation) Sentences() []string {
	var all []string
	for _, part := range e {
		all = append(all, part.Sentences...)
	}
	return all
}

// Write writes each part's sentences beside its boards.
func (e Explanation) Write(w io.Writer, t picture.Terminal) error {
	for i, part := range e {
		if i > 0 {
			if _, err := io.WriteString(w, "\n"); err != nil {
				return err
			}
		}
		if err := t.Draw(w, part.Scene, part.Sentences...); err != nil {
			return err
		}
	}
	return nil
}

// String returns e as plain text for 80 columns.
func (e Explanation) String() string {
	var b strings.Builder
	_ = e.Write(&b, picture.Terminal{Width: 80, Height: 40}) // boards shrink to fit, and a Builder takes anything
	return b.String()
}

// How many boards of one input are shown.
const (
	MaxDrawnBoards     = 24
	MaxExplainedBoards = 9
	// maxShownCells bounds the memory that is kept for all boards but the first.
	maxShownCells = 1 << 20
	// MaxToldBoards is how many get sentences of their own.
	MaxToldBoards = 100
)

// A BoardLimit counts the first boards of a stream, for as long as they may be shown.
type BoardLimit struct {
	Most          int
	boards, cells int
}

// Takes reports whether one more board of the given size is shown.
func (l *BoardLimit) Takes(width, height int) bool {
	l.cells += width * height
	if l.boards == l.Most || l.boards > 0 && l.cells > maxShownCells {
		return false
	}
	l.boards++
	return true
}

// LeftOut returns the note under a picture that shows only some boards, or "".
func LeftOut(shown, all int, noun string) string {
	if shown == all {
		return ""
	}
	return fmt.Sprintf("Showing %d of %s.", shown, words.Count(all, noun))
}
