package search

import (
	"container/heap"
	"slices"
)

const (
	bucketBits = 17 // a key's bucket is key >> bucketBits, about a quarter of a step wide
	ringSize   = 1024
)

// A queue hands out items by rising key. It sorts them only roughly, into
// buckets of nearly equal keys, and within a bucket the newest goes first. So a
// search may reach a cell again by a shorter way and must then try it again,
// and has its answer only when [queue.minKey] has passed it.
type queue struct {
	bucket  length          // the one being emptied; nothing may be pushed below it
	ring    [ringSize]int32 // the first entry of each of the next buckets, or 0
	inRing  int
	entries []entry // entries[0] is not used
	free    int32   // the first entry of those that are spare
	far     farItems
}

type entry struct {
	item uint64
	next int32
}

// reset empties q, for keys from least upwards.
func (q *queue) reset(least length) {
	if q.inRing > 0 {
		q.ring, q.inRing = [ringSize]int32{}, 0
	}
	q.bucket, q.entries, q.free, q.far = least>>bucketBits, append(q.entries[:0], entry{}), 0, q.far[:0]
}

// minKey returns a length that no key in q is below.
func (q *queue) minKey() length { return q.bucket << bucketBits }

func (q *queue) push(key length, item uint64) {
	bucket := key >> bucketBits
	if bucket-q.bucket >= ringSize {
		q.far = append(withRoom(q.far, 1), farItem{key, item})
		heap.Fix(&q.far, len(q.far)-1)
		return
	}
	i := q.free
	if i == 0 {
		i, q.entries = int32(len(q.entries)), append(withRoom(q.entries, 1), entry{})
	}
	l, head := &q.entries[i], &q.ring[bucket%ringSize]
	q.free, l.item, l.next, *head = l.next, item, *head, i
	q.inRing++
}

func (q *queue) pop() (item uint64, ok bool) {
	if q.ring[q.bucket%ringSize] == 0 && !q.advance() {
		return 0, false
	}
	head := &q.ring[q.bucket%ringSize]
	i := *head
	l := &q.entries[i]
	*head, l.next, q.free = l.next, q.free, i
	q.inRing--
	return l.item, true
}

// advance moves on to the next bucket that holds anything.
func (q *queue) advance() bool {
	switch {
	case q.inRing > 0:
		bucket := q.bucket + 1
		for q.ring[bucket%ringSize] == 0 {
			bucket++
		}
		q.bucket = bucket
	case len(q.far) > 0:
		q.bucket = q.far[0].key >> bucketBits
	default:
		return false
	}
	for len(q.far) > 0 && q.far[0].key>>bucketBits < q.bucket+ringSize {
		next, last := q.far[0], len(q.far)-1
		q.far[0], q.far = q.far[last], q.far[:last]
		heap.Fix(&q.far, 0)
		q.push(next.key, next.item)
	}
	return true
}

// farItems is a heap of the items that lie beyond the ring. The queue grows and
// shrinks it directly, because Push and Pop would allocate to box an item.
type farItems []farItem

type farItem struct {
	key  length
	item uint64
}

func (f farItems) Len() int           { return len(f) }
func (f farItems) Less(i, j int) bool { return f[i].key < f[j].key }
func (f farItems) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *farItems) Push(x any)        { *f = append(*f, x.(farItem)) }
func (f *farItems) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// A flood takes cells in order from a plain list, to which it appends. Whenever most of
// the list is done, it calls [moverGraph.dropDone], so the list stays about as long as its edge.
func mostlyDone(list []int32, done int) bool { return done > len(list)>>1+512 }

// dropDone counts the first cells of a list as work, and returns the rest: none if the meter stops it.
func (g *moverGraph) dropDone(list []int32, done int) []int32 {
	if !g.meter.Spend(done) {
		return list[:0]
	}
	return list[:copy(list, list[done:])]
}

// withRoom returns a list with room for n more. It doubles one that lacks it, as
// append's smaller steps would leave twice the garbage.
func withRoom[E any](list []E, n int) []E {
	if len(list)+n > cap(list) {
		return slices.Grow(list, len(list)+n)
	}
	return list
}
