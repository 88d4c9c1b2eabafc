package maze

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/format"
	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/internal/mazefile"
)

// Fit is sure only of a signature, a header, or a format that the user has named.
func (adapter) Fit(s *kind.Sample) kind.Fit {
	var o options
	_ = s.Options.Apply(o.declare()...) // whoever goes on to read it meets the error again
	if _, _, sure := mazefile.Detect(head(s)); sure || o.file.Given.Style != nil {
		return kind.Sure
	}
	top, _, _ := s.Top()
	m, err := mazefile.Read(context.Background(), strings.NewReader(top), o.file)
	_, otherDialect := errors.AsType[format.Guess](err)
	switch {
	case err == nil && (!m.HasMark('P') || hasFloor(m)):
		return kind.Reads
	case err == nil, otherDialect, errors.Is(err, format.ErrWhichWall) && strings.Count(top, "\n") > 1, isDrawing(top):
		return kind.Drawing
	}
	return kind.No
}

// hasFloor is false of block text that is all walls, arrows and marks, as a Moving Maze with no extra tile may be.
func hasFloor(m *mazefile.Maze) bool {
	floor := 0
	for i := 0; i < m.Grid.Width()*m.Grid.Height() && floor <= len(m.Starts)+len(m.Goals); i++ {
		if m.Grid.At(grid.Point{Row: i / m.Grid.Width(), Col: i % m.Grid.Width()}) == grid.Floor {
			floor++
		}
	}
	return m.Dialect.Style != format.Block || floor > len(m.Starts)+len(m.Goals)
}

func head(s *kind.Sample) []byte {
	head := make([]byte, mazefile.HeadSize)
	n, _ := io.ReadFull(s.Open(), head) // whoever reads on meets the error again
	return head[:n]
}

// isDrawing tells a maze from prose and data. The user may have a meaning
// for any character, but a drawing has few strange ones, or uses them little.
func isDrawing(top string) bool {
	const (
		linesSeen     = 32
		fewCharacters = 4
	)
	lines := strings.SplitN(strings.TrimSpace(top), "\n", linesSeen+1)
	lines = lines[min(1, len(lines)-1):min(len(lines), linesSeen)] // the first may be a title
	usual, strange, alphabet := 0, 0, map[rune]bool{}
	for _, line := range lines {
		plain, _ := format.Uncoloured(line)
		for _, c := range strings.TrimSpace(plain) {
			if strings.ContainsRune(format.Walls+format.Starts+format.Goals+format.Arrows+format.Separators+".+-|_01", c) || format.IsBoxDrawing(c) {
				usual++
			} else {
				strange, alphabet[c] = strange+1, true
			}
		}
	}
	few := len(alphabet) <= fewCharacters && usual+strange >= 3*len(alphabet)
	return usual > 2*strange || few && (usual > 0 || len(alphabet) > 1)
}
