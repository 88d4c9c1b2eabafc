package text

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/clew/clew/internal/spool"
)

// endOfFile is the byte with which DOS ends a text file.
const endOfFile = "\x1a"

// A splitter cuts decoded blocks into numbered lines.
type splitter struct {
	decoder *decoder
	maxLine int
	rest    string // text not yet returned, in which every line ends in LF
	afterCR bool   // the last block ended in CR, so an LF that comes next is its other half
	number  int    // of the last line returned
	err     error  // what stands after rest
}

func (s *splitter) next() (Line, error) {
	end := strings.IndexByte(s.rest, '\n')
	if end < 0 {
		end = s.refill()
		if end < 0 {
			return s.last()
		}
	}
	s.number++
	line := Line{Number: s.number, Text: s.rest[:end]}
	s.rest = s.rest[end+1:]
	return line, s.checkLength(line)
}

// refill decodes blocks until rest holds a line end, and returns its index,
// or -1 if the input ends or the line is too long.
func (s *splitter) refill() int {
	if s.err != nil {
		return -1
	}
	var unended spool.Spool // the blocks with no line end
	var last []byte
	// The size also counts byte-order marks, which leave no characters.
	for size, characters := len(s.rest), 0; last == nil && s.err == nil; {
		if characters > s.maxLine || size/utf8.UTFMax > s.maxLine {
			s.rest, s.err = "", s.tooLong(s.number+1)
			return -1
		}
		var block []byte
		block, s.err = s.decoder.next()
		size += len(block)
		block = s.clean(block)
		if bytes.IndexByte(block, '\n') >= 0 {
			last = block
		} else {
			unended.Add(string(block))
			characters += utf8.RuneCount(block)
		}
	}
	s.rest = join(append([]string{s.rest}, unended.Take()...), last)
	if last == nil {
		return -1
	}
	return len(s.rest) - len(last) + bytes.IndexByte(last, '\n')
}

// join copies its pieces only once.
func join(pieces []string, last []byte) string {
	size := len(last)
	for _, piece := range pieces {
		size += len(piece)
	}
	var joined strings.Builder
	joined.Grow(size)
	for _, piece := range pieces {
		joined.WriteString(piece)
	}
	joined.Write(last)
	return joined.String()
}

// appendBlock appends the whole lines of rest, or else of rest and the next block.
// It appends nothing if they need a closer look than that.
func (s *splitter) appendBlock(dst []byte) []byte {
	if len(s.rest)+4*blockSize > s.maxLine || strings.Contains(s.rest, endOfFile) {
		return dst
	}
	start := len(dst)
	if end := strings.LastIndexByte(s.rest, '\n') + 1; end > 0 {
		dst, s.rest = append(dst, s.rest[:end]...), s.rest[end:]
	} else if s.err == nil {
		var block []byte
		block, s.err = s.decoder.next()
		block = s.clean(block)
		end = bytes.LastIndexByte(block, '\n') + 1
		if end == 0 || bytes.Contains(block, []byte(endOfFile)) {
			s.rest += string(block)
			return dst
		}
		dst, s.rest = append(append(dst, s.rest...), block[:end]...), string(block[end:])
	}
	s.number += bytes.Count(dst[start:], []byte{'\n'})
	return dst
}

// clean turns every line end into LF and every no-break space into a space.
// It drops byte-order marks, which joining two files leaves in the middle.
func (s *splitter) clean(block []byte) []byte {
	if len(block) == 0 {
		return nil
	}
	endsInCR := block[len(block)-1] == '\r'
	if s.afterCR && block[0] == '\n' {
		block = block[1:]
	}
	s.afterCR = endsInCR
	if bytes.IndexByte(block, '\r') >= 0 {
		block = unifyLineEnds(block)
	}
	for _, swap := range [...][2]string{{"\u00a0", " "}, {"\u202f", " "}, {"\ufeff", ""}} {
		// The last byte is the rare one: blocks and boxes begin as U+202F does.
		if from := []byte(swap[0]); bytes.IndexByte(block, from[len(from)-1]) >= 0 {
			block = bytes.ReplaceAll(block, from, []byte(swap[1]))
		}
	}
	return block
}

// unifyLineEnds turns CRLF and CR into LF, in place.
func unifyLineEnds(block []byte) []byte {
	unified := block[:0]
	for {
		line, rest, found := bytes.Cut(block, []byte{'\r'})
		unified = append(unified, line...)
		if !found {
			return unified
		}
		block = rest
		if len(rest) == 0 || rest[0] != '\n' {
			unified = append(unified, '\n')
		}
	}
}

// last deals with the text after the last line end.
func (s *splitter) last() (Line, error) {
	line := Line{Number: s.number + 1, Text: s.rest}
	s.rest = ""
	if err := s.checkLength(line); err != nil {
		return Line{}, err
	}
	if c, ok := errors.AsType[conflict](s.err); ok {
		return Line{}, Errorf(line.Number, utf8.RuneCountInString(line.Text)+1, "%s", c)
	}
	if line.Text == "" || !errors.Is(s.err, io.EOF) {
		return Line{}, s.err
	}
	s.number++
	return line, nil
}

func (s *splitter) checkLength(line Line) error {
	if len(line.Text) > s.maxLine && utf8.RuneCountInString(line.Text) > s.maxLine {
		return s.tooLong(line.Number)
	}
	return nil
}

func (s *splitter) tooLong(line int) error {
	return Errorf(line, s.maxLine+1, "this line is past the limit of %d characters", s.maxLine)
}
