package rooms

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/rooms"
	"github.com/clew/clew/text"
)

// Fit is sure only of a count, a star and then a separator. The reader would paint
// any text at all, so walls of several characters count as one more complaint.
func (k adapter) Fit(s *kind.Sample) kind.Fit {
	if k.paint != rooms.ContestPaint {
		return kind.No // the same files serve both judges
	}
	const mostComplaints = 3 // such as no count, no separator, and walls of + - and |
	top, cut, _ := s.Top()
	t := try(top)
	switch {
	case t.refused && t.counted && strings.Contains(top, "*"):
		return kind.Forgiven // so that it gets its own error
	case t.stars > 2 && 2*t.stars > t.walls && (t.mixed || !t.separated):
		return kind.No // the stars are the walls
	case t.stars > 0 && t.counted && t.separated:
		return kind.Sure
	case cut && !t.separated && !t.mixed:
		return fitOfLargeMaze(s, t.counted)
	case t.stars > 0 && (t.mixed && t.marks || !t.separated && (t.mixed && t.lettered || t.complaints > mostComplaints)):
		return kind.Doubtful
	case t.stars > 0, t.counted && t.separated && (!t.mixed || !t.marks):
		return kind.Forgiven
	case t.counted && !t.mixed && t.walls > 0 && !regexp.MustCompile(`\S  ?\S|\d`).MatchString(t.topRow): // neither a gap nor a matrix
		return kind.Broken
	}
	return kind.No
}

// fitOfLargeMaze is for a first maze that goes on below the top of the input, where its star may be.
func fitOfLargeMaze(s *kind.Sample, counted bool) kind.Fit {
	switch hasStar, mayHaveStar := s.Has('*'); {
	case hasStar && len(s.Options) == 0:
		return kind.Sure
	case hasStar, mayHaveStar && counted:
		return kind.Forgiven
	}
	return kind.No
}

// Diagnose is for a count and the first rows of some rooms.
func (adapter) Diagnose(s *kind.Sample) error {
	top, _, _ := s.Top()
	fault := text.Errorf(strings.Count(strings.TrimRight(top, " \n"), "\n")+2, 1, "this rooms file is cut off: its first maze has no star and no line of underscores after it")
	return kind.Advise("%s copies it as it is", kind.Set("as", "rooms")).For(*fault)
}

// A trial is what the reader makes of an input, up to the first maze with a star.
type trial struct {
	refused            bool
	complaints         int
	counted, separated bool
	stars, walls       int
	mixed              bool   // some maze has walls of several characters
	lettered, marks    bool   // some wall is a letter; some is a mark or the floor of an everyday maze
	topRow             string // of the first maze
}

func try(top string) (t trial) {
	mazes, lines := rooms.NewReader(strings.NewReader(top)), strings.Split(top, "\n")
	const linesAboveCount = 4 // a title, a fence and blank lines
	t.counted = slices.ContainsFunc(lines[:min(len(lines), linesAboveCount+1)], isCount)
	for i := 0; t.stars == 0; i++ {
		m, err := mazes.Read()
		if err != nil {
			t.refused = !errors.Is(err, io.EOF)
			break
		}
		if i == 0 { // what looked like a count may have been a wall of digits
			t.counted, t.topRow = slices.ContainsFunc(lines[:m.Line()-1], isCount), lines[m.Line()-1]
		}
		t.separated = strings.HasPrefix(strings.TrimSpace(lines[m.Line()-1+m.Height()]), "_")
		t.addWalls(m.Rows())
		t.complaints = len(mazes.Warnings()) + len(new(rooms.Painter).Paint(m).Warnings())
	}
	if t.mixed {
		t.complaints++
	}
	return t
}

func isCount(line string) bool {
	_, err := strconv.ParseUint(strings.TrimSpace(line), 10, 64)
	return !errors.Is(err, strconv.ErrSyntax)
}

func (t *trial) addWalls(rows []string) {
	var wall rune
	for _, row := range rows {
		for _, c := range row {
			switch c {
			case ' ':
			case '*':
				t.stars++
			default:
				t.walls, wall = t.walls+1, cmp.Or(wall, c)
				t.mixed, t.lettered = t.mixed || c != wall, t.lettered || unicode.IsLetter(c)
				t.marks = t.marks || strings.ContainsRune("SAPEGBT._", c)
			}
		}
	}
}
