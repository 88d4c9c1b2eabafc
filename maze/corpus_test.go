package maze_test

import (
	"errors"
	"io"
	"math"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
)

func corpus(t *testing.T, name string) string {
	t.Helper()
	dir := os.Getenv("CLEW_CORPUS")
	if dir == "" {
		t.Skip("CLEW_CORPUS is not set")
	}
	return filepath.Join(dir, name)
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestPublishedPictures(t *testing.T) {
	for name, steps := range map[string]int{"mikepound-normal.png": 308, "mikepound-braid200.png": 596} {
		answer, err := parse(t, readFile(t, corpus(t, "mazes/"+name))).Solve()
		if err != nil || answer.Steps() != steps {
			t.Errorf("%s: %v, %v; want %d steps", name, answer, err, steps)
		}
	}
}

func TestPublishedStyles(t *testing.T) {
	for _, c := range []struct {
		name          string
		style         maze.Style
		width, height int
		hasEnds       bool
	}{
		{"hash-double-itchyny.txt", maze.Block, 21, 21, true},
		{"mms-ieee2016.map", maze.Thin, 16, 16, false},
		{"knossos-margin.png", maze.Picture, 11, 11, false},
	} {
		m := parse(t, readFile(t, corpus(t, "mazes/"+c.name)))
		_, err := m.Solve()
		if m.Style() != c.style || m.Grid().Width() != c.width || m.Grid().Height() != c.height || c.hasEnds != (err == nil) {
			t.Errorf("%s: %v of %d x %d, %v", c.name, m.Style(), m.Grid().Width(), m.Grid().Height(), err)
		}
	}
}

// TestPublishedLengths asks an index every query of each scenario, and a searcher a sample.
func TestPublishedLengths(t *testing.T) {
	const every = 401
	names, _ := filepath.Glob(corpus(t, "movingai/*.scen"))
	if len(names) == 0 {
		t.Fatal("the corpus has no scenarios")
	}
	for _, name := range names {
		queries := maze.NewScenarioReader(strings.NewReader(readFile(t, name)))
		var s *search.Searcher
		var index *search.Index
		var route search.Route
		for i := 0; ; i++ {
			q, err := queries.Read()
			if errors.Is(err, io.EOF) && i > 0 {
				break
			} else if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			if s == nil {
				g := parse(t, readFile(t, corpus(t, "movingai/"+path.Base(q.Map)))).Grid()
				if s, err = search.NewFor(g, search.Mover{Diagonal: true}); err != nil {
					t.Fatal(err)
				}
				if index, err = s.Prepare(t.Context(), nil); err != nil {
					t.Fatal(err)
				}
			}
			route, err = index.RouteInto(route.Path, q.Start, q.Goal)
			if err != nil || math.Abs(route.Cost-q.Length) > 0.01 {
				t.Errorf("%s:%d: by the index, cost %v, %v; want %v", name, q.Line, route.Cost, err, q.Length)
			}
			if i%every != 0 {
				continue
			}
			if route, err := s.Route(q.Start, q.Goal); err != nil || math.Abs(route.Cost-q.Length) > 0.01 {
				t.Errorf("%s:%d: cost %v, %v; want %v", name, q.Line, route.Cost, err, q.Length)
			}
		}
	}
}
