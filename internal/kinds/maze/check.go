package maze

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/clew/clew/internal/imagefile"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

const severalPaths = "solvable, but by more than one path: two part at %v"

// Check demands one path and no second. A maze has no statement to limit its size.
func (adapter) Check(ctx context.Context, given kind.Input, _ bool) (kind.Verdict, error) {
	in, err := open(given)
	if err != nil {
		return kind.Verdict{}, err
	}
	if in.agents > 0 {
		return kind.Verdict{}, errors.New("--agents is for solve, explain and draw; a scenario is checked one query at a time")
	}
	if in.isScenario {
		return checkScenario(ctx, in)
	}
	sol, err := in.solve(ctx)
	if err != nil {
		return kind.Verdict{}, err
	}
	if sol.Scan != nil && sol.changesWays() {
		return kind.Verdict{}, errors.New("the paths of a picture are not counted with --unit-size or --corners any, which change the ways round its walls")
	}
	if sol.answer == nil {
		line, column, _ := sol.Place(sol.start)
		return kind.Verdict{Broken: []*text.Error{text.Errorf(line, column, "%v", sol.noPath())}, Summary: "no path"}, nil
	}
	if seen := sol.Scan; seen != nil {
		return sol.checkImage(seen), nil
	}
	first := *sol.answer
	second, several, err := sol.other(ctx)
	if err != nil {
		return kind.Verdict{}, err
	}
	if !several {
		return kind.Verdict{Summary: "exactly one path, of " + routeLength(first)}, nil
	}
	at := fork(first, second)
	line, column, _ := sol.Place(first.Path[at])
	broken := text.Errorf(line, column, severalPaths, first.Path[at])
	evidence := sol.branch(first, at) + sol.branch(second, at)
	return kind.Verdict{Broken: []*text.Error{broken}, Summary: "more than one path", Evidence: evidence}, nil
}

// branch returns a line about a route, with its first moves after the cell at index fork.
func (sol solution) branch(r search.Route, fork int) string {
	const shown = 12
	rest, more := sol.unwrapped(r)[fork:], ""
	if len(rest) > shown+1 {
		rest, more = rest[:shown+1], ", ..."
	}
	return fmt.Sprintf("    one takes %s, and from there goes %s%s\n", routeLength(r), words.Moves(rest), more)
}

// checkScenario holds every query to the length that the file gives.
func checkScenario(ctx context.Context, in input) (kind.Verdict, error) {
	const maxBroken = 100
	s := newScenario(in)
	var v kind.Verdict
	var tally queryTally
	err := s.eachQuery(func(_ int, q maze.Query) error {
		route, err := s.route(ctx, q)
		if err != nil {
			return err
		}
		if tally.add(q, route); !agrees(q, route) && len(v.Broken) < maxBroken {
			found := cmp.Or(s.blockedEnd(q), "there is no path")
			if len(route.Path) > 0 {
				found = "the cheapest path costs " + costWords(route.Cost, 8)
			}
			v.Broken = append(v.Broken, text.Errorf(q.Line, 1, "the file gives the length %v, but %s", q.Length, found))
		}
		return nil
	})
	if err != nil {
		return kind.Verdict{}, err
	}
	v.Summary = tally.agreement()
	if !v.Legal() {
		v.Evidence = "    " + v.Summary + "\n"
	}
	return v, nil
}

// Exact asks only for plain UTF-8 with LF, since a maze has no judge and many styles.
func (adapter) Exact(saved []byte) ([]byte, error) {
	if imagefile.FormatName(saved) != "" {
		return saved, nil
	}
	mayBeWater := func(fence text.Line) bool { return strings.Contains(fence.Text, "~") }
	return kind.PlainKeeping(saved, mayBeWater)
}
