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
	"github.com/clew/clew/internal/mazeformat"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/maze"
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
func (in input) parse() (*maze.Maze, error) {
	m, err := maze.ParseWith(in.Reader, in.legend)
	if err != nil {
		return nil, withRemedy(err)
	}
	if in.prepare {
		in.Warn(text.Warningf(0, 0, "this is no Moving AI scenario, so --prepare is ignored"))
	}
	if in.mapFile != "" {
		in.Warn(text.Warningf(0, 0, "this is no Moving AI scenario, so --map is ignored"))
	}
	for _, w := range m.Warnings() {
		switch remedy := mazeformat.Of(m).Remedies[w]; {
		case remedy == mazeformat.NameTheGoal && len(in.to) > 0:
			continue
		case remedy != "":
			w.Message += "; " + string(remedy)
		}
		in.Warn(w)
	}
	if err := in.setRules(m); err != nil {
		return nil, err
	}
	if in.from != nil {
		m.SetStart(*in.from)
	}
	if len(in.to) > 0 {
		m.SetGoals(in.to...)
	}
	return m, nil
}

// withRemedy adds to an error of package maze the flags that would mend it.
func withRemedy(err error) error {
	remedy, _ := errors.AsType[mazeformat.Remedy](err)
	switch noStart, noGoal := errors.Is(err, maze.ErrNoStart), errors.Is(err, maze.ErrNoGoal); {
	case remedy != "":
	case noStart && noGoal:
		remedy = "give the ends with --from ROW,COL and --to ROW,COL"
	case noStart:
		remedy = "give the start with --from ROW,COL"
	case noGoal:
		remedy = "give the goal with --to ROW,COL"
	default:
		remedy = mazeformat.Remedy(pictureRemedy(err))
	}
	if fault, ok := errors.AsType[*text.Error](err); ok && remedy != "" {
		return text.Errorf(fault.Line, fault.Column, "%s; %s", fault.Message, remedy)
	}
	return err
}

// A solution is a maze with its ends, and the way between them.
type solution struct {
	*maze.Maze
	start  grid.Point
	goals  []grid.Point
	answer *maze.Answer // nil if there is no path
}

func (sol solution) facts() *mazeformat.Facts { return mazeformat.Of(sol.Maze) }

func (in input) solve(ctx context.Context) (solution, error) {
	m, err := in.parse()
	if err != nil {
		return solution{}, err
	}
	return in.solveParsed(ctx, m)
}

// solveParsed solves m, and warns of any reason to doubt the answer.
func (in input) solveParsed(ctx context.Context, m *maze.Maze) (solution, error) {
	sol, err := solve(ctx, m)
	if err == nil {
		in.Warn(sol.doubts(in.options)...)
	}
	return sol, err
}

// solve solves m. That there is no path is no error here: see noPath.
func solve(ctx context.Context, m *maze.Maze) (sol solution, err error) {
	sol.Maze = m
	if sol.start, sol.goals, err = m.Ends(); err != nil {
		return solution{}, withRemedy(err)
	}
	if sol.answer, err = m.SolveContext(ctx); err != nil && !errors.Is(err, search.ErrNoPath) {
		return solution{}, err
	}
	return sol, nil
}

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
	if scanOf(sol.Maze) != nil { // a wide corridor holds many that do not count: see checkPicture
		return search.Route{}, false, nil
	}
	other, err = newSearcher(sol.Maze).FindOther(ctx, sol.query(), sol.answer.Route)
	if errors.Is(err, search.ErrNoPath) {
		return other, false, nil
	}
	return other, err == nil, err
}

type answerJSON struct {
	kind.Record
	Query *int            `json:"query,omitempty"`
	Path  []kind.JSONCell `json:"path"`
	Steps *int            `json:"steps"`
	Cost  *float64        `json:"cost"`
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
	if in.isScenario {
		return k.solveScenario(ctx, in, out)
	}
	sol, err := in.solve(ctx)
	switch {
	case err != nil:
		return err
	case out.JSON && sol.answer == nil:
		err = out.JSONEncoder().Encode(k.json(in, search.Route{}))
	case out.JSON:
		err = out.JSONEncoder().Encode(k.json(in, sol.answer.Route))
	case sol.answer != nil:
		_, err = sol.answer.WriteTo(out.TextWriter(text.UTF8))
	}
	return cmp.Or(err, sol.noPath())
}

// costWords returns a cost to so many decimals at most.
func costWords(cost float64, decimals int) string {
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.*f", decimals, cost), "0"), ".")
}
