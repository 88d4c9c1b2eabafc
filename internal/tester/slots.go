package tester

import (
	"context"

	"golang.org/x/sync/semaphore"
)

// Slots bound how many programs and compilers run at once.
type Slots struct {
	all  int64
	free *semaphore.Weighted
}

// NewSlots returns n slots, and at least one.
func NewSlots(n int) *Slots {
	all := int64(max(n, 1))
	return &Slots{all, semaphore.NewWeighted(all)}
}

// Share waits for a free slot, and does the work in it.
func (s *Slots) Share(ctx context.Context, work func() error) error { return s.take(ctx, 1, work) }

// takeAll does the work while nothing else runs.
func (s *Slots) takeAll(ctx context.Context, work func() error) error {
	return s.take(ctx, s.all, work)
}

func (s *Slots) take(ctx context.Context, n int64, work func() error) error {
	if err := s.free.Acquire(ctx, n); err != nil {
		return err
	}
	defer s.free.Release(n)
	return work()
}
