package kinds

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/compass"
)

// counted returns "1 step" or "1,200 steps".
func counted(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "sh"):
		noun += "es"
	default:
		noun += "s"
	}
	return grouped(n) + " " + noun
}

// grouped returns a count with commas between its thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}

// listed returns "a", "a and b" or "a, b and c", for the conjunction "and".
func listed(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// spellMoves returns a path as "right 2, down 1, up-left 3". A long one is cut short.
func spellMoves(path []grid.Point) string {
	const maxRuns = 40
	var runs []string
	for i := 1; i < len(path); {
		if len(runs) == maxRuns {
			runs = append(runs, "and "+counted(len(path)-i, "more step"))
			break
		}
		first, name := i, compass.Heading(path[i-1], path[i])
		for i < len(path) && compass.Heading(path[i-1], path[i]) == name {
			i++
		}
		runs = append(runs, fmt.Sprintf("%s %d", name, i-first))
	}
	return strings.Join(runs, ", ")
}
