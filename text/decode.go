package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/clew/clew/internal/octets"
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
	return [...]string{"utf-8", "utf-16le", "utf-16be", "cp437"}[e&3]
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
	ascii    bool         // the last block was
	cp437    *[256]uint32 // each byte's UTF-8, with its length in the top byte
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
	for _, e := range []Encoding{UTF16LE, UTF16BE} {
		paired, alone := 0, 0
		for i := 0; i+2 <= len(head); i += 2 {
			if unit := e.order().Uint16(head[i:]); unit == ' ' || unit == '\n' || unit == '\r' {
				paired++
			} else if head[i] == '\n' || head[i+1] == '\n' {
				alone++
			}
		}
		if paired > 4*alone {
			return e, true
		}
	}
	return 0, false
}

func (e Encoding) order() binary.ByteOrder {
	if e == UTF16BE {
		return binary.BigEndian
	}
	return binary.LittleEndian
}

// next returns the next block, which is the caller's until the next call. An error, which
// is io.EOF at the end, stands after the block that comes with it.
func (d *decoder) next() ([]byte, error) {
	raw, err := d.in.Peek(d.in.Size())
	last := err != nil
	var block []byte
	var used int
	d.ascii = (d.encoding == UTF8 || d.encoding == CP437) && octets.IsASCII(raw)
	switch {
	case d.ascii:
		block, used = raw, len(raw)
	case d.encoding == UTF8:
		used = validUTF8(raw)
		block = raw[:used]
		if used < len(raw) && (last || utf8.FullRune(raw[used:])) {
			err = conflict("this byte is not UTF-8, but the file began as UTF-8; save it in one encoding")
		}
	case d.encoding == CP437:
		block, used = d.decodeCP437(raw), len(raw)
	default:
		block, used = d.appendUTF16(d.scratch[:0], raw)
		d.scratch = block
		if rest := raw[used:]; len(rest) >= 4 || last && len(rest) > 0 && string(rest) != endOfFile {
			err = conflict("these bytes are not UTF-16, but the file began as UTF-16; save it in one encoding")
		}
	}
	_, _ = d.in.Discard(used) // cannot fail: the bytes were peeked
	return block, err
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

// decodeCP437 works from a table, with no branch for a maze's walls to upset.
func (d *decoder) decodeCP437(raw []byte) []byte {
	if d.cp437 == nil {
		d.cp437 = new([256]uint32)
		for b := range d.cp437 {
			var code [4]byte
			code[3] = byte(utf8.EncodeRune(code[:], charmap.CodePage437.DecodeByte(byte(b))))
			d.cp437[b] = binary.LittleEndian.Uint32(code[:])
		}
	}
	d.scratch = slices.Grow(d.scratch[:0], 3*len(raw)+1)
	out, table, n := d.scratch[:cap(d.scratch)], d.cp437, 0
	for _, b := range raw {
		binary.LittleEndian.PutUint32(out[n:n+4], table[b])
		n += int(table[b] >> 24)
	}
	return out[:n]
}

// appendUTF16 decodes raw up to its first broken or incomplete character, which
// the decoder of x/text would replace without a word.
func (d *decoder) appendUTF16(dst, raw []byte) (decoded []byte, used int) {
	order := d.encoding.order()
	for ; used+2 <= len(raw); used += 2 {
		c := rune(order.Uint16(raw[used:]))
		if utf16.IsSurrogate(c) {
			if used+4 > len(raw) {
				break
			}
			if c = utf16.DecodeRune(c, rune(order.Uint16(raw[used+2:]))); c == utf8.RuneError {
				break
			}
			used += 2
		}
		dst = utf8.AppendRune(dst, c)
	}
	return dst, used
}
