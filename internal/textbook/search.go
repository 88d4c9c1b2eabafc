// Package textbook has breadth-first search, depth-first search and A* as a
// first course teaches them, and shows them at work. They are for watching:
// answers come from package search.
package textbook

import (
	"container/heap"
	"slices"

	"github.com/clew/clew/grid"
)

// An entry is a cell of the frontier: one that is found, and waits to be visited.
type entry struct {
	cell, from grid.Point
	distance   int // from the start, by way of from
	estimate   int // for A*, of the distance that is left
}

// A visitor is called once a cell is visited and its neighbours are in the
// frontier. It returns whether the search is to go on.
type visitor func(visited entry, frontier []entry) bool

func breadthFirst(b *Board, visit visitor) {
	queue := b.startEntries()
	found := newTable[bool](b.Grid)
	for _, start := range queue {
		found.set(start.cell, true)
	}
	for len(queue) > 0 {
		e := queue[0]
		queue = queue[1:]
		for next := range b.neighbours(e.cell) {
			if !found.at(next) {
				found.set(next, true)
				queue = append(queue, entry{cell: next, from: e.cell, distance: e.distance + 1})
			}
		}
		if !visit(e, queue) {
			return
		}
	}
}

func depthFirst(b *Board, visit visitor) {
	stack := b.startEntries()
	visited := newTable[bool](b.Grid)
	for len(stack) > 0 {
		e := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if visited.at(e.cell) {
			continue
		}
		visited.set(e.cell, true)
		for next := range b.neighbours(e.cell) {
			if !visited.at(next) {
				stack = append(stack, entry{cell: next, from: e.cell, distance: e.distance + 1})
			}
		}
		if !visit(e, stack) {
			return
		}
	}
}

func aStar(b *Board, visit visitor) {
	estimate := manhattanTo(b.Goals)
	queue := priorityQueue(b.startEntries())
	visited := newTable[bool](b.Grid)
	for len(queue) > 0 {
		e := heap.Pop(&queue).(entry)
		if visited.at(e.cell) {
			continue
		}
		visited.set(e.cell, true)
		for next := range b.neighbours(e.cell) {
			if !visited.at(next) {
				heap.Push(&queue, entry{cell: next, from: e.cell, distance: e.distance + b.Grid.Cost(next), estimate: estimate(next)})
			}
		}
		if !visit(e, queue) {
			return
		}
	}
}

// manhattanTo returns the heuristic of A*: the rows plus the columns to the
// goal, or with several goals to their bounding box.
func manhattanTo(goals []grid.Point) func(grid.Point) int {
	low, high := goals[0], goals[0]
	for _, g := range goals {
		low = grid.Point{Row: min(low.Row, g.Row), Col: min(low.Col, g.Col)}
		high = grid.Point{Row: max(high.Row, g.Row), Col: max(high.Col, g.Col)}
	}
	return func(p grid.Point) int {
		return max(low.Row-p.Row, 0, p.Row-high.Row) + max(low.Col-p.Col, 0, p.Col-high.Col)
	}
}

// byPriority puts the least distance plus estimate first, and of equals the one nearest to the goal.
func byPriority(a, b entry) int {
	return slices.Compare(
		[]int{a.distance + a.estimate, a.estimate, a.cell.Row, a.cell.Col},
		[]int{b.distance + b.estimate, b.estimate, b.cell.Row, b.cell.Col})
}

type priorityQueue []entry

func (q priorityQueue) Len() int           { return len(q) }
func (q priorityQueue) Less(i, j int) bool { return byPriority(q[i], q[j]) < 0 }
func (q priorityQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *priorityQueue) Push(e any)        { *q = append(*q, e.(entry)) }

func (q *priorityQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// A table holds a value for each cell of a grid.
type table[T any] struct {
	width  int
	values []T
}

func newTable[T any](g *grid.Grid) table[T] {
	return table[T]{g.Width(), make([]T, g.Width()*g.Height())}
}

func (t table[T]) at(p grid.Point) T     { return t.values[p.Row*t.width+p.Col] }
func (t table[T]) set(p grid.Point, v T) { t.values[p.Row*t.width+p.Col] = v }
