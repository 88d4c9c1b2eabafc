package picture

import (
	"bufio"
	"fmt"
	"io"
	"math"
)

// A Terminal draws scenes in text.
type Terminal struct {
	// Width is the number of columns to fill. Words and panels wrap at it.
	Width int
	// Unwrapped keeps each sentence on one line, however long, as grep wants it.
	Unwrapped bool
	// Height is the most lines that one board may take. A board that is too
	// tall or too wide is shrunk. At 0, no board is.
	Height int
	// Color adds colour, which only stresses what the characters already say.
	Color bool
}

const (
	gutter       = 4  // columns between two panels
	minColumns   = 20 // a narrower terminal is taken to be this wide
	minSentences = 46 // the narrowest column of sentences beside a scene
	maxSentences = 90

	maxUnshrunkCells = 1 << 22
)

// Draw writes s. Any sentences go beside it where there is room, and otherwise
// below it, each starting a line.
func (t Terminal) Draw(w io.Writer, s Scene, sentences ...string) error {
	t.Width = max(t.Width, minColumns)
	for _, p := range s.Panels {
		if t.Height == 0 && p.Width*p.Height > maxUnshrunkCells {
			return fmt.Errorf("%w: %d x %d cells, and the limit for text is %d in all", ErrTooLarge, p.Width, p.Height, maxUnshrunkCells)
		}
	}
	captions := minColumns
	if len(s.Panels) == 1 && len(sentences) == 0 {
		captions = t.Width
	}
	boards := t.panels(s.Panels, captions)
	boards.section(paragraphs(t.Width, toneFaint, s.Note))
	if x := boards.width() + gutter; len(boards) > 0 && t.Width-x >= minSentences {
		boards.paste(x, 0, t.sentences(min(t.Width-x, maxSentences), sentences))
	} else {
		boards.section(t.sentences(t.Width, sentences))
	}
	page := paragraphs(t.Width, toneBold, s.Title)
	page.section(boards)

	out := bufio.NewWriter(w)
	page.write(out, t.Color)
	return out.Flush()
}

func (t Terminal) sentences(width int, texts []string) screen {
	if t.Unwrapped {
		width = math.MaxInt
	}
	return paragraphs(width, tonePlain, texts...)
}

// paragraphs sets each text on lines of its own, all but the first indented.
func paragraphs(width int, t tone, texts ...string) screen {
	const indent = 2
	var all screen
	for _, words := range texts {
		var lines screen
		lines.paragraph(words, width-indent, t)
		for i := range lines {
			all.paste(min(i, 1)*indent, len(all), lines[i:i+1])
		}
	}
	return all
}

// panels sets the panels side by side, in as many rows as it takes. Their
// words may be as wide as captions, or as their boards.
func (t Terminal) panels(panels []Panel, captions int) screen {
	var all, row screen
	x := 0
	for _, p := range panels {
		next := t.panel(p, captions)
		if x > 0 && x+next.width() > t.Width {
			all.section(row)
			row, x = nil, 0
		}
		row.paste(x, 0, next)
		x += next.width() + gutter
	}
	all.section(row)
	return all
}

func (t Terminal) panel(p Panel, captions int) screen {
	board, shrunk := t.board(p)
	width := max(board.width(), captions)
	caption := tonePlain
	if p.Chosen {
		caption = toneBold
	}
	var s screen
	s.paragraph(p.Title, width, toneBold)
	s = append(s, board...)
	s.paragraph(p.Caption, width, caption)
	s.paragraph(shrunk, max(width, min(t.Width, 2*minColumns)), toneFaint)
	return s
}

// board draws p as widely as fits. If it had to shrink, the words say how much.
func (t Terminal) board(p Panel) (screen, string) {
	bare := p
	bare.Ruler = NoRuler
	for _, pitch := range p.pitches() {
		for _, b := range [...]*textBoard{newTextBoard(p, pitch), newTextBoard(bare, pitch)} {
			if width, height := b.size(); t.Height == 0 || width <= t.Width && height <= t.Height {
				return b.draw(), ""
			}
		}
	}
	// A character is about twice as tall as it is wide.
	across := max(ceilDiv(p.Width, t.Width), ceilDiv(p.Height, 2*t.Height))
	return shrink(p, across, 2*across), fmt.Sprintf("Shrunk: a character is %d x %d cells.", across, 2*across)
}
