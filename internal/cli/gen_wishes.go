package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clew/clew/internal/kinds"
)

// wishFlags are the flags that steer a kind's generator.
type wishFlags struct {
	flags       *pflag.FlagSet
	wishes      kinds.Wishes
	push, style choice
	encoding    encodingFlag
}

func (f *wishFlags) register(cmd *cobra.Command) {
	w := &f.wishes
	f.flags = pflag.NewFlagSet("", pflag.ContinueOnError)
	f.flags.Var(size{&w.Width, &w.Height}, "size", "`WxH`, or one number for a square; rooms count characters")
	f.flags.BoolVar(&w.AnySize, "any-size", false, "waive the statement's limits on size, and nothing else")
	f.flags.Var((*positive)(&w.MinPath), "min-path", "at least `N` cells on the answer's path")
	f.flags.Var((*positive)(&w.Maps), "maps", "`N` maps in each case")
	f.flags.Var((*positive)(&w.Mazes), "mazes", "`N` mazes in each case")
	f.flags.Var((*character)(&w.Wall), "wall", "draw walls in this `CHARACTER`")
	f.flags.Float64Var(&w.Braid, "braid", 0, "open this `SHARE` of the dead ends into loops, from 0 (a perfect maze) to 1")
	cmd.Flags().AddFlagSet(f.flags)

	f.push.allowed, f.style.allowed = []string{"required", "never"}, []string{"block", "thin"}
	f.push.register(cmd, cmd.Flags(), "push", "`WHEN` the answer has a push: required or never")
	f.style.register(cmd, cmd.Flags(), "style", "the `STYLE` of the walls: block or thin")
	f.encoding.register(cmd, "draw walls as blocks in this `ENCODING`: cp437 or utf-8")
	for _, name := range []string{"push", "style", "encoding"} {
		f.flags.AddFlag(cmd.Flags().Lookup(name))
	}
	f.flags.VisitAll(nameKinds)
}

// nameKinds begins the help of a wish with the kinds that heed it, unless all do.
func nameKinds(flag *pflag.Flag) {
	names := slices.DeleteFunc(kinds.Names(), func(name string) bool {
		kind, _ := kinds.Named(name)
		return !slices.Contains(kind.Heeds(), flag.Name)
	})
	if len(names) < len(kinds.Names()) {
		flag.Usage = strings.Join(names, ", ") + ": " + flag.Usage
	}
}

// of returns the wishes, unless one does not apply to the kind.
func (f *wishFlags) of(kind kinds.Kind) (wishes kinds.Wishes, err error) {
	f.flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && !slices.Contains(kind.Heeds(), flag.Name) {
			err = fmt.Errorf("--%s does not apply to %s", flag.Name, kind.Name())
			if len(kind.Heeds()) > 0 {
				err = fmt.Errorf("%w, which takes --%s", err, strings.Join(kind.Heeds(), ", --"))
			}
		}
	})
	wishes = f.wishes
	wishes.Push, wishes.Style, wishes.Encoding = f.push.value, f.style.value, f.encoding.encoding()
	return wishes, err
}

// A positive is a flag whose value is a whole number from 1 up.
type positive int

func (p *positive) Type() string   { return "int" }
func (p *positive) String() string { return strconv.Itoa(int(*p)) }

func (p *positive) Set(value string) error {
	n, err := strconv.ParseInt(value, 10, 32)
	if err != nil || n < 1 {
		return errors.New("expected a whole number from 1 to 2147483647")
	}
	*p = positive(n)
	return nil
}

// A size is a flag whose value is a width and a height.
type size struct{ width, height *int }

func (size) Type() string   { return "size" }
func (size) String() string { return "" }

func (s size) Set(value string) error {
	width, height, both := strings.Cut(strings.ToLower(value), "x")
	if !both {
		height = width
	}
	if (*positive)(s.width).Set(width) != nil || (*positive)(s.height).Set(height) != nil {
		return errors.New("expected a width and a height such as 19x7, or one number for a square")
	}
	return nil
}
