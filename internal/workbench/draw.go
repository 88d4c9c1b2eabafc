package workbench

import (
	"cmp"
	"context"
	"fmt"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
)

const (
	// maxBoardsAtOnce is below the number that a scene holds, so that the panels
	// of a picture are the boards of the input, in order.
	maxBoardsAtOnce = 12
	maxMoves        = 10_000
)

type drawRequest struct {
	Input input    `json:"input"`
	Mode  string   `json:"mode"` // answer (the default), edit or play
	Only  *int     `json:"only"`
	Step  *float64 `json:"step"`
	Moves []string `json:"moves"`
	Dark  bool     `json:"dark"`
	// Search names the textbook search that the answer mode shows, if any.
	Search string `json:"search"`
}

// A frame is one picture, and what the page needs to let one point at it.
type frame struct {
	drawing
	Title string `json:"title"`
	// Detail is the frontier of a search, or at its end how the other searches do.
	Detail string `json:"detail,omitempty"`
	Steps  int    `json:"steps"`
	// Slides says that the first step is a slide, of which any share can be drawn.
	Slides bool `json:"slides"`
	// SlidesAfter lists the steps after which a slide comes. With several pushes that is not only 0.
	SlidesAfter []int `json:"slidesAfter,omitempty"`

	// Count is the number of boards in the input, or 0 if that is not known.
	Count int    `json:"count"`
	Noun  string `json:"noun"`
	Only  *int   `json:"only"`
	// Together says whether all boards can be shown at once.
	Together bool `json:"together"`

	Tools   []tool   `json:"tools"`
	Handles []handle `json:"handles,omitempty"`
	// Inset is the answer, where the picture to edit on does not show it.
	Inset string     `json:"inset,omitempty"`
	Game  *playState `json:"game,omitempty"`
}

type playState struct {
	Rules   []string `json:"rules"`
	Words   string   `json:"words"`
	Refused bool     `json:"refused"`
	Won     bool     `json:"won"`
	Moves   []string `json:"moves"`
	Walker  [2]int   `json:"walker"`
}

func draw(ctx context.Context, r drawRequest) (frame, error) {
	p, err := r.Input.open(ctx)
	if err != nil {
		return frame{}, err
	}
	palette := p.palette(ctx)
	f := frame{Count: palette.Boards, Noun: palette.Noun, Together: palette.Boards <= maxBoardsAtOnce}
	searching := r.Search != "" && (r.Mode == "" || r.Mode == "answer")
	f.Together = f.Together && (!searching || f.Count <= 1)
	if r.Only != nil && *r.Only >= 0 && *r.Only < f.Count && f.Count > 1 {
		f.Only = r.Only
	} else if !f.Together {
		f.Only = &palette.First
	}
	options := picture.Options{Dark: r.Dark}
	if f.Tools, err = toolsOf(ctx, palette, r.Mode == "edit", options); err != nil {
		return frame{}, err
	}

	var scene picture.Scene
	var offers []kind.Offer
	switch r.Mode {
	case "", "answer":
		scene, err = p.answerScene(ctx, kind.View{Only: f.Only, Search: r.Search})
		f.Handles = handlesOf(scene, palette)
	case "edit":
		scene, f.Inset, err = p.editScene(ctx, kind.View{Only: f.Only}, options)
	case "play":
		var g kind.Game
		g, err = p.play(ctx, r.Moves)
		scene, offers = g.Scene, g.Offers
		f.Game = &playState{g.Rules, g.Words, g.Refused, g.Won, append([]string{}, g.Moves...), [2]int{g.Walker.Row, g.Walker.Col}}
	default:
		err = badRequest("unknown mode %q; expected answer, edit or play", r.Mode)
	}
	if err != nil {
		return frame{}, err
	}

	f.Title = takeHeadline(&scene)
	f.Steps, f.SlidesAfter = scene.Steps(), scene.Slides()
	f.Slides = len(f.SlidesAfter) > 0
	if r.Step != nil {
		scene = scene.At(min(max(*r.Step, 0), float64(f.Steps)))
	} else if scene.InTurn {
		scene = scene.After(f.Steps) // one board, as at every other step
	}
	if searching { // these words change at every step
		panel := &scene.Panels[0]
		f.Title, f.Detail, panel.Caption, panel.Detail = panel.Caption, panel.Detail, "", ""
	}
	f.drawing, err = newDrawing(ctx, scene, options, *cmp.Or(f.Only, new(0)), offers)
	return f, err
}

// takeHeadline leaves the title of a scene to the page, or else the caption of
// its one board, so that the board stays put as the words change.
func takeHeadline(scene *picture.Scene) (headline string) {
	headline, scene.Title = scene.Title, ""
	if headline == "" && len(scene.Panels) == 1 {
		headline, scene.Panels[0].Caption = scene.Panels[0].Caption, ""
	}
	return headline
}

// answerScene is the scene of clew draw. An input that has no answer yet may still be drawn for editing.
func (p document) answerScene(ctx context.Context, view kind.View) (picture.Scene, error) {
	scene, err := kind.Draw(ctx, p.kind, p.input(ctx), view)
	if unlessNoPath(err) != nil && view.Search == "" {
		scene, _, err = kind.DrawForEdit(ctx, p.kind, p.input(ctx), view)
	}
	return scene, unlessNoPath(err)
}

func (p document) editScene(ctx context.Context, view kind.View, o picture.Options) (scene picture.Scene, inset string, err error) {
	scene, answered, err := kind.DrawForEdit(ctx, p.kind, p.input(ctx), view)
	for i, panel := range scene.Panels {
		scene.Panels[i].Ruler = cmp.Or(panel.Ruler, picture.FromZero) // to count cells by
	}
	err = unlessNoPath(err)
	if err != nil || answered {
		return scene, "", err
	}
	answer, err := p.answerScene(ctx, view)
	if err != nil {
		return scene, "", err
	}
	scene.Title = takeHeadline(&answer)
	for i := range answer.Panels {
		answer.Panels[i].Caption = "" // too small to read
	}
	inset, err = svgOf(ctx, answer, o)
	return scene, inset, err
}

func (p document) play(ctx context.Context, moves []string) (kind.Game, error) {
	player, ok := p.kind.(kind.Player)
	switch {
	case !ok:
		return kind.Game{}, fmt.Errorf("there is no game of %s", p.kind.Name())
	case len(moves) > maxMoves:
		return kind.Game{}, tooLarge("a game is limited to %d moves; start again", maxMoves)
	}
	return player.Play(ctx, p.input(ctx), moves)
}
