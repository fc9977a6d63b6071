package proxy

import (
	"errors"
	"io"
	"maps"
	"net/http"
	"net/textproto"
	"slices"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/origin"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/streamable"
)

// passThrough stands between HTTP clients and an HTTP server. It copies bytes, and reads them only for a fault.
type passThrough struct {
	remote
	sessions *streamable.Sessions[struct{}]
	// expired holds the sessions that a fault has ended, of which the real server knows nothing.
	expired *lru.Cache[string, struct{}]
	// oauth is nil where clients carry tokens of the embedded authorization server.
	oauth *OAuth
}

func newPassThrough(remote remote, maxSessions int) *passThrough {
	p := &passThrough{remote: remote}
	p.expired, _ = lru.New[string, struct{}](maxSessions) // Only a size below 1 is an error.
	p.sessions = streamable.NewSessions(remote.engine, maxSessions, func(id string, nothing struct{}) { p.expired.Add(id, nothing) })
	return p
}

func (p *passThrough) Serve(c *fault.Call) {
	c.Session = c.Request.Peer
	if p.expired.Contains(c.Session) {
		p.engine.Answer(c, streamable.SessionNotFound())
	} else if !streamable.Resume(p.engine, c) {
		p.engine.Go(func() { p.exchange(c) })
	}
}

func (p *passThrough) exchange(c *fault.Call) {
	client := c.Exchange
	request := *c.Request
	request.Header = textproto.MIMEHeader(endToEnd(http.Header(request.Header)))
	// The body has been decompressed.
	request.Header.Del("Content-Encoding")
	if request.Header.Get("User-Agent") == "" {
		// An empty value keeps net/http from adding its own.
		request.Header.Set("User-Agent", "")
	}
	if p.oauth == nil {
		request.Header.Del("Authorization")
	}
	if c.Resumed != nil {
		request.Header.Del(wire.LastEventID)
	}
	response, err := p.send(client.Context(), &request, c.Request.Query)
	if err != nil {
		if client.Context().Err() == nil {
			p.engine.Answer(c, origin.NoAnswer(p.engine, c, err))
		}
		return
	}
	defer func() { _ = response.Body.Close() }()
	p.followSession(c, response)
	if p.oauth != nil {
		p.oauth.rewriteChallenge(c.Request, response.Header)
	}
	if r := newRelay(p.engine, c, response.StatusCode); r.claim != nil {
		client.SetHeaders(inherited(response.Header, !r.faultOwnsHead()))
		readForFault(r, response)
	} else {
		p.copyBack(c, response)
	}
}

// followSession keeps the session table, through which faults end sessions, in step with the real server's.
func (p *passThrough) followSession(c *fault.Call, response *http.Response) {
	if c.Request.Method == rpc.Initialize {
		c.Session = response.Header.Get(rpc.SessionHeader)
	}
	if c.Session == "" || response.StatusCode >= http.StatusMultipleChoices {
		return
	}
	if c.Request.Verb == http.MethodDelete {
		p.sessions.EndSession(c.Session)
	} else {
		p.sessions.Add(c.Session, struct{}{})
	}
	if c.Request.Verb == http.MethodDelete || c.Request.Method == rpc.Initialize {
		p.expired.Remove(c.Session)
	}
}

func (p *passThrough) copyBack(c *fault.Call, response *http.Response) {
	client := c.Exchange
	client.Begin("", wire.Head{Status: response.StatusCode, Headers: headerLines(endToEnd(response.Header))})
	// An empty write flushes the head of a stream that has nothing to say yet.
	err := client.Write(wire.Chunk{})
	for buffer := make([]byte, 32<<10); err == nil; {
		var n int
		if n, err = response.Body.Read(buffer); n > 0 {
			p.engine.Transmit(c, wire.Chunk{Data: buffer[:n]}, nil)
		}
	}
	if errors.Is(err, io.EOF) {
		client.Finish()
	} else {
		client.Close("", wire.CloseDrop)
	}
}

func readForFault(r *relay, response *http.Response) {
	if !isStream(response) {
		if body, err := wholeBody(r.engine, response); err != nil {
			r.fail(err)
		} else {
			r.settle(wire.Answer{Status: response.StatusCode, Body: body, Refused: r.call.Healthy.Refused})
		}
		return
	}
	if r.call.Request.Verb == http.MethodGet {
		r.settle(wire.Answer{Status: http.StatusOK, Holds: true})
	}
	if err := new(eventStream).readInto(r, response); err != nil {
		r.fail(err)
	}
}

// inherited picks the real server's headers for a faulted response: its session and, if all is set, the others but
// those of the body.
func inherited(header http.Header, all bool) []wire.Header {
	return slices.DeleteFunc(headerLines(endToEnd(header)), func(line wire.Header) bool {
		return line.Name != rpc.SessionHeader && (!all || strings.HasPrefix(line.Name, "Content-"))
	})
}

func headerLines(header http.Header) []wire.Header {
	var lines []wire.Header
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[name] {
			lines = append(lines, wire.Header{Name: name, Value: value})
		}
	}
	return lines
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
