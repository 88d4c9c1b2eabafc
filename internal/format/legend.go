package format

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
)

// A Legend is what the user has said about characters and numbers. Package maze documents its fields.
type Legend struct {
	Wall, Floor, Start, Goal string
	Costs                    map[rune]int
	WallValues               []Range
	Weights                  bool
}

// A Range is the whole numbers from Min to Max, both included.
type Range struct{ Min, Max int64 }

// Validate refuses a cost past the limit, and a character with two meanings.
func (l Legend) Validate() error {
	for _, r := range l.WallValues {
		if r.Min > r.Max {
			return fmt.Errorf("the wall values from %d to %d are none; expected the lower first", r.Min, r.Max)
		}
	}
	costly := slices.Sorted(maps.Keys(l.Costs))
	for _, c := range costly {
		if cost := l.Costs[c]; cost < 1 || cost > grid.MaxCost {
			return fmt.Errorf("the cost of %q is %d; expected 1 to %d", c, cost, grid.MaxCost)
		}
	}
	walls := l.Wall + strings.Map(func(digit rune) rune {
		if !l.IsWallValue(int64(digit - '0')) {
			return -1
		}
		return digit
	}, Digits)
	meanings := []struct{ chars, words string }{
		{walls, "be wall"}, {l.Floor, "be floor"}, {l.Start, "be the start"}, {l.Goal, "be a goal"}, {string(costly), "have a cost"},
	}
	for i, first := range meanings {
		for _, second := range meanings[i+1:] {
			if at := strings.IndexAny(first.chars, second.chars); at >= 0 {
				return fmt.Errorf("%q cannot both %s and %s", FirstRune(first.chars[at:]), first.words, second.words)
			}
		}
	}
	return nil
}

// Characters returns all the characters that l names.
func (l Legend) Characters() string {
	return l.Wall + l.Floor + l.Start + l.Goal + string(slices.Collect(maps.Keys(l.Costs)))
}

// Names reports whether l gives c a meaning.
func (l Legend) Names(c rune) bool { return strings.ContainsRune(l.Characters(), c) }

// HasNumbers reports whether l gives every whole number a meaning.
func (l Legend) HasNumbers() bool { return l.Weights || len(l.WallValues) > 0 }

// IsWallValue reports whether l lists n as wall.
func (l Legend) IsWallValue(n int64) bool {
	return slices.ContainsFunc(l.WallValues, func(r Range) bool { return r.Min <= n && n <= r.Max })
}

// Number returns what n stands for. A weight past the limit is unknown.
func (l Legend) Number(n int64) Symbol {
	switch {
	case l.IsWallValue(n), l.Weights && n < 1:
		return Symbol{Role: Wall, Tile: grid.Wall}
	case !l.HasNumbers(), l.Weights && n > grid.MaxCost:
		return Symbol{}
	case l.Weights && n > 1:
		return Symbol{Role: Terrain, Tile: grid.Floor, cost: uint16(n)}
	}
	return Symbol{Role: Floor, Tile: grid.Floor}
}
