package faultserver

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// bodyTimeout keeps a peer that never finishes its request from holding a connection for good.
const bodyTimeout = time.Minute

// Endpoint is where a server listens for HTTP.
type Endpoint struct {
	// Host is one address or name. It cannot be a wildcard, as the server has no authentication.
	Host string
	// Port 0 takes any free one.
	Port int
	Path string
}

// ServeHTTP serves any number of clients until ctx ends. It checks everything first, and calls ready with the
// endpoint's URL once it listens.
func ServeHTTP(ctx context.Context, options Options, at Endpoint, ready func(url string)) error {
	address, err := at.resolve()
	if err != nil {
		return err
	}
	s, err := newStandalone(options, results.HTTP)
	if err != nil {
		return err
	}
	defer s.Close()
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return fmt.Errorf("cannot listen on that host and port: %w", err)
	}
	endpoint := (&url.URL{Scheme: "http", Host: listener.Addr().String(), Path: at.Path}).String()
	s.path, s.hosts = at.Path, []string{"localhost", "127.0.0.1", "::1", strings.ToLower(at.Host), address.IP.String()}
	s.log.SetURL("url", endpoint)
	s.front.serveHTTP(listener, s.forgettingWhenIdle(s.handler(mainOrigin)))
	if err := s.listenOnOtherOrigin(); err != nil {
		return err
	}
	ready(endpoint)
	<-ctx.Done()
	return ctx.Err()
}

func (e Endpoint) resolve() (*net.TCPAddr, error) {
	if e.Port < 0 || e.Port > 65535 {
		return nil, fmt.Errorf("the port cannot be %d; give one from 1 to 65535, or 0 for any free one", e.Port)
	}
	if path, err := url.Parse(e.Path); err != nil || path.Path != e.Path || !strings.HasPrefix(e.Path, "/") {
		return nil, fmt.Errorf("the path cannot be %q; give a plain one that begins with /, as in /mcp", e.Path)
	}
	wildcard := fmt.Errorf("the host %q means every interface, and this server has no authentication; give one address, such as 127.0.0.1", e.Host)
	host := strings.Trim(e.Host, "[]")
	if host == "*" {
		return nil, wildcard
	}
	address, err := net.ResolveTCPAddr("tcp", net.JoinHostPort(host, strconv.Itoa(e.Port)))
	if err != nil {
		return nil, fmt.Errorf("the host cannot be %q: %w", e.Host, err)
	}
	if address.IP == nil || address.IP.IsUnspecified() {
		return nil, wildcard
	}
	return address, nil
}

// admits turns away what a web page could send here: another Host is DNS rebinding, and another Origin is the page's.
func (s *wire) admits(w http.ResponseWriter, r *http.Request) bool {
	if !s.standalone {
		return true
	}
	refused := ""
	if !s.isOwn("http://" + r.Host) {
		refused = fmt.Sprintf("the Host %q", r.Host)
	}
	for _, origin := range r.Header.Values("Origin") {
		if !s.isOwn(origin) {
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
	s.note(results.Event{}, "refused a request with "+refused)
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(http.StatusForbidden)
	_, _ = w.Write(errorMessage(nil, jsonrpc.CodeInvalidRequest, "Forbidden: "+refused+" is not this machine"))
	return false
}

// isOwn leaves the port out, so that a forwarded port and a local web tool both work.
func (s *wire) isOwn(origin string) bool {
	parsed, err := url.Parse(origin)
	if err != nil || (parsed.Scheme != "http" && parsed.Scheme != "https") || parsed.User != nil {
		return false
	}
	host := strings.ToLower(parsed.Hostname())
	if address, err := netip.ParseAddr(host); err == nil {
		host = address.Unmap().String()
	}
	return slices.Contains(s.hosts, host)
}
