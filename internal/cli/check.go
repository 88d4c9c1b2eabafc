package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/text"
)

// The exit statuses of an input validator in a Kattis problem package.
const (
	statusKattisLegal   status = 42
	statusKattisIllegal status = 43
)

type checkFlags struct {
	input                   inputFlags
	anySize, strict, kattis bool
}

func (a *app) checkCommand() *cobra.Command {
	var f checkFlags
	cmd := &cobra.Command{
		Use:   "check [FILE...]",
		Short: "Say whether the input is legal",
		Long: `Say whether the input keeps every rule and limit of its puzzle's statement, and
name each rule that it breaks, with its place.

A Moving Maze must have exactly one path over all pushes; if it has more, two are
shown. An everyday maze must be solvable, and by one path only.

Exit status: 0 legal; 1 not legal; 2 an input could not be read at all.
With --kattis: 42 legal; 43 anything else.`,
		Example: `  clew check examples/moving.txt examples/dungeons.txt
  clew check --strict --as uva784 < examples/rooms.txt`,
		RunE: func(cmd *cobra.Command, files []string) error {
			err := a.eachInput(files, &f.input, false, func(k kind.Kind, in kind.Input) error { return a.check(cmd.Context(), k, in, &f) })
			switch {
			case !f.kattis:
				return err
			case err == nil:
				return statusKattisLegal
			}
			return statusKattisIllegal
		},
	}
	f.input.register(cmd, false)
	cmd.Flags().BoolVar(&f.anySize, "any-size", false, "waive the statement's limits on size, and nothing else")
	cmd.Flags().BoolVar(&f.strict, "strict", false, "also demand the exact bytes that the puzzle's judge gives")
	cmd.Flags().BoolVar(&f.kattis, "kattis", false, "be strict, demand UTF-8 with LF, and exit 42 or 43 as a Kattis input validator does")
	return cmd
}

// forKattis is a kind whose exact form is the one that a problem package allows: UTF-8 with LF.
type forKattis struct{ kind.Kind }

func (k forKattis) Exact(saved []byte) ([]byte, error) {
	exact, err := k.Kind.Exact(saved)
	if err != nil {
		return nil, err
	}
	return kind.Plain(exact)
}

func (a *app) check(ctx context.Context, k kind.Kind, in kind.Input, f *checkFlags) error {
	// Most warnings come back as broken rules, so they are shown only if none does.
	var held heldWarnings
	warn := in.OnWarning
	in.OnWarning = held.add

	var v kind.Verdict
	var err error
	switch {
	case f.kattis:
		v, err = kind.CheckStrictly(ctx, forKattis{k}, in, f.anySize)
	case f.strict:
		v, err = kind.CheckStrictly(ctx, k, in, f.anySize)
	default:
		v, err = k.Check(ctx, in, f.anySize)
	}
	if err != nil {
		return err
	}
	for _, broken := range v.Broken {
		fmt.Fprintln(a.stdout, describe(in.Name, broken))
	}
	a.stdout.WriteString(v.Evidence)
	if !v.Legal() {
		fmt.Fprintf(a.stdout, "%s: not legal as %s\n", text.Escape(in.Name), k.Name())
		return statusNo
	}
	held.replay(warn)
	if v.Detail != "" {
		v.Summary += ", " + v.Detail
	}
	if v.Summary != "" {
		v.Summary = " (" + v.Summary + ")"
	}
	fmt.Fprintf(a.stdout, "%s: legal as %s%s\n", text.Escape(in.Name), k.Name(), v.Summary)
	return nil
}

// heldWarnings keeps as many warnings as would be shown, and counts the rest.
type heldWarnings struct {
	first [maxWarnings]text.Warning
	count int
}

func (h *heldWarnings) add(w text.Warning) {
	h.count++
	if h.count <= maxWarnings {
		h.first[h.count-1] = w
	}
}

func (h *heldWarnings) replay(warn func(text.Warning)) {
	for i := range h.count {
		warn(h.first[min(i, maxWarnings-1)])
	}
}
