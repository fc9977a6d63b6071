package streamable

import (
	"net/http"
	"sync/atomic"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/origin"
)

// Config describes a Server.
type Config struct {
	Origin origin.Origin
	// Stateless issues no session id. NeedsSession refuses a request that has none.
	Stateless, NeedsSession bool
	MaxSessions             int
	// ChecksVersion refuses a version header that the variant lacks. A real server behind a proxy may speak any.
	ChecksVersion bool
	// Primes begins a healthy reply's stream with a priming event, where the client's version has them.
	Primes bool
	// SessionID names a session by its number.
	SessionID func(number int) string
}

// Server does what the transport asks of a server, and leaves the messages to an origin.
type Server struct {
	Config
	engine   *fault.Engine
	sessions *Sessions[origin.Conversation]
	opened   atomic.Int64
	versions versionCheck
	primer   primer
}

// NewServer returns a server whose sessions faults can end.
func NewServer(engine *fault.Engine, config Config) *Server {
	closeConversation := func(_ string, conversation origin.Conversation) { conversation.Close() }
	return &Server{Config: config, engine: engine, sessions: NewSessions(engine, config.MaxSessions, closeConversation)}
}

// Serve implements fault.Handler.
func (s *Server) Serve(c *fault.Call) {
	switch {
	case c.Variant.Has(protocol.Sessions):
		s.serveWithSessions(c)
	case c.Request.Verb != http.MethodPost:
		s.engine.Answer(c, rpc.VerbNotAllowed(false))
	default:
		if refusal := checkMirroredHeaders(c, s.Origin.InputSchema(c.Request.Tool)); refusal != nil {
			s.engine.Answer(c, wire.Refusal(http.StatusBadRequest, refusal))
		} else {
			s.Origin.Sessionless().Serve(c)
		}
	}
}

func (s *Server) serveWithSessions(c *fault.Call) {
	request := c.Request
	c.Session = request.Peer
	conversation, live := s.sessions.Get(c.Session)
	if !live {
		conversation = s.Origin.Sessionless()
	}
	opening := request.Method == rpc.Initialize || request.Method == rpc.Discover
	if opening && s.ChecksVersion {
		s.versions.watch(c)
	}
	if s.Primes {
		s.primer.prime(c)
	}
	switch {
	case c.Session != "" && !live:
		s.engine.Answer(c, SessionNotFound())
	case request.Method == rpc.Initialize && request.Kind == wire.KindRequest && !s.Stateless:
		s.openSession(c)
	case !live && s.NeedsSession && !opening:
		s.engine.Answer(c, rpc.BadRequest(request, "no session id"))
	case !opening && s.ChecksVersion && !s.versions.accepts(c):
		s.engine.Answer(c, rpc.BadRequest(request, "the header "+rpc.VersionHeader+" names no version that this server speaks"))
	case request.Verb == http.MethodPost:
		conversation.Serve(c)
	case request.Verb == http.MethodGet:
		if !Resume(s.engine, c) {
			conversation.Stream(c)
		}
	case request.Verb == http.MethodDelete && live:
		s.sessions.EndSession(c.Session)
		s.engine.Answer(c, wire.Answer{Status: http.StatusOK})
	default:
		s.engine.Answer(c, rpc.VerbNotAllowed(live))
	}
}

// openSession names the session before the reply is there, since the origin may send something earlier.
func (s *Server) openSession(c *fault.Call) {
	id := s.SessionID(int(s.opened.Add(1)))
	conversation, err := s.Origin.Open(func() { s.sessions.EndSession(id) })
	if err != nil {
		s.engine.Answer(c, origin.NoAnswer(s.engine, c, err))
		return
	}
	s.sessions.Add(id, conversation)
	c.Session = id
	c.Exchange.SetHeaders([]wire.Header{{Name: rpc.SessionHeader, Value: id, UnlessRefused: true}})
	c.OnAnswer = func(healthy wire.Answer) {
		reply, _ := jsondoc.Parse(healthy.Body)
		if _, agreed := jsondoc.Get(reply, "/result"); !agreed {
			c.Exchange.SetHeaders(nil)
			s.sessions.EndSession(id)
		}
	}
	conversation.Serve(c)
}
