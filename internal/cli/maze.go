package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/kinds"
)

// registerMazeFlags adds the flags that say how an everyday maze is taken.
func registerMazeFlags(flags *pflag.FlagSet, o *kinds.MazeOptions) {
	flags.Func("from", "maze: start at `ROW,COL`, counted from 0", func(value string) error {
		p, err := parseCell(value)
		o.From = &p
		return err
	})
	flags.Func("to", "maze: end at `ROW,COL`; of several, the nearest wins", func(value string) error {
		p, err := parseCell(value)
		o.To = append(o.To, p)
		return err
	})
	flags.Func("wall", "maze: these `CHARS` are wall, in place of # % X @ █; for a matrix, 0 or 1", func(value string) error {
		if value == "" || !utf8.ValidString(value) {
			return errors.New("expected one or more characters")
		}
		o.Wall += value
		return nil
	})
	flags.Func("cost", "maze: with `CHAR=N`, the character is floor that costs N to enter; repeatable", func(value string) error {
		c, cost, err := parseCost(value)
		if o.Costs == nil {
			o.Costs = map[rune]int{}
		}
		o.Costs[c] = cost
		return err
	})
	flags.VarPF(optionalBool{&o.Diagonal}, "diagonal", "", "maze: allow diagonal steps, at a cost of √2 (the default only in a scenario)").NoOptDefVal = "true"
}

func parseCell(value string) (grid.Point, error) {
	first, second, _ := strings.Cut(value, ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(first))
	col, colErr := strconv.Atoi(strings.TrimSpace(second))
	if rowErr != nil || colErr != nil {
		return grid.Point{}, errors.New("expected ROW,COL, such as 0,3")
	}
	return grid.Point{Row: row, Col: col}, nil
}

func parseCost(value string) (rune, int, error) {
	c, size := utf8.DecodeRuneInString(value)
	number, found := strings.CutPrefix(value[size:], "=")
	cost, err := strconv.Atoi(number)
	if c == utf8.RuneError || !found || err != nil || cost < 1 || cost > grid.MaxCost {
		return 0, 0, fmt.Errorf("expected one character, =, and a whole number from 1 to %d, such as '~=4'", grid.MaxCost)
	}
	return c, cost, nil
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
