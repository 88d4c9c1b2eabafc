package judge

import (
	"fmt"
	"io"
	"os"
	"time"
)

// A pipe carries one of a program's outputs to a writer. The pipes of os/exec
// would not do: they make Wait wait for every child that inherited them.
type pipe struct {
	in, out *os.File
	copied  chan struct{}
}

func openPipe(w io.Writer) (*pipe, error) {
	out, in, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	p := &pipe{in: in, out: out, copied: make(chan struct{})}
	go func() {
		_, _ = io.Copy(w, out) // fails only when drain gives up
		close(p.copied)
	}()
	return p, nil
}

// drain passes on what is still in the pipe, and closes it.
func (p *pipe) drain() {
	_ = p.in.Close()
	select {
	case <-p.copied:
	case <-time.After(drainTime):
	}
	_ = p.out.Close()
	<-p.copied
}

// A head keeps the first bytes written to it, and closes full if more come.
type head struct {
	limit      int
	kept       []byte
	overflowed bool
	full       chan struct{}
}

func newHead(limit int) *head { return &head{limit: limit, full: make(chan struct{})} }

func (h *head) Write(b []byte) (int, error) {
	room := h.limit - len(h.kept)
	h.kept = append(h.kept, b[:min(len(b), room)]...)
	if len(b) > room && !h.overflowed {
		h.overflowed = true
		close(h.full)
	}
	return len(b), nil
}

// endSize is how much is kept of each end of a program's standard error.
const endSize = 8 << 10

// An ends keeps the first and the last bytes written to it: some languages put
// the cause of a crash above the stack trace, and some below.
type ends struct {
	first, last []byte
	dropped     int
}

func (e *ends) Write(b []byte) (int, error) {
	n := min(len(b), endSize-len(e.first))
	e.first = append(e.first, b[:n]...)
	e.last = append(e.last, b[n:]...)
	if over := len(e.last) - endSize; over > 0 {
		e.last = e.last[:copy(e.last, e.last[over:])]
		e.dropped += over
	}
	return len(b), nil
}

func (e *ends) bytes() []byte {
	if e.dropped == 0 {
		return append(e.first, e.last...)
	}
	return fmt.Appendf(e.first, "\n(%d bytes left out)\n%s", e.dropped, e.last)
}
