package search

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/cells"
)

// A FlowField holds, for every cell from which a goal can be reached, the least cost
// of getting to a goal and the next step on the way. Any number of units can follow one.
// It belongs to the caller, and later changes to the grid do not affect it.
// The zero FlowField is empty.
type FlowField struct {
	// The field covers a rectangle of the grid, in reading order.
	origin        grid.Point
	width, height int
	next          []onward
	// A cell's cost above base is in steps if every step costs 1, and otherwise
	// in lengths. The other is empty, and both mean nothing where next is noWay.
	steps       []uint32
	lengths     []length
	links       map[int]grid.Point // the next cell, where that is overLink
	base        ExactCost          // the least of the goals' values
	wholeValues bool               // no value has a fraction, so lengths are made of whole steps
}

// An onward says how to go on from a cell. Each move m is byMove + m.
type onward uint8

const (
	noWay onward = iota
	atGoal
	overLink
	byMove onward = 8
)

// A FlowQuery asks [Searcher.FlowInto] for a [FlowField].
type FlowQuery struct {
	// Goals are the cells that the field leads to.
	Goals []grid.Point
	// Values, if set, has one number for each goal, which is added to the cost of ending there.
	// So a lower value makes a goal more attractive, and a unit may walk past one goal to reach
	// another. A value is from -10^12 to 10^12, and is rounded to about a millionth.
	Values []float64

	// Avoid lists cells that no step may enter, such as those of other units. A unit
	// that already covers such a cell still has a cost and a next step, so one list
	// of all units serves for all of them.
	Avoid []grid.Point
	// AllowBlocked lets a goal be a wall or a cell to avoid. The field then leads to
	// the cells beside it, as for [Query.AllowBlocked].
	AllowBlocked bool
	// MaxCost, unless it is 0, leaves out the cells whose cost, with the goal's value,
	// is greater. Time and memory then depend only on the area round the goals,
	// unless the mover wraps or has portals.
	MaxCost float64
}

// Flow returns a field that leads from every cell to the goal that is cheapest to reach.
// The error is an [*EndError], or [errors.ErrUnsupported] for a mover with a turn cost,
// whose next step depends on which way it faces.
func (s *Searcher) Flow(goals ...grid.Point) (*FlowField, error) {
	f := new(FlowField)
	if err := s.FlowInto(context.Background(), f, FlowQuery{Goals: goals}); err != nil {
		return nil, err
	}
	return f, nil
}

// FlowInto is like [Searcher.Flow], but takes options and writes the field over f. Once f and
// the searcher have been used for a field as large, it allocates nothing. If ctx ends first it
// returns that error, and leaves f empty or unchanged. After any other error f is unchanged.
func (s *Searcher) FlowInto(ctx context.Context, f *FlowField, q FlowQuery) error {
	if s.graph.mover.TurnCost > 0 {
		return fmt.Errorf("a flow field with a turn cost: %w", errors.ErrUnsupported)
	}
	if err := q.checkValues(); err != nil {
		return err
	}
	return s.run(ctx, func(g *moverGraph) error {
		if err := g.checkGoals(q.Goals, q.AllowBlocked); err != nil {
			return err
		}
		workspace(&s.flow).build(g, f, q)
		if g.meter.Err() != nil {
			f.width, f.height = 0, 0
		}
		return nil
	})
}

func (q *FlowQuery) checkValues() error {
	const maxValue = 1e12
	if len(q.Values) != 0 && len(q.Values) != len(q.Goals) {
		return fmt.Errorf("there are %d values for %d goals", len(q.Values), len(q.Goals))
	}
	for i, v := range q.Values {
		if math.IsNaN(v) || math.Abs(v) > maxValue {
			return fmt.Errorf("goal %d: a value of %v is not within %g of 0", i, v, maxValue)
		}
	}
	return nil
}

// exactValue rounds a value, which if it is whole it keeps exactly.
func exactValue(v float64) ExactCost {
	whole, fraction := math.Modf(v)
	return ExactCost(whole)*ExactCost(straight) + ExactCost(math.Round(fraction*float64(straight)))
}

