package workbench

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/sheet"
	"github.com/clew/clew/maze"
	"github.com/clew/clew/text"
)

type decodeRequest struct {
	File []byte `json:"file"`
}

type decodeReply struct {
	Text string `json:"text"` // empty for a picture
	// Options keep what the text alone would lose.
	Options typedOptions `json:"options,omitempty"`
}

// decode returns the text of a file as every command reads it.
func decode(_ context.Context, r decodeRequest) (reply decodeReply, err error) {
	if err := checkCells(r.File); err != nil {
		return reply, err
	}
	if isPicture(r.File) {
		return reply, nil
	}
	return decodeText(r.File)
}

func isPicture(content []byte) bool {
	style, _ := maze.Detect(content[:min(len(content), 1<<10)])
	return style == maze.Picture
}

// decodeText leaves a blank line for a code fence, so that every line keeps its number.
func decodeText(content []byte) (decodeReply, error) {
	var b strings.Builder
	for lines, last := newLines(content), 0; ; {
		line, err := lines.Read()
		if errors.Is(err, io.EOF) {
			reply := decodeReply{Text: b.String()}
			if lines.Encoding() == text.CP437 {
				reply.Options = typedOptions{encodingOption(nil).Name: text.CP437.String()}
			}
			return reply, nil
		} else if err != nil {
			return decodeReply{}, err
		}
		b.WriteString(strings.Repeat("\n", line.Number-last-1) + line.Text + "\n")
		last = line.Number
	}
}

type downloadRequest struct {
	Input    input  `json:"input"`
	Format   string `json:"format"` // input, answer, html (a sheet to print), svg, png or gif
	Only     *int   `json:"only"`
	Unsolved bool   `json:"unsolved"`
	Search   string `json:"search"`
}

type downloadReply struct {
	File []byte `json:"file"`
}

// download returns the very bytes that clew solve or clew draw would write.
func download(ctx context.Context, r downloadRequest) (downloadReply, error) {
	encode := picture.Encoders()[r.Format]
	if encode == nil && r.Format != "answer" && r.Format != "html" && r.Format != "input" {
		return downloadReply{}, badRequest("unknown format %q; expected input, answer, html, svg, png or gif", r.Format)
	}
	var file bytes.Buffer
	out := kind.Output{Writer: &file}
	if err := r.Input.Options.values().Apply(encodingOption(&out.Encoding)); err != nil {
		return downloadReply{}, err
	}
	if r.Format == "input" { // its text, which need not be of any kind
		_, err := io.WriteString(out.TextWriter(text.UTF8), r.Input.Text)
		return downloadReply{file.Bytes()}, err
	}
	p, err := r.Input.open(ctx)
	if err != nil {
		return downloadReply{}, err
	}
	if r.Format == "html" {
		var s sheet.Sheet
		err = unlessNoPath(s.Add(ctx, p.kind, p.input(ctx), kind.View{Only: r.Only, Unsolved: r.Unsolved}))
		if err == nil {
			err = s.Write(&file)
		}
		return downloadReply{file.Bytes()}, err
	}
	if encode == nil {
		err = p.kind.Solve(ctx, p.input(ctx), out)
		return downloadReply{file.Bytes()}, err
	}
	scene, err := kind.Draw(ctx, p.kind, p.input(ctx), kind.View{Only: r.Only, Unsolved: r.Unsolved, Search: r.Search})
	err = unlessNoPath(err)
	if err == nil {
		err = encode(ctx, &file, scene, picture.Options{})
	}
	return downloadReply{file.Bytes()}, err
}
