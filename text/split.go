package text

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"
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
		if end = s.refill(); end < 0 {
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
	var joined strings.Builder
	head, end := s.rest, -1
	for size := len(head); end < 0 && s.err == nil; {
		if size/utf8.UTFMax > s.maxLine {
			s.err = s.tooLong(s.number + 1)
			break
		}
		var block []byte
		block, s.err = s.decoder.next()
		size += len(block)
		block = s.clean(block)
		joined.Grow(len(head) + len(block))
		joined.WriteString(head)
		head = ""
		if i := bytes.IndexByte(block, '\n'); i >= 0 {
			end = joined.Len() + i
		}
		joined.Write(block)
	}
	s.rest = joined.String()
	return end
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
	for _, swap := range [...][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}, {"\u202f", " "}, {"\ufeff", ""}} {
		if from := []byte(swap[0]); bytes.IndexByte(block, from[len(from)-1]) >= 0 && bytes.Contains(block, from) {
			block = bytes.ReplaceAll(block, from, []byte(swap[1]))
		}
	}
	return block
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
