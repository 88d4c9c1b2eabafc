package maze

import (
	"context"
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/search"
)

func (adapter) Explain(ctx context.Context, given kind.Input) (kind.Explanation, error) {
	in, err := open(given)
	if err != nil {
		return nil, err
	}
	if in.agents > 0 {
		return explainCrowd(ctx, in)
	}
	if in.isScenario {
		return explainScenario(ctx, in)
	}
	m, err := in.parse(ctx)
	if err != nil {
		return nil, err
	}
	sol, err := in.solveParsed(ctx, m)
	if err != nil {
		return explainRefusal(m), err
	}
	part, err := sol.explain(ctx)
	if err != nil {
		return nil, err
	}
	return kind.Explanation{part}, sol.noPath()
}

func (sol solution) explain(ctx context.Context) (kind.Part, error) {
	if sol.answer == nil {
		e, err := sol.explore(ctx)
		if err != nil {
			return kind.Part{}, err
		}
		return sol.part(sol.stuckPanel(e), sol.whyNoPath(e)...), nil
	}
	sentences, err := sol.whyThisPath(ctx)
	return sol.part(sol.answerPanel(), sentences...), err
}

func (sol solution) part(panel picture.Panel, sentences ...string) kind.Part {
	panel.Ruler = picture.FromZero
	return kind.Part{Scene: picture.SceneOf(panel), Sentences: slices.Concat(sol.description(), sol.ruleWords(), sentences)}
}

// routeLength returns "12 steps", and the cost if that is another number.
func routeLength(r search.Route) string {
	if r.Cost == float64(r.Steps()) {
		return words.Count(r.Steps(), "step")
	}
	return words.Count(r.Steps(), "step") + " at a cost of " + costWords(r.Cost, 2)
}

const onlyPath = "It is the only path."

func (sol solution) whyThisPath(ctx context.Context) ([]string, error) {
	route := *sol.answer
	if route.Steps() == 0 {
		return []string{fmt.Sprintf("The start, %v, is a goal, so it takes 0 steps.", sol.start)}, nil
	}
	best, goal := "shortest", route.Path[route.Steps()].String()
	other, several, err := sol.other(ctx)
	if err != nil {
		return nil, err
	}
	if route.Cost != float64(route.Steps()) || sol.Mover.TurnCost > 0 || several && other.Steps() < route.Steps() {
		best = "cheapest"
	}
	if len(sol.goals) > 1 {
		goal = fmt.Sprintf("%s, the nearest of %s,", goal, words.Count(len(sol.goals), "goal"))
	}
	sentences := []string{fmt.Sprintf("The %s path from %v to %s takes %s: %s.", best, sol.start, goal, routeLength(route), words.Moves(sol.unwrapped(route)))}
	sentences = append(sentences, sol.ruleEffects(route)...)
	if seen := sol.Scan; seen != nil {
		if !sol.changesWays() {
			sentences = append(sentences, sol.otherWay(seen))
		}
		return sentences, nil
	}
	if !several {
		return append(sentences, onlyPath), nil
	}
	return append(sentences, fmt.Sprintf("It is not the only path: another leaves it at %v and takes %s.", route.Path[fork(route, other)], routeLength(other))), nil
}

// fork returns the index of the last cell before two routes from one start part.
func fork(a, b search.Route) int { return kind.FirstDifference(a.Path, b.Path) - 1 }

func (sol solution) whyNoPath(e exploration) []string {
	sentences := []string{fmt.Sprintf("There is no path from %v to %s.", sol.start, sol.goalWords())}
	end := e.closest.Path[e.closest.Steps()]
	reach := fmt.Sprintf("The start reaches %s", words.Count(e.reach.Len(), sol.cellName()))
	if sol.isLarge() {
		reach = "The unit reaches " + words.Count(e.reach.Len(), "place")
	}
	switch {
	case e.reach.Len() == 1:
		sentences = append(sentences, "No step leads out of the start.")
	case end == sol.start:
		sentences = append(sentences, reach+", none of them closer to a goal than itself.")
	default:
		sentences = append(sentences, fmt.Sprintf("%s. The closest to a goal is %v, after %s: %s.", reach, end, routeLength(e.closest), words.Moves(sol.unwrapped(e.closest))))
	}
	sentences = append(sentences, sol.whatBlocks(end)...)
	return append(sentences, sol.oneWayRefusals(e.reach)...)
}

