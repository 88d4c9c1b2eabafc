package maze

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

// A scenario answers the queries of a Moving AI scenario.
type scenario struct {
	in      input
	maps    *mapCache
	current *scenarioMap // of the last query
	path    []grid.Point // reused by every route
	goals   [1]grid.Point
}

func newScenario(in input) *scenario { return &scenario{in: in, maps: newMapCache(in)} }

// eachQuery calls visit for every query, with its index from 0.
func (s *scenario) eachQuery(visit func(int, maze.Query) error) error {
	if s.in.from != nil || len(s.in.to) > 0 {
		s.in.Warn(text.Warningf(0, 0, "a scenario has its own ends, so --from and --to are ignored"))
	}
	if s.in.file.Legend.Start+s.in.file.Legend.Goal != "" {
		s.in.Warn(text.Warningf(0, 0, "a scenario has its own ends, so the characters of --start and --goal are only floor"))
	}
	queries := maze.NewScenarioReader(s.in.Reader)
	replaced := "" // the map for which --map stands, while there is only one
	for i := 0; ; i++ {
		q, err := queries.Read()
		if i == 0 {
			s.in.Warn(queries.Warnings()...)
			replaced = q.Map
		}
		if err == nil && s.in.mapFile != "" && replaced != "" && q.Map != replaced {
			s.in.Warn(text.Warningf(q.Line, 1, "the scenario names both %s and %s, but --map stands for all its maps", replaced, q.Map))
			replaced = ""
		}
		switch {
		case errors.Is(err, io.EOF) && i == 0:
			return text.Errorf(1, 1, "the scenario has no queries")
		case errors.Is(err, io.EOF):
			return nil
		case err == nil:
			err = visit(i, q)
		}
		if err != nil {
			return err
		}
	}
}

// setEnds makes the map of q the current one, and gives it the ends of q, which are within it.
func (s *scenario) setEnds(q maze.Query) error {
	m, err := s.maps.get(q.Map, s.current)
	if err != nil {
		return text.Errorf(q.Line, 1, "%v", err)
	}
	s.current = m
	g := m.Grid
	if g.Width() != q.Width || g.Height() != q.Height {
		return text.Errorf(q.Line, 1, "this query is for a map of %d x %d, but %s is %d x %d", q.Width, q.Height, m.name, g.Width(), g.Height())
	}
	m.Starts = []grid.Point{q.Start}
	m.Goals = []grid.Point{q.Goal}
	for _, end := range ends(q) {
		if !g.Contains(end.at) {
			return text.Errorf(q.Line, 1, "the %s, %v, is outside the maze, which has rows 0 to %d and columns 0 to %d", end.name, end.at, g.Height()-1, g.Width()-1)
		}
	}
	return nil
}

type end struct {
	name string
	at   grid.Point
}

func ends(q maze.Query) [2]end { return [2]end{{"start", q.Start}, {"goal", q.Goal}} }

// blockedEnd says which end of q is a wall of the current map or too tight for the unit, or returns "".
func (s *scenario) blockedEnd(q maze.Query) string {
	for _, end := range ends(q) {
		if s.current.Grid.At(end.at) == grid.Wall {
			return fmt.Sprintf("the %s, %v, is inside a wall", end.name, end.at)
		}
		if size := s.in.mover.Size; size > 1 && !fits(s.current.searcher, end.at) {
			return fmt.Sprintf("the %s, %v, has no room for a unit of %d x %[3]d", end.name, end.at, size)
		}
	}
	return ""
}

// route answers q. The route is empty if there is no path, and lasts until the next call.
func (s *scenario) route(ctx context.Context, q maze.Query) (search.Route, error) {
	if err := cmp.Or(ctx.Err(), s.setEnds(q)); err != nil || s.blockedEnd(q) != "" {
		return search.Route{}, err
	}
	route, err := s.find(ctx, q)
	if errors.Is(err, search.ErrNoPath) {
		return search.Route{}, nil
	}
	s.path = route.Path
	return route, err
}

func (s *scenario) find(ctx context.Context, q maze.Query) (search.Route, error) {
	if err := s.maps.prepare(ctx, s.current); err != nil {
		return search.Route{}, err
	}
	if s.current.index != nil {
		return s.current.index.RouteInto(s.path, q.Start, q.Goal)
	}
	s.goals[0] = q.Goal
	return s.current.searcher.FindInto(ctx, s.path, search.Query{Start: q.Start, Goals: s.goals[:], Facing: s.in.facing})
}

// blockedPanel shows a query that has an end inside a wall.
func (s *scenario) blockedPanel(q maze.Query) picture.Panel {
	return solution{Maze: s.current.Maze, start: q.Start, goals: []grid.Point{q.Goal}}.barePanel()
}

// agrees reports whether a route has the length that its query gives, which
// files round to as few as six digits. For no path they give 0.
func agrees(q maze.Query, route search.Route) bool {
	if len(route.Path) == 0 {
		return q.Length == 0
	}
	return math.Abs(route.Cost-q.Length) <= max(0.01, q.Length*1e-5)
}

// A queryTally counts the answers to a scenario.
type queryTally struct{ all, unreachable, differing int }

func (t *queryTally) add(q maze.Query, route search.Route) {
	t.all++
	if len(route.Path) == 0 {
		t.unreachable++
	}
	if !agrees(q, route) {
		t.differing++
	}
}

// noPath returns nil, or an error that wraps search.ErrNoPath.
func (t *queryTally) noPath() error {
	if t.unreachable == 0 {
		return nil
	}
	return fmt.Errorf("%w for %s of %s", search.ErrNoPath, words.Number(t.unreachable), words.Count(t.all, "query"))
}

func (t *queryTally) agreement() string {
	return fmt.Sprintf("%s of %s match the file's lengths", words.Number(t.all-t.differing), words.Count(t.all, "query"))
}

func (k adapter) solveScenario(ctx context.Context, in input, out kind.Output) error {
	s, encoder := newScenario(in), out.JSONEncoder()
	var tally queryTally
	err := s.eachQuery(func(i int, q maze.Query) error {
		route, err := s.route(ctx, q)
		if err != nil {
			return err
		}
		if blocked := s.blockedEnd(q); blocked != "" {
			in.Warn(text.Warningf(q.Line, 1, "%s, so there is no path", blocked))
		}
		tally.add(q, route)
		if out.JSON {
			result := k.json(in, route)
			result.Query = new(i)
			return encoder.Encode(result)
		}
		cost := "none"
		if len(route.Path) > 0 {
			cost = costWords(route.Cost, 8)
		}
		_, err = io.WriteString(out.Writer, cost+"\n")
		return err
	})
	return cmp.Or(err, tally.noPath())
}
