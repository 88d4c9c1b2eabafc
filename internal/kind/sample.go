package kind

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/clew/clew/text"
)

// A Sample lets each kind read the start of an input afresh.
type Sample struct {
	// Options are those that the user gave.
	Options Values

	source io.Reader
	chunks [][]byte // what has been read of source
	size   int
	err    error // what stands after chunks
	top    *sampleTop
}

const (
	sampleChunk = 128 << 10
	// maxSample bounds the time and memory spent on an input that gives no sign.
	maxSample = 64 << 20
)

// ErrSampleEnds stands where the sample of a long input ends.
var ErrSampleEnds = errors.New("end of the sample")

// NewSample returns a sample of r, and reads nothing yet.
func NewSample(r io.Reader) *Sample { return &Sample{source: r} }

// Open returns a reader of the input from its start. In a long input it ends
// with ErrSampleEnds.
func (s *Sample) Open() io.Reader { return &sampleReader{sample: s} }

type sampleTop struct {
	text string
	cut  bool
	err  error
}

// Top returns the first lines of the input in UTF-8, each with an LF, and whether it was too long to give all.
// A reader can be tried on them at little cost. The error is one that ended them early.
func (s *Sample) Top() (top string, cut bool, err error) {
	const enoughBytes, enoughLines = 256 << 10, 8
	if s.top == nil {
		var b strings.Builder
		lines := text.NewReader(s.Open())
		lines.KeepFences(func(text.Line) bool { return true }) // each reader judges that for itself
		for n := 0; err == nil && (b.Len() < enoughBytes || n < enoughLines); n++ {
			var line text.Line
			line, err = lines.Read()
			if err == nil {
				b.WriteString(line.Text + "\n")
			}
		}
		s.top = &sampleTop{text: b.String(), cut: err == nil}
		if !errors.Is(err, io.EOF) {
			s.top.err = err
		}
	}
	return s.top.text, s.top.cut, s.top.err
}

// Has reports whether the sample holds the byte b, and if not, whether the rest of a long input may.
func (s *Sample) Has(b byte) (has, may bool) {
	for i := 0; i < len(s.chunks) || s.grow() == nil; i++ {
		if bytes.IndexByte(s.chunks[i], b) >= 0 {
			return true, true
		}
	}
	return false, s.err == nil
}

// Whole returns the input from its start, and spends the sample.
func (s *Sample) Whole() io.Reader {
	var parts []io.Reader
	for _, chunk := range s.chunks {
		parts = append(parts, bytes.NewReader(chunk))
	}
	if s.err == nil {
		return io.MultiReader(append(parts, s.source)...)
	}
	return io.MultiReader(append(parts, &sampleReader{sample: &Sample{err: s.err}})...)
}

// grow reads one more chunk.
func (s *Sample) grow() error {
	if s.err != nil {
		return s.err
	}
	if s.size >= maxSample {
		return ErrSampleEnds
	}
	chunk := make([]byte, sampleChunk)
	n, err := io.ReadFull(s.source, chunk)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	s.chunks, s.size, s.err = append(s.chunks, chunk[:n]), s.size+n, err
	return nil
}

type sampleReader struct {
	sample *Sample
	next   int // the index of the chunk after rest
	rest   []byte
}

func (r *sampleReader) Read(p []byte) (int, error) {
	for len(r.rest) == 0 {
		if r.next == len(r.sample.chunks) {
			if err := r.sample.grow(); err != nil {
				return 0, err
			}
		}
		r.rest = r.sample.chunks[r.next]
		r.next++
	}
	n := copy(p, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}
