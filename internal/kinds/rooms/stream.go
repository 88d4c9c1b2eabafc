package rooms

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/clew/clew/internal/kind"
	"github.com/clew/clew/puzzle/rooms"
	"github.com/clew/clew/text"
)

// A long file of mazes is painted on several cores. Each worker reads a batch,
// paints it into its own buffer, and writes that when its turn comes:
//
//	worker A   read 1 | paint 1 | write 1 | read 3 | paint 3 ...
//	worker B            read 2  | paint 2 | write 2 | read 4 ...

const (
	batchCells = 64 << 10
	maxWorkers = 3 // more would only wait for the reader
)

// A writePainting writes the answer for maze i.
type writePainting func(i int, p *rooms.Painting) error

// A stream is what the workers share.
type stream struct {
	in        kind.Input
	out       io.Writer
	newWriter func(w io.Writer, input text.Encoding) writePainting
	workers   sync.WaitGroup
	stopped   atomic.Bool // nothing more is to be read
	err       error       // the first in the file's order; held by whoever has the turn

	reading  sync.Mutex
	mazes    *rooms.Reader
	next     int           // the index of the next maze
	lastTurn chan struct{} // closed once every batch read so far is written
}

// A batch is a run of mazes.
type batch struct {
	first      int
	mazes      []*rooms.Maze
	cells      int
	encoding   text.Encoding
	warnings   []text.Warning
	err        error // what stands after the mazes
	turn, done chan struct{}
}

// paintInOrder paints every maze of the input, and writes the answers and
// gives the warnings in the file's order. What stands before an error is written.
func paintInOrder(in kind.Input, out io.Writer, newWriter func(io.Writer, text.Encoding) writePainting) error {
	s := &stream{in: in, out: out, newWriter: newWriter, mazes: rooms.NewReader(in.Reader), lastTurn: make(chan struct{})}
	close(s.lastTurn)
	s.work()
	s.workers.Wait()
	return s.err
}

func (s *stream) work() {
	var (
		painter rooms.Painter
		buf     bytes.Buffer
		b       batch
	)
	for s.read(&b) {
		if b.first == 0 && b.err == nil {
			s.startWorkers()
		}
		buf.Reset()
		huge := b.cells > 16*batchCells // too large to hold twice, so it is painted in its turn
		if !huge {
			s.paint(&b, &painter, &buf)
		}
		<-b.turn
		if s.err == nil {
			if huge {
				s.paint(&b, &painter, s.out)
			}
			s.write(&b, buf.Bytes())
		}
		close(b.done)
	}
}

// startWorkers starts the other workers, once the file has proved to be long.
func (s *stream) startWorkers() {
	for range min(runtime.GOMAXPROCS(0), maxWorkers) - 1 {
		s.workers.Go(s.work)
	}
}

// read fills b with the next mazes, unless the stream has stopped.
func (s *stream) read(b *batch) bool {
	s.reading.Lock()
	defer s.reading.Unlock()
	if s.stopped.Load() {
		return false
	}
	clear(b.mazes)
	*b = batch{first: s.next, mazes: b.mazes[:0], turn: s.lastTurn, done: make(chan struct{})}
	for b.cells < batchCells {
		var m *rooms.Maze
		m, b.err = s.mazes.Read()
		if b.err != nil {
			s.stopped.Store(true)
			break
		}
		b.mazes = append(b.mazes, m)
		b.cells += (m.Width()+1)*m.Height() + 256 // even an empty maze takes memory
	}
	b.encoding, b.warnings = s.mazes.Encoding(), s.mazes.Warnings()
	s.next, s.lastTurn = s.next+len(b.mazes), b.done
	return true
}

func (s *stream) paint(b *batch, painter *rooms.Painter, w io.Writer) {
	write := s.newWriter(w, b.encoding)
	for i, m := range b.mazes {
		p := painter.Paint(m)
		b.warnings = append(b.warnings, p.Warnings()...)
		if err := write(b.first+i, p); err != nil {
			b.err = err
			return
		}
	}
}

// write passes on what a batch gave. The caller has the turn.
func (s *stream) write(b *batch, answers []byte) {
	s.in.Warn(b.warnings...)
	_, s.err = s.out.Write(answers)
	if s.err == nil && !errors.Is(b.err, io.EOF) {
		s.err = b.err
	}
	if s.err != nil {
		s.stopped.Store(true)
	}
}
