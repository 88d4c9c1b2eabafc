package planted_test

import (
	"regexp"
	"slices"
	"strings"

	"github.com/clew/clew/internal/judge/planted"
)

// names maps a pattern for "ID: title" to the mistakes that must be called so.
// An @ stands for "fails on cases with", and a crash or a time-out has no ID.
var names = map[string]string{
	// moving
	"refused-step: enters a tile by a closed side":                                                         "corridor-entered-sideways start-enters-any-tile",
	"refused-step: leaves a tile by a closed side":                                                         "arrow-left-any-way corridor-left-sideways treasure-entered-from-any-tile",
	"refused-step: steps across the edge of the board|invalid-map: chooses a map with a walk off the edge": "wraps-at-top wraps-at-bottom wraps-at-left wraps-at-right runs-into-next-row",
	"wrong-line: pushes an odd-numbered line":                                                              "pushes-any-line pushes-odd-lines",
	"wrong-slide: shows tiles that no single push gives":                                                   "line-rotates extra-changes-hands",
	"stray-tiles: prints tiles that are off the path":                                                      "prints-all-it-saw",
	"broken-path: prints a path that does not join P to T":                                                 "steps-diagonally",
	"broken-path: prints the tiles from before the push":                                                   "prints-board-before-push",
	"format: prints something that is not an answer":                                                       "prints-extra-too prints-count blank-line-after-maze",
	"missed-path: @ a path that needs a push":                                                              "never-pushes extra-replaces-the-end pushes-add-up seen-kept-between-pushes",
	"missed-path: @ a path that needs no push.*":                                                           "always-pushes",
	"missed-path: @ an arrow that is entered from the side":                                                "arrow-entered-only-from-behind",
	"missed-path: @ a v on the path":                                                                       "down-arrow-is-capital",
	"missed-path: @ a long path":                                                                           "gives-up-at-20 gives-up-at-40",
	"missed-path: @ a path that touches the bottom edge":                                                   "last-row-is-outside",
	"missed-path: @ P beside T":                                                                            "needs-a-step-between",
	"missed-path: @ a wall as the extra tile":                                                              "wall-is-not-pushed",
	".*: @ a P (or T )?that slides":                                                                        "start-stays-put skips-line-of-start",
	".*: @ a (P or )?T that slides":                                                                        "treasure-stays-put skips-line-of-treasure",
	": @ a P that a push can drop":                                                                         "fallen-start-crashes",
	": @ a T that a push can drop":                                                                         "fallen-treasure-crashes",
	// In moving, nothing in the answer tells where a search strays, so no cause is named.
	": crashes|: @ a walk off the edge": "no-bounds-check",
	": crashes|: @ a loop":              "no-loop-check",

	// dungeons
	"invalid-map: chooses a map with a walk off the edge":          "wraps edge-is-valid runs-into-next-map",
	"invalid-map: chooses a map with a walk into a wall":           "wall-is-valid slides-through-walls",
	"invalid-map: chooses a map with a walk onto an empty cell":    "dead-end-is-valid dead-end-as-long slides-over-floor beside-treasure-is-valid",
	"invalid-map: chooses a map with .*":                           "treasure-of-first-map",
	"longer-map: chooses a valid map that is not the shortest":     "better-by-two counts-all-arrows length-in-a-byte lengths-as-text",
	"longer-map: chooses the first valid map":                      "first-valid",
	"longer-map: chooses the last valid map":                       "last-valid",
	"longer-map: chooses the longest valid map":                    "longest",
	".*: counts the maps from 1":                                   "index-from-one",
	".*: prints the length in place of the index":                  "prints-length",
	"format: names a map that is not there":                        "no-trap",
	"missed-map: @ map 0 as the answer":                            "zero-is-trap",
	"missed-map: @ a long walk to T":                               "best-starts-at-100 gives-up-at-300",
	"missed-map: (@ a long walk to T|prints TRAP for a valid map)": "gives-up-at-perimeter",
	"missed-map: @ a walk over every cell":                         "best-starts-at-area",
	"missed-map: @ a walk in row 0 or column 0":                    "border-is-outside",
	"missed-map: @ a start of two digits":                          "start-of-one-digit",
	".*: @ a start whose row and column differ":                    "start-swapped",
	".*: @ a map that is not square":                               "size-swapped bounds-swapped",
	".*: @ (several maps|a later map as the answer)":               "seen-kept-between-maps start-not-reset eight-maps",
	".*: @ a start that is not an arrow":                           "start-is-an-arrow start-on-treasure-invalid start-on-wall-crashes",
	": @ a large map":                                              "side-of-18",
	": @ a loop that misses the start":                             "loops-only-through-start",
	": @ a loop of more than two cells":                            "loops-only-of-two",

	// rooms and uva784
	"leak: paints floor that the star cannot reach":                                         "paints-all-rooms",
	"unpainted: leaves floor unpainted":                                                     "own-room-only never-up never-left doors-unpainted two-sweeps wall-is-first-character",
	"unpainted: leaves the star unpainted":                                                  "star-kept",
	"unpainted: @ an indented first line":                                                   "lattice-from-column-0",
	"changed-text: drops the spaces at the end of a line":                                   "ends-trimmed",
	"changed-text: adds spaces at the end of a line":                                        "lines-padded",
	"changed-text: changes or drops a separator":                                            "no-separator prints-five-underscores",
	"changed-text: drops the spaces at the start of a line|: @ an indented (first )?line":   "all-indents-eaten first-indent-eaten",
	"changed-text: changes the length of a line|: crashes|.*: @ lines of different lengths": "width-of-first-line",
	".*: @ several mazes":                                                                   "one-maze count-of-one-digit fifty-mazes rows-left-over",
	".*: @ several mazes|leak: paints floor that the star cannot reach":                     "star-of-first-maze",
	".*: @ a blank line in a maze":                                                          "blank-lines-dropped blank-line-ends-maze",
	": @ walls other than X":                                                                "only-x-is-wall only-letters-are-walls",
	": @ mazes with different walls":                                                        "wall-of-first-maze",
	": @ walls of a digit":                                                                  "digit-line-is-count",
	"changed-text: @ walls of '#'":                                                          "hash-wall-is-paint",
	"changed-text: @ walls of '%'":                                                          "row-is-a-format",
	`.*: @ walls of '\\\\'`:                                                                 "backslash-escapes",
	": @ walls of 'e'":                                                                      "e-ends-the-row",
	": @ walls of '-'":                                                                      "dash-is-separator",
	": @ a separator that is not five underscores long":                                     "separator-of-five",
	": @ long lines":                                                                        "lines-of-79",
	": @ a tall maze":                                                                       "maze-of-28-lines maze-of-29-lines",
	": crashes|: @ many cells to paint":                                                     "stack-of-500",
}

func nameOf(m planted.Mistake) string {
	if push := regexp.MustCompile(`^skips-(\w+)-(\d)$`).FindStringSubmatch(string(m)); push != nil {
		return "missed-path: fails on cases with a push into (row|column) " + push[2] + " from the " + push[1]
	}
	for name, mistakes := range names {
		if slices.Contains(strings.Fields(mistakes), string(m)) {
			return strings.ReplaceAll(name, "@", "fails on cases with")
		}
	}
	return "a name that the table lacks"
}
