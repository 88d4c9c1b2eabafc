package rooms

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/internal/tilerow"
	"github.com/clew/clew/text"
)

// Parse reads a whole puzzle of any size, as the judge gives it or as people
// save it. Bad input is a [*text.Error].
func Parse(r io.Reader) (*Puzzle, error) {
	mazes := NewReader(r)
	p := new(Puzzle)
	for {
		m, err := mazes.Read()
		if errors.Is(err, io.EOF) {
			p.count, p.warnings = mazes.count, mazes.Warnings()
			return p, nil
		} else if err != nil {
			return nil, err
		}
		p.mazes = append(p.mazes, m)
	}
}

// New builds a puzzle from the rows of each maze, and ends each with the
// statement's separator of five underscores. An error is a [*text.Error], with
// its place in the text that [Puzzle.String] would give.
func New(mazes ...[]string) (*Puzzle, error) {
	p := &Puzzle{count: count{value: len(mazes), line: 1}}
	line := text.Line{Number: 1}
	for _, rows := range mazes {
		m := &Maze{firstLine: line.Number + 1}
		for _, row := range rows {
			line = text.Line{Number: line.Number + 1, Text: strings.ToValidUTF8(row, "\ufffd")}
			if isSeparator([]byte(row)) || strings.ContainsAny(row, "\r\n") {
				return nil, text.Errorf(line.Number, 1, "found a separator or a line end; expected one row of a maze")
			}
			if err := m.add(line); err != nil {
				return nil, err
			}
		}
		line.Number++
		if err := m.finish("_____"); err != nil {
			return nil, err
		}
		p.mazes = append(p.mazes, m)
	}
	return p, nil
}

// A Reader reads the mazes of a puzzle one at a time, so that memory follows
// the largest and not their number.
type Reader struct {
	lines    *text.Reader
	unread   []byte // whole lines that follow the last maze
	nextLine int    // the number of the first of them
	started  bool
	count    count
	done     int // mazes read
	maxText  int // the most bytes in a maze
	lastRows int // the next maze is likely to have as many
	warnings []text.Warning
	err      error
}

// NewReader returns a reader of the mazes in r.
func NewReader(r io.Reader) *Reader {
	return &Reader{lines: text.NewReader(r), maxText: 2 * grid.MaxCells} // a column of ASCII, with its line ends, fits
}

// Encoding returns the encoding of the input. It is known once Read has been called.
func (r *Reader) Encoding() text.Encoding { return r.lines.Encoding() }

// Read returns the next maze. The error is [io.EOF] after the last, and a
// [*text.Error] for bad input. Every later call returns the same error.
func (r *Reader) Read() (*Maze, error) {
	if !r.started {
		r.started, r.err = true, r.readCount()
	}
	if r.err != nil {
		return nil, r.err
	}
	m, err := r.readMaze()
	if errors.Is(err, io.EOF) && r.count.line != 0 && r.count.value != r.done {
		r.warn(r.count.line, fmt.Sprintf("the count is %d, but the number of mazes is %d; all are painted", r.count.value, r.done))
	}
	r.done, r.err = r.done+1, err
	return m, err
}

// Warnings returns the warnings that have arisen since it was last called.
func (r *Reader) Warnings() []text.Warning {
	warnings := r.warnings
	r.warnings = nil
	return warnings
}

func (r *Reader) warn(line int, message string) {
	r.warnings = append(r.warnings, text.Warningf(line, 1, "%s", message))
}

// readMaze cuts the next maze from the text at hand, which it shares with the mazes beside it.
func (r *Reader) readMaze() (*Maze, error) {
	const mostToGuess = 1 << 8
	m := &Maze{text: r.unread, firstLine: r.nextLine, ends: make([]int32, 0, min(r.lastRows, mostToGuess))}
	for {
		end, err := m.scan(0)
		if err != nil {
			return nil, err
		}
		if end > 0 {
			m.text, r.unread = m.text[:end:end], m.text[end:]
			r.nextLine, r.lastRows = r.nextLine+m.Height()+1, m.Height()
			if err := m.checkTabs(); err != nil {
				return nil, err
			}
			return m, nil
		}
		if len(m.text) < largeText {
			m.text, err = r.lines.AppendLines(m.text)
		} else {
			err = r.readLarge(m)
		}
		if errors.Is(err, io.EOF) {
			r.unread = nil
			return r.unfinished(m)
		} else if err != nil {
			return nil, err
		}
	}
}

// largeText is the size, in bytes, from which readLarge takes over.
const largeText = 1 << 20

// readLarge appends the rest of a large maze to its text. Until the maze has
// proved to be within the limits, it keeps nothing else.
func (r *Reader) readLarge(m *Maze) error {
	all := tilerow.Buffer{Last: m.text}
	part := Maze{width: m.width, firstLine: m.firstLine}
	height, size := m.Height(), len(m.text)
	for end := 0; end == 0; height += part.Height() {
		all.Spill()
		from := len(all.Last)
		var err error
		all.Last, err = r.lines.AppendLines(all.Last)
		if errors.Is(err, io.EOF) && size > len(m.text) {
			break // the next read meets it again
		} else if err != nil {
			return err
		}
		part.text, part.ends = all.Last[from:], part.ends[:0]
		if end, err = part.scan(height); err != nil {
			return err
		}
		if over, _ := slices.BinarySearch(part.ends, int32(r.maxText-size)); over < part.Height() {
			return text.Errorf(m.firstLine+height+over, 1, "this maze is past the limit of %d bytes in UTF-8", r.maxText)
		}
		size += len(part.text)
	}
	m.text, m.ends = all.Bytes(), slices.Grow(m.ends, height-m.Height())
	return nil
}

// unfinished deals with the lines after the last separator.
func (r *Reader) unfinished(m *Maze) (*Maze, error) {
	for m.Height() > 0 && len(bytes.Trim(m.row(m.Height()-1), " \t")) == 0 {
		m.ends = m.ends[:m.Height()-1]
	}
	if m.Height() == 0 {
		return nil, io.EOF
	}
	m.text, m.width = m.text[:m.start(m.Height())], 0
	for i := range m.Height() {
		m.width = max(m.width, m.rowWidth(i))
	}
	if err := m.checkTabs(); err != nil {
		return nil, err
	}
	r.warn(m.firstLine+m.Height(), "the last maze has no line of underscores after it")
	return m, nil
}
