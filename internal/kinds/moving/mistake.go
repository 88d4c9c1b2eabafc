package moving

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/moving"
)

const (
	outputRule = "Print the board after the push, with # for every tile off the path, and nothing else."
	pushRule   = "At most one push is made, on the board as it was given: the extra tile goes in at one end, the line slides by one, and the tile at the far end is gone."
	noPushRule = "Try the board as it is first: the player need not push."
	slideRule  = "P and T slide with their line, so look for them after the push."
	edgeRule   = "The board ends at its edges: nothing wraps round, or runs on into the next row."
)

// maxReadCells bounds the boards whose outputs are read, since that copies the board for every push.
const maxReadCells = 30 * 30

// A reading is a wrong output that has the shape of a board, with the puzzle that it answers.
type reading struct {
	given  board
	extra  byte
	right  *moving.Answer
	solved board        // the whole board after the right push
	output board        // its push is unknown
	shown  []grid.Point // the cells of the output that are not walls
}

func (adapter) Mistake(c kind.Case, output string) kind.Mistake {
	p, _ := moving.Parse(bytes.NewReader(c.Input)) // a case is legal
	rows := strings.Split(output, "\n")
	if output == "" {
		return missedPath("Your program printed nothing, but there is a path.")
	}
	if fault := shapeFault(p, rows); fault != "" {
		return kind.FormatMistake(fault, outputRule)
	}
	if p.Width()*p.Height() > maxReadCells {
		return kind.WrongAnswer()
	}
	r := reading{given: board{rows: p.Rows()}, extra: p.Extra(), output: board{rows: rows}}
	r.right, _ = p.Solve()
	r.solved = board{boardAfter(p, r.right).Rows(), r.right.Push}
	r.shown = r.output.cells(func(at grid.Point) bool { return r.output.at(at) != '#' })
	if len(r.shown) == 0 {
		return missedPath("Your output is all walls, but there is a path.")
	}
	m := r.mistake()
	r.addPatterns(&m)
	return m
}

func missedPath(what string) kind.Mistake {
	return kind.Mistake{
		ID: "missed-path", Title: "finds no path", What: what, Vague: true,
		Rule: "Try the board as it is, and then each of the twelve pushes, every one on a fresh copy of the board.",
	}
}

// shapeFault says how the lines of an output are not a board of the size of p, or returns "".
func shapeFault(p *moving.Puzzle, rows []string) string {
	for i, row := range rows {
		switch {
		case i == p.Height():
			return fmt.Sprintf("Your output goes on after the board, with %s on line %d.", kind.Quote(row), i+1)
		case len(row) != p.Width() || strings.Trim(row, moving.Tiles) != "":
			return fmt.Sprintf("Line %d of your output is %s, which is not a row of %d tiles.", i+1, kind.Quote(row), p.Width())
		}
	}
	if len(rows) < p.Height() {
		return fmt.Sprintf("Your output has %s, but the board has %d.", words.Count(len(rows), "row"), p.Height())
	}
	return ""
}

// mistake finds the board that the output was cut from, and then what is wrong with its path.
func (r reading) mistake() kind.Mistake {
	allowed, forbidden := r.given.pushes(r.extra)
	allowed = slices.Concat([]board{r.solved, r.given}, allowed)
	if r.holdsRightPath() && r.fits(r.solved) {
		return r.strayTiles()
	}
	if i := slices.IndexFunc(allowed, r.fits); i >= 0 {
		return r.badPath(allowed[i])
	}
	// A few tiles of a board that went wrong in another way may fit by chance, but hardly a whole path.
	forbidden = slices.DeleteFunc(forbidden, func(b board) bool { return !r.fits(b) })
	if len(forbidden) > 0 && r.trace(lenience{}) != nil {
		return r.wrongLine(forbidden)
	}
	return r.wrongSlide(slices.MinFunc(allowed, func(a, b board) int { return len(r.misfits(a)) - len(r.misfits(b)) }))
}

// misfits returns the cells at which the output shows a tile that b does not have there.
func (r reading) misfits(b board) []grid.Point {
	return slices.DeleteFunc(slices.Clone(r.shown), func(at grid.Point) bool { return r.output.at(at) == b.at(at) })
}

