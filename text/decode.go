package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// An Encoding is a way of storing characters as bytes.
type Encoding uint8

// The encodings that a [Reader] tells apart. Plain ASCII counts as UTF8.
const (
	UTF8 Encoding = iota
	UTF16LE
	UTF16BE
	CP437 // the code page of DOS
)

// String returns the encoding's usual name, in lower case.
func (e Encoding) String() string {
	return [...]string{"utf-8", "utf-16le", "utf-16be", "cp437"}[e%4]
}

// codec is for every encoding but UTF-8, which needs no decoding.
func (e Encoding) codec() encoding.Encoding {
	switch e {
	case UTF16LE:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case UTF16BE:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return charmap.CodePage437
}

// blockSize is both how much input decides the encoding and how much is decoded at a time.
const blockSize = 64 << 10

// A conflict is a fault in the bytes that directly follow the text decoded so far.
type conflict string

func (c conflict) Error() string { return string(c) }

// A decoder turns a stream of bytes into blocks of valid UTF-8.
type decoder struct {
	in       *bufio.Reader
	encoding Encoding
	scratch  []byte
}

func newDecoder(r io.Reader) (*decoder, error) {
	// The few bytes more hold the rest of a character that the block's end cuts.
	d := &decoder{in: bufio.NewReaderSize(r, blockSize+utf8.UTFMax)}
	head, err := d.in.Peek(blockSize + utf8.UTFMax)
	if errors.Is(err, io.EOF) {
		d.in = bufio.NewReaderSize(bytes.NewReader(head), len(head)+1) // a terminal must not be asked again
	} else if err != nil {
		return nil, err
	}
	var mark int
	d.encoding, mark = sniff(head)
	_, err = d.in.Discard(mark)
	return d, err
}

// sniff returns the encoding of a file that starts with head, and the length of
// its byte-order mark.
func sniff(head []byte) (Encoding, int) {
	switch {
	case bytes.HasPrefix(head, []byte("\xef\xbb\xbf")):
		return UTF8, 3
	case bytes.HasPrefix(head, []byte("\xff\xfe")):
		return UTF16LE, 2
	case bytes.HasPrefix(head, []byte("\xfe\xff")):
		return UTF16BE, 2
	}
	if encoding, ok := sniffUTF16(head); ok {
		return encoding, 0
	}
	if validUTF8(head) < min(len(head), blockSize) {
		return CP437, 0
	}
	return UTF8, 0
}

// sniffUTF16 finds UTF-16 that has no mark by the zero half of its spaces and
// line ends, which are all on one side.
func sniffUTF16(head []byte) (Encoding, bool) {
	if bytes.IndexByte(head, 0) < 0 {
		return 0, false
	}
	for i, order := range []binary.ByteOrder{binary.LittleEndian, binary.BigEndian} {
		paired, alone := 0, 0
		for at := 0; at+2 <= len(head); at += 2 {
			if unit := order.Uint16(head[at:]); unit == ' ' || unit == '\n' || unit == '\r' {
				paired++
			} else if head[at] == '\n' || head[at+1] == '\n' {
				alone++
			}
		}
		if paired > 4*alone {
			return UTF16LE + Encoding(i), true
		}
	}
	return 0, false
}

// next returns the next block, which is the caller's until the next call. An error, which
// is io.EOF at the end, stands after the block that comes with it.
func (d *decoder) next() ([]byte, error) {
	raw, err := d.in.Peek(d.in.Size())
	last := err != nil
	var block []byte
	var used int
	if d.encoding == UTF8 {
		used = validUTF8(raw)
		block = raw[:used]
		if used < len(raw) && (last || utf8.FullRune(raw[used:])) {
			err = conflict("this byte is not UTF-8, but the file began as UTF-8; save it in one encoding")
		}
	} else {
		block, used = d.decode(raw)
		if rest := raw[used:]; len(rest) >= 4 || last && len(rest) > 0 && string(rest) != endOfFile {
			err = conflict("these bytes are not UTF-16, but the file began as UTF-16; save it in one encoding")
		}
	}
	_, _ = d.in.Discard(used) // cannot fail: the bytes were peeked
	return block, err
}

// decode decodes raw up to its first broken or incomplete character.
func (d *decoder) decode(raw []byte) (block []byte, used int) {
	if d.scratch == nil {
		d.scratch = make([]byte, 3*d.in.Size())
	}
	// The only error is that the last character is incomplete, which used tells too.
	n, used, _ := d.encoding.codec().NewDecoder().Transform(d.scratch, raw, false)
	block = d.scratch[:n]
	if !bytes.ContainsRune(block, utf8.RuneError) {
		return block, used
	}
	// A broken character was replaced without a word, so it does not encode to what it was.
	again, _ := d.encoding.codec().NewEncoder().Bytes(block)
	for i := range again {
		if again[i] != raw[i] {
			return d.decode(raw[:i-i%2])
		}
	}
	return block, used
}

// validUTF8 returns the length of the longest prefix of b that is UTF-8.
func validUTF8(b []byte) int {
	n := len(b)
	for back := 1; back <= min(utf8.UTFMax, len(b)); back++ {
		if utf8.RuneStart(b[len(b)-back]) {
			n = len(b) - back
			break
		}
	}
	if !utf8.Valid(b[:n]) {
		n = 0
	}
	for n < len(b) {
		c, size := utf8.DecodeRune(b[n:])
		if c == utf8.RuneError && size == 1 {
			break
		}
		n += size
	}
	return n
}
