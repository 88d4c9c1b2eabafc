package kinds

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/clew/clew/text"
)

// A fit says how well an input looks like a kind.
type fit int

const (
	no fit = iota
	// rival: it could be this kind, but only --as may say so.
	rival
	// possible: it is this kind unless another has any claim.
	possible
	// nearly: it is a broken file of this kind, and should get this kind's error.
	nearly
	// fits: it is this kind, and later kinds are not asked.
	fits
)

// Detect tells the kind of an input from its content. The reader that it
// returns gives the whole input again.
func Detect(r io.Reader) (Kind, io.Reader, error) {
	s := &sample{source: r}
	var claims [fits][]Kind
	for _, k := range all() {
		f := k.fit(s)
		if f == fits {
			return k, s.whole(), nil
		}
		claims[f] = append(claims[f], k)
	}
	best := claims[nearly]
	if len(best) == 0 && len(claims[possible]) > 0 {
		best = slices.Concat(claims[rival], claims[possible])
	}
	switch len(best) {
	case 0:
		return nil, nil, s.whyUnknown()
	case 1:
		return best[0], s.whole(), nil
	}
	a, b := best[0].Name(), best[1].Name()
	return nil, nil, text.Errorf(1, 1, "this could be %s or %s; say which with --as %[1]s or --as %[2]s", a, b)
}

// A sample lets each kind read the start of an input afresh.
type sample struct {
	source io.Reader
	chunks [][]byte // what has been read of source
	size   int
	err    error // what stands after chunks
}

const (
	sampleChunk = 128 << 10
	// maxSample bounds the time and memory spent on an input that gives no sign.
	maxSample = 64 << 20
)

var errSampleEnds = errors.New("end of the sample")

// open returns a reader of the input from its start. In a long input it ends
// with errSampleEnds.
func (s *sample) open() io.Reader { return &sampleReader{sample: s} }

// lines is open, as text.
func (s *sample) lines() *text.Reader { return text.NewReader(s.open()) }

// whole returns the input from its start, and spends the sample.
func (s *sample) whole() io.Reader {
	var parts []io.Reader
	for _, chunk := range s.chunks {
		parts = append(parts, bytes.NewReader(chunk))
	}
	if s.err == nil {
		return io.MultiReader(append(parts, s.source)...)
	}
	return io.MultiReader(append(parts, &sampleReader{sample: &sample{err: s.err}})...)
}

// grow reads one more chunk.
func (s *sample) grow() error {
	if s.err != nil {
		return s.err
	}
	if s.size >= maxSample {
		return errSampleEnds
	}
	chunk := make([]byte, sampleChunk)
	n, err := io.ReadFull(s.source, chunk)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = io.EOF
	}
	s.chunks, s.size, s.err = append(s.chunks, chunk[:n]), s.size+n, err
	return nil
}

// whyUnknown returns the error for an input that no kind claims.
func (s *sample) whyUnknown() error {
	lines := s.lines()
	first, err := lines.ReadNonBlank()
	if errors.Is(err, io.EOF) {
		return text.Errorf(1, 1, "the input is empty; expected a puzzle or a maze")
	}
	// A line near the top that cannot be read may have hidden the kind.
	for i := 0; i < 8 && err == nil; i++ {
		_, err = lines.ReadNonBlank()
	}
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, errSampleEnds) {
		return err
	}
	return text.Errorf(max(first.Number, 1), 1, "this is no known kind of input; expected one of %s (--as KIND says which, and shows what is wrong)",
		strings.Join(Names(), ", "))
}

type sampleReader struct {
	sample *sample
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
