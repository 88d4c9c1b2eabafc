package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/grid"
)

// play returns the frames of the GIF of s, as a viewer shows them.
func play(t *testing.T, s Scene, o Options) []rendering {
	t.Helper()
	var file bytes.Buffer
	if err := GIF(t.Context(), &file, s, o); err != nil {
		t.Fatal(err)
	}
	movie, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	g, _ := Measure(s, o)
	var frames []rendering
	screen := image.NewRGBA(image.Rect(0, 0, g.Width, g.Height))
	for _, frame := range movie.Image {
		screen = &image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect}
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Src)
		frames = append(frames, rendering{screen, g})
	}
	return frames
}

func TestGIFSlidesAndThenUnrolls(t *testing.T) {
	frames := play(t, alone(slidDown()), Options{Scale: 48})
	if want := 1 + slideFrames + 1 + 2; len(frames) != want {
		t.Fatalf("%d frames, want %d", len(frames), want)
	}
	for i, frame := range frames {
		// The wall tile slides from the middle row, where a corridor takes its place.
		if open := frame.colorAt(1.1, 1.5) == inkPassage.color(false); i == 0 && open || i > slideFrames && !open {
			t.Errorf("frame %d: the middle tile is a corridor: %v", i, open)
		}
		if threaded := frame.colorAt(1, 0.5) == inkThread.color(false); threaded != (i > slideFrames+1) {
			t.Errorf("frame %d has a thread: %v", i, threaded)
		}
	}
}

func TestGIFSpreadsPaint(t *testing.T) {
	p := sketch(Characters, "212#", "3#3.")
	p.Spread = 3
	var got []string
	for _, frame := range play(t, alone(p), Options{Scale: 10}) {
		got = append(got, frame.read(p, vec{}))
	}
	if want := []string{"...# .#..", ".p.# .#..", "ppp# .#..", "ppp# p#p."}; !slices.Equal(got, want) {
		t.Errorf("frames read %q, want %q", got, want)
	}
}

func TestGIFRefusesASideThatItCannotStore(t *testing.T) {
	if err := GIF(t.Context(), io.Discard, alone(stripes(70_000, 1)), Options{Scale: 1}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("error = %v", err)
	}
}

func TestFramesAreBounded(t *testing.T) {
	long, huge := stripes(1000, 1), stripes(1<<14, 1<<14)
	long.Thread = walk(0, 0, strings.Repeat("r", 999))
	huge.Thread, huge.Slide = long.Thread, &Slide{}
	for want, p := range map[int]Panel{1: stripes(3, 3), 7: hook(), maxFrames: long, minFrames: huge} {
		frames := alone(p).frames(maxFrames)
		if len(frames) != want {
			t.Errorf("%d x %d: %d frames, want %d", p.Width, p.Height, len(frames), want)
		}
		if last := frames[len(frames)-1].scene.Panels[0]; len(last.Thread) != len(p.Thread) {
			t.Errorf("%d x %d: the last frame has %d cells of thread", p.Width, p.Height, len(last.Thread))
		}
	}
}

func TestAnAbandonedDrawingStops(t *testing.T) {
	for name, encode := range Encoders() {
		ctx, abandon := context.WithCancel(t.Context())
		asked := 0
		p := Panel{Width: 3000, Height: 3000, Spread: 9, Cell: func(grid.Point) Cell {
			asked++
			abandon()
			return Cell{}
		}}
		var file bytes.Buffer
		if err := encode(ctx, &file, alone(p), Options{}); !errors.Is(err, context.Canceled) || asked > p.Width || file.Len() > 0 {
			t.Errorf("%s: got %v after %d cells and %d bytes", name, err, asked, file.Len())
		}
	}
}
