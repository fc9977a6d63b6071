// Package memlimit bounds the memory that clients can make a long-running server hold.
package memlimit

import (
	"fmt"
	"io"
	"runtime"
	"runtime/metrics"
	"sync"
	"time"
)

const (
	// maxMemory is the use of memory at which a server takes on no more work. docs/serve.md states it.
	maxMemory = 512 << 20
	// smallWorkReserve is the part of that which work larger than SmallWork leaves free, so that ordinary calls go on.
	smallWorkReserve = 64 << 20
	// SmallWork is the size of an ordinary call.
	SmallWork = 512 << 10
	// ParsedGrowth is about the most that JSON grows by when it is parsed, as [0,0,0] does.
	ParsedGrowth = 24
	// collectionPause keeps a server that is full from collecting garbage for each request that it refuses.
	collectionPause = time.Second
)

// ErrFull says that there is no room.
var ErrFull = fmt.Errorf("the server has reached its limit of %d MiB of memory", maxMemory>>20)

// Limit bounds what clients can make a server hold. It measures the process and does not count holders, so it
// also covers those that are added later. A nil one, as a cell's server has, allows everything.
type Limit struct {
	// Forget drops what the server only remembers in case it is asked for.
	Forget func()

	// working lets one piece of large work run at a time, so that each is measured with the one before it.
	working sync.Mutex

	collecting sync.Mutex
	collected  time.Time
	live       int
}

// Use runs work that allocates about this size, unless there is no room. The work must not wait for a peer.
func (m *Limit) Use(size int, work func()) error {
	large := m != nil && size > SmallWork
	if large {
		m.working.Lock()
		defer m.working.Unlock()
	}
	// The work before this may have been refused, and its memory freed. Going by an old measurement would refuse all.
	err := m.check(size, large)
	if err == nil {
		work()
	}
	return err
}

// Check fails when there is no room for this size, even without the garbage and what can be forgotten.
func (m *Limit) Check(size int) error { return m.check(size, false) }

func (m *Limit) check(size int, measureAgain bool) error {
	room := maxMemory - size
	if size > SmallWork {
		room -= smallWorkReserve
	}
	if m == nil || memoryInUse() <= room {
		return nil
	}
	m.collecting.Lock()
	defer m.collecting.Unlock()
	if !measureAgain && m.live > room && time.Since(m.collected) < collectionPause {
		return ErrFull
	}
	if memoryInUse() <= room || m.collect() <= room {
		return nil
	}
	if m.Forget(); m.collect() <= room {
		return nil
	}
	return ErrFull
}

func (m *Limit) collect() int {
	runtime.GC()
	m.live, m.collected = memoryInUse(), time.Now()
	return m.live
}

// memoryInUse includes garbage that has not been collected.
func memoryInUse() int {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return int(samples[0].Value.Uint64() + samples[1].Value.Uint64())
}

// MessageReader fails when there is no room for a large message to go on growing.
type MessageReader struct {
	io.Reader
	Limit *Limit
	// Reserve is the room that it leaves free.
	Reserve int
	// Size is that of the message so far. Whoever reads several resets it after each.
	Size int
}

func (r *MessageReader) Read(into []byte) (int, error) {
	// A buffer that is full doubles.
	if r.Size > SmallWork/ParsedGrowth {
		if err := r.Limit.Check(r.Reserve + SmallWork + 2*r.Size); err != nil {
			return 0, err
		}
	}
	n, err := r.Reader.Read(into)
	r.Size += n
	return n, err
}