// setValues prepares f for the values of the goals.
func (f *FlowField) setValues(values []float64) {
	f.base = 0
	if len(values) > 0 {
		f.base = exactValue(slices.Min(values))
	}
	f.wholeValues = !slices.ContainsFunc(values, func(v float64) bool { return v != math.Trunc(v) })
}

// reset empties f and makes it cover a box.
func (f *FlowField) reset(b box, bySteps bool) {
	f.origin, f.width, f.height = b.min, b.width(), b.height()
	f.next, f.steps, f.lengths = cells.Zeros(f.next, f.width*f.height), f.steps[:0], f.lengths[:0]
	if bySteps {
		f.steps = cells.Resize(f.steps, len(f.next))
	} else {
		f.lengths = cells.Resize(f.lengths, len(f.next))
	}
	clear(f.links)
}

// index returns where a cell is kept, and whether f covers it.
func (f *FlowField) index(p grid.Point) (int, bool) {
	p = p.Sub(f.origin)
	return p.Row*f.width + p.Col, p.In(f.width, f.height)
}

func (f *FlowField) point(i int) grid.Point { return f.origin.Add(pointAt(i, f.width)) }

// lengthAt returns a cell's cost above base, or endless if no goal can be reached from it.
func (f *FlowField) lengthAt(p grid.Point) length {
	switch i, ok := f.index(p); {
	case !ok || f.next[i] == noWay:
		return endless
	case len(f.steps) > 0:
		return length(f.steps[i]) * straight
	default:
		return f.lengths[i]
	}
}

// set gives cell i its length, and says how to go on from it.
func (f *FlowField) set(i int, l length, how onward) {
	f.next[i] = how
	if len(f.steps) > 0 {
		f.steps[i] = uint32(l / straight)
	} else {
		f.lengths[i] = l
	}
}

// setEdge gives p its length, and an edge as its next step.
func (f *FlowField) setEdge(p grid.Point, l length, e edge) {
	i, _ := f.index(p)
	if !e.isLink(p) {
		f.set(i, l, byMove+onward(e.move))
		return
	}
	if f.links == nil {
		f.links = map[int]grid.Point{}
	}
	f.set(i, l, overLink)
	f.links[i] = e.to
}

// Next returns the cell to step to from p. At a goal, and where none can be reached,
// it returns p and false. It takes constant time and allocates nothing.
func (f *FlowField) Next(p grid.Point) (next grid.Point, ok bool) {
	i, ok := f.index(p)
	if !ok {
		return p, false
	}
	switch how := f.next[i]; {
	case how >= byMove:
		return move(how - byMove).from(p), true
	case how == overLink:
		return f.links[i], true
	}
	return p, false
}

// At returns the cost of going from p to a goal, with that goal's value, and whether one can be reached.
func (f *FlowField) At(p grid.Point) (cost float64, ok bool) {
	exact, ok := f.Exact(p)
	if !ok || !f.wholeValues {
		return exact.Float(), ok
	}
	return float64(f.base/ExactCost(straight)) + length(exact-f.base).cost(), true
}

// Exact is like [FlowField.At], but returns a cost that can be added and compared without
// rounding errors. For example, p is on a cheapest route from a start if Exact(p) plus
// [DistanceMap.Exact] of p from that start equals Exact(start).
func (f *FlowField) Exact(p grid.Point) (cost ExactCost, ok bool) {
	l := f.lengthAt(p)
	if l == endless {
		return 0, false
	}
	return f.base + ExactCost(l), true
}

// All yields, in reading order, every cell from which a goal can be reached, with its cost.
func (f *FlowField) All() iter.Seq2[grid.Point, float64] {
	return func(yield func(grid.Point, float64) bool) {
		last := f.origin.Add(grid.Cell(f.height-1, f.width-1))
		for p := range (box{f.origin, last}).all {
			if cost, ok := f.At(p); ok && !yield(p, cost) {
				return
			}
		}
	}
}
