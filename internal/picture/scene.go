// Package picture draws a [Scene] on a terminal, or as SVG, PNG or GIF.
// It knows no puzzle: a scene is boards of cells, with threads, paint and
// slides, and it brings its own words.
//
// The three file formats share one layout and one list of shapes, and differ
// only in how they write that list out. The same scene and options always give
// the same bytes. Each gives up, having written nothing, when its context ends.
package picture

import (
	"image"

	"github.com/clew/clew/grid"
)

// A Scene is one or more boards, which stand side by side and wrap into rows.
// Its words may hold anything: they stay text in every output.
type Scene struct {
	Title  string // above all panels
	Panels []Panel
	Note   string // below all panels, such as what was left out
	Rules  string // of an unsolved puzzle, for someone with a pencil; only a printed sheet shows them
	// InTurn says that the panels are one board at different times. They unfold
	// one after another, and then only the one in play is shown. Give them the same margins.
	InTurn bool
}

// A Panel is one board and what happens on it.
type Panel struct {
	Width, Height int
	Style         Style
	// Cell describes a cell of the board. It is asked often, about every cell
	// and none outside, so it should be cheap and keep nothing.
	Cell func(grid.Point) Cell
	// Image, if set, is shown in place of the walls and floors, a pixel to a
	// cell. Marks still come from Cell, and so does all of a terminal's view.
	Image image.Image
	// Corridor is how many cells wide a corridor is, if known. The thread and the marks suit it.
	Corridor int

	Title   string // above the board
	Caption string // below it
	Detail  string // below the caption and fainter, but not on a terminal
	Chosen  bool   // framed, as the best of the panels
	Ruler   Ruler

	// Thread is a walk, both ends included. Each cell touches the one before
	// it by a side or a corner. The last may lie just off the board.
	Thread []grid.Point
	// Wraps lets the thread run on past any edge, and shows it coming in by the opposite one.
	Wraps  bool
	Ending Ending
	// Spread is how far paint has come: see [Cell.Paint].
	Spread int
	// Bars are the steps to show as refused.
	Bars []Bar
	// Searched says that cells have a Visit and a Distance to show.
	Searched bool
	// Units are the members of a crowd.
	Units []Unit
	// Replay, if set, takes the place of the unfolding of the thread and the paint.
	Replay *Replay

	// Pointers are the ends of rows and columns at which an arrow points in.
	// A board that has any keeps a margin of more than a cell on every side.
	Pointers []LineEnd
	// Aside is a cell that is shown beside the board, under AsideName.
	Aside     *Cell
	AsideName string
	Slide     *Slide

	origin grid.Point // of this part of a larger board: see [Panel.Around]
}

// A Style says how a panel's floor and walls look.
type Style uint8

const (
	// Blocks fills whole cells with wall or floor.
	Blocks Style = iota
	// Characters is Blocks, but a terminal shows each cell's Char.
	Characters
	// Squares is Blocks with each cell ruled off, as on a game board.
	Squares
	// ThinWalls draws a line along each Closed side of a floor.
	ThinWalls
	// Corridors draws a floor as a tile with a passage from its middle to each
	// side that is not Closed.
	Corridors
)

// A Ruler numbers the rows and columns of a board, where there is room.
type Ruler uint8

// The rulers.
const (
	NoRuler Ruler = iota
	FromZero
	FromOne
)

// A Cell is what stands at one place of a board. The zero Cell is bare floor.
type Cell struct {
	Ground Ground
	Closed Sides // for ThinWalls and Corridors
	Arrow  Arrow
	Mark   Mark
	// Char is what a terminal shows in the Characters style, paint included.
	// In the other styles it is shown, if set, for a mark or costly ground.
	Char rune
	// Cost is the cost of entering. Ground that costs more than 1 is drawn
	// rough.
	Cost int32
	// Paint is the step, from 1, at which paint arrives, or 0 if it never does.
	// The cell is painted once the panel's Spread has reached that step.
	Paint int32
	// Visit and Distance are what a search knows of the cell.
	Visit    Visit
	Distance int32
}

// Ground is what a cell is made of.
type Ground uint8

// The grounds.
const (
	Floor Ground = iota
	Wall
	Void // no cell at all, as past the end of a short line
)

// Sides is a set of the sides of a cell.
type Sides uint8

// SidesOf returns the set of the given sides.
func SidesOf(sides ...grid.Dir) Sides {
	var s Sides
	for _, d := range sides {
		s |= 1 << d
	}
	return s
}

// Has reports whether side is in s.
func (s Sides) Has(side grid.Dir) bool { return s&(1<<side) != 0 }

// An Arrow points one way. The zero Arrow is none.
type Arrow uint8

// Towards returns the arrow that points towards d.
func Towards(d grid.Dir) Arrow { return Arrow(d) + 1 }

func (a Arrow) dir() grid.Dir { return grid.Dir(a - 1) }

// CellOf returns the look of a tile: a wall, a one-way arrow, or a floor that
// is closed on the sides by which it is neither entered nor left. A room with
// four thin walls is the same tile as a wall, and comes back as one.
func CellOf(t grid.Tile) Cell {
	switch t {
	case grid.Wall:
		return Cell{Ground: Wall}
	case grid.Floor:
		return Cell{}
	}
	var c Cell
	for _, d := range grid.Dirs() {
		if t == grid.OneWay(d) {
			c.Arrow = Towards(d)
		}
		if !t.CanEnter(d) && !t.CanLeave(d) {
			c.Closed |= SidesOf(d)
		}
	}
	return c
}

// A Mark says that something begins or ends at a cell. A board may have many.
type Mark uint8

// The marks.
const (
	NoMark Mark = iota
	Start
	Goal
	Source // of paint
)

// An Ending says how a thread ends, and so what is drawn on its last cell.
type Ending uint8

const (
	// Arrived adds nothing: the thread ends at a goal.
	Arrived Ending = iota
	// Walking shows the walker, who has further to go.
	Walking
	// Stuck shows a cross: the walk fails here, or can come no closer.
	Stuck
	// Looped shows a turning arrow: the walk has been here before.
	Looped
)

// A Bar stands on one side of a cell, and shows that a step is refused there.
type Bar struct {
	At   grid.Point
	Side grid.Dir
}

// A LineEnd is one end of a row or column: From is the side of the board, and
// Index the row or column, from 0.
type LineEnd struct {
	From  grid.Dir
	Index int
}

// A Slide is a row or column that moved by one cell, away from one of its ends.
// The panel's Cell describes the board after it, so the cell at that end is new.
type Slide struct {
	LineEnd
	Out Cell // the cell that left by the far end
	// InName and OutName are written beside the new cell and the one that left.
	InName, OutName string
	// Pending is the share of the slide that is still to come: at 1 the board
	// is shown as it was before, with the new cell waiting outside.
	Pending float64
}

// SceneOf returns a scene of nothing but panels.
func SceneOf(panels ...Panel) Scene { return Scene{Panels: panels} }
