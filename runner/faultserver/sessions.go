package faultserver

import (
	"fmt"
	"sync"
)

// sessionTable holds the live HTTP sessions and the version that each agreed on.
type sessionTable struct {
	mu       sync.Mutex
	opened   int
	versions map[string]string
}

func newSessionTable() *sessionTable { return &sessionTable{versions: map[string]string{}} }

func (t *sessionTable) open(version string) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.opened++
	id := fmt.Sprintf("session-%d", t.opened)
	t.versions[id] = version
	return id
}

func (t *sessionTable) version(id string) (version string, live bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	version, live = t.versions[id]
	return version, live
}

func (t *sessionTable) end(id string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.versions, id)
}

func (t *sessionTable) endAll() {
	t.mu.Lock()
	defer t.mu.Unlock()
	clear(t.versions)
}
