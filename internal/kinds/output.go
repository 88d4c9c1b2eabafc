package kinds

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/clew/clew/grid"
	"github.com/clew/clew/text"
)

// An Output says where and how answers are written.
type Output struct {
	Writer io.Writer
	// JSON asks for one object a line in place of the judge's text.
	JSON bool
	// Encoding is text.UTF8 or text.CP437, or nil to leave the choice to the kind.
	Encoding *text.Encoding
	// Terminal says that Writer is one, so no control character may reach it.
	Terminal bool
}

// textWriter returns where to write an answer in UTF-8, whole characters at a
// time. The kind's usual encoding serves unless the user or a terminal needs another.
func (out Output) textWriter(usual text.Encoding) io.Writer {
	w := out.Writer
	if out.Encoding != nil && *out.Encoding == text.CP437 || out.Encoding == nil && usual == text.CP437 && !out.Terminal {
		w = &cp437Writer{w: w}
	}
	if out.Terminal {
		w = terminalWriter{w}
	}
	return w
}

// A terminalWriter shows a stand-in for each character that a terminal would obey.
type terminalWriter struct{ w io.Writer }

func (t terminalWriter) Write(p []byte) (int, error) {
	_, err := t.w.Write(bytes.Map(func(c rune) rune {
		if c != '\n' && c != '\t' && (unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c)) {
			return unicode.ReplacementChar
		}
		return c
	}, p))
	return len(p), err
}

// An unencodableError is a character that code page 437 lacks.
type unencodableError rune

func (e unencodableError) Error() string {
	return fmt.Sprintf("%q cannot be written in code page 437; use --encoding utf-8", rune(e))
}

// A cp437Writer encodes UTF-8 as code page 437. A maze has two or three
// characters beyond ASCII, so it remembers them in place of searching each time.
type cp437Writer struct {
	w     io.Writer
	buf   []byte
	runes [64]rune
	codes [64]byte
}

func (e *cp437Writer) Write(p []byte) (int, error) {
	buf := e.buf[:0]
	for _, c := range string(p) {
		if c < utf8.RuneSelf {
			buf = append(buf, byte(c))
			continue
		}
		slot := c & 63
		if e.runes[slot] != c {
			code, ok := charmap.CodePage437.EncodeRune(c)
			if !ok {
				return 0, unencodableError(c)
			}
			e.runes[slot], e.codes[slot] = c, code
		}
		buf = append(buf, e.codes[slot])
	}
	e.buf = buf
	_, err := e.w.Write(buf)
	return len(p), err
}

// A record begins every JSON object that Solve writes.
type record struct {
	Kind string `json:"kind"`
	File string `json:"file"`
}

// A jsonCell is [row, column].
type jsonCell [2]int

func cellJSON(p grid.Point) jsonCell { return jsonCell{p.Row, p.Col} }

// pathJSON returns nil, which is null, for no path.
func pathJSON(path []grid.Point) []jsonCell {
	if len(path) == 0 {
		return nil
	}
	cells := make([]jsonCell, len(path))
	for i, p := range path {
		cells[i] = cellJSON(p)
	}
	return cells
}

// jsonEncoder returns a writer of one object a line, in which < and > stay readable.
func (out Output) jsonEncoder() *json.Encoder {
	w := out.Writer
	if out.Terminal {
		w = terminalWriter{w}
	}
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false)
	return e
}
