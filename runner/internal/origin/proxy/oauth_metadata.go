package proxy

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/textproto"
	"net/url"
	"regexp"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/origin/oauth"
)

var errNoMetadata = errors.New("it has no OAuth metadata")

// metadataParameter is the part of a challenge that says where the resource's metadata is.
var metadataParameter = regexp.MustCompile(`(?i)(\bresource_metadata\s*=\s*)(?:"([^"]*)"|([^\s,]+))`)

// rewriteChallenge makes a response's challenge name the proxy's copy of the metadata, and notes where the real one is.
func (o *OAuth) rewriteChallenge(request *wire.Request, header http.Header) {
	challenges := header.Values("WWW-Authenticate")
	for i, challenge := range challenges {
		challenges[i] = metadataParameter.ReplaceAllStringFunc(challenge, func(parameter string) string {
			parts := metadataParameter.FindStringSubmatch(parameter)
			o.announced.Store(new(parts[2] + parts[3]))
			return fmt.Sprintf("%s%q", parts[1], oauth.ResourceMetadataURL(request.Host, request.Path))
		})
	}
}

// realResource fetches the real server's metadata. A proxy must not vouch for a document that a client would refuse.
func (o *OAuth) realResource(ctx context.Context) (any, error) {
	root := url.URL{Scheme: o.url.Scheme, Host: o.url.Host}
	places := []string{root.String() + oauth.ResourceMetadataPath + strings.TrimSuffix(o.url.EscapedPath(), "/"), root.String() + oauth.ResourceMetadataPath}
	if announced := o.announced.Load(); announced != nil {
		places = []string{*announced}
	}
	doc, err := o.firstDocument(ctx, places)
	if err != nil {
		return nil, err
	}
	named, err := url.Parse(jsondoc.GetString(doc, "/resource"))
	if err != nil || originOf(named) != originOf(&o.url) {
		return nil, errors.New("its metadata is that of a resource on another origin")
	}
	return doc, nil
}

// realServer is the first authorization server that the real server names.
type realServer struct {
	resource string
	metadata any
}

func (r realServer) member(name string) string { return jsondoc.GetString(r.metadata, "/"+name) }

// sendsIssuer reports whether the server names itself in its redirects, which a client compares with the proxy's name.
func (r realServer) sendsIssuer() bool {
	sends, _ := jsondoc.Get(r.metadata, "/authorization_response_iss_parameter_supported")
	return sends == true
}

// discover asks afresh each time, so that a client sees a change as it would without the proxy.
func (o *OAuth) discover(ctx context.Context) (server realServer, err error) {
	resource, err := o.realResource(ctx)
	if err != nil {
		return server, err
	}
	issuer := strings.TrimSuffix(jsondoc.GetString(resource, "/authorization_servers/0"), "/")
	at, err := parseURL(issuer)
	if err != nil {
		return server, errors.New("its metadata names no authorization server")
	}
	root := at.Scheme + "://" + at.Host
	server.resource = jsondoc.GetString(resource, "/resource")
	server.metadata, err = o.firstDocument(ctx, []string{
		root + oauth.ServerMetadataPath + at.EscapedPath(), root + oauth.OpenIDMetadataPath + at.EscapedPath(), issuer + oauth.OpenIDMetadataPath,
	})
	if err == nil && strings.TrimSuffix(server.member("issuer"), "/") != issuer {
		err = errors.New("the metadata of its authorization server names another issuer")
	}
	return server, err
}

func (o *OAuth) firstDocument(ctx context.Context, places []string) (any, error) {
	for _, place := range places {
		answer, err := o.ask(ctx, place, &wire.Request{Verb: http.MethodGet, Header: textproto.MIMEHeader{"Accept": {"application/json"}}})
		if err != nil {
			return nil, err
		}
		if doc, err := jsondoc.Parse(answer.Body); err == nil && answer.Status == http.StatusOK {
			return doc, nil
		}
	}
	return nil, errNoMetadata
}

// edited returns a document with some members set and those with a nil value removed.
func edited(doc any, members map[string]any) ([]byte, error) {
	var err error
	for name, value := range members {
		if value == nil {
			doc = jsondoc.Unset(doc, "/"+name)
		} else if doc, err = jsondoc.Set(doc, "/"+name, value); err != nil {
			return nil, err
		}
	}
	return jsondoc.Encode(doc), nil
}

func (o *OAuth) resourceMetadata(ctx context.Context, request *wire.Request) (wire.Answer, error) {
	doc, err := o.realResource(ctx)
	if err != nil {
		return wire.Answer{}, err
	}
	body, err := edited(doc, map[string]any{"resource": oauth.ResourceOf(request), "authorization_servers": []any{o.Issuer}, "signed_metadata": nil})
	return wire.Answer{Status: http.StatusOK, Body: body}, err
}

func (o *OAuth) serverMetadata(server realServer) (wire.Answer, error) {
	members := map[string]any{
		"issuer": o.Issuer, "authorization_endpoint": o.Issuer + oauth.AuthorizationPath, "token_endpoint": o.Issuer + oauth.TokenPath,
		"signed_metadata": nil, "pushed_authorization_request_endpoint": nil,
	}
	if server.member("registration_endpoint") != "" {
		members["registration_endpoint"] = o.Issuer + oauth.RegistrationPath
	}
	// A client's own document cannot list the proxy's callback.
	if server.sendsIssuer() {
		members["client_id_metadata_document_supported"] = nil
	}
	body, err := edited(server.metadata, members)
	return wire.Answer{Status: http.StatusOK, Body: body}, err
}
