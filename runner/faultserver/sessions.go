package faultserver

import (
	"fmt"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
)

// sessionTable holds the live HTTP sessions and the version that each agreed on. When it is full, the session that
// has been idle longest ends.
type sessionTable struct {
	opened   atomic.Int64
	versions *lru.Cache[string, string]
	// name and ended may be replaced before the server listens. ended hears of each session's end, by whatever cause.
	name  func(number int) string
	ended func(id string)
}

// newSessionTable has room for more sessions than a cell's log has for their handshakes.
func newSessionTable() *sessionTable {
	t := &sessionTable{name: func(number int) string { return fmt.Sprintf("session-%d", number) }, ended: func(string) {}}
	// Only a size below 1 is an error.
	t.versions, _ = lru.NewWithEvict(trace.MaxEntries, func(id, _ string) { t.ended(id) })
	return t
}

func (t *sessionTable) limit(size int) { t.versions.Resize(size) }

func (t *sessionTable) open(version string) string {
	id := t.name(int(t.opened.Add(1)))
	t.versions.Add(id, version)
	return id
}

// adopt enters a session that a real server has named.
func (t *sessionTable) adopt(id string) { t.versions.Add(id, "") }

func (t *sessionTable) version(id string) (version string, live bool) { return t.versions.Get(id) }

func (t *sessionTable) end(id string) { t.versions.Remove(id) }

func (t *sessionTable) endAll() { t.versions.Purge() }
