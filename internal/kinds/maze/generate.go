package maze

import (
	"context"
	"io"
	"math/rand/v2"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/maze"
)

func declareGeneratorOptions(o *maze.Options) []kind.Option {
	return []kind.Option{
		kind.SizeOption(&o.Width, &o.Height),
		kind.AnySizeOption(new(bool)), // a maze has no limits to waive
		{
			Name: "style", Help: "the `STYLE` of the walls: block or thin", Label: "Style",
			Value: kind.Choice(&o.Style, kind.Word("block", maze.Block), kind.Word("thin", maze.Thin)),
		},
		{
			Name: "algorithm", Help: "the `ALGORITHM` that makes the maze: backtracker, prim, kruskal or wilson", Label: "Algorithm",
			Value: kind.Choice(&o.Algorithm, kind.Word("backtracker", maze.Backtracker), kind.Word("prim", maze.Prim),
				kind.Word("kruskal", maze.Kruskal), kind.Word("wilson", maze.Wilson)),
		},
		{
			Name: "braid", Help: "open this `SHARE` of the dead ends into loops, from 0 (a perfect maze) to 1",
			Value: kind.Share(&o.Braid), Label: "Share of dead ends opened", Hint: "0 to 1",
		},
		kind.WallOption(&o.Wall),
	}
}

func (adapter) GeneratorOptions() []kind.Option { return declareGeneratorOptions(new(maze.Options)) }

func (adapter) Generate(_ context.Context, w io.Writer, rng *rand.Rand, values kind.Values) error {
	var o maze.Options
	if err := values.Apply(declareGeneratorOptions(&o)...); err != nil {
		return err
	}
	m, err := maze.Generate(rng, o)
	if err != nil {
		return err
	}
	_, err = m.WriteTo(w)
	return err
}
