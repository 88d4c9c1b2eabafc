package rooms

import (
	"bytes"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// scan takes note of the rows in m.text that are new. It stops at a separator
// and returns the index after that, or else 0. If m is only the end of a maze,
// above is the number of rows before it.
func (m *Maze) scan(above int) (int, error) {
	first, start := m.Height(), m.start(m.Height())
	end, longest := 0, 0
	for at := start; at < len(m.text); {
		row := m.text[at:]
		row = row[:bytes.IndexByte(row, '\n')]
		at += len(row) + 1
		if isSeparator(row) {
			end = at
			break
		}
		m.ends, longest = append(m.ends, int32(at-1)), max(longest, len(row))
	}
	m.multibyte = m.multibyte || !isASCII(m.text[start:m.start(m.Height())])
	if !m.multibyte && int64(max(m.width, longest, 1))*int64(above+m.Height()) <= grid.MaxCells {
		m.width = max(m.width, longest)
		return end, nil
	}
	for i := first; i < m.Height(); i++ {
		m.width = max(m.width, m.rowWidth(i))
		if err := grid.CheckSize(max(m.width, 1), above+i+1); err != nil {
			return 0, text.Errorf(m.firstLine+above+i, 1, "%v", err)
		}
	}
	return end, nil
}

// isSeparator reports whether a line is underscores, with or without margins.
func isSeparator(line []byte) bool {
	for i, c := range line {
		if c != ' ' && c != '\t' {
			return c == '_' && len(bytes.TrimLeft(bytes.TrimRight(line[i:], " \t"), "_")) == 0
		}
	}
	return false
}

func (m *Maze) checkTabs() error {
	tab := bytes.IndexByte(m.text[:m.start(m.Height())], '\t')
	if tab < 0 {
		return nil
	}
	row := bytes.Count(m.text[:tab], []byte{'\n'})
	return text.Errorf(m.firstLine+row, m.cells(m.text[m.start(row):tab])+1, "a tab inside a maze has no one width; expected spaces")
}

// add adds a row to a maze that is being built.
func (m *Maze) add(line text.Line) error {
	m.text = append(append(m.text, line.Text...), '\n')
	_, err := m.scan(0)
	return err
}

// finish checks the rows of a maze that is being built, and adds the separator.
func (m *Maze) finish(separator string) error {
	m.text = append(append(m.text, separator...), '\n')
	return m.checkTabs()
}
