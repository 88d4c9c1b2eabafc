package moving

import (
	"errors"
	"io"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/tilerow"
	"github.com/clew/clew/text"
)

const alphabet = tilerow.Alphabet(Tiles)

// ErrNoExtraTile matches the error of [Parse] for a board with no extra tile below it.
// Such a text may be an ordinary maze, for package maze.
var ErrNoExtraTile = errors.New("no extra tile")

// Parse reads a board of any size and its extra tile, as the judge gives them
// or as people save them. Bad input is a [*text.Error].
func Parse(r io.Reader) (*Puzzle, error) {
	lines := text.NewReader(r)
	held, err := alphabet.Next(lines)
	if errors.Is(err, io.EOF) {
		return nil, text.Errorf(1, 1, "the input is empty; expected rows of tiles and then an extra tile")
	} else if err != nil {
		return nil, err
	}
	// Each row is held back until another follows, since the last is the extra tile.
	var b builder
	for first := true; ; first = false {
		next, err := alphabet.Next(lines)
		switch {
		case errors.Is(err, io.EOF):
			return b.finish(held)
		case err != nil:
			return nil, err
		case first && held.IsTitleAbove(next):
			b.warnings = append(b.warnings, held.Line.TitleWarning())
		case held.Width == 1 && b.width > 1 && b.height > 1 && next.Width != b.width:
			return nil, text.Errorf(next.Line.Number, next.Column(0), "text after the extra tile; expected the end of the input")
		default:
			if err := b.add(held); err != nil {
				return nil, err
			}
		}
		held = next
	}
}

// New builds a puzzle from the rows of its board and the extra tile.
// In an error, which is a [*text.Error], line 1 is the first row.
func New(rows []string, extra byte) (*Puzzle, error) {
	var b builder
	for i, row := range rows {
		if err := b.add(alphabet.Row(text.Line{Number: i + 1, Text: row})); err != nil {
			return nil, err
		}
	}
	return b.finish(alphabet.Row(text.Line{Number: len(rows) + 1, Text: string(rune(extra))}))
}

// A builder checks a puzzle row by row.
type builder struct {
	Puzzle
	rows                    tilerow.Buffer
	startLine, treasureLine int // where P and T were found; 0 until then
}

func (b *builder) add(row tilerow.Row) error {
	if b.height == 0 {
		b.width = row.Width
	}
	if err := row.CheckTiles(); err != nil {
		return err
	}
	if err := row.CheckWidth(b.width, "like the first row"); err != nil {
		return err
	}
	if err := grid.CheckSize(b.width, b.height+1); err != nil {
		return text.Errorf(row.Line.Number, 1, "%v", err)
	}
	if err := b.find(row, 'P', &b.start, &b.startLine); err != nil {
		return err
	}
	if err := b.find(row, 'T', &b.treasure, &b.treasureLine); err != nil {
		return err
	}
	b.rows.Last = append(b.rows.Last, row.Tiles...)
	b.rows.Spill()
	b.places.Add(row)
	b.height++
	return nil
}

// find notes the cell and the line of a mark, which the board must hold only once.
func (b *builder) find(row tilerow.Row, mark byte, cell *grid.Point, line *int) error {
	for col := 0; ; col++ {
		ahead := strings.IndexByte(row.Tiles[col:], mark)
		if ahead < 0 {
			return nil
		}
		col += ahead
		if *line != 0 {
			return text.Errorf(row.Line.Number, row.Column(col), "a second %c; expected only the one on line %d", mark, *line)
		}
		*cell, *line = grid.Point{Row: b.height, Col: col}, row.Line.Number
	}
}

// finish takes the last line as the extra tile.
func (b *builder) finish(last tilerow.Row) (*Puzzle, error) {
	if err := last.CheckTiles(); err != nil {
		return nil, err
	}
	line := last.Line.Number
	switch {
	case b.height == 0 || last.Width > 1 && last.Width == b.width:
		return nil, &text.Error{Line: line + 1, Column: 1, Message: "no extra tile; expected a line with one tile after the board", Cause: ErrNoExtraTile}
	case last.Width != 1:
		return nil, text.Errorf(line, last.Column(1), "the last line is %d wide; expected one extra tile", last.Width)
	case last.Tiles == "P" || last.Tiles == "T":
		return nil, text.Errorf(line, last.Column(0), "the extra tile is %s; expected any tile but P and T", last.Tiles)
	case b.startLine == 0:
		return nil, text.Errorf(b.places.FirstLine, 1, "the board has no P; expected one, where the player starts")
	case b.treasureLine == 0:
		return nil, text.Errorf(b.places.FirstLine, 1, "the board has no T; expected one, where the treasure lies")
	}
	b.tiles, b.extra = b.rows.Bytes(), last.Tiles[0]
	if b.width != b.height {
		b.warnings = append(b.warnings, text.Warningf(b.places.FirstLine, 1,
			"the board is not square (%d wide, %d high); a row may have been lost", b.width, b.height))
	}
	return new(b.Puzzle), nil
}
