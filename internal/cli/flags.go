package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/clew/clew/internal/kinds"
	"github.com/clew/clew/text"
)

// A choice is a flag whose value is one of a few words, which the shell completes.
type choice struct {
	value   string
	allowed []string
}

func (c *choice) register(cmd *cobra.Command, flags *pflag.FlagSet, name, usage string) {
	flags.Var(c, name, usage)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(c.allowed, cobra.ShellCompDirectiveNoFileComp)))
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return "word" }

func (c *choice) Set(value string) error {
	value = strings.ToLower(value)
	if !slices.Contains(c.allowed, value) {
		return fmt.Errorf("expected one of %s", strings.Join(c.allowed, ", "))
	}
	c.value = value
	return nil
}

// An encodingFlag is --encoding.
type encodingFlag struct{ choice }

func (e *encodingFlag) register(cmd *cobra.Command, usage string) {
	e.allowed = []string{text.CP437.String(), text.UTF8.String()}
	e.choice.register(cmd, cmd.Flags(), "encoding", usage)
}

// encoding returns nil if the flag was not given.
func (e *encodingFlag) encoding() *text.Encoding {
	for _, encoding := range []text.Encoding{text.CP437, text.UTF8} {
		if e.value == encoding.String() {
			return &encoding
		}
	}
	return nil
}

// A character is a flag whose value is one printable character.
type character rune

func (c *character) Type() string { return "character" }

func (c *character) String() string {
	if *c == 0 {
		return ""
	}
	return string(*c)
}

func (c *character) Set(value string) error {
	r, err := kinds.ParseCharacter(value)
	*c = character(r)
	return err
}
