package runner

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	mostSolos = 9
	// bearableWait is how much work may be waiting for each solo process before another is worth its start.
	bearableWait = 3 * time.Second
)

// openQueues counts the clients that are running.
var openQueues atomic.Int64

// soloQueue admits the cells that run alone. Each needs a process, so it widens only for a client that has many, and
// only while there is memory.
type soloQueue struct {
	memory *memoryBudget
	// processSize does not change once a cell has run.
	processSize func() int64

	mu             sync.Mutex
	width, running int
	waiting        []*solo
}

// solo is a run that waits for a place.
type solo struct {
	// length is about how long it takes.
	length     time.Duration
	newProcess bool
	admitted   chan struct{}
}

// goesBefore puts the longest first, so that no long run is left for the end. One that needs a new process goes before
// all, as it would later take the place of a warm one.
func (s *solo) goesBefore(other *solo) bool {
	if s.newProcess != other.newProcess {
		return s.newProcess
	}
	return s.length > other.length
}

func newSoloQueue(memory *memoryBudget, processSize func() int64) *soloQueue {
	openQueues.Add(1)
	return &soloQueue{memory: memory, processSize: processSize, width: 1}
}

// enter waits for a place for a run of about the given length. It is false when ctx has ended, which ends the queue too.
func (q *soloQueue) enter(ctx context.Context, length time.Duration, isolation isolation) bool {
	s := &solo{length: length, newProcess: isolation == inNewProcess, admitted: make(chan struct{})}
	q.mu.Lock()
	at := slices.IndexFunc(q.waiting, s.goesBefore)
	if at < 0 {
		at = len(q.waiting)
	}
	q.waiting = slices.Insert(q.waiting, at, s)
	q.admit()
	q.mu.Unlock()
	select {
	case <-s.admitted:
		return true
	case <-ctx.Done():
		return false
	}
}

func (q *soloQueue) admit() {
	for len(q.waiting) > 0 && (q.running < q.width || q.widen()) {
		close(q.waiting[0].admitted)
		q.waiting = q.waiting[1:]
		q.running++
	}
}

// widen reports whether another place was worth its process, and there was memory for it.
func (q *soloQueue) widen() bool {
	if q.width >= widest() || !q.hasBacklog() || !q.memory.admitProcess(q.processSize()) {
		return false
	}
	q.width++
	return true
}

func (q *soloQueue) hasBacklog() bool {
	var backlog time.Duration
	for _, s := range q.waiting {
		backlog += s.length
	}
	return backlog > time.Duration(q.width)*bearableWait
}

// isBehind reports whether more places would be worth their memory.
func (q *soloQueue) isBehind() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.hasBacklog()
}

// widest is lower beside other clients. They keep the CPUs at work, and starting a process costs as much as fifty cells.
func widest() int { return max(mostSolos/max(int(openQueues.Load()), 1), 6) }

// leave reports whether the place was given up, because its memory is needed elsewhere.
func (q *soloQueue) leave() (narrowed bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.running--
	if q.width > 1 && q.memory.left() < 0 {
		q.width--
		return true
	}
	q.admit()
	return false
}

func (q *soloQueue) close() { openQueues.Add(-1) }
