// Package text turns a file, as people really save or paste it, into numbered
// lines, and gives every parser one type of error and one of warning.
//
// A [Reader] takes UTF-8, UTF-16 and code page 437, with any line ends. It drops
// byte-order marks, a DOS end-of-file byte and a Markdown code fence around the
// whole, and reads a no-break space as a space. It streams, so memory follows
// the longest line.
package text

import (
	"io"
	"strings"
)

// MaxLine is the default limit on the number of characters in a line.
const MaxLine = 1 << 20

// These end an endless stream of blank lines, which no parser would.
const (
	maxBlankLines = 1 << 24
	maxBlankBytes = 1 << 28 // the largest grid may be all floor
)

// A Reader reads the lines of an input.
type Reader struct {
	// MaxLine is the most characters that a line may have. It starts as
	// [MaxLine], and may be changed before the first read.
	MaxLine int

	source  io.Reader
	lines   splitter
	fence   fence
	blanks  blankRun
	endMark *Error
	err     error
}

// NewReader returns a reader of the lines in r.
func NewReader(r io.Reader) *Reader {
	return &Reader{MaxLine: MaxLine, source: r}
}

// KeepFences is for formats in which a line of content can look like the opening of a Markdown
// code fence. The reader calls keep for such a line, and returns the line instead of dropping it
// if keep returns true. Call it before the first read.
func (r *Reader) KeepFences(keep func(Line) bool) { r.fence.keep = &keep }

// Encoding returns the encoding of the input, which its first 64 KiB decide.
// It is known once Read has been called.
func (r *Reader) Encoding() Encoding {
	if r.lines.decoder == nil {
		return UTF8
	}
	return r.lines.decoder.encoding
}

// Read returns the next line, blank or not. The error is [io.EOF] after the last
// line, an [*Error] for text that cannot be read, or that of the underlying reader.
// Every later call returns the same error.
func (r *Reader) Read() (Line, error) {
	if r.lines.decoder == nil && r.err == nil {
		r.lines.maxLine = r.MaxLine
		r.lines.decoder, r.err = newDecoder(r.source)
	}
	for r.err == nil {
		var line Line
		line, r.err = r.lines.next()
		if r.err != nil {
			break
		}
		var keep bool
		keep, r.err = r.accept(&line)
		if keep {
			return line, nil
		}
	}
	return Line{}, r.err
}

// ReadNonBlank is like [Reader.Read], but passes over blank lines.
func (r *Reader) ReadNonBlank() (Line, error) {
	for {
		if line, err := r.Read(); err != nil || !line.Blank() {
			return line, err
		}
	}
}

// AppendLines is a faster [Reader.Read] for parsers of large inputs. It appends to dst all the
// whole lines that are buffered, at least one, each ended by a newline. Its errors are those of Read.
func (r *Reader) AppendLines(dst []byte) ([]byte, error) {
	if r.err == nil && r.endMark == nil && r.fence.isAbsent() {
		if more := r.lines.appendBlock(dst); len(more) > len(dst) {
			return more, nil
		}
	}
	line, err := r.Read()
	if err != nil {
		return dst, err
	}
	return append(append(dst, line.Text...), '\n'), nil
}

// accept reports whether line is part of the content, and trims an end-of-file byte off it.
func (r *Reader) accept(line *Line) (keep bool, err error) {
	ended := r.endMark
	if strings.HasSuffix(line.Text, endOfFile) {
		line.Text = strings.TrimRight(line.Text, endOfFile)
		r.endMark = Errorf(line.Number, len([]rune(line.Text))+1, "a DOS end-of-file byte (26) stands before the end of the file")
	}
	if line.Blank() {
		if err := r.blanks.add(*line); err != nil {
			return false, err
		}
		return r.endMark == nil && !r.fence.closed, nil
	}
	if ended != nil {
		return false, ended
	}
	r.blanks = blankRun{}
	return r.fence.accept(*line)
}

// A blankRun measures the blank lines since the last that held text.
type blankRun struct{ lines, bytes int }

func (b *blankRun) add(line Line) error {
	b.lines, b.bytes = b.lines+1, b.bytes+len(line.Text)
	switch {
	case b.lines > maxBlankLines:
		return Errorf(line.Number, 1, "past the limit of %d blank lines in a row", maxBlankLines)
	case b.bytes > maxBlankBytes:
		return Errorf(line.Number, 1, "past the limit of %d characters in a run of blank lines", maxBlankBytes)
	}
	return nil
}
