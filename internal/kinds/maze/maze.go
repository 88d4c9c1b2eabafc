// Package maze is the everyday maze as a kind of input. Each of its commands also
// takes a Moving AI scenario, which is many questions about one maze.
package maze

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

type adapter struct{}

// New returns the kind.
func New() kind.Kind { return adapter{} }

func (adapter) Name() string { return "maze" }

func (adapter) Summary() string {
	return "An everyday maze: text, a matrix, a Moving AI map or an image"
}

// parse reads a maze and applies the options. Its ends may still be missing.
func (in input) parse(ctx context.Context) (*mazefile.Maze, error) {
	m, err := mazefile.Read(ctx, in.Reader, in.file)
	if err != nil {
		return nil, in.withRemedy(err)
	}
	if in.prepare {
		in.Warn(text.Warningf(0, 0, "this is no Moving AI scenario, so --prepare is ignored"))
	}
	if in.mapFile != "" {
		in.Warn(text.Warningf(0, 0, "this is no Moving AI scenario, so --map is ignored"))
	}
	in.warnWithRemedies(m.Warnings)
	if err := in.setRules(m); err != nil {
		return nil, err
	}
	if in.from != nil {
		m.Starts = []grid.Point{*in.from}
	}
	if len(in.to) > 0 {
		m.Goals = in.to
	}
	return m, nil
}

// A solution is a maze with its ends, and the way between them.
type solution struct {
	*mazefile.Maze
	start  grid.Point
	goals  []grid.Point
	answer *search.Route // nil if there is no path
}

func (in input) solve(ctx context.Context) (solution, error) {
	m, err := in.parse(ctx)
	if err != nil {
		return solution{}, err
	}
	return in.solveParsed(ctx, m)
}

// solveParsed solves m, and warns of any reason to doubt the answer.
func (in input) solveParsed(ctx context.Context, m *mazefile.Maze) (solution, error) {
	sol, err := solve(ctx, m)
	if err != nil {
		return sol, in.withRemedy(err)
	}
	in.warnWithRemedies(m.Doubts(sol.route().Path))
	return sol, nil
}

// solve solves m. That there is no path is no error here: see noPath.
func solve(ctx context.Context, m *mazefile.Maze) (sol solution, err error) {
	sol.Maze = m
	sol.start, sol.goals, err = m.Ends()
	if err != nil {
		return solution{}, err
	}
	route, err := m.Solve(ctx)
	if err == nil {
		sol.answer = &route
	} else if !errors.Is(err, search.ErrNoPath) {
		return solution{}, err
	}
	return sol, nil
}

// route returns the answer, which is empty if there is no path.
func (sol solution) route() search.Route { return *cmp.Or(sol.answer, &search.Route{}) }

// noPath returns nil, or an error that wraps search.ErrNoPath.
func (sol solution) noPath() error {
	if sol.answer != nil {
		return nil
	}
	return fmt.Errorf("%w from %v to %s", search.ErrNoPath, sol.start, sol.goalWords())
}

func (sol solution) goalWords() string {
	if len(sol.goals) == 1 {
		return sol.goals[0].String()
	}
	return "any of the " + words.Count(len(sol.goals), "goal")
}

func (sol solution) query() search.Query {
	return search.Query{Start: sol.start, Goals: sol.goals, Facing: sol.Facing}
}

// other returns a second route of a solution that has a first, if there is one.
func (sol solution) other(ctx context.Context) (other search.Route, several bool, err error) {
	if sol.Scan != nil { // a wide corridor holds many that do not count: see checkImage
		return search.Route{}, false, nil
	}
	other, err = newSearcher(sol.Maze).FindOther(ctx, sol.query(), *sol.answer)
	if errors.Is(err, search.ErrNoPath) {
		return other, false, nil
	}
	return other, err == nil, err
}

type answerJSON struct {
	kind.Record
	Query   *int            `json:"query,omitempty"`
	Dialect *dialectJSON    `json:"dialect,omitempty"`
	Path    []kind.JSONCell `json:"path"`
	Steps   *int            `json:"steps"`
	Cost    *float64        `json:"cost"`
}

// json describes a route, which is empty if there is no path.
func (k adapter) json(in input, route search.Route) answerJSON {
	result := answerJSON{Record: in.Record(k), Path: kind.PathJSON(route.Path)}
	if result.Path != nil {
		result.Steps, result.Cost = new(route.Steps()), &route.Cost
	}
	return result
}

func (k adapter) Solve(ctx context.Context, given kind.Input, out kind.Output) error {
	in, err := open(given)
	if err != nil {
		return err
	}
	if in.agents > 0 {
		return k.solveCrowd(ctx, in, out)
	}
	if in.isScenario {
		return k.solveScenario(ctx, in, out)
	}
	sol, err := in.solve(ctx)
	switch {
	case err != nil:
		return err
	case out.JSON:
		answer := k.json(in, sol.route())
		answer.Dialect = sol.dialectJSON()
		err = out.JSONEncoder().Encode(answer)
	case sol.answer != nil:
		_, err = sol.WritePath(out.TextWriter(text.UTF8), sol.answer.Path)
	}
	return cmp.Or(err, sol.noPath())
}

// costWords returns a cost to so many decimals at most.
func costWords(cost float64, decimals int) string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.*f", decimals, cost), "0"), ".")
}
