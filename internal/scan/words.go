package scan

import (
	"fmt"
	"image"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/words"
)

// Account says in a few sentences how the image was taken.
func (p *Reading) Account() []string {
	if p.box.Empty() {
		return []string{"It is blank: there are no walls."}
	}
	walls, margin := "darker", "What is outside it is margin, and is not walked on"
	if p.lightWalls {
		walls = "lighter"
	}
	if p.open {
		margin = "There is no margin: all floor may be walked on"
	}
	openings, _ := p.Openings()
	return []string{
		fmt.Sprintf("The walls are %s than the floor, and the corridors about %s wide.", walls, words.Count(p.corridor, "pixel")),
		fmt.Sprintf("The maze lies between %v and %v. %s.", grid.PointOf(p.box.Min), grid.PointOf(p.box.Max.Sub(image.Pt(1, 1))), margin),
		fmt.Sprintf("It has %s.", openings),
	}
}

// Openings says what ways in and out were seen, to follow "the picture has".
func (p *Reading) Openings() (string, Doubt) {
	gaps, marks := middlesOf(p.gaps), placesOf(p.placed)
	var seen string
	switch {
	case p.ownPicture:
		seen = "no gaps that count, as clew drew it"
	case p.unclear, p.walled && p.ends == nil && p.mayMiscount():
		return "no two ends that could be made out", DoubtEnds
	case !p.walled:
		seen = "no outer wall, and so no gaps in one"
	case len(gaps) == 0:
		seen = "no gaps in its outer wall"
	case len(gaps) == 1:
		seen = "only one gap in its outer wall, " + listed(gaps)
	default:
		seen = fmt.Sprintf("%s in its outer wall, %s", words.Count(len(gaps), "gap"), listed(gaps))
	}
	if len(marks) > 0 {
		seen += fmt.Sprintf(", and %s, %s", words.Count(len(marks), "coloured mark"), listed(marks))
	}
	return seen, DoubtEnds
}

// mayMiscount reports whether the gaps and marks of a maze with no ends would be a false reason to give.
// Two gaps were not believed, or a mark was left out, or there are many and the reading is not to be trusted.
func (p *Reading) mayMiscount() bool {
	isTrusted := p.exact && p.isClear()
	return len(p.gaps) == 2 || len(p.placed) < len(p.marks) || max(len(p.gaps), len(p.marks)) > 2 && !isTrusted
}

// Obstacle says why a cell that is not floor cannot be an end, to follow "it is".
func (p *Reading) Obstacle(at grid.Point) (string, Doubt) {
	switch {
	case p.InMargin(at):
		return "outside the maze, in the margin of the picture", DoubtClosedMargin
	case p.lightWalls:
		return "inside a wall", DoubtLightWalls
	}
	return "inside a wall", DoubtDarkWalls
}

// listed returns "at row 1, column 2 and row 3, column 4", for the first few.
func listed(list []image.Point) string {
	const shown = 4
	parts := each(list[:min(len(list), shown)], func(p image.Point) string { return grid.PointOf(p).String() })
	if len(list) > shown {
		parts = append(parts, "elsewhere")
	}
	return "at " + strings.Join(parts, " and ")
}
