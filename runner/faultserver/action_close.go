package faultserver

import (
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func (f *firing) close(how scenarios.Closing) {
	if how == scenarios.CloseClean {
		f.implyHead()
	}
	f.call.line.close(f.fault.Name, how)
}

func (f *firing) expireSession() {
	f.server.sessions.end(f.call.session)
	f.note("expire-session", "expired the session")
	if response, ok := f.call.line.(*httpResponse); ok && !response.headSent() {
		notFound := sessionNotFound()
		response.writeHead(f.fault.Name, notFound.head(true))
		f.writeMessage(f.call, notFound.body)
		response.close(f.fault.Name, scenarios.CloseClean)
		f.refused = true
	}
}

func (f *firing) restart(restart *scenarios.Restart) {
	f.note("restart", "restarted, down for "+restart.Down.String())
	f.server.sessions.endAll()
	f.server.front.goDown(restart.Down)
	if f.call.line.transport() == results.Stdio {
		f.call.line.close(f.fault.Name, scenarios.CloseDrop)
	} else if response, ok := f.call.line.(*httpResponse); ok {
		response.finish()
	}
}

func (f *firing) note(action, text string) {
	where := f.where()
	where.Action = action
	f.server.note(where, text)
}
