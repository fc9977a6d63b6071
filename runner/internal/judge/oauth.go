package judge

import (
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// isMCP is false for the requests of OAuth. Among them is one that gets a 401 for having no token, before any session:
// a client may send anything to learn the challenge, and the server has not read it.
func (o *evidence) isMCP(request *wire.Request, response *stream) bool {
	challenged := o.Scenario.Server.OAuth != nil && response.status() == http.StatusUnauthorized
	return request.Endpoint == "" && (!challenged || request.Header.Get("Authorization") != "" || request.Peer != "")
}

// requestsTo lists the requests to one of OAuth's endpoints.
func (o *evidence) requestsTo(endpoint string) []recording.Entry {
	return lists.Filter(o.Entries, func(e recording.Entry) bool { return e.Type == results.EventReceive && e.Request.Endpoint == endpoint })
}

func isRefresh(e recording.Entry) bool {
	return e.Request.FormFields().Get("grant_type") == "refresh_token"
}

func (o *evidence) oauthCounts() *results.OAuth {
	if o.Scenario.Server.OAuth == nil {
		return nil
	}
	return &results.OAuth{
		Logins:    len(o.requestsTo(wire.Authorization)),
		Refreshes: len(lists.Filter(o.requestsTo(wire.Token), isRefresh)),
		Replays:   len(lists.Filter(o.Entries, func(e recording.Entry) bool { return e.Action == recording.ReplayedRefreshToken })),
	}
}

// awaitedAuthorization reports whether a fault had a request of OAuth's open until about the end of a step.
func (o *evidence) awaitedAuthorization(step Step) bool {
	return slices.ContainsFunc(o.firings(""), func(e recording.Entry) bool {
		ended := o.streams()[keyOf(e)].ended
		return e.Request.Endpoint != "" && e.At < step.Ended && (ended == 0 || milliseconds(step.Ended-ended) < noticeTime)
	})
}

// loginAgain finds a login by a client that held a refresh token which would have got it the same.
func (o *evidence) loginAgain() string {
	for _, login := range o.requestsTo(wire.Authorization) {
		if slices.ContainsFunc(o.requestsTo(wire.Token), func(exchange recording.Entry) bool { return o.couldRefresh(exchange, login) }) {
			return "the client sent the user to log in, although it had a refresh token that the server would have taken"
		}
	}
	return ""
}

// tokens is the reply to a token request, or nil unless a client is bound to have read tokens from it.
func (o *evidence) tokens(request recording.Entry) (reply any, at float64) {
	s := o.streams()[keyOf(request)]
	if !s.isWellFramed() || len(s.messages) != 1 || s.messages[0].write.Undelivered || jsondoc.GetString(s.messages[0].doc, "/access_token") == "" {
		return nil, 0
	}
	return s.messages[0].doc, s.messages[0].at()
}

// couldRefresh reports whether the grant that began with a code's exchange could have stood in for a login.
func (o *evidence) couldRefresh(exchange, login recording.Entry) bool {
	reply, granted := o.tokens(exchange)
	held := strings.Fields(jsondoc.GetString(reply, "/scope"))
	widens := slices.ContainsFunc(strings.Fields(login.Request.QueryFields().Get("scope")), func(scope string) bool { return !slices.Contains(held, scope) })
	sameIssuer := path.Dir(exchange.Request.Path) == path.Dir(login.Request.Path)
	if isRefresh(exchange) || jsondoc.GetString(reply, "/refresh_token") == "" || widens || !sameIssuer || !o.heldBefore(granted, login) {
		return false
	}
	// A server that goes on refusing would not have taken a refreshed token either.
	refusals := lists.Filter(o.Entries, func(e recording.Entry) bool {
		return e.At > granted && e.Type == results.EventHead && e.Fault != "" && e.Status == http.StatusUnauthorized && !o.expiresTokens(e.Fault)
	})
	return len(refusals) <= 1 && !slices.ContainsFunc(o.Entries, func(e recording.Entry) bool { return e.At > granted && e.At <= login.At && o.endsGrant(e) })
}

// heldBefore reports whether the client that logs in had tokens from a moment, and had them before the steps that are
// under way began. Calls in parallel may each have set out to log in before the first of them got its tokens.
func (o *evidence) heldBefore(granted float64, login recording.Entry) bool {
	return granted < login.At && !slices.ContainsFunc(slices.Concat(o.Steps, o.Probe), func(s Step) bool {
		underWay := s.Began < granted && s.Ended > login.At
		newClient := s.Verb == scenarios.VerbConnect && s.Began > granted && s.Began < login.At && !o.Scenario.Client.Auth.TokenStore
		return underWay || newClient
	})
}

// endsGrant reports whether an entry leaves a client with no refresh token to use, or tells it so.
func (o *evidence) endsGrant(e recording.Entry) bool {
	switch {
	case e.Action == recording.RevokedToken:
		return true
	case e.Action == recording.ReplacedRefreshToken:
		reply, _ := o.tokens(e)
		return jsondoc.GetString(reply, "/refresh_token") == ""
	case e.Type != results.EventHead:
		return false
	case o.streams()[keyOf(e)].request.Endpoint == wire.Token:
		return e.Fault != "" && e.Status/100 < 5 && e.Status >= 300 && e.Status != http.StatusRequestTimeout && e.Status != http.StatusTooManyRequests
	}
	// A refresh adds no scope.
	return e.Status == http.StatusForbidden
}

// expiresTokens reports whether a fault's 401 is for a token that it has ended, and so not for any other.
func (o *evidence) expiresTokens(fault string) bool {
	return slices.ContainsFunc(o.Entries, func(e recording.Entry) bool { return e.Fault == fault && e.Action == recording.ExpiredToken })
}
