package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// headingKey is the annotation that holds the heading under which the help lists a flag.
const headingKey = "heading"

func setHeading(cmd *cobra.Command, flag, heading string) {
	cobra.CheckErr(cmd.Flags().SetAnnotation(flag, headingKey, []string{heading}))
}

// groupFlags makes the help of a command list its own flags first, and the
// kinds' flags under their headings, each in the order of their declarations.
func groupFlags(cmd *cobra.Command) {
	cmd.Flags().SortFlags = false
	cmd.SetUsageFunc(func(cmd *cobra.Command) error {
		headings, groups := []string{"Flags"}, map[string]*pflag.FlagSet{}
		add := func(heading string, flag *pflag.Flag) {
			if groups[heading] == nil {
				groups[heading] = &pflag.FlagSet{}
			}
			if !slices.Contains(headings, heading) {
				headings = append(headings, heading)
			}
			groups[heading].AddFlag(flag)
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { add(append(flag.Annotations[headingKey], "Flags")[0], flag) })
		cmd.InheritedFlags().VisitAll(func(flag *pflag.Flag) { add("Global Flags", flag) })

		sections := []string{"Usage:\n  " + cmd.UseLine() + "\n", "Examples:\n" + cmd.Example + "\n"}
		for _, heading := range headings {
			sections = append(sections, heading+":\n"+groups[heading].FlagUsages())
		}
		cmd.Print(strings.Join(sections, "\n"))
		return nil
	})
}
