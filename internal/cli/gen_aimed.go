package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/tester"
)

// takeSuite makes g write the kind's fixed suite, which only --encoding and --likely change.
func (g *generation) takeSuite(flags *pflag.FlagSet) (err error) {
	if g.kind, err = judgedKinds().Named(g.kind.Name()); err != nil {
		return err
	}
	flags.Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"aimed", "out", "layout", "force", "encoding", "likely", "color"}, flag.Name) {
			err = cmp.Or(err, fmt.Errorf("--%s does not apply to --aimed, whose suite is fixed", flag.Name))
		}
	})
	if err == nil {
		g.suite = tester.Cases{Kind: g.kind.(kind.Judged), Encoding: g.encoding, Likely: g.likely}.Suite()
		g.count = len(g.suite)
	}
	return err
}

// title says what a case of the suite tests.
func title(c kind.Case) string {
	if c.IsUnlikely() {
		return "unlikely: " + c.Name
	}
	return c.Name
}

// fileName spells a title in the characters that every judge allows in a file's name.
func fileName(title string) string {
	title = strings.ToLower(strings.ReplaceAll(title, "'", ""))
	return strings.Join(strings.FieldsFunc(title, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }), "-")
}
