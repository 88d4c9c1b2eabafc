package maze

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/mazefile"
)

// A pen is what the editor writes into one maze, so that an edit looks like the text around it.
type pen struct {
	// wall and floor are empty where neither can be written. Between thin walls, wall is the level one.
	wall, upright, floor string
	arrows, marks        bool // a cell can hold one
}

func penFor(m *mazefile.Maze, legend format.Legend) pen {
	switch d := m.Dialect; {
	case m.Scan != nil, d.Form == format.Lines && d.CellHeight == 1:
		return pen{}
	case d.Style == format.MovingAI:
		return pen{wall: "@", floor: "."}
	case d.Form == format.Underscores:
		return pen{"_", "|", " ", true, true}
	case d.Style == format.Thin:
		for _, lines := range [...][2]string{{"═", "║"}, {"━", "┃"}, {"─", "│"}} {
			if strings.Contains(m.Text.Row(0), lines[0]) {
				return pen{lines[0], lines[1], " ", true, true}
			}
		}
		return pen{"-", "|", " ", true, true}
	}
	isBlock, alphabet := m.Dialect.Style == format.Block, m.Text.Alphabet
	walls, floors := legend.Wall+format.Walls, legend.Floor+". "
	if !isBlock {
		walls, floors = legend.Wall+format.Digits, legend.Floor+format.Digits+"."
	}
	wall := firstOf(alphabet.Having(format.Wall, walls))
	if wall == "" && len(legend.WallValues) > 0 {
		wall = strconv.FormatInt(legend.WallValues[0].Min, 10)
	}
	return pen{
		wall:   cmp.Or(asWritten(m, grid.Wall), wall, "#"),
		floor:  cmp.Or(asWritten(m, grid.Floor), firstOf(alphabet.Having(format.Floor, floors))),
		arrows: true, marks: isBlock,
	}
}

// asWritten returns how the text writes a bare wall or floor, or "" if it has none. A visible character beats a space.
func asWritten(m *mazefile.Maze, tile grid.Tile) (written string) {
	const cellsSeen = 64 // enough to pass the marks
	var cells []grid.Point
	for i := 0; i < m.Grid.Width()*m.Grid.Height() && len(cells) < cellsSeen; i++ {
		if p := (grid.Point{Row: i / m.Grid.Width(), Col: i % m.Grid.Width()}); m.Grid.At(p) == tile && m.Grid.Cost(p) == 1 {
			cells = append(cells, p)
		}
	}
	for at := range m.Text.Layout.PathSpans(format.Walk{Path: cells}) {
		row := []rune(m.Text.Row(at.Row))
		cell := row[min(at.Col, len(row)):min(at.Col+at.Width, len(row))]
		if m.Dialect.Style == format.Block {
			cell = cell[:min(len(cell), 1)]
		}
		if len(cell) == 0 || len(cell) == 1 && m.Text.Alphabet.Of(cell[0]).IsMark() {
			continue
		}
		written = string(cell)
		if written != " " {
			break
		}
	}
	return written
}

// firstOf returns the first character of s, if it has one.
func firstOf(s string) string {
	if s == "" {
		return ""
	}
	return string(format.FirstRune(s))
}
