package workbench

import (
	"context"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
)

type tool struct {
	Name          string `json:"name"`
	Label         string `json:"label"`
	WorksOnAnswer bool   `json:"handy"`
	// Single says that a drag moves one thing, where other tools leave a trail.
	Single bool  `json:"single"`
	Icon   *icon `json:"icon,omitempty"` // only in the mode edit
}

// toolsOf draws each icon as a board of one cell, so a tool looks like what it makes.
func toolsOf(ctx context.Context, p kind.Palette, withIcons bool, o picture.Options) ([]tool, error) {
	tools := make([]tool, len(p.Tools))
	for i, t := range p.Tools {
		tools[i] = tool{Name: t.Name, Label: t.Label, WorksOnAnswer: t.WorksOnAnswer, Single: t.Look.Mark != picture.NoMark}
		if !withIcons {
			continue
		}
		panel := picture.Panel{Width: 1, Height: 1, Style: p.Style, Cell: func(grid.Point) picture.Cell { return t.Look }}
		d, err := newDrawing(ctx, picture.SceneOf(panel), o, 0, nil)
		if err != nil {
			return nil, err
		}
		tools[i].Icon = &icon{d.SVG, d.Boards[0].area}
	}
	return tools, nil
}

// A handle is a mark on a photo or a scan, which can be dragged with the named tool.
type handle struct {
	Tool  string `json:"tool"`
	Label string `json:"label"`
	Cell  [2]int `json:"cell"`
}

// handlesOf returns the first mark of each tool, if the scene is one image.
func handlesOf(scene picture.Scene, p kind.Palette) []handle {
	if len(scene.Panels) != 1 || scene.Panels[0].Image == nil {
		return nil
	}
	panel, first := scene.Panels[0], map[picture.Mark]grid.Point{}
	for row := panel.Height - 1; row >= 0; row-- {
		for col := panel.Width - 1; col >= 0; col-- {
			if at := (grid.Point{Row: row, Col: col}); panel.Cell(at).Mark != picture.NoMark {
				first[panel.Cell(at).Mark] = at
			}
		}
	}
	var handles []handle
	for _, t := range p.Tools {
		if at, ok := first[t.Look.Mark]; ok {
			handles = append(handles, handle{t.Name, t.Label, [2]int{at.Row, at.Col}})
		}
	}
	return handles
}
