package fault

import (
	"context"
	"sync"
)

// Activity counts work in progress, and can be waited for with a deadline. Its zero value is idle.
type Activity struct {
	mu   sync.Mutex
	busy int
	idle chan struct{}
}

// Begin counts one more piece of work.
func (a *Activity) Begin() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.busy++
	if a.busy == 1 {
		a.idle = make(chan struct{})
	}
}

// End counts one less.
func (a *Activity) End() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.busy--
	if a.busy == 0 {
		close(a.idle)
	}
}

// WaitIdle waits until there is no work. It is false when ctx ends first.
func (a *Activity) WaitIdle(ctx context.Context) bool {
	a.mu.Lock()
	idle, busy := a.idle, a.busy
	a.mu.Unlock()
	if busy == 0 {
		return true
	}
	select {
	case <-idle:
		return true
	case <-ctx.Done():
		return false
	}
}
