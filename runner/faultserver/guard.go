package faultserver

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/web"
)

// bodyTimeout keeps a peer that never finishes its request from holding a connection for good.
const bodyTimeout = time.Minute

// guard stands in front of an HTTP server that anyone on this machine may use.
type guard struct {
	server *server
	// hosts are the names by which clients may call it.
	hosts []string

	mu   sync.Mutex
	open int
}

// newGuard admits the names of the loopback, and any further ones.
func newGuard(s *server, hosts ...string) *guard {
	return &guard{server: s, hosts: append([]string{"localhost", "127.0.0.1", "::1"}, hosts...)}
}

// wrap is for a server that runs by itself: it also empties the log, which a cell must keep.
func (g *guard) wrap(next http.Handler) http.Handler {
	traits := g.server.scenario.Traits()
	forgetful := !traits.LooksBack && !traits.Outlasts
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if forgetful {
			g.count(1)
			defer g.count(-1)
		}
		if g.admits(w, r) {
			next.ServeHTTP(w, r)
		}
	})
}

// count gives the log's memory back whenever no request is open.
func (g *guard) count(change int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.open += change
	if g.open == 0 {
		g.server.engine.Log.Forget()
	}
}

// admits turns away what a web page could send here: another Host is DNS rebinding, and another Origin is the page's.
func (g *guard) admits(w http.ResponseWriter, r *http.Request) bool {
	refused := ""
	if !g.isOwn("http://" + r.Host) {
		refused = fmt.Sprintf("the Host %q", r.Host)
	}
	for _, origin := range r.Header.Values("Origin") {
		if !g.isOwn(origin) {
			refused = fmt.Sprintf("the Origin %q", origin)
		}
	}
	if refused == "" {
		if r.ContentLength != 0 {
			// net/http lifts the deadline at the end of the body.
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(bodyTimeout))
		}
		return true
	}
	g.server.engine.Note(results.Event{}, "refused a request with "+refused)
	w.Header().Set("Content-Type", web.JSONType)
	w.WriteHeader(http.StatusForbidden)
	_, _ = w.Write(rpc.Error(nil, rpc.CodeInvalidRequest, "Forbidden: "+refused+" is not this machine"))
	return false
}

// isOwn leaves the port out, so that a forwarded port and a local web tool both work.
func (g *guard) isOwn(origin string) bool {
	parsed, err := url.Parse(origin)
	if err != nil || (parsed.Scheme != "http" && parsed.Scheme != "https") || parsed.User != nil {
		return false
	}
	host := strings.ToLower(parsed.Hostname())
	if address, err := netip.ParseAddr(host); err == nil {
		host = address.Unmap().String()
	}
	return slices.Contains(g.hosts, host)
}
