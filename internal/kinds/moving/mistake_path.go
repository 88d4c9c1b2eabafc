package moving

import (
	"fmt"
	"slices"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/moving"
)

// A lenience is the rules of walking that a program overlooks.
type lenience struct {
	entry, exit bool // a tile is entered, or left, by any side
	wraps       bool // a step off an edge comes in at the opposite one
	runsOn      bool // a step off the end of a row comes in on the next
}

// step returns where a step leads, and whether it is allowed.
func (b board) step(from grid.Point, way grid.Dir, l lenience) (to grid.Point, ok bool) {
	to = from.Step(way)
	if index := to.Row*b.width() + to.Col; l.runsOn && index >= 0 {
		to = grid.Point{Row: index / b.width(), Col: index % b.width()}
	} else if l.wraps {
		to = to.Mod(b.width(), b.height())
	}
	leaves := l.exit || moving.Tile(b.at(from)).CanLeave(way)
	enters := l.entry || moving.Tile(b.at(to)).CanEnter(way.Opposite())
	return to, b.at(from) != '#' && b.at(to) != '#' && leaves && enters
}

// search is a breadth-first search. It returns the shortest path to each cell that it reaches, the shortest first.
func (b board) search(start grid.Point, l lenience) [][]grid.Point {
	paths := [][]grid.Point{{start}}
	seen := map[grid.Point]bool{start: true}
	for i := 0; i < len(paths); i++ {
		for _, way := range grid.Dirs() {
			if next, ok := b.step(last(paths[i]), way, l); ok && !seen[next] {
				seen[next] = true
				paths = append(paths, append(slices.Clip(paths[i]), next))
			}
		}
	}
	return paths
}

func last[T any](list []T) T { return list[len(list)-1] }

// walk returns the shortest path between two cells, or nil.
func (b board) walk(from, to grid.Point, l lenience) []grid.Point {
	for _, path := range b.search(from, l) {
		if last(path) == to && b.at(to) != '#' {
			return path
		}
	}
	return nil
}

// trace returns the path from P to T over the tiles of the output, or nil.
func (r reading) trace(l lenience) []grid.Point {
	return r.output.walk(r.output.find('P'), r.output.find('T'), l)
}

// badPath names the mistake of an output that fits the board b.
func (r reading) badPath(b board) kind.Mistake {
	// The case has only one path, so the output holds the right one, and tiles from another board.
	if r.trace(lenience{}) != nil {
		if r.right.Push != nil {
			return r.strayTiles()
		}
		return kind.Mistake{
			ID: "wrong-slide", Title: "pushes when no push is needed", Rule: noPushRule,
			What:  fmt.Sprintf("Your output shows tiles as they lie %s, but the path needs no push.", b.origin()),
			Scene: r.scene(r.marked(r.misfits(r.solved)...), b.caption()),
		}
	}
	// The output does not say in which order its tiles were walked. The path that uses the most of them is the best guess.
	var path []grid.Point
	var overlooked lenience
	for _, l := range []lenience{{wraps: true}, {runsOn: true}, {entry: true}, {exit: true}, {entry: true, exit: true}} {
		traced := r.trace(l)
		// If P and T lie on opposite edges, a step across joins them whatever else the output shows.
		farFetched := (l.wraps || l.runsOn) && 2*len(traced) <= len(r.shown)
		if len(traced) > len(path) && !farFetched {
			path, overlooked = traced, l
		}
	}
	for i := 1; i < len(path); i++ {
		for _, way := range grid.Dirs() {
			to, taken := r.output.step(path[i-1], way, overlooked)
			if _, allowed := r.output.step(path[i-1], way, lenience{}); taken && to == path[i] && !allowed {
				return r.refusedStep(b, path[:i], way)
			}
		}
	}
	return r.brokenPath(b)
}

// refusedStep names the mistake of a step from the end of a path.
func (r reading) refusedStep(b board, path []grid.Point, way grid.Dir) kind.Mistake {
	from, to := last(path), last(path).Step(way)
	m := kind.Mistake{ID: "refused-step"}
	switch {
	case !b.has(to):
		m.Title, m.Rule = "steps across the edge of the board", edgeRule
		m.What = fmt.Sprintf("Your path leaves the %s edge at %s, and comes back in on the other side.", words.Side(way), placeName(from))
	case !moving.Tile(b.at(from)).CanLeave(way):
		m.Title, m.Rule = "leaves a tile by a closed side", tileRule(b.at(from), "left only towards", grid.Tile.CanLeave)
		m.What = fmt.Sprintf("Your path leaves %s towards the %s.", b.name(from), words.Side(way))
	default:
		m.Title, m.Rule = "enters a tile by a closed side", tileRule(b.at(to), "entered only from", grid.Tile.CanEnter)
		m.What = fmt.Sprintf("Your path enters %s from the %s.", b.name(to), words.Side(way.Opposite()))
	}
	panel := r.output.panel()
	panel.Thread, panel.Ending = append(slices.Clip(path), to), picture.Stuck
	m.Scene = r.scene(panel, b.caption()+". The cross marks the step.")
	return m
}

// tileRule returns "A - can be entered only from the left or right."
func tileRule(tile byte, verb string, allows func(grid.Tile, grid.Dir) bool) string {
	var sides []string
	for _, side := range grid.Dirs() {
		if allows(moving.Tile(tile), side) {
			sides = append(sides, words.Side(side))
		}
	}
	return fmt.Sprintf("A %c can be %s the %s.", tile, verb, words.List(sides, "or"))
}

func (r reading) brokenPath(b board) kind.Mistake {
	m := kind.Mistake{
		ID: "broken-path", Title: "prints a path that does not join P to T", Vague: true,
		Rule: "The output shows P, T and every tile of the path between them. Each step goes up, down, left or right.",
	}
	panel := r.output.panel()
	for _, mark := range []byte("TP") {
		switch at := b.find(mark); {
		case r.output.at(at) == mark:
		case !b.has(at):
			m.What = fmt.Sprintf("Your output has no %c: it fits a push into %v, which drops %[1]c off the board.", mark, b.push)
			m.Rule = "A push that drops P or T off the board is no solution."
		case at != r.given.find(mark):
			m.What = fmt.Sprintf("Your output has no %c, which slides from %s to %s.", mark, placeName(r.given.find(mark)), placeName(at))
			m.Rule = slideRule
		default:
			m.What = fmt.Sprintf("Your output leaves out %s.", b.name(at))
		}
	}
	if m.What == "" {
		panel.Thread, panel.Ending = last(r.output.search(b.find('P'), lenience{})), picture.Stuck
		m.What = fmt.Sprintf("Your path stops at %s, and does not reach T.", b.name(last(panel.Thread)))
	}
	m.Scene = r.scene(panel, b.caption())
	return m
}
