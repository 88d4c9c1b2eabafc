package maze

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/clew/clew/crowd"
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/mazefile"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/text"
)

// crowdOptions make the first queries of a scenario the agents of one plan.
type crowdOptions struct {
	agents  int
	improve time.Duration
}

func (o *crowdOptions) declare() []kind.Option {
	return []kind.Option{
		{Name: "agents", Help: "move the first `N` queries of a Moving AI scenario together, without collisions", Value: kind.Number(&o.agents), CommandOnly: true},
		{Name: "improve", Help: "with --agents, spend this `TIME`, such as 1s, on making the first plan cheaper", CommandOnly: true, Value: kind.Text(func(typed string) (err error) {
			o.improve, err = time.ParseDuration(typed)
			if err != nil || o.improve < 0 {
				return errors.New("expected a time such as 500ms or 2s")
			}
			return nil
		})},
	}
}

// checkCrowd refuses the options that a crowd cannot obey.
func (in input) checkCrowd() error {
	switch {
	case in.agents == 0 && in.improve > 0:
		return errors.New("--improve makes the plan of a crowd cheaper, so it needs --agents")
	case in.agents == 0:
		return nil
	case !in.isScenario:
		return errors.New("--agents takes its starts and goals from a Moving AI scenario, and this is none")
	}
	for _, o := range append(new(moverOptions).declare(), kind.Option{Name: "prepare"}, kind.Option{Name: "diagonal"}) {
		if len(in.Options[o.Name]) > 0 && (o.Name != "diagonal" || in.diagonal) {
			return fmt.Errorf("--%s does not work with --agents: an agent takes one cell, and steps four ways", o.Name)
		}
	}
	return nil
}

// A crowdTask is the agents of a scenario on their map, and their plan once there is one.
type crowdTask struct {
	maze   *mazefile.Maze
	agents []crowd.Agent
	lines  []int // of the scenario, by agent
	plan   *crowd.Plan
}

func readCrowd(in input) (*crowdTask, error) {
	s, t, enough := newScenario(in), new(crowdTask), errors.New("enough agents")
	err := s.eachQuery(func(i int, q maze.Query) error {
		if err := s.setEnds(q); err != nil {
			return err
		} else if i > 0 && s.current.Maze != t.maze {
			return text.Errorf(q.Line, 1, "this query is for another map than the first; expected all agents on one")
		} else if blocked := s.blockedEnd(q); blocked != "" {
			return text.Errorf(q.Line, 1, "agent %d: %s", i, blocked)
		}
		t.maze, t.agents, t.lines = s.current.Maze, append(t.agents, crowd.Agent{Start: q.Start, Goal: q.Goal}), append(t.lines, q.Line)
		if len(t.agents) == in.agents {
			return enough
		}
		return nil
	})
	if errors.Is(err, enough) {
		return t, nil
	}
	return nil, cmp.Or(err, fmt.Errorf("--agents asks for %s, but the scenario has %s", words.Number(in.agents), words.Count(len(t.agents), "query")))
}

// solve finds the plan. The time to improve it counts from the first plan.
func (t *crowdTask) solve(ctx context.Context, in input) (err error) {
	show, end := func(float64) {}, func() {}
	if in.OnProgress != nil {
		show, end = in.OnProgress("planning for " + words.Count(len(t.agents), "agent"))
	}
	defer end()
	limited, stop := context.WithCancel(ctx)
	defer stop()
	o, stages := crowd.Options{}, 1.0
	if in.improve > 0 {
		o.Rounds, stages = math.MaxInt, 2
	}
	var firstPlan time.Time
	o.Progress = func(arrived, _ int) {
		done := float64(arrived) / float64(len(t.agents))
		if arrived == len(t.agents) && in.improve > 0 {
			firstPlan = cmp.Or(firstPlan, time.Now())
			done += float64(time.Since(firstPlan)) / float64(in.improve)
		}
		if done >= 2 {
			stop()
		}
		show(min(done/stages, 1))
	}
	t.plan, err = crowd.Solve(limited, t.maze.Grid, t.agents, o)
	if fault, ok := errors.AsType[*crowd.AgentError](err); ok {
		return &text.Error{Line: t.lines[fault.Agent], Column: 1, Message: err.Error(), Cause: err}
	}
	return cmp.Or(ctx.Err(), err)
}

