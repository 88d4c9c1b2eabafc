package search

import "math/bits"

// A queue hands out cells by least key, where no key is pushed that is below
// the last one popped. It is a radix heap: a cell waits in the bucket of the
// highest bit in which its key differs from that last one.
type queue struct {
	last    length
	used    uint64  // bit i: buckets[i] is not empty
	ties    []entry // the cells whose key is last; the newest goes first
	buckets [64][]entry
}

type entry struct {
	key      length
	row, col int32
}

func (q *queue) reset() {
	for ; q.used != 0; q.used &= q.used - 1 {
		i := bits.TrailingZeros64(q.used)
		q.buckets[i] = q.buckets[i][:0]
	}
	q.last, q.ties = 0, q.ties[:0]
}

func (q *queue) push(e entry) {
	if e.key == q.last {
		q.ties = append(q.ties, e)
		return
	}
	i := bits.Len64(uint64(e.key^q.last)) - 1
	q.buckets[i] = append(q.buckets[i], e)
	q.used |= 1 << i
}

func (q *queue) pop() (entry, bool) {
	if len(q.ties) == 0 {
		if q.used == 0 {
			return entry{}, false
		}
		q.advance()
	}
	e := q.ties[len(q.ties)-1]
	q.ties = q.ties[:len(q.ties)-1]
	return e, true
}

// advance moves on to the least key, which sorts the lowest bucket into lower ones.
func (q *queue) advance() {
	i := bits.TrailingZeros64(q.used)
	bucket := q.buckets[i]
	q.buckets[i] = bucket[:0]
	q.used &= q.used - 1
	q.last = bucket[0].key
	for _, e := range bucket[1:] {
		q.last = min(q.last, e.key)
	}
	for _, e := range bucket {
		q.push(e)
	}
}
