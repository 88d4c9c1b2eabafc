package cli

import (
	"errors"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/clew/clew/internal/kinds"
)

// registerMazeFlags adds the flags that say how an everyday maze is taken.
func registerMazeFlags(flags *pflag.FlagSet, o *kinds.MazeOptions) {
	add := func(name, usage string) {
		flags.Func(name, usage, func(value string) error { return o.Set(name, value) })
	}
	add("from", "maze: start at `ROW,COL`, counted from 0")
	add("to", "maze: end at `ROW,COL`; of several, the nearest wins")
	add("wall", "maze: these `CHARS` are wall, in place of # % X @ █; for a matrix, 0 or 1")
	add("cost", "maze: with `CHAR=N`, the character is floor that costs N to enter; repeatable")
	flags.VarPF(optionalBool{&o.Diagonal}, "diagonal", "", "maze: allow diagonal steps, at a cost of √2 (the default only in a scenario)").NoOptDefVal = "true"
}

// An optionalBool is a switch that stays nil unless it is given.
type optionalBool struct{ value **bool }

func (optionalBool) Type() string     { return "bool" }
func (optionalBool) IsBoolFlag() bool { return true }

func (b optionalBool) String() string { return strconv.FormatBool(*b.value != nil && **b.value) }

func (b optionalBool) Set(value string) error {
	on, err := strconv.ParseBool(value)
	if err != nil {
		return errors.New("expected true or false")
	}
	*b.value = &on
	return nil
}
