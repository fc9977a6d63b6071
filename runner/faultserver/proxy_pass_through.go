package faultserver

import (
	"errors"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// passThrough stands between HTTP clients and an HTTP server. It copies bytes, and reads them only for a fault.
type passThrough struct {
	remote
	// expired holds the sessions that a fault has ended, of which the real server knows nothing.
	expired *lru.Cache[string, struct{}]
}

func newPassThrough(remote remote) (*passThrough, error) {
	expired, err := lru.New[string, struct{}](maxSessions)
	remote.server.sessions.ended = func(id string) { expired.Add(id, struct{}{}) }
	return &passThrough{remote: remote, expired: expired}, err
}

func (p *passThrough) forward(c *call) {
	c.session = c.message.Peer
	if p.expired.Contains(c.session) {
		p.server.answer(c, sessionNotFound())
	} else if !p.server.resumesFault(c) {
		p.server.spawn(func() { p.exchange(c) })
	}
}

func (p *passThrough) exchange(c *call) {
	client := c.line.(*httpResponse)
	request := *c.message
	request.Header = endToEnd(request.Header)
	// The body has been decompressed.
	request.Header.Del("Content-Encoding")
	if request.Header.Get("User-Agent") == "" {
		// An empty value keeps net/http from adding its own.
		request.Header.Set("User-Agent", "")
	}
	if c.resumed != nil {
		request.Header.Del(trace.LastEventID)
	}
	response, err := p.send(client.open(), &request, c.query)
	if err != nil {
		if client.open().Err() == nil {
			p.server.answer(c, p.server.badGateway(c, err))
		}
		return
	}
	defer func() { _ = response.Body.Close() }()
	p.followSession(c, response)
	if r := p.server.newRelay(c, response.StatusCode); r.taken != nil {
		client.inherit(response.Header, !r.faultOwnsHead())
		readForFault(r, response)
	} else {
		p.copyBack(c, response)
	}
}

// followSession keeps the session table, through which faults end sessions, in step with the real server's.
func (p *passThrough) followSession(c *call, response *http.Response) {
	if c.message.Method == trace.Initialize {
		c.session = response.Header.Get(sessionHeader)
	}
	if c.session == "" || response.StatusCode >= http.StatusMultipleChoices {
		return
	}
	if c.message.Verb == http.MethodDelete {
		p.server.sessions.end(c.session)
	} else {
		p.server.sessions.adopt(c.session)
	}
	if c.message.Verb == http.MethodDelete || c.message.Method == trace.Initialize {
		p.expired.Remove(c.session)
	}
}

func (p *passThrough) copyBack(c *call, response *http.Response) {
	client, header := c.line.(*httpResponse), endToEnd(response.Header)
	copied := head{status: response.StatusCode}
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[name] {
			copied.headers = append(copied.headers, scenarios.Header{Name: name, Value: value})
		}
	}
	client.writeHead("", copied)
	// An empty write flushes the head of a stream that has nothing to say yet.
	err := client.write(chunk{})
	for buffer := make([]byte, 32<<10); err == nil; {
		var n int
		if n, err = response.Body.Read(buffer); n > 0 {
			p.server.transmit(c, "", chunk{data: buffer[:n]}, nil)
		}
	}
	if errors.Is(err, io.EOF) {
		client.finish()
	} else {
		client.close("", scenarios.CloseDrop)
	}
}

func readForFault(r *relay, response *http.Response) {
	if !isStream(response) {
		if body, err := r.server.wholeBody(response); err != nil {
			r.fail(err)
		} else {
			r.settle(answer{status: response.StatusCode, body: body, refused: r.call.healthy.refused})
		}
		return
	}
	if r.call.message.Verb == http.MethodGet {
		r.settle(answer{status: http.StatusOK, holds: true})
	}
	if err := new(eventStream).readInto(r, response); err != nil {
		r.fail(err)
	}
}

// inherit gives a faulted response the real server's session and, if all is set, its other headers but the body's.
func (r *httpResponse) inherit(header http.Header, all bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.session = header.Get(sessionHeader)
	for name, values := range endToEnd(header) {
		if all && r.ctx.Err() == nil && !strings.HasPrefix(name, "Content-") {
			r.writer.Header()[name] = values
		}
	}
}

// endToEnd leaves out the headers that are about one connection, and Alt-Svc, which offers a way round the proxy.
func endToEnd(header http.Header) http.Header {
	kept := header.Clone()
	hopByHop := "Connection,Keep-Alive,Proxy-Authenticate,Proxy-Authorization,Proxy-Connection,Te,Trailer,Transfer-Encoding,Upgrade,Expect,Alt-Svc"
	for name := range strings.SplitSeq(strings.Join(append(kept.Values("Connection"), hopByHop), ","), ",") {
		kept.Del(strings.TrimSpace(name))
	}
	return kept
}
