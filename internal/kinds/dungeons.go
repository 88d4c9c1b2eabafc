package kinds

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/clew/clew/internal/tilerow"
	"github.com/clew/clew/puzzle/dungeons"
	"github.com/clew/clew/text"
)

type dungeonsKind struct{ plainJudge }

func (dungeonsKind) Name() string { return "dungeons" }

func (dungeonsKind) Summary() string {
	return "Dungeons and Maps: follow the arrows, pick the shortest map"
}

// walk walks the maps as they stream by, and shows each to visit.
// The answer that it returns holds no walks.
func (dungeonsKind) walk(in Input, visit func(walkedMap) error) (*dungeons.Answer, error) {
	maps := dungeons.NewReader(in.Reader)
	answer := &dungeons.Answer{Trap: true}
	var best dungeons.Walk
	for i := 0; ; i++ {
		m, err := maps.Read()
		if errors.Is(err, io.EOF) {
			in.warn(maps.Warnings())
			return answer, nil
		} else if err != nil {
			return nil, err
		}
		walk := m.Walk()
		if walk.Beats(best) {
			answer.Trap, answer.Best, best = false, i, walk
		}
		if err := visit(walkedMap{i, m, walk}); err != nil {
			return nil, err
		}
	}
}

func (k dungeonsKind) Solve(in Input, out Output) error {
	if out.JSON {
		return k.solveAsJSON(in, out)
	}
	answer, err := k.walk(in, func(walkedMap) error { return nil })
	if err != nil {
		return err
	}
	_, err = io.WriteString(out.textWriter(text.UTF8), answer.String())
	return err
}

func (dungeonsKind) fit(s *sample) fit {
	const alphabet = tilerow.Alphabet(dungeons.Tiles)
	lines := s.lines()
	var h headerLook
	for i := range 7 { // a title, a line for each number, and a row
		line, err := tilerow.NextLine(lines)
		if err != nil {
			return h.fitWithoutRows()
		}
		fields, allNumbers := tilerow.Numbers(line)
		switch {
		case allNumbers:
			h.add(fields)
		case h.lines > 0 && alphabet.Row(line).MostlyTiles():
			return h.fitAboveRows()
		case h.numbers == 5:
			return h.fitWithoutRows()
		case i > 0:
			h.broken = true
			h.add(slices.DeleteFunc(tilerow.Fields(line), func(f tilerow.Field) bool { return !f.IsNumber() }))
		}
	}
	return no
}

// A headerLook tallies the numbers at the top of what may be a dungeon.
type headerLook struct {
	lines, numbers int
	beyondOne      bool // they are not all 0 and 1, as a matrix is
	broken         bool // a line held more than numbers
}

func (h *headerLook) add(numbers []tilerow.Field) {
	if len(numbers) == 0 {
		return
	}
	h.lines++
	h.numbers += len(numbers)
	h.beyondOne = h.beyondOne || slices.ContainsFunc(numbers, func(f tilerow.Field) bool {
		return strings.Trim(f.Text, "01") != ""
	})
}

func (h *headerLook) fitAboveRows() fit {
	switch {
	case h.numbers == 5 && !h.broken:
		return fits
	case h.numbers >= 3 && (h.numbers <= 6 || h.beyondOne): // an everyday maze has two at most
		return nearly
	}
	return no
}

func (h *headerLook) fitWithoutRows() fit {
	whole := h.numbers == 5 && (h.lines == 1 || h.lines == 3)
	cut := h.numbers == 4 && h.lines == 2
	if h.beyondOne && !h.broken && (whole || cut) {
		return nearly
	}
	return no
}
