package kind

import "bytes"

// A Blanker is an [Editor] that can make an empty puzzle to begin on.
type Blanker interface {
	// BlankOptions declares the generator options that Blank takes.
	BlankOptions() []Option
	Blank(values Values) (string, error)
}

// BlankRows returns lines of one character, with others in the first and the last cell.
func BlankRows(width, height int, fill, first, last byte) string {
	rows := bytes.Repeat(append(bytes.Repeat([]byte{fill}, width), '\n'), height)
	rows[0], rows[len(rows)-2] = first, last
	return string(rows)
}