func (r reading) fits(b board) bool { return len(r.misfits(b)) == 0 }

func (r reading) holdsRightPath() bool {
	return !slices.ContainsFunc(r.right.Path, func(at grid.Point) bool { return r.output.at(at) != r.solved.at(at) })
}

func (r reading) strayTiles() kind.Mistake {
	stray := slices.DeleteFunc(slices.Clone(r.shown), func(at grid.Point) bool { return slices.Contains(r.right.Path, at) })
	what := fmt.Sprintf("Your output has the right path, but also %s, which is not on it.", r.output.name(stray[0]))
	if len(stray) > 1 {
		what = fmt.Sprintf("Your output has the right path, but also %d tiles that are not on it, such as %s.", len(stray), r.output.name(stray[0]))
	}
	return kind.Mistake{
		ID: "stray-tiles", Title: "prints tiles that are off the path", What: what, Vague: true,
		Rule:  "Only the tiles on the path from P to T are printed. Every other tile becomes #, even one that the search visited.",
		Scene: r.scene(r.marked(stray...), "The marked tiles are off the path."),
	}
}

func (r reading) wrongLine(fitting []board) kind.Mistake {
	var pushes []string
	for _, b := range fitting {
		pushes = append(pushes, b.push.String())
	}
	panel := r.output.panel()
	panel.Thread = r.trace(lenience{})
	return kind.Mistake{
		ID: "wrong-line", Title: "pushes an odd-numbered line",
		What:  fmt.Sprintf("Your board comes from pushing %s.", words.List(pushes, "or")),
		Rule:  "Only rows and columns 2, 4 and 6 can be pushed. They count from 1, so their indexes from 0 are 1, 3 and 5.",
		Scene: r.scene(panel, fitting[0].caption()),
	}
}

func (r reading) wrongSlide(closest board) kind.Mistake {
	misfits := r.misfits(closest)
	return kind.Mistake{
		ID: "wrong-slide", Title: "shows tiles that no single push gives", Rule: pushRule, Vague: true,
		What: fmt.Sprintf("No single push gives your board: it has %s, where the closest board (%s) has %c.",
			r.output.name(misfits[0]), closest.origin(), closest.at(misfits[0])),
		Scene: r.scene(r.marked(misfits...), "The marked tiles do not fit."),
	}
}

// addPatterns notes the ways in which the output follows from the right answer.
func (r reading) addPatterns(m *kind.Mistake) {
	onPath := func(at grid.Point) bool { return slices.Contains(r.right.Path, at) }
	shows := func(b board, kept func(grid.Point) bool) bool {
		return len(b.cells(func(at grid.Point) bool {
			if kept(at) {
				return r.output.at(at) != b.at(at)
			}
			return r.output.at(at) != '#'
		})) == 0
	}
	m.AddPattern(shows(r.given, onPath), kind.Pattern{
		Title: "prints the tiles from before the push", Each: "has the right cells, but with the tiles from before the push", Rule: outputRule,
	})
	m.AddPattern(shows(r.solved, func(grid.Point) bool { return true }), kind.Pattern{
		Title: "prints the whole board", Each: "is the whole board", Rule: outputRule,
	})
}

// marked returns the output with some cells drawn heavy.
func (r reading) marked(cells ...grid.Point) picture.Panel {
	panel := r.output.panel()
	panel.Spread = 1
	panel.Cell = func(at grid.Point) picture.Cell {
		cell := cellOf(r.output.at(at))
		if slices.Contains(cells, at) {
			cell.Paint = 1
		}
		return cell
	}
	return panel
}

// scene sets the output beside the right answer, without the rows and columns that neither comes near.
func (r reading) scene(yours picture.Panel, caption string) picture.Scene {
	right := board{rows: r.right.Rows()}.panel()
	right.Thread = r.right.Path
	yours.Title, yours.Caption = "Your output", caption
	right.Title, right.Caption = "The right answer", r.solved.caption()
	used := slices.Concat(r.shown, r.right.Path)
	return picture.SceneOf(yours.Around(used, 1), right.Around(used, 1))
}
