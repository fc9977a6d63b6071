package runner

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	fewestSolos, mostSolos = 2, 4
	// bearableWait is how much work may be waiting for each solo process before another is worth its memory.
	bearableWait = 4 * time.Second
)

// soloQueue admits the cells that run alone. Each needs a process, so it widens only for a client that has many.
type soloQueue struct {
	places *semaphore.Weighted

	mu      sync.Mutex
	width   int
	backlog time.Duration
}

func newSoloQueue() *soloQueue {
	q := &soloQueue{places: semaphore.NewWeighted(mostSolos), width: fewestSolos}
	q.places.TryAcquire(mostSolos - fewestSolos)
	return q
}

// enter waits for a place for a run of about the given length. It is false when ctx has ended.
func (q *soloQueue) enter(ctx context.Context, length time.Duration) bool {
	q.mu.Lock()
	if q.backlog > time.Duration(q.width)*bearableWait && q.width < mostSolos {
		q.width++
		q.places.Release(1)
	}
	q.backlog += length
	q.mu.Unlock()
	entered := q.places.Acquire(ctx, 1) == nil
	q.mu.Lock()
	defer q.mu.Unlock()
	q.backlog -= length
	return entered
}

func (q *soloQueue) leave() { q.places.Release(1) }
