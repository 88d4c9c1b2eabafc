package mazefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/words"
	"github.com/clew/clew/text"
)

// findGaps finds the gaps in the outer wall, unless an end should come from elsewhere:
// both are marked, the legend names the missing one's mark, or some wall may be that mark.
func (m *Maze) findGaps(legend format.Legend) {
	noStart, noGoal := len(m.Starts) == 0, len(m.Goals) == 0
	m.marked = !noStart || !noGoal || legend.Start+legend.Goal != ""
	inDoubt := m.marked && slices.ContainsFunc(m.Warnings, func(w text.Warning) bool { return errors.Is(w.Cause, format.ErrWhichEnd) })
	named := noStart && legend.Start != "" || noGoal && legend.Goal != ""
	if (noStart || noGoal) && !named && !inDoubt && m.Dialect.Style != format.MovingAI {
		m.gaps = format.Gaps(m.Grid)
	}
}

// KnownEnds returns the ends that were marked or set, and for one that is lacking what serves in its place.
func (m *Maze) KnownEnds() (starts, goals []grid.Point) {
	starts, goals = m.Starts, m.Goals
	switch {
	case m.Scan != nil:
		return m.Scan.Ends(starts, goals)
	case !m.marked && len(m.gaps) == 2:
		if len(starts) == 0 {
			starts = []grid.Point{m.gaps[0].Middle}
		}
		if len(goals) == 0 {
			goals = []grid.Point{m.gaps[1].Middle}
		}
	case len(starts) == 1 && len(goals) == 0:
		goals = m.onlyGapApartFrom(starts[0])
	case len(starts) == 0 && len(goals) == 1:
		starts = m.onlyGapApartFrom(goals[0])
	}
	return starts, goals
}

// onlyGapApartFrom returns the middle of the one gap in which end does not stand, if there
// is just one and the maze has an outer wall.
func (m *Maze) onlyGapApartFrom(end grid.Point) []grid.Point {
	others := slices.DeleteFunc(slices.Clone(m.gaps), func(gap format.Gap) bool { return gap.Holds(m.Grid, end) })
	if len(others) != 1 || slices.ContainsFunc(m.gaps, func(gap format.Gap) bool { return !gap.IsDoor(m.Grid) }) {
		return nil
	}
	if m.isJustInside(others[0], end) { // then the gap is its own door, and not the other end
		return nil
	}
	return []grid.Point{others[0].Middle}
}

// isJustInside reports whether p is next to a gap in a wall that fills cells.
func (m *Maze) isJustInside(gap format.Gap, p grid.Point) bool {
	dirs := grid.Dirs()
	return m.Dialect.Style != format.Thin && slices.ContainsFunc(dirs[:], func(d grid.Dir) bool { return gap.Holds(m.Grid, p.Step(d)) })
}

// Ends returns the start and the goals. One that is missing, outside the maze or inside a wall is a [*text.Error].
func (m *Maze) Ends() (start grid.Point, goals []grid.Point, err error) {
	starts, goals := m.KnownEnds()
	switch {
	case len(starts) == 0 && len(goals) == 0:
		return start, nil, m.missing("no start and no goal", format.None, errors.Join(format.ErrNoStart, format.ErrNoGoal))
	case len(starts) == 0:
		return start, nil, m.missing("no start", format.Start, format.ErrNoStart)
	case len(goals) == 0:
		return start, nil, m.missing("no goal", format.Goal, format.ErrNoGoal)
	case len(starts) > 1:
		line, column, _ := m.Place(starts[1])
		return start, nil, format.Because(format.ErrNoStart, text.Errorf(line, column, "a second start; the first is at %v", starts[0]))
	}
	err = m.checkEnd("start", starts[0])
	for _, p := range goals {
		err = cmp.Or(err, m.checkEnd("goal", p))
	}
	if err != nil {
		return start, nil, err
	}
	return starts[0], slices.Clone(goals), nil
}

// missing returns the error for a maze that lacks the end with the given role, or with None both.
func (m *Maze) missing(what string, role format.Role, cause error) error {
	if m.Scan != nil {
		openings, _ := m.Scan.Openings()
		return format.Because(cause, text.Errorf(0, 0, "%s: the picture has %s", what, openings))
	}
	marks := "no marks"
	switch role {
	case format.Start:
		marks = lackedMarks(m.Text.Alphabet.Starts)
	case format.Goal:
		marks = lackedMarks(m.Text.Alphabet.Goals)
	}
	gaps := fmt.Sprintf("%d gaps in its outer wall, where two would serve", len(m.gaps))
	switch {
	case m.marked:
		return format.Because(errors.Join(cause, format.ErrWhichEnd), text.Errorf(m.Text.Line, 1, "%s: the maze has %s", what, marks))
	case m.Dialect.Style == format.MovingAI:
		return format.Because(cause, text.Errorf(0, 0, "%s: the letters of a Moving AI map are terrain, not marks", what))
	case len(m.gaps) == 0:
		gaps = "no gaps in an outer wall"
	case len(m.gaps) == 1:
		gaps = fmt.Sprintf("only one gap in its outer wall, at %v", m.gaps[0].Middle)
	}
	return format.Because(cause, text.Errorf(m.Text.Line, 1, "%s: the maze has %s, and %s", what, marks, gaps))
}

// lackedMarks returns "no S, A or P", for the marks that a maze could have had.
func lackedMarks(marks string) string {
	if capitals := strings.TrimRightFunc(marks, unicode.IsLower); format.BothCases(capitals) == marks {
		marks = capitals
	}
	if marks == "" {
		return "no mark for one"
	}
	return "no " + words.List(strings.Split(marks, ""), "or")
}

func (m *Maze) checkEnd(name string, p grid.Point) error {
	switch {
	case !m.Grid.Contains(p):
		return text.Errorf(0, 0, "the %s, %v, is outside the maze, which has rows 0 to %d and columns 0 to %d",
			name, p, m.Grid.Height()-1, m.Grid.Width()-1)
	case m.Grid.At(p) != grid.Wall:
		return nil
	case m.Scan != nil:
		obstacle, doubt := m.Scan.Obstacle(p)
		return format.Because(imageCause{doubt}, text.Errorf(0, 0, "the %s, %v, is %s", name, p, obstacle))
	}
	line, column, _ := m.Place(p)
	return text.Errorf(line, column, "the %s, %v, is inside a wall", name, p)
}
