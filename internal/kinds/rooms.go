package kinds

import (
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode"

	"github.com/clew/clew/puzzle/rooms"
	"github.com/clew/clew/text"
)

// roomsKind is Maze Exploration, for one of its two judges.
type roomsKind struct {
	name, summary string
	paint         rune
}

func (k roomsKind) Name() string { return k.name }

func (k roomsKind) Summary() string { return k.summary }

func (k roomsKind) paintFor(in Input) rune { return cmp.Or(in.Paint, k.paint) }

// each paints the mazes as they stream by, and shows each to visit.
func (roomsKind) each(in Input, visit func(i int, p *rooms.Painting)) error {
	mazes := rooms.NewReader(in.Reader)
	var painter rooms.Painter
	for i := 0; ; i++ {
		m, err := mazes.Read()
		in.warn(mazes.Warnings())
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		p := painter.Paint(m)
		in.warn(p.Warnings())
		visit(i, p)
	}
}

type roomsJSON struct {
	record
	Maze    int      `json:"maze"`
	Painted int      `json:"painted"`
	Rows    []string `json:"rows"`
}

func (k roomsKind) Solve(in Input, out Output) error {
	paint := k.paintFor(in)
	return paintInOrder(in, out.Writer, func(w io.Writer, encoding text.Encoding) writePainting {
		out := out
		out.Writer = w
		if out.JSON {
			encoder := out.jsonEncoder()
			return func(i int, p *rooms.Painting) error {
				return encoder.Encode(roomsJSON{record{k.name, in.Name}, i, p.Painted.Len(), p.Rows(paint)})
			}
		}
		w = out.textWriter(encoding)
		return func(_ int, p *rooms.Painting) error { return placeUnencodable(p.Write(w, paint), p.Maze) }
	})
}

// placeUnencodable gives an unencodableError the place of its character in m.
func placeUnencodable(err error, m *rooms.Maze) error {
	if c, ok := errors.AsType[unencodableError](err); ok {
		for i, row := range m.Rows() {
			if before, _, found := strings.Cut(row, string(c)); found {
				return text.Errorf(m.Line()+i, len([]rune(before))+1, "%v", c)
			}
		}
	}
	return err
}

func (k roomsKind) fit(s *sample) fit {
	if k.paint != rooms.ContestPaint {
		return no // the same files serve both judges
	}
	lines := s.lines()
	var count, star, marks bool
	var walls wallLook
	for i := 0; ; i++ {
		line, err := lines.ReadNonBlank()
		if err != nil {
			switch {
			case star && marks && walls.mixed:
				return rival
			case star && walls.mixed && errors.Is(err, io.EOF): // or another puzzle, with a stray star
				return nearly
			case star, count && !marks && !walls.mixed && errors.Is(err, errSampleEnds):
				return fits
			}
			return no
		}
		content := strings.TrimSpace(line.Text)
		switch {
		case strings.IndexByte(content, 0) >= 0 && !count:
			return no
		case i == 0 && isWords(content):
		case i < 2 && strings.Trim(content, "0123456789") == "":
			count = true
		case strings.Trim(content, "_") == "" && (count || star):
			return fits
		default:
			star = star || strings.IndexByte(content, '*') >= 0
			if count && star {
				return fits
			}
			marks = marks || strings.ContainsAny(content, "SAPEGBT")
			walls.add(content)
		}
	}
}

// isWords reports whether a line has two different letters, as a title has and no wall.
func isWords(line string) bool {
	var letters wallLook
	letters.add(strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) {
			return c
		}
		return -1
	}, line))
	return letters.mixed
}

// A wallLook notes whether walls are drawn in one character. If so, and that is
// a letter, it marks no start or goal.
type wallLook struct {
	first rune
	mixed bool
}

func (w *wallLook) add(row string) {
	for _, c := range row {
		if w.mixed {
			return
		}
		if c != ' ' && c != '*' {
			w.first = cmp.Or(w.first, c)
			w.mixed = c != w.first
		}
	}
}
