package web

import (
	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kinds"
)

// maxStroke is the most cells of one edit. The page sends a long drag in parts.
const maxStroke = 64

type editRequest struct {
	Input input    `json:"input"`
	Tool  string   `json:"tool"`
	Board int      `json:"board"`
	Cells [][2]int `json:"cells"`
	Spare bool     `json:"spare"`
}

type inputReply struct {
	Input input `json:"input"`
}

func (j job) edit(r editRequest) (inputReply, error) {
	if len(r.Cells) > maxStroke {
		return inputReply{}, tooLarge("an edit is limited to %d cells", maxStroke)
	}
	s, err := j.open(r.Input)
	if err != nil {
		return inputReply{}, err
	}
	in, content := r.Input, s.content
	if len(in.File) > 0 && !isPicture(in.File) {
		if content, err = decodeText(in.File); err != nil {
			return inputReply{}, err
		}
		in.File = nil
	}
	stroke := kinds.Stroke{Tool: r.Tool, Board: r.Board, Spare: r.Spare}
	for _, cell := range r.Cells {
		stroke.Cells = append(stroke.Cells, grid.Point{Row: cell[0], Col: cell[1]})
	}
	draft, err := kinds.Edit(s.kind, kinds.Draft{Content: content, Settings: in.Options}, stroke)
	if err != nil {
		return inputReply{}, err
	}
	if in.Options = draft.Settings; len(in.File) > 0 {
		return inputReply{in}, nil
	}
	in.Text = draft.Content
	return inputReply{j.pinned(in, s.kind)}, nil
}

// pinned names the kind of a text if detection would take it for another.
func (j job) pinned(in input, kind kinds.Kind) input {
	if found, _, err := kinds.Detect(j.reader(in.Text)); err != nil || found.Name() != kind.Name() {
		in.As = kind.Name()
	}
	return in
}
