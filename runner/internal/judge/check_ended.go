package judge

import (
	"net/http"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/clientschema"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// underWay is how many milliseconds a request may take to arrive that the client began before a step ended.
const underWay = 500

// delivered reports whether a request's caller got the server's reply, so that the client knew the request to be over.
func (t *traffic) delivered(s *sent) bool {
	step, requests := t.steps[s.Step], t.ofStep[s.Step]
	if s.reply == nil || step.Cancelled || step.Late || len(requests) == 0 || requests[len(requests)-1] != s ||
		step.Verb == scenarios.VerbListen || step.Verb == scenarios.VerbTask {
		return false
	}
	if code, refused := jsondoc.Get(s.reply.doc, "/error/code"); refused {
		return step.Outcome == results.Error && step.Code != nil && idKey(code) == idKey(int(*step.Code))
	}
	return step.Outcome == results.Result || step.Outcome == results.ToolError
}

// cancelledRequest is the request that a cancellation names, or nil.
func (t *traffic) cancelledRequest(s *sent) *sent {
	if s.Method != rpc.Cancelled || t.clients > 1 {
		return nil
	}
	id, _ := jsondoc.Get(s.Doc, "/params/requestId")
	named := t.byID[idKey(id)]
	// Where an id was used twice, the cancellation may have overtaken the second request.
	if len(named) != 1 || named[0].at > s.at {
		return nil
	}
	return named[0]
}

func (o *evidence) checkCancelsPending(s *sent) finding {
	if request := o.traffic().cancelledRequest(s); request != nil && o.traffic().delivered(request) {
		return s.blame("for a "+request.words()+" whose reply its caller got", "cancelled only what was in progress")
	}
	return finding{}
}

func (o *evidence) checkCancelsInitialize(s *sent) finding {
	if request := o.traffic().cancelledRequest(s); request != nil && request.Method == rpc.Initialize {
		return s.blame("for initialize", "never cancelled that request")
	}
	return finding{}
}

func (o *evidence) checkResumption(s *sent) finding {
	switch {
	case !s.Resumes() || s.resumes == nil:
	case s.opener.modern:
		return s.blame("in "+s.opener.version()+", which has no resumption", "given the stream up")
	case o.traffic().delivered(s.opener) && s.opener.reply.at() < s.at && s.opener.reply.carrier == s.resumes.own:
		return s.blame("whose reply had arrived", "left the stream alone")
	}
	return finding{}
}

// checkAfterEnd looks for work on behalf of a caller who has gone: one whose step has ended, or who closed the client.
func (o *evidence) checkAfterEnd(s *sent) finding {
	t := o.traffic()
	step, known := t.steps[s.opener.Step]
	lasting := step.Verb != scenarios.VerbCall && step.Verb != scenarios.VerbRead && step.Verb != scenarios.VerbPrompt
	// A first request that comes late was slow, not repeated.
	again := s.opener.Kind == wire.KindRequest && (s != s.opener || (known && t.ofStep[s.Step][0] != s))
	if known && !lasting && again && step.Outcome != results.Hang && s.at > step.Ended+underWay && !t.delivered(s.opener) {
		return s.blame("after its caller had stopped waiting", "stopped with the caller")
	}
	closed := slices.IndexFunc(o.Steps, func(step Step) bool { return step.Verb == scenarios.VerbClose && step.Outcome == results.Result })
	begins := s.Kind == wire.KindRequest || s.Verb == http.MethodGet
	if closed >= 0 && t.clients == 1 && begins && s.Step == "" && s.at > o.Steps[closed].Ended+underWay {
		return s.blame("after it was closed", "sent nothing more")
	}
	return finding{}
}

// checkRequestID spares a request that is sent again as it was, as after a redirect or a refusal.
func (o *evidence) checkRequestID(s *sent) finding {
	t := o.traffic()
	if s.Kind != wire.KindRequest || t.clients > 1 {
		return finding{}
	}
	earlier := s.sameID
	if earlier == nil || (earlier.Method == s.Method && earlier.Step == s.Step) || earlier.modern != s.modern {
		return finding{}
	}
	if !s.modern && s.handshake != nil && earlier.handshake == s.handshake && earlier.Peer == s.Peer {
		return s.blame("with the id of an earlier "+earlier.words(), "used a new id within the session")
	}
	if step, known := t.steps[earlier.Step]; s.modern && known && step.Ended > s.at && earlier.reply != nil && earlier.reply.at() > s.at {
		return s.blame("with the id of a "+earlier.words()+" that had no reply yet", "used another id")
	}
	return finding{}
}

func (o *evidence) checkResponses() finding {
	t := o.traffic()
	answered := map[string]int{}
	for _, s := range t.sent {
		// What is no message may rightly get an error, under any id.
		if s.Kind != wire.KindResponse || !s.accepted() || t.garbled || !clientschema.IsID(s.ID) {
			continue
		}
		id := idKey(s.ID)
		switch answered[id]++; {
		case len(t.asked[id]) == 0:
			return s.blame("with the id "+shortened(id)+", which no request of the server's had", "answered only requests")
		case answered[id] > len(t.asked[id]):
			return s.blame("to a request that it had already answered", "answered it once")
		}
	}
	return finding{}
}
