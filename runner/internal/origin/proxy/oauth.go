package proxy

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/textproto"
	"net/url"
	"strings"
	"sync/atomic"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/origin"
)

// callbackPath is followed by the client's own redirect URI. The real server thus still checks that it was registered.
const callbackPath = "/callback/"

// OAuth stands for a real server's authorization server. A client asks for tokens for the URL that it knows, which is
// the proxy's. So its requests pass through here, and get the real server's URL as their resource.
type OAuth struct {
	remote
	// Issuer is the origin at which it answers. It is set before the first request.
	Issuer string
	// announced is the URL of the metadata in the real server's latest challenge.
	announced atomic.Pointer[string]
}

// Serve implements fault.Handler.
func (o *OAuth) Serve(c *fault.Call) {
	o.engine.Go(func() {
		answer, err := o.answer(c.Exchange.Context(), c.Request)
		switch {
		case errors.Is(err, errNoMetadata):
			o.engine.Answer(c, wire.Refusal(http.StatusNotFound, nil))
		case err != nil:
			o.engine.AnswerClaimed(c, origin.NoAnswer(o.engine, c, err), nil)
		default:
			o.engine.Answer(c, answer)
		}
	})
}

func (o *OAuth) answer(ctx context.Context, request *wire.Request) (wire.Answer, error) {
	if request.Endpoint == wire.ResourceMetadata {
		return o.resourceMetadata(ctx, request)
	}
	server, err := o.discover(ctx)
	switch {
	case err != nil:
		return wire.Answer{}, err
	case strings.HasPrefix(request.Path, callbackPath):
		return o.callBack(server, request)
	case request.Endpoint == wire.ServerMetadata:
		return o.serverMetadata(server)
	case request.Endpoint == wire.Authorization:
		return redirect(server.member("authorization_endpoint"), o.forRealServer(server, request.QueryFields())), nil
	case request.Endpoint == wire.Token:
		return o.forward(ctx, server.member("token_endpoint"), request, []byte(o.forRealServer(server, request.FormFields()).Encode()))
	case request.Endpoint == wire.Registration:
		return o.register(ctx, server, request)
	}
	return wire.Refusal(http.StatusNotFound, nil), nil
}

// forRealServer rewrites the fields of an authorization or a token request.
func (o *OAuth) forRealServer(server realServer, fields url.Values) url.Values {
	if fields.Has("resource") {
		fields.Set("resource", server.resource)
	}
	if fields.Has("redirect_uri") && server.sendsIssuer() {
		fields.Set("redirect_uri", o.callbackFor(fields.Get("redirect_uri")))
	}
	return fields
}

func (o *OAuth) callbackFor(redirect string) string {
	return o.Issuer + callbackPath + base64.RawURLEncoding.EncodeToString([]byte(redirect))
}

// callBack hands the browser on to the client. It leaves a wrong iss as it is, for the client to refuse.
func (o *OAuth) callBack(server realServer, request *wire.Request) (wire.Answer, error) {
	target, err := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(request.Path, callbackPath))
	query := request.QueryFields()
	if query.Get("iss") == server.member("issuer") {
		query.Set("iss", o.Issuer)
	}
	return redirect(string(target), query), err
}

func redirect(to string, query url.Values) wire.Answer {
	var members jsondoc.Object
	for name, values := range query {
		for _, value := range values {
			members = append(members, jsondoc.Member{Key: name, Value: value})
		}
	}
	return wire.Answer{Status: http.StatusFound, Redirect: to, Body: jsondoc.Encode(members)}
}

// register gives the real server the proxy's callbacks, and shows the client its own again.
func (o *OAuth) register(ctx context.Context, server realServer, request *wire.Request) (wire.Answer, error) {
	asked, _ := jsondoc.Get(request.Doc, "/redirect_uris")
	redirects, isList := asked.([]any)
	if !isList || !server.sendsIssuer() {
		return o.forward(ctx, server.member("registration_endpoint"), request, request.Raw)
	}
	doc, _ := jsondoc.Parse(request.Raw) // The request's own Doc must not change.
	body, err := edited(doc, map[string]any{"redirect_uris": lists.Map(redirects, func(uri any) any { return o.callbackFor(jsondoc.Text(uri)) })})
	if err != nil {
		return wire.Answer{}, err
	}
	answer, err := o.forward(ctx, server.member("registration_endpoint"), request, body)
	if registered, _ := jsondoc.Parse(answer.Body); err == nil && jsondoc.GetString(registered, "/client_id") != "" {
		answer.Body, err = edited(registered, map[string]any{"redirect_uris": redirects})
	}
	return answer, err
}

// forward sends a client's request to the real endpoint with another body. Only the headers of OAuth go with it.
func (o *OAuth) forward(ctx context.Context, endpoint string, request *wire.Request, body []byte) (wire.Answer, error) {
	sent := &wire.Request{Verb: request.Verb, Raw: body, Header: textproto.MIMEHeader{}}
	for _, name := range []string{"Accept", "Authorization", "Content-Type", "User-Agent"} {
		sent.Header[name] = request.Header[name]
	}
	return o.ask(ctx, endpoint, sent)
}

// ask makes a request to an address that the real server has named. Like the upstream, it may redirect within its origin.
func (o *OAuth) ask(ctx context.Context, address string, request *wire.Request) (wire.Answer, error) {
	at, err := parseURL(address)
	if err != nil || (at.Scheme == "http" && o.url.Scheme == "https") {
		return wire.Answer{}, fmt.Errorf("its OAuth metadata has no safe address for this request: %q", address)
	}
	response, err := remote{o.engine, *at, o.client}.send(ctx, request, "")
	if err != nil {
		return wire.Answer{}, err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := wholeBody(o.engine, response)
	headers := inherited(response.Header, true)
	if kind := response.Header.Get("Content-Type"); kind != "" {
		headers = append(headers, wire.Header{Name: "Content-Type", Value: kind})
	}
	return wire.Answer{Status: response.StatusCode, Headers: headers, Body: body}, err
}
