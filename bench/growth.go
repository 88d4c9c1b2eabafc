package main

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/search"
)

// The larger square has ten times the cells of the smaller.
const smallSide, largeSide = 1000, 3162

var walledIn = grid.Point{Row: 1, Col: 1}

// A question is asked of a new searcher, about two cells that are far apart.
type question func(s *search.Searcher, from, to grid.Point) error

func askFill(s *search.Searcher, from, _ grid.Point) error {
	_, err := s.Fill(from)
	return err
}

func askDistances(s *search.Searcher, from, _ grid.Point) error {
	_, err := s.Distances(from)
	return err
}

// askRoute heads for a cell that is walled in, which is the worst case: all else is searched.
func askRoute(s *search.Searcher, from, _ grid.Point) error {
	_, err := s.Route(from, walledIn)
	if errors.Is(err, search.ErrNoPath) {
		return nil
	}
	return errors.Join(errors.New("there should be no path"), err)
}

func askOther(s *search.Searcher, from, to grid.Point) error {
	route, err := s.Route(from, to)
	s.Other(route)
	return err
}

// growth shows the time and memory of a first query, at one size and at ten times that.
func growth(s *suite) error {
	if err := s.gridMemory(); err != nil {
		return err
	}
	s.heading("A first query that covers the whole map", "Query", "Map", "1,000 x 1,000", "3,162 x 3,162", "Growth", "Bytes a cell")
	maze := func(side int) *grid.Grid { return corridors(side, 1) }
	halls := func(side int) *grid.Grid { return rooms(side, 7) }
	fourWay, eightWay := search.Mover{}, search.Mover{Diagonal: true}
	marsh := func(side int) *grid.Grid { return withCosts(rooms(side, 7)) }
	for _, row := range []struct {
		query string
		ask   question
		mover search.Mover
		name  string
		grid  func(side int) *grid.Grid
	}{
		{"`Fill`", askFill, fourWay, "rooms", halls},
		{"`Route`, four-way", askRoute, fourWay, "rooms", halls},
		{"`Route`, four-way", askRoute, fourWay, "corridors 1 wide", maze},
		{"`Route`, eight-way", askRoute, eightWay, "rooms", halls},
		{"`Route`, eight-way", askRoute, eightWay, "corridors 1 wide", maze},
		{"`Route`, eight-way", askRoute, eightWay, "corners everywhere", func(side int) *grid.Grid { return rooms(side, 1) }},
		{"`Route`, four-way", askRoute, fourWay, "rooms with costs", marsh},
		{"`Distances`", askDistances, fourWay, "rooms", halls},
		{"`Route` and `Other`", askOther, fourWay, "corridors 1 wide", maze},
	} {
		first := func(g *grid.Grid) solver {
			for _, d := range grid.Dirs() {
				g.Set(walledIn.Step(d), grid.Wall)
			}
			return alone(func() error {
				far := (g.Width() - 20) | 1
				return row.ask(newSearcher(g, row.mover), grid.Point{Row: far, Col: far}, grid.Point{Row: far/2 | 1, Col: 9})
			})
		}
		small, large := row.grid(smallSide), row.grid(largeSide)
		results, err := s.measure(1, first(small), first(large))
		if err != nil {
			return fmt.Errorf("%s in %s: %w", row.query, row.name, err)
		}
		bytes, err := allocated(func() error { return first(large).run(0) })
		if err != nil {
			return err
		}
		s.row(row.query, row.name, formatTime(results[0].time), formatTime(results[1].time),
			formatGrowth(results[0], results[1]), perCell(bytes, large))
	}
	return nil
}

func (s *suite) gridMemory() error {
	s.heading("Bytes a cell of a grid", "Grid holds", "3,162 x 3,162", "1 x 10,000,000")
	for _, row := range []struct {
		name string
		edit func(*grid.Grid)
	}{
		{"floor and walls", func(g *grid.Grid) { g.Set(grid.Point{}, grid.Wall) }},
		{"any other tile", func(g *grid.Grid) { g.Set(grid.Point{}, grid.OneWay(grid.Up)) }},
		{"floor, walls and costs", func(g *grid.Grid) { g.SetCost(grid.Point{}, 2) }},
	} {
		columns := []string{row.name}
		for _, size := range [][2]int{{largeSide, largeSide}, {1, 10_000_000}} {
			var g *grid.Grid
			bytes, err := allocated(func() (err error) {
				g, err = grid.New(size[0], size[1])
				if err == nil {
					row.edit(g)
				}
				return err
			})
			if err != nil {
				return err
			}
			columns = append(columns, perCell(bytes, g))
		}
		s.row(columns...)
	}
	return nil
}

func perCell(bytes uint64, g *grid.Grid) string {
	return fmt.Sprintf("%.2f", float64(bytes)/float64(g.Width()*g.Height()))
}

// allocated returns how many bytes f takes from the heap, garbage included.
func allocated(f func() error) (bytes uint64, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err = f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc, err
}
