package kinds

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/clew/clew/puzzle/rooms"
	"github.com/clew/clew/text"
)

// manyMazes fills many batches with mazes that all differ, one of them huge.
func manyMazes() string {
	var b strings.Builder
	b.WriteString("6000\n")
	for i := range 6000 {
		if i == 3000 {
			b.WriteString(strings.Repeat(strings.Repeat("X", 1100)+"\n", 1100))
		}
		fmt.Fprintf(&b, "XXXXXXXXX\nX%c %5dX\nXXXXXXXXX\n___\n", " *"[min(i%500, 1)], i)
	}
	return b.String()
}

func TestWorkersKeepTheOrder(t *testing.T) {
	input := manyMazes()
	p, err := rooms.Parse(strings.NewReader(input))
	if err != nil {
		t.Fatal(err)
	}
	want := p.Solve()
	var wantWarnings []text.Warning
	for _, painting := range want.Paintings {
		wantWarnings = append(wantWarnings, painting.Warnings()...)
	}
	for tail, wantErr := range map[string]string{"": "<nil>", "X\tX\n_\n*\n_\n": "25102:2: a tab inside a maze has no one width; expected spaces"} {
		var got strings.Builder
		var warnings []text.Warning
		in := Input{Reader: strings.NewReader(input + tail), Warn: func(w text.Warning) { warnings = append(warnings, w) }}
		err := roomsKind{paint: rooms.ContestPaint}.Solve(in, Output{Writer: &got})
		if got.String() != want.String() || !slices.Equal(warnings, wantWarnings) || fmt.Sprint(err) != wantErr {
			t.Errorf("with %q: got %d bytes, %d warnings, %v", tail, got.Len(), len(warnings), err)
		}
	}
}

type fullDisk struct{ room int }

var errFull = errors.New("full")

func (d *fullDisk) Write(p []byte) (int, error) {
	if d.room -= len(p); d.room < 0 {
		return 0, errFull
	}
	return len(p), nil
}

func TestAFailedWriteStopsTheWorkers(t *testing.T) {
	for _, room := range []int{0, 50_000, 500_000} {
		err := roomsKind{paint: '#'}.Solve(Input{Reader: strings.NewReader(manyMazes())}, Output{Writer: &fullDisk{room}})
		if !errors.Is(err, errFull) {
			t.Errorf("with room for %d bytes: got %v", room, err)
		}
	}
}

func TestATerminalGetsUTF8AndNoControlCharacters(t *testing.T) {
	var got strings.Builder
	in := Input{Reader: strings.NewReader("1\n\xdb\x1b\xdb\n\xdb*\xdb\n\xdb\x07\xdb\n_\n")}
	err := roomsKind{paint: rooms.ContestPaint}.Solve(in, Output{Writer: &got, Terminal: true})
	if want := "█\ufffd█\n█░█\n█\ufffd█\n_\n"; got.String() != want || err != nil {
		t.Errorf("got %q, %v; want %q", got.String(), err, want)
	}
}
