package sniff

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/clew/clew/internal/format"
)

// Marks holds the usual marks to what they likely mean. Those of the legend need no such doubt.
func (s *Sniffer) Marks(doc *format.Document) error {
	if s.Form == format.Characters && s.legend.Wall == "" && (len(doc.Starts) == 0 || len(doc.Goals) == 0) {
		s.doubtLoneWall()
	}
	if s.legend.Start == "" {
		if err := s.refuseMixedCase(doc, format.Start, "start"); err != nil {
			return err
		}
	}
	if s.legend.Goal != "" {
		return nil
	}
	s.doubtGoals(doc)
	return s.refuseMixedCase(doc, format.Goal, "goal")
}

func marksOf(doc *format.Document, r format.Role) []format.Mark {
	return slices.DeleteFunc(slices.Clone(doc.Marks), func(m format.Mark) bool { return m.Role != r })
}

// doubtGoals points out goals of two letters, and the ghost of a Pac-Man layout.
func (s *Sniffer) doubtGoals(doc *format.Document) {
	switch goals := marksOf(doc, format.Goal); {
	case len(goals) > 1:
		line, column, _ := doc.Text.Place(goals[1].At)
		s.doubt(format.ErrWhichEnd, line, column, "both %c and %c are read as goals, and the nearest wins", goals[0].Letter, goals[1].Letter)
	case doc.HasMark('P') && doc.HasMark('G') && (s.rows.Has("%") || s.rows.Has(".") && s.rows.Has(" ")):
		line, column, _ := doc.Text.Place(goals[0].At)
		s.doubt(format.ErrWhichEnd, line, column, "G is read as a goal, but in a Pac-Man layout it is a ghost, and the dots are the goals")
	}
}

// refuseMixedCase refuses a small letter beside a capital, since it is then likely a key or a creature.
func (s *Sniffer) refuseMixedCase(doc *format.Document, r format.Role, name string) error {
	marks := marksOf(doc, r)
	small := slices.IndexFunc(marks, func(m format.Mark) bool { return unicode.IsLower(m.Letter) })
	capital := slices.IndexFunc(marks, func(m format.Mark) bool { return unicode.IsUpper(m.Letter) })
	if small < 0 || capital < 0 {
		return nil
	}
	line, column, _ := doc.Text.Place(marks[small].At)
	err := s.rows.Unknown(line-s.rows.Line, column-1-s.rows.Indent, marks[small].Letter, doc.Text.Alphabet, "")
	err.Message = fmt.Sprintf("unknown character %q; a small letter is no %s where a capital, %c, is one", marks[small].Letter, name, marks[capital].Letter)
	return err
}

// doubtLoneWall points out one X or @ among other walls, which was likely meant as a mark.
func (s *Sniffer) doubtLoneWall() {
	const letters, others = "X@", "#%█"
	for _, c := range s.legend.BlockAlphabet().Having(format.Wall, letters) {
		count, cell := 0, s.CellWidth
		if s.Separator != "" {
			cell = 1
		}
		for y := range s.rows.Height {
			count += strings.Count(s.rows.Row(y), string(c))
		}
		if count == cell && strings.ContainsAny(s.rows.Row(0), others) {
			_, y, x := s.rows.Find(string(c))
			s.doubt(format.MaybeMark(c), s.rows.Line+y, s.rows.Indent+x+1, "the only %c is read as wall, not as a start or a goal", c)
		}
	}
}
