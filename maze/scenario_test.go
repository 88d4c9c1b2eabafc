package maze_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/clew/clew/maze"
)

func TestScenarioReader(t *testing.T) {
	r := maze.NewScenarioReader(strings.NewReader("Queries\nversion 1.0\r\n0\tmaps/my map.map\t9\t8\t1\t2\t3\t4\t2.82843\r\n\n7 b.map 9 8 0 0 0 0 0 \n\n"))
	for _, want := range []maze.Query{
		{Line: 3, Map: "maps/my map.map", Width: 9, Height: 8, Start: at(2, 1), Goal: at(4, 3), Length: 2.82843},
		{Line: 5, Map: "b.map", Width: 9, Height: 8},
	} {
		if got, err := r.Read(); err != nil || got != want {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
	if _, err := r.Read(); !errors.Is(err, io.EOF) || len(r.Warnings()) != 1 {
		t.Errorf("at the end: %v, with warnings %v", err, r.Warnings())
	}
}

func TestScenarioRefusals(t *testing.T) {
	for input, want := range map[string]string{
		"":                                    `1:1: expected a scenario to begin with "version 1"`,
		"version 1\n0 a.map 9 8 1 2 3 4 Inf":  `2:21: found "Inf"; expected a length`,
		"version 2\n":                         `1:1: expected a scenario to begin with "version 1"`,
		"version 1\n0 a.map 9 8 1 2 3 4":      "2:1: expected nine fields",
		"version 1\n0 a.map 9 8 1 x 3 4 5":    `2:15: found "x"; expected a whole number`,
		"version 1\n0 a.map 9 8 1 2 3 4 2,5":  `2:21: found "2,5"; expected a length`,
		"version 1\n0\ta\t9\t8\t1 2 3 4 5\t6": "2:1: too many fields",
	} {
		if _, err := maze.NewScenarioReader(strings.NewReader(input)).Read(); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", input, err, want)
		}
	}
}
