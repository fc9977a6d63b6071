package faultserver

import (
	"errors"
	"fmt"
	"net/http"
	"os/exec"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
)

// maxUpstreamMessage bounds a message of the real server's that has to be read whole.
const maxUpstreamMessage = 64 << 20

// proxy puts a real server in the backend's place. The wire layer hands it each call through take.
type proxy struct {
	server   *wire
	upstream upstream
	// asked holds the requests that faults have sent, whose answers would mean nothing to the real server.
	asked *lru.Cache[askedKey, struct{}]
}

type askedKey struct{ peer, id string }

// upstream is a real server as the clients of one transport reach it.
type upstream interface {
	// forward sends a call on, and sees that what comes back reaches a relay. It need not wait for that.
	forward(c *call)
}

// soleUpstream is the upstream of the one client of a stdio server.
type soleUpstream interface {
	upstream
	// attach names the client, for messages that belong to no call.
	attach(client *process)
	// drain waits for what is outstanding when the client's input has ended.
	drain()
	hangUp()
}

func (o Options) proxies() bool { return o.Upstream != "" || len(o.Command) > 0 }

// newProxy is nil when the options name no real server.
func newProxy(s *wire, options Options, transport results.Transport) (*proxy, error) {
	if !options.proxies() {
		return nil, nil
	}
	upstream, err := newUpstream(s, options, transport)
	if err != nil {
		return nil, err
	}
	asked, err := lru.New[askedKey, struct{}](rememberedCalls)
	return &proxy{server: s, upstream: upstream, asked: asked}, err
}

func newUpstream(s *wire, options Options, transport results.Transport) (upstream, error) {
	switch {
	case options.Upstream != "" && len(options.Command) > 0:
		return nil, errors.New("give the real server as a URL or as a command, not as both")
	case options.Revision != "":
		return nil, errors.New("a revision cannot be set for a real server, which speaks its own")
	case options.Upstream != "":
		remote, err := newRemote(s, options.Upstream)
		if err != nil {
			return nil, err
		}
		if transport == results.Stdio {
			return newBridge(remote), nil
		}
		return newPassThrough(remote)
	}
	if _, err := exec.LookPath(options.Command[0]); err != nil {
		return nil, fmt.Errorf("the real server cannot be started: %w", err)
	}
	program := program{server: s, command: options.Command, stderr: options.Stderr}
	if transport == results.Stdio {
		return newSoleChild(program)
	}
	return newChildren(program), nil
}

func (p *proxy) take(c *call) {
	message := c.message
	switch {
	case c.line.transport() == results.HTTP && message.Path != p.server.path:
		p.server.answer(c, refusal(http.StatusNotFound, nil))
	case message.Kind == trace.Response && p.asked.Remove(askedKey{message.Peer, jsondoc.Text(message.ID)}):
		p.server.answer(c, answer{status: http.StatusAccepted})
	default:
		p.upstream.forward(c)
	}
}

// noteAsked does nothing on a server that is no proxy.
func (p *proxy) noteAsked(c *call, id any) {
	if p != nil {
		p.asked.Add(askedKey{c.peer(), jsondoc.Text(id)}, struct{}{})
	}
}

// sole is the upstream of a stdio server.
func (p *proxy) sole() soleUpstream { return p.upstream.(soleUpstream) }

// answer settles a call that the real server has no part in.
func (s *wire) answer(c *call, healthy answer) {
	c.healthy = healthy
	s.dispatch(c)
}

// badGateway tells the client that the real server gave no answer.
func (s *wire) badGateway(c *call, cause error) answer {
	text := "the real server gave no answer: " + cause.Error()
	s.note(c.where, text)
	return failure(c, http.StatusBadGateway, text)
}

// resumesFault answers a GET that resumes from a fault's event id with the reply that the fault has withheld.
func (s *wire) resumesFault(c *call) bool {
	if !c.message.Resumes() {
		return false
	}
	healthy := s.answerGet(c)
	if c.resumed == nil || c.resumed.message.Kind != trace.Request {
		return false
	}
	s.answer(c, healthy)
	return true
}
