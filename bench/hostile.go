package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/clew/clew/internal/shapes"
	"github.com/clew/clew/search"
)

// hostileShapes shows what a new searcher's first query takes for each cell of a map that
// is made to be hard, and how the time grows from a tenth of the cells.
func hostileShapes(s *suite) error {
	const cells = 2_000_000
	ctx := context.Background()
	find := func(q search.Query) func(*search.Searcher, shapes.Map) error {
		return func(s *search.Searcher, m shapes.Map) error {
			q.Start, q.Goals = m.Start, m.Goals
			_, err := s.Find(ctx, q)
			return err
		}
	}
	questions := []func(*search.Searcher, shapes.Map) error{
		find(search.Query{}),
		find(search.Query{}), // eight-way
		find(search.Query{Stable: true}),
		find(search.Query{Closest: true}),
		func(s *search.Searcher, m shapes.Map) error { _, err := s.Flow(m.Start); return err },
		func(s *search.Searcher, _ shapes.Map) error { _, err := s.Regions(ctx); return err },
	}
	const eightWay = 1 // the place of that question
	s.heading("Hostile shapes of 2,000,000 cells: time and bytes a cell, and growth from 200,000",
		"Shape", "`Route`", "Eight-way", "`Stable`", "`Closest`", "`Flow`", "`Regions`")
	for _, shape := range shapes.All() {
		small, large, columns := shape.Make(cells/10, 1), shape.Make(cells, 1), []string{shape.Name}
		for i, ask := range questions {
			first := func(m shapes.Map) func() error {
				return func() error {
					if err := ask(newSearcher(m.Grid, search.Mover{Diagonal: i == eightWay}), m); !errors.Is(err, search.ErrNoPath) {
						return err
					}
					return nil
				}
			}
			results, err := s.measure(1, alone(first(small)), alone(first(large)))
			bytes, again := allocated(first(large))
			if err := errors.Join(err, again); err != nil {
				return fmt.Errorf("%s: %w", shape.Name, err)
			}
			columns = append(columns, fmt.Sprintf("%.0f ns, %.0f B, %s", float64(results[1].time)/cells, float64(bytes)/cells, formatGrowth(results[0], results[1])))
		}
		s.row(columns...)
	}
	return nil
}
