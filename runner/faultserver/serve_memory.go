package faultserver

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
	// smallWorkReserve is the part of that which work larger than smallWork leaves free, so that ordinary calls go on.
	smallWorkReserve = 64 << 20
	smallWork        = 512 << 10
	// parsedGrowth is about the most that JSON grows by when it is parsed, as [0,0,0] does.
	parsedGrowth = 24
	// parsingReserve is what requests that are still arriving leave free, or a burst of them would leave room to parse none.
	parsingReserve = 2 * parsedGrowth * maxMessage
	// collectionPause keeps a server that is full from collecting garbage for each request that it refuses.
	collectionPause = time.Second
)

var errNoMemory = fmt.Errorf("the server has reached its limit of %d MiB of memory", maxMemory>>20)

// memoryLimit bounds what clients can make a server hold. It measures the process and does not count holders, so it
// also covers those that are added later. A nil one, as a cell's server has, allows everything.
type memoryLimit struct {
	// forget drops what the server only remembers in case it is asked for.
	forget func()

	// working lets one piece of large work run at a time, so that each is measured with the one before it.
	working sync.Mutex

	collecting sync.Mutex
	collected  time.Time
	live       int
}

// use runs work that allocates about this size, unless there is no room. The work must not wait for a peer.
func (m *memoryLimit) use(size int, work func()) error {
	if m != nil && size > smallWork {
		m.working.Lock()
		defer m.working.Unlock()
	}
	err := m.check(size)
	if err == nil {
		work()
	}
	return err
}

// check fails when there is no room for this size, even without the garbage and what can be forgotten.
func (m *memoryLimit) check(size int) error {
	room := maxMemory - size
	if size > smallWork {
		room -= smallWorkReserve
	}
	if m == nil || memoryInUse() <= room {
		return nil
	}
	m.collecting.Lock()
	defer m.collecting.Unlock()
	if m.live > room && time.Since(m.collected) < collectionPause {
		return errNoMemory
	}
	if memoryInUse() <= room || m.collect() <= room {
		return nil
	}
	if m.forget(); m.collect() <= room {
		return nil
	}
	return errNoMemory
}

func (m *memoryLimit) collect() int {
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

// messageReader fails when there is no room for a large message to go on growing.
type messageReader struct {
	io.Reader
	memory *memoryLimit
	// reserve is the room that it leaves free.
	reserve int
	// size is that of the message so far. Whoever reads several resets it after each.
	size int
}

func (r *messageReader) Read(into []byte) (int, error) {
	// A buffer that is full doubles.
	if r.size > smallWork/parsedGrowth {
		if err := r.memory.check(r.reserve + smallWork + 2*r.size); err != nil {
			return 0, err
		}
	}
	n, err := r.Reader.Read(into)
	r.size += n
	return n, err
}
