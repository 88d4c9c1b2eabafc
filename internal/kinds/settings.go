package kinds

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clew/clew/grid"
)

// Settings are [Options] as they are typed, by the names of their flags.
// Where a flag may be repeated, spaces part the values.
type Settings map[string]string

// A Setting describes one of the [Settings] to the person who fills it in.
type Setting struct {
	Name, Hint string
	Switch     bool // it is "true" or absent
}

// Adjustable is a kind that heeds some settings.
type Adjustable interface {
	Settings() []Setting
}

// Options returns the options that s spells out.
func (s Settings) Options() (Options, error) {
	var o Options
	for _, name := range slices.Sorted(maps.Keys(s)) {
		for value := range strings.FieldsSeq(strings.ReplaceAll(s[name], ", ", ",")) {
			if err := o.set(name, value); err != nil {
				return Options{}, fmt.Errorf("--%s %q: %w", name, value, err)
			}
		}
	}
	return o, nil
}

func (o *Options) set(name, value string) (err error) {
	if name == "paint" {
		o.Paint, err = ParseCharacter(value)
		return err
	}
	return o.Maze.Set(name, value)
}

// Set takes one value of the named flag.
func (o *MazeOptions) Set(name, value string) error {
	switch name {
	case "from":
		p, err := parseCell(value)
		o.From = &p
		return err
	case "to":
		p, err := parseCell(value)
		o.To = append(o.To, p)
		return err
	case "wall":
		if value == "" || !utf8.ValidString(value) {
			return errors.New("expected one or more characters")
		}
		o.Wall += value
		return nil
	case "cost":
		return o.addCost(value)
	case "diagonal":
		on, err := strconv.ParseBool(value)
		if err != nil {
			return errors.New("expected true or false")
		}
		o.Diagonal = &on
		return nil
	}
	return errors.New("there is no such option")
}

// ParseCharacter returns the one printable character of value.
func ParseCharacter(value string) (rune, error) {
	runes := []rune(value)
	if len(runes) != 1 || !unicode.IsPrint(runes[0]) || runes[0] == unicode.ReplacementChar {
		return 0, errors.New("expected one printable character")
	}
	return runes[0], nil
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

func (o *MazeOptions) addCost(value string) error {
	c, size := utf8.DecodeRuneInString(value)
	number, found := strings.CutPrefix(value[size:], "=")
	cost, err := strconv.Atoi(number)
	if c == utf8.RuneError || !found || err != nil || cost < 1 || cost > grid.MaxCost {
		return fmt.Errorf("expected one character, =, and a whole number from 1 to %d, such as '~=4'", grid.MaxCost)
	}
	if o.Costs == nil {
		o.Costs = map[rune]int{}
	}
	o.Costs[c] = cost
	return nil
}