type planJSON struct {
	kind.Record
	Cost       *int              `json:"cost"`
	LowerBound *int              `json:"lowerBound"`
	Ticks      *int              `json:"ticks"`
	Paths      [][]kind.JSONCell `json:"paths"`
}

func (k adapter) solveCrowd(ctx context.Context, in input, out kind.Output) error {
	t, err := readCrowd(in)
	if err != nil {
		return err
	}
	answer := planJSON{Record: in.Record(k)}
	switch err := t.solve(ctx, in); {
	case out.JSON && errors.Is(err, crowd.ErrNoPlan):
		return cmp.Or(out.JSONEncoder().Encode(answer), err)
	case err != nil:
		return err
	case !out.JSON:
		_, err = fmt.Fprintf(out.Writer, "sum of costs: %d\nlower bound: %d\nticks: %d\n", t.plan.Cost, t.plan.LowerBound, t.plan.Ticks)
		return err
	}
	answer.Cost, answer.LowerBound, answer.Ticks = &t.plan.Cost, &t.plan.LowerBound, &t.plan.Ticks
	for _, path := range t.plan.Paths {
		cells := kind.PathJSON(path)
		for len(cells) <= t.plan.Ticks {
			cells = append(cells, cells[len(cells)-1])
		}
		answer.Paths = append(answer.Paths, cells)
	}
	return out.JSONEncoder().Encode(answer)
}

func explainCrowd(ctx context.Context, in input) (kind.Explanation, error) {
	t, err := readCrowd(in)
	if err == nil {
		err = t.solve(ctx, in)
	}
	if err != nil {
		return nil, err
	}
	return kind.Explanation{{Scene: picture.SceneOf(t.startPanel()), Sentences: []string{
		fmt.Sprintf("The plan takes %s to their goals in %s, with no collision.", words.Count(len(t.agents), "agent"), words.Count(t.plan.Ticks, "tick")),
		fmt.Sprintf("An agent's cost is the tick of its last arrival, and their sum is %s.", words.Number(t.plan.Cost)),
		fmt.Sprintf("If they could pass through each other it would be %s, so no plan is cheaper than that.", words.Number(t.plan.LowerBound)),
	}}}, nil
}

func drawCrowd(ctx context.Context, in input, view kind.View) (picture.Scene, error) {
	t, err := readCrowd(in)
	if err := cmp.Or(err, view.Check(1, "plan")); err != nil {
		return picture.Scene{}, err
	}
	if !view.Unsolved {
		err = t.solve(ctx, in)
	}
	if t.plan == nil {
		return picture.SceneOf(t.startPanel()), err
	}
	const trail = 3 // ticks, which show the way that a unit goes
	panel := t.panel(0, t.plan.Ticks)
	panel.Replay = &picture.Replay{Steps: t.plan.Ticks, After: func(tick int) picture.Panel { return t.panel(max(tick-trail, 0), tick) }}
	return picture.SceneOf(panel), nil
}

func (t *crowdTask) startPanel() picture.Panel {
	panel := solution{Maze: t.maze}.barePanel()
	for _, a := range t.agents {
		panel.Units = append(panel.Units, picture.Unit{Trail: []grid.Point{a.Start}, Goal: a.Goal})
	}
	return panel
}

// panel shows each agent at the last of some ticks, with its trail from the first.
func (t *crowdTask) panel(first, last int) picture.Panel {
	panel := t.startPanel()
	for i, path := range t.plan.Paths {
		panel.Units[i].Trail = path[min(first, len(path)-1):min(last+1, len(path))]
	}
	panel.Caption = fmt.Sprintf("Tick %d of %d", last, t.plan.Ticks)
	return panel
}
