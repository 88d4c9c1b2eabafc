// Package moving is Moving Maze as a kind of input.
package moving

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/moving"
	"github.com/clew/clew/search"
	"github.com/clew/clew/text"
)

type adapter struct{ kind.ASCIIOnly }

// New returns the kind.
func New() kind.Judged { return adapter{} }

func (adapter) Name() string { return "moving" }

func (adapter) Summary() string {
	return "Moving Maze: one-way tiles and one push of a row or column"
}

func (adapter) Options() []kind.Option { return []kind.Option{pushesOption(new(int))} }

func (adapter) parse(in kind.Input) (*moving.Puzzle, error) {
	p, err := moving.Parse(in.Reader)
	if fault, ok := errors.AsType[*text.Error](err); ok && errors.Is(err, moving.ErrNoExtraTile) {
		return nil, kind.Advise("for a maze with no push, use %s", kind.Set("as", "maze")).For(*fault)
	} else if err != nil {
		return nil, err
	}
	in.Warn(p.Warnings()...)
	return p, nil
}

var errNoPath = fmt.Errorf("%w from P to T, with or without a push", search.ErrNoPath)

func (k adapter) Solve(ctx context.Context, in kind.Input, out kind.Output) error {
	t, err := k.parseTask(in)
	if err != nil {
		return err
	}
	if t.pushes > 1 {
		return t.solveInTurns(ctx, out, in.Record(k))
	}
	answer, err := t.SolveContext(ctx)
	switch noPath := errors.Is(err, search.ErrNoPath); {
	case noPath && out.JSON:
		return cmp.Or(writeJSON(out, in.Record(k), nil), errNoPath)
	case noPath:
		return errNoPath
	case err != nil:
		return err
	case out.JSON:
		return writeJSON(out, in.Record(k), answer)
	}
	_, err = io.WriteString(out.TextWriter(text.UTF8), answer.String())
	return err
}
