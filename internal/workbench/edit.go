package workbench

import (
	"context"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kind"
)

// maxStroke is the most cells of one edit. The page sends a long drag in parts.
const maxStroke = 64

type editRequest struct {
	Input input    `json:"input"`
	Tool  string   `json:"tool"`
	Board int      `json:"board"`
	Cells [][2]int `json:"cells"`
	Spare bool     `json:"spare"`
	// Began is the first cell of the drag, if that went in an earlier request.
	Began *[2]int `json:"began"`
}

type inputReply struct {
	Input input `json:"input"`
}

func edit(ctx context.Context, r editRequest) (inputReply, error) {
	if len(r.Cells) > maxStroke {
		return inputReply{}, tooLarge("an edit is limited to %d cells", maxStroke)
	}
	p, err := r.Input.open(ctx)
	if err != nil {
		return inputReply{}, err
	}
	in, content := r.Input, p.content
	if len(in.File) > 0 && !isPicture(in.File) {
		decoded, err := decodeText(in.File)
		if err != nil {
			return inputReply{}, err
		}
		for name, values := range decoded.Options.values() {
			if p.options[name] == nil {
				p.options[name] = values
			}
		}
		content, in.File = decoded.Text, nil
	}
	stroke := kind.Stroke{Tool: r.Tool, Board: r.Board, Spare: r.Spare}
	if r.Began != nil {
		stroke.Began = &grid.Point{Row: r.Began[0], Col: r.Began[1]}
	}
	for _, cell := range r.Cells {
		stroke.Cells = append(stroke.Cells, grid.Point{Row: cell[0], Col: cell[1]})
	}
	draft, err := kind.Edit(p.kind, kind.Draft{Content: content, Options: p.options}, stroke)
	if err != nil {
		return inputReply{}, err
	}
	in.Options = in.Options.with(draft.Options)
	if len(in.File) > 0 {
		return inputReply{in}, nil
	}
	in.Text = draft.Content
	return inputReply{in.keeping(ctx, p.kind)}, nil
}
