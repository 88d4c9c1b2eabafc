package main

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"time"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

func preparedMaps(s *suite) error {
	testMaps, err := s.testMaps()
	if err != nil {
		return err
	}
	return s.preparedBothWays("Prepared", testMaps...)
}

func preparedOpenMaps(s *suite) error {
	return s.preparedBothWays("Prepared, open and irregular",
		s.testMap("landscape, 512", landscape(512)), s.testMap("landscape, 1,024", landscape(1024)),
		s.testMap("city, 512", city(512)), s.testMap("city, 1,024", city(1024)))
}

func preparedArrows(s *suite) error {
	return s.preparedTable("Prepared, with one-way tiles", s.mapsWithArrows())
}

func preparedCosts(s *suite) error {
	var rows []workload
	for _, l := range []testMap{
		s.testMap("10% walls, 30% costly", withCosts(scattered(512, 0.1))),
		s.testMap("landscape with patches", withPatches(landscape(512))),
		s.testMap("rooms with patches", withPatches(rooms(512, 7))),
	} {
		rows = append(rows, workload{l, false})
		l.name += ", eight-way"
		rows = append(rows, workload{l, true})
	}
	return s.preparedTable("Prepared, with costs", rows)
}

func (s *suite) preparedBothWays(title string, testMaps ...testMap) error {
	var four, eight []workload
	for _, l := range testMaps {
		four, eight = append(four, workload{l, false}), append(eight, workload{l, true})
	}
	if err := s.preparedTable(title+", eight-way", eight); err != nil {
		return err
	}
	return s.preparedTable(title+", four-way", four)
}

// preparedTable sets an index against the plain search.
func (s *suite) preparedTable(title string, rows []workload) error {
	s.heading(title, "Work", "Index", "Plain", "Ratio", "Preparation", "Pays after", "Bytes a cell")
	logs := 0.0
	for _, row := range rows {
		index, took, bytes, err := prepare(row.grid, row.diagonal)
		if err != nil {
			return err
		}
		var route search.Route
		indexed := solver{"index", func(task int) (err error) {
			route, err = index.RouteInto(route.Path, row.queries[task].from, row.queries[task].to)
			return err
		}, func() float64 { return pathCost(row.grid, route.Path) }}
		results, err := s.measure(len(row.queries), indexed, router(row.testMap, row.diagonal))
		if err != nil {
			return fmt.Errorf("%s: %w", row.name, err)
		}
		fast, plain := results[0].time, results[1].time
		ratio, pays := float64(plain)/float64(fast), "never"
		if ratio > 1.2 {
			pays = fmt.Sprint(int(took / (plain - fast)))
		}
		logs += math.Log(ratio)
		s.row(row.name, formatTime(fast), formatTime(plain), formatRatio(ratio), formatTime(took), pays, fmt.Sprintf("%.0f", bytes))
	}
	s.row("geometric mean", "", "", formatRatio(math.Exp(logs/float64(len(rows)))), "", "", "")
	return nil
}

// prepare also returns the time that it took on one core, and the bytes that the index keeps for each cell.
func prepare(g *grid.Grid, diagonal bool) (*search.Index, time.Duration, float64, error) {
	searcher := newSearcher(g, search.Mover{Diagonal: diagonal})
	before, start := liveBytes(), cpuTime()
	index, err := searcher.Prepare(context.Background(), nil)
	took, kept := cpuTime()-start, liveBytes()-before
	runtime.KeepAlive(searcher)
	return index, took, kept / float64(g.Width()*g.Height()), err
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// preparedGrowth prepares each kind of map at one size, and at ten times the cells.
func preparedGrowth(s *suite) error {
	s.heading("Preparing ten times the cells, eight-way", "Map", "324 x 324", "1,024 x 1,024", "Growth", "Bytes a cell")
	for _, row := range []struct {
		name string
		make func(side int) *grid.Grid
	}{
		{"corridors 1 wide", func(side int) *grid.Grid { return corridors(side, 1) }},
		{"corridors 32 wide", func(side int) *grid.Grid { return corridors(side, 32) }},
		{"rooms", func(side int) *grid.Grid { return rooms(side, 7) }},
		{"landscape", landscape},
		{"city", city},
		{"10% walls", func(side int) *grid.Grid { return scattered(side, 0.1) }},
		{"10% walls, 30% costly", func(side int) *grid.Grid { return withCosts(scattered(side, 0.1)) }},
	} {
		_, small, _, err := prepare(row.make(324), true)
		if err != nil {
			return err
		}
		_, large, bytes, err := prepare(row.make(1024), true)
		if err != nil {
			return err
		}
		s.row(row.name, formatTime(small), formatTime(large), formatRatio(float64(large)/float64(small)), fmt.Sprintf("%.0f", bytes))
	}
	return nil
}
