package faultserver

import (
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
)

const (
	sessionHeader = "Mcp-Session-Id"
	// codeSessionNotFound is what the official servers put in the body of a session's 404.
	codeSessionNotFound = -32001
)

func sessionNotFound() answer {
	return refusal(http.StatusNotFound, errorMessage(nil, codeSessionNotFound, "Session not found"))
}

// answerLegacyHTTP gives the healthy answer of a 2025-11-25 endpoint.
func (s *wire) answerLegacyHTTP(c *call) answer {
	message := c.message
	c.session = message.Header.Get(sessionHeader)
	version, live := s.sessions.version(c.session)
	switch {
	case c.session != "" && !live:
		return sessionNotFound()
	case message.Method == trace.Initialize:
		return s.openSession(c)
	case message.Method == trace.Discover:
		return refuseDiscover(c)
	case c.session == "" && s.revision != "" && !s.scenario.Server.Stateless:
		return refusal(http.StatusBadRequest, errorMessage(nil, jsonrpc.CodeInvalidRequest, "Bad Request: no session id"))
	case c.session == "":
		version = string(results.Legacy)
	}
	switch message.Verb {
	case http.MethodPost:
		return s.answerMessage(c, version)
	case http.MethodGet:
		return s.answerGet(c)
	case http.MethodDelete:
		if live {
			s.sessions.end(c.session)
			return answer{status: http.StatusOK}
		}
	}
	return answer{status: http.StatusMethodNotAllowed}
}

func (s *wire) openSession(c *call) answer {
	healthy := s.answerMessage(c, "")
	if version := agreedVersion(c, healthy); version != "" && !s.scenario.Server.Stateless {
		c.session = s.sessions.open(version)
	}
	return healthy
}

func (s *wire) answerGet(c *call) answer {
	if c.message.Resumes() {
		c.resumed = s.calls.ofEvent(c.session, c.message.Header.Get(trace.LastEventID))
	}
	switch {
	case c.resumed != nil && c.resumed.message.Kind == trace.Request && !c.resumed.answered.Load():
		return answer{status: http.StatusOK, body: c.resumed.healthy.body}
	case c.resumed != nil || s.scenario.Server.GetStream:
		return answer{status: http.StatusOK, holds: true}
	}
	return answer{status: http.StatusMethodNotAllowed}
}
