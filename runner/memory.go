package runner

import (
	"cmp"
	"context"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/mcpmatrix/mcp-matrix/internal/pause"
	"github.com/mcpmatrix/mcp-matrix/internal/subject"
)

const (
	// memoryLimit is what the harnesses of all clients should take together. A client's first two processes, and one
	// large reply, start even if it has been reached.
	memoryLimit = 500 << 20
	// usualProcessSize stands in where the system does not tell a process's size.
	usualProcessSize = 40 << 20
	// processGrowth is what a process gains in its first cells.
	processGrowth = 12 << 20
	// replyCopies is how many times its size a large reply takes at most, in a harness and in this process.
	replyCopies = 16
	// growthTime is how long a new process or a large reply takes to show in a measurement.
	growthTime = 3 * time.Second
	// roomTime is how long a large reply waits for other processes to end.
	roomTime = 2 * time.Second
)

// harnessMemory is shared by all clients of a run.
var harnessMemory = newMemoryBudget()

// memoryBudget adds up what the running processes take, and what is about to be taken.
type memoryBudget struct {
	// processes is a set of subject.Subject.
	processes sync.Map
	reserved  atomic.Int64
	// starting is set aside for new processes, until they show in a measurement.
	starting atomic.Int64
	// admitting lets large replies in by turns, and largeReplies counts those that are running.
	admitting    *semaphore.Weighted
	largeReplies atomic.Int64
}

func newMemoryBudget() *memoryBudget { return &memoryBudget{admitting: semaphore.NewWeighted(1)} }

// sizeOf is the memory that a process shares with no other.
func sizeOf(process subject.Subject) int64 {
	if measured, can := process.(interface{ OwnMemory() int64 }); can {
		return cmp.Or(measured.OwnMemory(), usualProcessSize)
	}
	return usualProcessSize
}

// track counts a process until it ends.
func (m *memoryBudget) track(process subject.Subject) {
	m.processes.Store(process, nil)
	context.AfterFunc(process.Life(), func() { m.processes.Delete(process) })
}

// left is negative when the limit has been passed.
func (m *memoryBudget) left() int64 {
	left := memoryLimit - m.reserved.Load()
	for process := range m.processes.Range {
		left -= sizeOf(process.(subject.Subject))
	}
	return left
}

// admitProcess reports whether there is room for another process. It leaves room for the others to grow, as ending one
// and starting it again would waste its start.
func (m *memoryBudget) admitProcess(size int64) bool {
	if m.left()-m.starting.Load() < size+processGrowth {
		return false
	}
	m.starting.Add(size)
	time.AfterFunc(growthTime, func() { m.starting.Add(-size) })
	return true
}

// reserve takes a share, even if there is none left. release may be called again.
func (m *memoryBudget) reserve(size int64) (release func()) {
	m.reserved.Add(size)
	return sync.OnceFunc(func() { m.reserved.Add(-size) })
}

// admitLargeReply waits until a new process and a reply of some size have room.
func (m *memoryBudget) admitLargeReply(ctx context.Context, processSize, replySize int64) (done func(), err error) {
	if err := m.admitting.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer m.admitting.Release(1)
	size := processSize + replyCopies*replySize
	waitWhile(ctx, func() bool { return m.largeReplies.Load() > 0 && m.left() < size })
	// Solo processes make room for a reservation as their cells end.
	release, began := m.reserve(size), time.Now()
	waitWhile(ctx, func() bool { return m.left() < 0 && time.Since(began) < roomTime })
	if ctx.Err() != nil {
		release()
		return nil, ctx.Err()
	}
	m.largeReplies.Add(1)
	time.AfterFunc(growthTime, release)
	return func() {
		// Our own copies would otherwise stay, and the next reply would come on top of them.
		debug.FreeOSMemory()
		release()
		m.largeReplies.Add(-1)
	}, nil
}

func waitWhile(ctx context.Context, holds func() bool) {
	for holds() && ctx.Err() == nil {
		pause.For(ctx, 50*time.Millisecond)
	}
}
