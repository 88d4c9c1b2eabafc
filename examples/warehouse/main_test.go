package main

import (
	"testing"

	"github.com/clew/clew/grid"
)

func TestRobotsKeepToTheAislesAndMostDeliver(t *testing.T) {
	places, loaded, delivered := map[int]grid.Point{}, map[int]bool{}, map[int]bool{}
	run(func(g *grid.Grid, fleet []robot) {
		for i, r := range fleet {
			before, seen := places[i]
			legal := !seen || r.At() == before
			for _, next := range g.Steps(before) {
				legal = legal || r.At() == next
			}
			if !legal {
				t.Fatalf("a robot went from %v to %v", before, r.At())
			}
			if loaded[i] && !r.loaded {
				delivered[i] = true
			}
			places[i], loaded[i] = r.At(), r.loaded
		}
	})
	if len(delivered) < robots*3/4 {
		t.Errorf("only %d robots delivered a load", len(delivered))
	}
}
