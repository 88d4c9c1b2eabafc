package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/puzzle"
	"github.com/clew/clew/text"
)

// A generation is one run of gen.
type generation struct {
	kind   kind.Kind
	values kind.Values
	// encoding is that of --encoding, or nil.
	encoding *text.Encoding
	seed     uint64
	count    int
	dir      string
	layout   string
	force    bool
	aimed    bool
	likely   bool
	suite    []kind.Case // if aimed
}

func (a *app) genCommand() *cobra.Command {
	g := generation{count: 1, layout: "oj", values: kind.Values{}}
	cmd := &cobra.Command{
		Use:   "gen KIND",
		Short: "Make legal cases from a seed",
		Long: `Make legal cases of a kind: ` + strings.Join(kinds.All().Names(), ", ") + `.

One case goes to standard output. With --out, each case goes into a folder with
its answer: NAME.in and NAME.out, or NAME.ans for Kattis. The codingame layout is
one JSON list, in which tests and validators take turns.

With --aimed the cases are a fixed suite, each named for the rule or limit that
it tests. Those that a real judge is unlikely to have are marked and come last,
or with --likely are left out. For maze, the suite is of the shortest-path exercise.

A seed gives the same bytes on every platform. Without --seed, the one that was
chosen is printed on standard error.

Exit status: 0 done; 2 no case fits the flags, or a file cannot be written.`,
		Example: `  clew gen moving --seed 1 --push required --min-path 20
  clew gen dungeons --seed 1 --size 9x5 --maps 3
  clew gen uva784 --seed 1 --count 10 --out test
  clew gen dungeons --aimed --out suite`,
		ValidArgs: kinds.All().Names(),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if len(args) != 1 {
				return fmt.Errorf("expected one kind: %s (see clew gen --help)", strings.Join(kinds.All().Names(), ", "))
			}
			if g.kind, err = kinds.All().Named(args[0]); err != nil {
				return err
			}
			if g.encoding, err = givenEncoding(g.kind, g.values); err != nil {
				return err
			}
			if g.aimed {
				if err := g.takeSuite(cmd.Flags()); err != nil {
					return err
				}
			}
			if err := g.validate(cmd.Flags()); err != nil {
				return err
			}
			a.warnOfFlags(&g)
			if !cmd.Flags().Changed("seed") && !g.aimed {
				g.seed = kind.NewSeed()
				a.say("clew: seed %d", g.seed)
			}
			return a.generate(cmd.Context(), &g)
		},
	}
	flags := cmd.Flags()
	flags.Uint64Var(&g.seed, "seed", 0, "make the cases that belong to this `NUMBER` (default: a new one)")
	addFlag(cmd, flags, kind.Option{Name: "count", Help: "make `N` cases", Value: kind.Number(&g.count)}, "1")
	flags.StringVarP(&g.dir, "out", "o", "", "write cases and answers into this `DIR`")
	addFlag(cmd, flags, kind.Option{
		Name: "layout", Help: "lay the cases out for this `JUDGE`: oj, kattis or codingame", Value: kind.OneOf(&g.layout, "oj", "kattis", "codingame"),
	}, g.layout)
	flags.BoolVar(&g.aimed, "aimed", false, "make the fixed suite of cases that are aimed at the rules and limits")
	flags.BoolVar(&g.likely, "likely", false, "leave out the cases that a real judge is unlikely to have")
	flags.BoolVar(&g.force, "force", false, "write over files that exist")
	addKindFlags(cmd, g.values, kind.Kind.GeneratorOptions, kinds.All().Declared(kind.Kind.GeneratorOptions)...)
	return cmd
}

// givenEncoding returns the encoding that the values name, or nil. It refuses
// any generator option that k does not declare.
func givenEncoding(k kind.Kind, values kind.Values) (encoding *text.Encoding, err error) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if kind.Declares(k.GeneratorOptions(), name) {
			continue
		}
		var flags []string
		for _, option := range k.GeneratorOptions() {
			flags = append(flags, "--"+option.Name)
		}
		return nil, fmt.Errorf("--%s does not apply to %s, which takes %s", name, k.Name(), strings.Join(flags, ", "))
	}
	err = values.Apply(kind.WallEncodingOption(&encoding))
	return encoding, err
}

func (g *generation) validate(flags *pflag.FlagSet) error {
	switch json := g.layout == "codingame"; {
	case json && g.encoding != nil && *g.encoding != text.UTF8:
		return errors.New("JSON is always UTF-8; leave out --layout or --encoding")
	case !json && g.dir == "" && (g.count > 1 || flags.Changed("layout")):
		return errors.New("pairs of files need a folder; add --out DIR")
	}
	return nil
}

// warnOfFlags tells of flags that are obeyed, but cannot be what was meant.
func (a *app) warnOfFlags(g *generation) {
	if g.layout == "kattis" && g.encoding != nil && *g.encoding != text.UTF8 {
		a.say("clew: warning: a Kattis package must be in UTF-8, and these files are in %v", *g.encoding)
	}
	if g.force && g.dir == "" {
		a.say("clew: warning: --force does nothing without --out")
	}
}

// write writes case i.
func (g *generation) write(ctx context.Context, w io.Writer, i int) error {
	generate := g.kind.Generate
	if g.likely {
		generate = g.generateLikely
	}
	err := generate(ctx, w, kind.Rand(g.seed, i), g.values)
	if errors.Is(err, puzzle.ErrPastLimits) {
		err = fmt.Errorf("%w; --any-size waives them", err)
	}
	return err
}

// generateLikely generates cases until one is likely, and writes that one.
func (g *generation) generateLikely(ctx context.Context, w io.Writer, rng *rand.Rand, values kind.Values) error {
	const tries = 1000
	for range tries {
		var input bytes.Buffer
		if err := g.kind.Generate(ctx, &input, rng, values); err != nil {
			return err
		}
		var c kind.Case
		if k, judged := g.kind.(kind.Judged); judged {
			c, _ = k.Case(input.Bytes()) // a board for several pushes is no case, and so not an unlikely one
		}
		if !c.IsUnlikely() {
			_, err := input.WriteTo(w)
			return err
		}
	}
	return fmt.Errorf("none of %d cases was likely; ask for smaller ones, or leave out --likely", tries)
}
