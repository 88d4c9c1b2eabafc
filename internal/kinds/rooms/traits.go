package rooms

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/rooms"
)

// A summary holds what is notable in any maze of a puzzle.
type summary struct {
	height, width, painted int    // the most
	walls                  []rune // each once
	padded, indented       bool
	ragged                 bool
}

func summarize(a *rooms.Answer) (s summary) {
	for _, painting := range a.Paintings {
		rows := painting.Maze.Rows()
		s.height, s.width = max(s.height, len(rows)), max(s.width, painting.Maze.Width())
		s.painted = max(s.painted, painting.Painted.Len())
		for _, row := range rows {
			inner := strings.Trim(row, " ")
			if inner == "" {
				continue
			}
			if wall, _ := utf8.DecodeRuneInString(inner); !slices.Contains(s.walls, wall) {
				s.walls = append(s.walls, wall)
			}
			s.padded = s.padded || strings.HasSuffix(row, " ")
			s.indented = s.indented || strings.HasPrefix(row, " ")
			s.ragged = s.ragged || utf8.RuneCountInString(row) != painting.Maze.Width()
		}
	}
	return s
}

// hasOddSeparator reports whether a separator is not the example's five underscores.
func hasOddSeparator(input string) bool {
	for line := range strings.Lines(input) {
		if n := strings.Count(line, "_"); n > 0 && n != 5 {
			return true
		}
	}
	return false
}

// traits lists what a program can get wrong in a puzzle with this text and this answer.
func traits(p *rooms.Puzzle, input string, a *rooms.Answer) (all kind.Traits) {
	s, unlikely := summarize(a), p.Unlikely()
	all.Add(unlikely != "", kind.Trait{
		Name: unlikely, Unlikely: true, Rule: "Only a line of underscores ends a maze, and spaces outside the rooms are kept. " + copyRule,
	})
	all.Add(slices.ContainsFunc(s.walls, func(wall rune) bool { return wall != 'X' }), kind.Trait{Name: "walls other than X", Rule: wallRule})
	all.Add(len(s.walls) > 1, kind.Trait{Name: "mazes with different walls", Rule: "Each maze has a wall character of its own."})
	all.Add(slices.ContainsFunc(s.walls, unicode.IsDigit), kind.Trait{Name: "walls of a digit", Rule: wallRule})
	for _, wall := range s.walls {
		all.Add(wall != 'X', kind.Trait{Name: fmt.Sprintf("walls of %q", wall), Rule: wallRule})
	}
	all.Add(hasOddSeparator(input), kind.Trait{Name: "a separator that is not five underscores long", Rule: separatorRule})
	all.Add(s.padded, kind.Trait{Name: "spaces at the ends of lines", Rule: copyRule})
	all.Add(s.indented, kind.Trait{Name: "an indented line", Rule: copyRule})
	all.Add(s.ragged, kind.Trait{Name: "lines of different lengths", Rule: "The lines of a maze may differ in length. " + copyRule})
	return append(all,
		kind.Trait{
			Name: "several mazes", Amount: len(a.Paintings), Measure: "%d mazes or more",
			Rule: "There may be any number of mazes. Each has its own size and star, and nothing of one is left over in the next.",
		},
		kind.Trait{
			Name: "a tall maze", Amount: s.height, Measure: "a maze of %d lines or more",
			Rule: "A maze has up to 30 lines, and its separator comes after them.",
		},
		kind.Trait{
			Name: "long lines", Amount: s.width, Measure: "a line of %d characters or more",
			Rule: "A line has up to 80 characters, and its line end comes after them.",
		},
		kind.Trait{
			Name: "many cells to paint", Amount: s.painted, Measure: "%d cells or more to paint",
			Rule: "The paint may cover over 1,400 cells, which is deeper than some languages let a function call itself.",
		},
	)
}
