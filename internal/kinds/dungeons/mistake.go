package dungeons

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/puzzle/dungeons"
)

const (
	outputRule   = "Print only the index of the shortest valid map, counting from 0, or TRAP if no map is valid."
	trapRule     = "Print TRAP if no map leads to T, and only then."
	shortestRule = "The answer is the valid map whose walk from the start to T is the shortest."
	afreshRule   = "There are up to nine maps. Each is walked afresh from the start, and has a T of its own."
	longRule     = "A walk may cross every cell of its map, which has up to 361."
)

func (adapter) Mistake(c kind.Case, output string) kind.Mistake {
	p, _ := dungeons.Parse(bytes.NewReader(c.Input)) // a case is legal
	var maps []walkedMap
	var ranked ranking
	for i, m := range p.Maps() {
		maps = append(maps, walkedMap{i, m, m.Walk()})
		ranked.add(maps[i], kind.View{})
	}
	index, err := strconv.Atoi(output)
	switch {
	case output == "":
		return kind.NoOutput(outputRule)
	case output == "TRAP":
		return kind.Mistake{
			ID: "missed-map", Title: "prints TRAP for a valid map", Rule: trapRule, Vague: true,
			What: fmt.Sprintf("You printed TRAP, but map %d %s.", ranked.best.index, ranked.best.ending()), Scene: ranked.beside(),
		}
	case strings.Contains(output, "\n"):
		first, _, _ := strings.Cut(output, "\n")
		lines := words.Count(strings.Count(output, "\n")+1, "line")
		return kind.FormatMistake(fmt.Sprintf("Your output has %s, of which the first is %s.", lines, kind.Quote(first)), outputRule)
	case err != nil || strconv.Itoa(index) != output:
		return kind.FormatMistake(fmt.Sprintf("You printed %s, which is neither an index nor TRAP.", kind.Quote(output)), outputRule)
	}
	m := kind.FormatMistake(fmt.Sprintf("You printed %d, but there is no map %[1]d.", index), outputRule)
	m.Title = "names a map that is not there"
	if index >= 0 && index < len(maps) {
		m = ranked.wrongChoice(maps[index])
	}
	if !ranked.trap() {
		addPatterns(&m, index, maps, ranked.best)
	}
	return m
}

// wrongChoice names the mistake of choosing a map that is not the best.
func (c *ranking) wrongChoice(chosen walkedMap) kind.Mistake {
	if chosen.Outcome == dungeons.Treasure {
		return kind.Mistake{
			ID: "longer-map", Title: "chooses a valid map that is not the shortest", Rule: shortestRule, Scene: c.beside(chosen), Vague: true,
			What: fmt.Sprintf("You chose map %d, with length %d, but map %d reaches the treasure with length %d.",
				chosen.index, len(chosen.Path), c.best.index, len(c.best.Path)),
		}
	}
	failure := failureOf(chosen.Outcome)
	return kind.Mistake{
		ID: "invalid-map", Title: "chooses a map with " + failure.Name, Rule: failure.Rule, Scene: c.beside(chosen),
		What: fmt.Sprintf("You chose map %d, whose walk %s.", chosen.index, chosen.ending()),
	}
}

// addPatterns notes the ways in which a wrong number follows from the maps, of which one at least is valid.
func addPatterns(m *kind.Mistake, printed int, maps []walkedMap, best walkedMap) {
	valid := slices.DeleteFunc(slices.Clone(maps), func(m walkedMap) bool { return m.Outcome != dungeons.Treasure })
	longest := slices.MaxFunc(valid, func(a, b walkedMap) int { return len(a.Path) - len(b.Path) })
	chosen := slices.IndexFunc(valid, func(m walkedMap) bool { return m.index == printed })
	m.AddPattern(printed == best.index+1, kind.Pattern{Title: "counts the maps from 1", Each: "is the right index plus 1", Rule: "The maps count from 0."})
	m.AddPattern(printed == len(best.Path) || printed == len(best.Path)-1, kind.Pattern{
		Title: "prints the length in place of the index", Each: "is the length of the best walk", Rule: outputRule,
	})
	m.AddPattern(chosen >= 0 && len(valid[chosen].Path) == len(longest.Path), kind.Pattern{
		Title: "chooses the longest valid map", Each: "is the longest valid map", Rule: shortestRule,
	})
	m.AddPattern(chosen == 0, kind.Pattern{Title: "chooses the first valid map", Each: "is the first valid map", Rule: shortestRule})
	m.AddPattern(chosen == len(valid)-1, kind.Pattern{Title: "chooses the last valid map", Each: "is the last valid map", Rule: shortestRule})
}

// beside shows the map that was chosen, if any, beside the best one, if any.
func (c *ranking) beside(chosen ...walkedMap) (scene picture.Scene) {
	show := func(m walkedMap, role string) {
		panel := c.panel(m)
		panel.Title, panel.Caption = panel.Title+", "+role, m.caption()
		scene.Panels = append(scene.Panels, panel)
	}
	for _, m := range chosen {
		show(m, "your choice")
	}
	if !c.trap() {
		show(c.best, "the answer")
	}
	return scene
}
