package faultserver

import (
	"net/http"
	"slices"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// forgettingWhenIdle gives the log's memory back whenever no request is open, unless a fault may look back further
// than its own request.
func (s *wire) forgettingWhenIdle(next http.Handler) http.Handler {
	if slices.ContainsFunc(s.scenario.Faults, func(fault scenarios.Fault) bool { return looksBack(fault.Do) }) {
		return next
	}
	var mu sync.Mutex
	open := 0
	count := func(change int) {
		mu.Lock()
		defer mu.Unlock()
		if open += change; open == 0 {
			s.log.Forget()
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		count(1)
		defer count(-1)
		next.ServeHTTP(w, r)
	})
}

// looksBack is true of a fault that waits for a matcher, and of one that goes on after its request has closed.
func looksBack(actions []scenarios.Action) bool {
	return reachesBeyondLine(actions) || slices.ContainsFunc(actions, func(a scenarios.Action) bool {
		return (a.Wait != nil && a.Wait.For != nil) || (a.Repeat != nil && looksBack(a.Repeat.Do))
	})
}
