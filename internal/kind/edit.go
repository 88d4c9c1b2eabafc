package kind

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
)

// An Editor is a kind whose inputs can be changed on their picture.
type Editor interface {
	// Palette fails only if the input cannot be read.
	Palette(in Input) (Palette, error)

	// Apply applies a stroke, whose tool and board are known to be in the palette.
	Apply(d *Draft, s Stroke) error
}

// A Palette is what there is to edit in one input, and with what.
type Palette struct {
	Tools  []Tool
	Style  picture.Style // in which the tools are drawn
	Boards int
	Noun   string // for one of the boards
	First  int    // the board to show, if only one can be
}

// A Tool puts one thing on a board.
type Tool struct {
	Name, Label string
	Look        picture.Cell
	// WorksOnAnswer marks the tool that a click applies even while the answer is shown.
	WorksOnAnswer bool
}

// A Stroke is one tool, used on some cells of a board in turn.
type Stroke struct {
	Tool  string
	Board int
	Cells []grid.Point
	// Began is the first cell of the drag, if an earlier stroke has already changed it.
	Began *grid.Point
	// Spare applies the tool to the tile that waits beside the board.
	Spare bool
}

// A Draft is an input that is being worked on.
type Draft struct {
	Content string // UTF-8, or a picture
	Options Values
}

// Input returns a fresh reader of d.
func (d Draft) Input() Input { return Input{Reader: strings.NewReader(d.Content), Options: d.Options} }

// Edit returns d after a stroke. Only the cells that change are rewritten, and
// what could be read before can be read after. A stroke passes over cells that
// hold something which must stay, and is an error if it meets no others.
func Edit(k Kind, d Draft, s Stroke) (Draft, error) {
	editor, ok := k.(Editor)
	if !ok {
		return Draft{}, fmt.Errorf("a %s can be edited only as text", k.Name())
	}
	palette, err := editor.Palette(d.Input())
	switch {
	case err != nil:
		return Draft{}, err
	case !slices.ContainsFunc(palette.Tools, func(t Tool) bool { return t.Name == s.Tool }):
		return Draft{}, fmt.Errorf("there is no tool %q for this %s", s.Tool, palette.Noun)
	case s.Board < 0 || s.Board >= palette.Boards:
		return Draft{}, fmt.Errorf("there is no %s %d", palette.Noun, s.Board)
	}
	edited := Draft{Content: d.Content, Options: Values{}}
	maps.Copy(edited.Options, d.Options)
	if err := editor.Apply(&edited, s); err != nil {
		return Draft{}, err
	}
	if _, err := editor.Palette(edited.Input()); err != nil {
		return Draft{}, fmt.Errorf("that would leave a text that cannot be read (%s)", err.Error())
	}
	return edited, nil
}

// Each calls put for the cells of s, and returns its refusal if it took none.
func (s Stroke) Each(width, height int, put func(grid.Point) error) error {
	refusal, taken := errors.New("the stroke touches no cell of the board"), false
	for _, at := range s.Cells {
		if !at.In(width, height) {
			continue
		}
		if err := put(at); err != nil {
			refusal = err
		} else {
			taken = true
		}
	}
	if taken {
		return nil
	}
	return refusal
}

// MustStay is the refusal to paint over something that a puzzle needs.
func MustStay(what string) error {
	return fmt.Errorf("%s is in the way; move it first, with its own tool", what)
}

// An EditDrawer is a kind whose answer is no picture to edit on: its cells have
// moved, or there may be no answer to draw.
type EditDrawer interface {
	DrawForEdit(ctx context.Context, in Input) (scene picture.Scene, answered bool, err error)
}

// DrawForEdit returns the scene on which an input is edited, and whether that
// shows the answer. Its errors are those of Draw.
func DrawForEdit(ctx context.Context, k Kind, in Input, view View) (scene picture.Scene, answered bool, err error) {
	if d, ok := k.(EditDrawer); ok {
		return d.DrawForEdit(ctx, in)
	}
	scene, err = k.Draw(ctx, in, view)
	return scene, true, err
}

// ArrowTools returns a tool for each of the four arrows, named by its character.
func ArrowTools(label string) []Tool {
	var tools []Tool
	for _, d := range grid.Dirs() {
		tools = append(tools, Tool{Name: "^v<>"[d : d+1], Label: label + " " + d.String(), Look: picture.Cell{Arrow: picture.Towards(d)}})
	}
	return tools
}
