package runner

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// fewestSlots lets one cell work while another waits.
	fewestSlots = 2
	// runsASlot is how many undisturbed runs win one slot back.
	runsASlot = 3
)

// slots bounds the cells in flight. The bound halves when a cell is starved, and grows back slowly.
type slots struct {
	free *semaphore.Weighted
	most int

	mu    sync.Mutex
	width int
	// owed counts the slots that are in use, and will not be handed out again.
	owed     int
	calmRuns int
	narrowed time.Time
}

func newSlots(most int) *slots {
	return &slots{free: semaphore.NewWeighted(int64(most)), most: most, width: most}
}

// take waits for a slot. It is false when ctx has ended.
func (s *slots) take(ctx context.Context) bool { return s.free.Acquire(ctx, 1) == nil }

func (s *slots) giveBack() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.release()
}

func (s *slots) release() {
	if s.owed > 0 {
		s.owed--
	} else {
		s.free.Release(1)
	}
}

// narrow notes a starved run. One that began before the last narrowing says nothing about the present width.
func (s *slots) narrow(began time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if began.Before(s.narrowed) {
		return
	}
	s.narrowed, s.calmRuns = time.Now(), 0
	for wanted := max(s.width/2, fewestSlots); s.width > wanted; s.width-- {
		if !s.free.TryAcquire(1) {
			s.owed++
		}
	}
}

// widen notes an undisturbed run.
func (s *slots) widen() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calmRuns++
	if s.calmRuns%runsASlot == 0 && s.width < s.most {
		s.width++
		s.release()
	}
}
