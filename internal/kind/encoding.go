package kind

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/transform"

	"github.com/clew/clew/text"
)

// Encoding is a [Choice] of the encodings that clew writes.
func Encoding(target **text.Encoding) Value {
	return Choice(target, Word(text.CP437.String(), new(text.CP437)), Word(text.UTF8.String(), new(text.UTF8)))
}

// An UnencodableError is a character that code page 437 lacks.
type UnencodableError rune

func (e UnencodableError) Error() string {
	return fmt.Sprintf("%q cannot be written in code page 437; use --encoding utf-8", rune(e))
}

// A cp437Writer takes whole characters, and writes nothing of a text that it cannot encode.
type cp437Writer struct{ w io.Writer }

func (e cp437Writer) Write(p []byte) (int, error) {
	encoded, n, err := transform.Bytes(charmap.CodePage437.NewEncoder(), p)
	if err != nil {
		c, _ := utf8.DecodeRune(p[n:])
		return 0, UnencodableError(c)
	}
	_, err = e.w.Write(encoded)
	return len(p), err
}

// Plain returns a file that a person has saved as UTF-8 with LF line ends.
func Plain(saved []byte) ([]byte, error) {
	return PlainKeeping(saved, func(text.Line) bool { return false })
}

// PlainKeeping is [Plain], but keeps a code fence for which keepFence is true.
func PlainKeeping(saved []byte, keepFence func(text.Line) bool) ([]byte, error) {
	lines := text.NewReader(bytes.NewReader(saved))
	lines.MaxLine = len(saved)
	lines.KeepFences(keepFence)
	var plain []byte
	for {
		line, err := lines.Read()
		if errors.Is(err, io.EOF) {
			return plain, nil
		} else if err != nil {
			return nil, err
		}
		plain = append(append(plain, line.Text...), '\n')
	}
}
