package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/internal/words"
)

// addFlag gives an option its flag, whose choices the shell completes.
// The help shows usual, if set, as the default.
func addFlag(cmd *cobra.Command, flags *pflag.FlagSet, o kind.Option, usual string) {
	flag := flags.VarPF(flagValue{o.Value, usual}, o.Name, "", o.Help)
	switch o.Type {
	case kind.SwitchType:
		flag.NoOptDefVal = "true"
	case kind.ChoiceType:
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(o.Name, cobra.FixedCompletions(o.Choices, cobra.ShellCompDirectiveNoFileComp)))
	}
}

// addKindFlags adds a flag for each of the options, which are the kinds' Options or
// GeneratorOptions as declared says. It validates what is typed, and keeps it in values.
func addKindFlags(cmd *cobra.Command, values kind.Values, declared func(kind.Kind) []kind.Option, options ...kind.Option) {
	all, takers := kinds.All().Sorted(), map[string][]string{}
	for _, k := range all {
		for _, o := range declared(k) {
			takers[o.Name] = append(takers[o.Name], k.Name())
		}
	}
	for _, o := range options {
		validate := o.Set
		o.Set = func(typed string) error {
			values[o.Name] = append(values[o.Name], typed)
			return validate(typed)
		}
		addFlag(cmd, cmd.Flags(), o, "")
		if len(takers[o.Name]) < len(all) {
			heading := "Flags for " + words.List(takers[o.Name], "and")
			if o.Topic != "" {
				heading += " (" + o.Topic + ")"
			}
			setHeading(cmd, o.Name, heading)
		}
	}
}

// A flagValue is a value as package pflag wants it.
type flagValue struct {
	value kind.Value
	usual string
}

func (f flagValue) Set(typed string) error { return f.value.Set(typed) }
func (f flagValue) String() string         { return f.usual }

func (f flagValue) Type() string {
	if f.value.Type == kind.SwitchType {
		return "bool"
	}
	return string(f.value.Type)
}
