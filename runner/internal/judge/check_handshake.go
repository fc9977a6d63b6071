package judge

import (
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// needsHandshake reports whether a request may only follow a handshake. With several clients, it cannot be told whose.
func (o *evidence) needsHandshake(s *sent) bool {
	return o.Variant.Has(protocol.Handshake) && o.traffic().clients <= 1 && s.Kind == wire.KindRequest && !s.modern &&
		s.Method != rpc.Initialize && s.Method != "ping"
}

func (o *evidence) checkInitializeFirst(s *sent) finding {
	if o.needsHandshake(s) && s.handshake == nil {
		return s.blame("before any initialize", "begun with initialize")
	}
	return finding{}
}

func (o *evidence) checkEarlyRequest(s *sent) finding {
	// After a garbled reply the client may rightly have gone on before the sound one came.
	if h := s.handshake; o.needsHandshake(s) && h != nil && !h.later && !o.traffic().garbled && h.opening.reply != nil && s.at < h.opening.reply.write.At {
		return s.blame("before initialize was answered", "waited for the answer")
	}
	return finding{}
}

// checkInitialized needs a request that the server took, which shows that the notification could have reached it too.
func (o *evidence) checkInitialized(s *sent) finding {
	if h := s.handshake; o.needsHandshake(s) && h != nil && !h.later && h.initialized == nil && o.traffic().followsHandshake(s) && s.accepted() {
		return s.blame("and never notifications/initialized", "sent that once initialize had succeeded")
	}
	return finding{}
}