// whatBlocks says what stands between end, which is as close as one gets, and the closest goal.
func (sol solution) whatBlocks(end grid.Point) []string {
	gap := func(p, q grid.Point) int { by := sol.towards(p, q); return by.Row*by.Row + by.Col*by.Col }
	goal := slices.MinFunc(sol.goals, func(p, q grid.Point) int { return gap(end, p) - gap(end, q) })
	sides := grid.Dirs()
	side := slices.MinFunc(sides[:], func(d, e grid.Dir) int { return gap(end.Step(d), goal) - gap(end.Step(e), goal) })
	g := sol.Grid
	for p := range sol.square(end) {
		switch next := sol.wrapped(p.Step(side)); {
		case g.At(next) == grid.Wall:
			return []string{fmt.Sprintf("From there, the wall at %v is in the way.", next)}
		case isWalled(g.At(p), side) || isWalled(g.At(next), side.Opposite()):
			return []string{fmt.Sprintf("From there, a wall on the %s side is in the way.", words.Side(side))}
		}
	}
	if next := sol.wrapped(end.Step(side)); sol.isLarge() && !fits(newSearcher(sol.Maze), next) {
		return []string{fmt.Sprintf("From there, it does not fit at %v.", next)}
	}
	return nil
}

func isWalled(t grid.Tile, side grid.Dir) bool { return !t.CanEnter(side) && !t.CanLeave(side) }

// oneWayRefusals lists the steps out of a region that no wall forbids.
func (sol solution) oneWayRefusals(reach *search.Region) []string {
	const maxRefusals = 10
	g, s, refusals := sol.Grid, newSearcher(sol.Maze), 0
	var sentences []string
	for p := range reach.All() {
		for _, side := range grid.Dirs() {
			next := sol.wrapped(p.Step(side))
			if reach.Contains(next) || isWalled(g.At(p), side) || isWalled(g.At(next), side.Opposite()) || sol.isSealed(p) || sol.isSealed(next) || !fits(s, next) {
				continue
			}
			refusals++
			if refusals <= maxRefusals {
				sentences = append(sentences, "• "+sol.refusal(p, side))
			}
		}
	}
	if refusals > maxRefusals {
		sentences = append(sentences, "• and "+words.Count(refusals-maxRefusals, "more step"))
	}
	if refusals == 0 {
		return nil
	}
	return append([]string{"One-way cells refuse these steps:"}, sentences...)
}

// refusal says which cell refuses a step from a place.
func (sol solution) refusal(place grid.Point, side grid.Dir) (why string) {
	for p := range sol.square(place) {
		if next := sol.wrapped(p.Step(side)); !sol.Grid.At(p).CanLeave(side) {
			why = fmt.Sprintf("%v has no exit at the %s", p, words.Side(side))
		} else if !sol.Grid.At(next).CanEnter(side.Opposite()) {
			why = fmt.Sprintf("%v cannot be entered from the %s", next, words.Side(side.Opposite()))
		}
	}
	if sol.isLarge() {
		return fmt.Sprintf("with the unit at %v: %s", place, why)
	}
	return why
}

func (sol solution) isSealed(p grid.Point) bool {
	return sol.Dialect.Style == format.Thin && sol.Grid.At(p) == format.SealedRoom()
}

// explainScenario sums up all queries, and explains the first with no path, or else the longest.
func explainScenario(ctx context.Context, in input) (kind.Explanation, error) {
	s := newScenario(in)
	var tally queryTally
	var chosen maze.Query
	index, longest := 0, -1.0
	err := s.eachQuery(func(i int, q maze.Query) error {
		route, err := s.route(ctx, q)
		if tally.unreachable == 0 && (len(route.Path) == 0 || route.Cost > longest) {
			index, chosen, longest = i, q, route.Cost
		}
		tally.add(q, route)
		return err
	})
	if err != nil {
		return nil, err
	}
	part, err := s.explain(ctx, chosen)
	if err != nil {
		return nil, err
	}
	moves, why := "Without", "the longest"
	if in.diagonal {
		moves = "With"
	}
	if tally.unreachable > 0 {
		why = "the first of " + words.Number(tally.unreachable) + " with no path"
	}
	part.Sentences = append([]string{
		fmt.Sprintf("%s diagonal steps, %s.", moves, tally.agreement()),
		fmt.Sprintf("Shown is query %d, on %s: %s.", index, s.current.name, why),
	}, part.Sentences...)
	return kind.Explanation{part}, tally.noPath()
}

// explain explains q as a maze of its own.
func (s *scenario) explain(ctx context.Context, q maze.Query) (kind.Part, error) {
	if err := s.setEnds(q); err != nil {
		return kind.Part{}, err
	}
	if blocked := s.blockedEnd(q); blocked != "" {
		return solution{Maze: s.current.Maze}.part(s.blockedPanel(q), "There is no path: "+blocked+"."), nil
	}
	sol, err := solve(ctx, s.current.Maze)
	if err != nil {
		return kind.Part{}, err
	}
	return sol.explain(ctx)
}
