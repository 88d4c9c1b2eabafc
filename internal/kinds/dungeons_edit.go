package kinds

import (
	"slices"
	"strconv"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/picture"
	"github.com/clew/clew/internal/tilerow"
	"github.com/clew/clew/puzzle/dungeons"
)

func (dungeonsKind) Palette(in Input) (Palette, error) {
	p, err := dungeons.Parse(in.Reader)
	if err != nil {
		return Palette{}, err
	}
	tools := append(arrowTools("Arrow"),
		Tool{Name: ".", Label: "Floor"},
		Tool{Name: "#", Label: "Wall, on every map", Look: picture.Cell{Ground: picture.Wall}},
		Tool{Name: "start", Label: "Start, on every map", Look: picture.Cell{Mark: picture.Start}},
		Tool{Name: "T", Label: "Treasure", Look: picture.Cell{Mark: picture.Goal}},
	)
	return Palette{Tools: tools, Style: picture.Squares, Boards: len(p.Maps()), Noun: "map"}, nil
}

// A dungeonText is a puzzle that is being rewritten.
type dungeonText struct {
	manuscript
	header []tilerow.Field
	maps   []tileBoard
}

func newDungeonText(content string, p *dungeons.Puzzle) dungeonText {
	t, lines := dungeonText{manuscript: newManuscript(content)}, filledLines(content)
	for len(t.header) < 5 {
		if numbers, ok := tilerow.Numbers(lines[0]); ok { // or else a title
			t.header = append(t.header, numbers...)
		}
		lines = lines[1:]
	}
	for rows := range slices.Chunk(lines[:len(p.Maps())*p.Height()], p.Height()) {
		t.maps = append(t.maps, tileBoard{t.manuscript, tilerow.Alphabet(dungeons.Tiles), rows})
	}
	return t
}

func (dungeonsKind) edit(d *Draft, s Stroke) error {
	p, err := dungeons.Parse(d.input().Reader)
	if err != nil {
		return err
	}
	t, start := newDungeonText(d.Content, p), p.Start()
	err = s.each(p.Width(), p.Height(), func(at grid.Point) error {
		if s.Tool == "start" {
			start = at
			return nil
		}
		return t.putTile(t.maps[s.Board], at, s.Tool[0])
	})
	if start != p.Start() {
		t.putNumber(t.header[3], start.Col) // first, since it may stand behind the row
		t.putNumber(t.header[2], start.Row)
	}
	d.Content = t.String()
	return err
}

func (t dungeonText) putNumber(f tilerow.Field, n int) {
	t.put(f.Line, f.Column, len(f.Text), []rune(strconv.Itoa(n))...)
}

// putTile keeps what the statement asks: one treasure a map, and the same walls on all.
func (t dungeonText) putTile(m tileBoard, at grid.Point, tile byte) error {
	old := m.at(at)
	switch {
	case old == 'T' && tile != 'T':
		return mustStay("the treasure")
	case tile == '#' && slices.ContainsFunc(t.maps, func(other tileBoard) bool { return other.at(at) == 'T' }):
		return mustStay("the treasure of another map")
	}
	for _, other := range t.maps {
		if tile == '#' {
			other.set(at, '#')
		} else if old == '#' && other.at(at) == '#' {
			other.set(at, '.')
		}
	}
	if tile == 'T' {
		if from, ok := m.find('T'); ok {
			m.set(from, '.')
		}
	}
	m.set(at, tile)
	return nil
}
