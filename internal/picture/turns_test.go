package picture

import (
	"bytes"
	"image/gif"
	"slices"
	"testing"
)

// twoTurns has three steps in each turn. The second caption takes more lines.
func twoTurns() Scene {
	first, second := slidDown(), slidDown()
	first.Title, second.Title = "first", "second"
	second.Caption = "a caption that is too long for one line under so small a board"
	return Scene{Panels: []Panel{first, second}, InTurn: true}
}

func TestTurnsUnfoldOneAfterAnother(t *testing.T) {
	s := twoTurns()
	if s.Steps() != 6 || !slices.Equal(s.Slides(), []int{0, 3}) {
		t.Errorf("%d steps, with slides after %v", s.Steps(), s.Slides())
	}
	for _, c := range []struct {
		step, pending float64
		title         string
		thread        int
	}{{0, 1, "first", 0}, {1, 0, "first", 1}, {3, 0, "first", 3}, {3.25, 0.75, "second", 0}, {4, 0, "second", 1}, {9, 0, "second", 3}} {
		panels := s.At(c.step).Panels
		if p := panels[0]; len(panels) != 1 || p.Title != c.title || p.Slide.Pending != c.pending || len(p.Thread) != c.thread {
			t.Errorf("at %v: %d panels, the first %q with %v pending and the thread %v", c.step, len(panels), p.Title, p.Slide.Pending, p.Thread)
		}
	}
}

func TestGIFPlaysEveryTurnOnOneBoard(t *testing.T) {
	var file bytes.Buffer
	s, o := twoTurns(), Options{Scale: 48}
	if err := GIF(t.Context(), &file, s, o); err != nil {
		t.Fatal(err)
	}
	movie, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	g, _ := Measure(s.turn(1), o)
	if want := 2 * len(s.turn(0).frames(maxFrames)); len(movie.Image) != want || movie.Config.Width != g.Width || movie.Config.Height != g.Height {
		t.Errorf("%d frames of %+v; want %d of %+v", len(movie.Image), movie.Config, want, g)
	}
}
