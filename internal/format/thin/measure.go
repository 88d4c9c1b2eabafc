package thin

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/internal/format"
)

// A Measure is the largest lattice that holds every post which the text shows.
type Measure struct {
	Width        int // in characters, from the left wall to the right
	Across, Down int // from one post to the next
}

// MeasureLines measures walls of + - and |, or of box drawing. Box drawing may be compact, so its steps may be 1.
func MeasureLines(r *format.Rows) (Measure, error) {
	width := max(utf8.RuneCountInString(r.Trimmed(0)), utf8.RuneCountInString(r.Trimmed(r.Height-1)))
	posts := !strings.ContainsFunc(r.Row(0), format.IsBoxDrawing)
	across, down := 0, 0
	lastWall, stacked := 0, 0 // stacked counts the lines of walls that have no rooms above them
	var noRooms, outOfLine error
	for y := range r.Height {
		row, x, inGap := r.Trimmed(y), 0, gapMarks(r, width, y)
		isWallRow := strings.ContainsFunc(row, func(c rune) bool {
			return c == '+' || isLevel(c) || format.IsBoxDrawing(c) && !isUpright(c)
		}) || format.FirstRune(row) == 'o'
		if isWallRow {
			if y == lastWall+1 {
				stacked++
			}
			down, lastWall = gcd(down, y), y
			if down == 1 && noRooms == nil {
				noRooms = r.Errorf(y, 0, "expected a line of rooms; in a maze with thin walls, lines of walls and lines of rooms take turns")
			}
		}
		for _, c := range row {
			if posts && isWallRow && isPost(c) || !posts && format.IsBoxDrawing(c) && !isLevel(c) && !inGap[x] {
				across = gcd(across, x)
				if across == 1 && outOfLine == nil {
					outOfLine = r.Errorf(y, x, "this %q is out of line with the walls before it", c)
				}
			}
			x++
		}
		if posts && cmp.Or(noRooms, outOfLine) != nil {
			break
		}
	}
	// A long maze whose lines take turns all but once has lost a line or gained one.
	const longMaze = 10 // lines
	compact := !posts && down == 1 && (stacked > 1 || r.Height < longMaze)
	last := r.Height - 1
	across = gcd(across, width-1)
	switch {
	case !compact && cmp.Or(noRooms, outOfLine) != nil:
		return Measure{}, cmp.Or(noRooms, outOfLine)
	case lastWall != last || last == 0:
		return Measure{}, r.Errorf(last, 0, "the maze ends here; expected its last line to be the bottom wall")
	case width < 2 || across < 2 && !compact:
		return Measure{}, r.Errorf(0, width-1, "expected the top and bottom walls to end at a corner")
	}
	return Measure{width, across, down}, nil
}

// MeasureUnderscores measures walls of _ and |.
func MeasureUnderscores(r *format.Rows) (Measure, error) {
	m, levelStarts := Measure{Down: 1}, 0
	for y := range r.Height {
		x, before := 0, ' '
		for _, c := range r.Trimmed(y) {
			if c == '|' {
				m.Across, m.Width = gcd(m.Across, x), max(m.Width, x+1)
			} else if c == '_' && before == ' ' {
				levelStarts = gcd(levelStarts, max(x-1, 0))
			}
			if m.Across == 1 {
				return m, r.Errorf(y, x, "this '|' is out of line with the walls before it")
			}
			x, before = x+1, c
		}
	}
	if m.Across == 0 {
		return m, r.Errorf(0, 0, "a top wall of '_' with no right wall of '|' below it")
	}
	// A level wall begins after a post, unless the program that drew it underlines the post too.
	if across := gcd(m.Across, levelStarts); across > 1 {
		m.Across = across
	}
	// The top wall may stop short of the corner, and the two gaps may be in either wall.
	const gaps = 2
	if top := utf8.RuneCountInString(r.Trimmed(0)); top < m.Width-1-gaps*m.Across {
		return m, r.Errorf(0, top, "the top wall ends here, short of the right wall")
	}
	last, columns := r.Height-1, (m.Width-1)/m.Across
	if closed := strings.Count(r.Row(last), "_"); closed == 0 || closed < min(columns/2, columns-gaps) {
		return m, r.Errorf(last, 0, "the maze ends here; expected its last line to hold the bottom wall")
	}
	return m, nil
}

// gapMarks returns the columns of row y, if it is the top or bottom wall, at which an upright
// line joins nothing. Some programs mark a gap so, and it is no post.
func gapMarks(r *format.Rows, width, y int) map[int]bool {
	if y > 0 && y < r.Height-1 || r.Height < 3 {
		return nil
	}
	marks, inner := map[int]bool{}, []rune(r.Trimmed(min(max(y, 1), r.Height-2)))
	for x, c := range []rune(r.Trimmed(y)) {
		if strings.ContainsRune("│╵╷", c) && x > 0 && x < min(width-1, len(inner)) && inner[x] == ' ' {
			marks[x] = true
		}
	}
	return marks
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
