package judge

import (
	"net/http"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// noteSessionEnds finds when each session was first deleted or got a 404, and whether a response named another.
func (t *traffic) noteSessionEnds() {
	for _, s := range t.sent {
		if _, over := t.sessionEnds[s.Peer]; !over && s.Peer != "" && (s.Verb == http.MethodDelete || s.own.status() == http.StatusNotFound) {
			t.sessionEnds[s.Peer] = s
		}
		if s.own.head == nil {
			continue
		}
		for name, id := range s.own.head.Headers {
			if strings.EqualFold(name, rpc.SessionHeader) {
				t.issued[id] = true
				t.sessionInDoubt = t.sessionInDoubt || id == "" || !isPlain(id) || (s.Method != rpc.Initialize && id != s.Peer)
			}
		}
	}
}

// lostSession reports whether the session of a request's handshake had ended before it, so that the client may have
// forgotten what was agreed.
func (t *traffic) lostSession(s *sent) bool {
	end := t.sessionEnds[s.handshake.session]
	return end != nil && end != s && end.at <= s.at
}

func (o *evidence) checkSessionID(s *sent) finding {
	t := o.traffic()
	if s.Verb == "" || !t.followsHandshake(s) || s.handshake.session == "" || s.Peer == s.handshake.session ||
		t.sessionInDoubt || t.lostSession(s) || o.applicationSets(rpc.SessionHeader) {
		return finding{}
	}
	// An earlier session may still be deleted, and its streams and requests wound up.
	if t.issued[s.Peer] && s.Kind != wire.KindRequest && s.Method != rpc.Initialized {
		return finding{}
	}
	return s.blame(s.withHeader(rpc.SessionHeader), "named its session, "+shortened(s.handshake.session))
}

func (o *evidence) checkFreshInitialize(s *sent) finding {
	end := o.traffic().sessionEnds[s.Peer]
	if s.Method != rpc.Initialize || end == nil || end.at >= s.at || end.own.status() != http.StatusNotFound || o.applicationSets(rpc.SessionHeader) {
		return finding{}
	}
	return s.blame("with the id of the session that had got a 404", "left the id out")
}

func (o *evidence) checkStrayHeaders(s *sent) finding {
	t := o.traffic()
	hasSession := len(s.Header.Values(rpc.SessionHeader)) > 0 && !t.sessionInDoubt && !t.unreadable && !o.applicationSets(rpc.SessionHeader)
	hasEventID := len(s.Header.Values(wire.LastEventID)) > 0 && !o.applicationSets(wire.LastEventID)
	switch {
	case hasSession && !t.issued[s.Peer]:
		return s.blame(s.withHeader(rpc.SessionHeader)+", which the server had never issued", "left the header out")
	case hasSession && s.Method == rpc.Initialize && o.checkFreshInitialize(s).did == "":
		return s.blame("with the id of an earlier session", "left the id out")
	case hasEventID && !s.Resumes():
		return s.blame(s.withHeader(wire.LastEventID), "sent that header only to resume a stream")
	case hasEventID && s.resumes != nil && s.resumes.Peer != "" && s.Peer != "" && s.resumes.Peer != s.Peer && !t.sessionInDoubt:
		return s.blame("with an event id of another session", "opened a new stream")
	}
	return finding{}
}

func (o *evidence) checkDeletes() finding {
	deleted := map[string]bool{}
	for _, s := range o.traffic().sent {
		switch status := s.own.status(); {
		case s.Verb != http.MethodDelete:
		case len(o.traffic().issued) == 0 && !o.traffic().unreadable && !o.applicationSets(rpc.SessionHeader):
			return s.blame("although the server had issued no session", "sent none")
		case deleted[s.Peer]:
			return s.blame("again, after the server had answered the first", "sent one for each session")
		case s.Peer != "":
			deleted[s.Peer] = status/100 == 2 || status == http.StatusNotFound || status == http.StatusMethodNotAllowed
		}
	}
	return finding{}
}
