package proxy

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/web"
)

const (
	maxRedirects  = 10
	byteOrderMark = "\uFEFF"
)

var redirects = []int{
	http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther, http.StatusTemporaryRedirect, http.StatusPermanentRedirect,
}

// remote is a real server on HTTP.
type remote struct {
	engine *fault.Engine
	url    url.URL
	client *http.Client
}

func parseURL(address string) (*url.URL, error) {
	parsed, err := url.Parse(address)
	if err != nil || (parsed.Scheme != "http" && parsed.Scheme != "https") || parsed.Hostname() == "" {
		return nil, errors.New("the upstream must be an http or https URL, as in http://127.0.0.1:3001/mcp")
	}
	return parsed, nil
}

func newRemote(engine *fault.Engine, address string) remote {
	parsed, _ := parseURL(address) // Target.Check has passed it.
	transport := http.DefaultTransport.(*http.Transport).Clone()
	// Faults and the log need the bytes as they are.
	transport.DisableCompression = true
	context.AfterFunc(engine.Context(), transport.CloseIdleConnections)
	client := &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	return remote{engine: engine, url: *parsed, client: client}
}

// send makes the request that a message describes by its verb, query, headers and bytes.
//
// It follows redirects, since a client that did would pass the proxy by. It follows none to another origin: any
// header, the query or the body may hold a credential. Unlike net/http it keeps a POST through 301 and 302.
func (r remote) send(ctx context.Context, message *wire.Request, query string) (*http.Response, error) {
	target, request := r.url, *message
	target.RawQuery = strings.Trim(target.RawQuery+"&"+query, "&")
	request.Header.Set("Accept-Encoding", "identity")
	for range maxRedirects + 1 {
		response, err := r.sendTo(ctx, target, &request)
		if err != nil {
			return nil, err
		}
		next, err := response.Location()
		if err != nil || !slices.Contains(redirects, response.StatusCode) {
			return response, nil
		}
		_ = response.Body.Close()
		if originOf(next) != originOf(&r.url) {
			return nil, fmt.Errorf("it redirects to another origin, %s; if you trust that, make it the upstream", originOf(next))
		}
		if response.StatusCode == http.StatusSeeOther {
			request.Verb, request.Raw = http.MethodGet, nil
		}
		target = *next
		target.User = r.url.User
	}
	return nil, fmt.Errorf("it redirects more than %d times", maxRedirects)
}

func originOf(address *url.URL) string {
	port := cmp.Or(address.Port(), map[string]string{"http": "80", "https": "443"}[address.Scheme])
	return address.Scheme + "://" + net.JoinHostPort(strings.ToLower(address.Hostname()), port)
}

func (r remote) sendTo(ctx context.Context, target url.URL, message *wire.Request) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, message.Verb, target.String(), bytes.NewReader(message.Raw))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header(message.Header)
	response, err := r.client.Do(request)
	// The URL may hold a key, and the error goes to the client.
	if located, ok := errors.AsType[*url.Error](err); ok {
		err = located.Err
	}
	return response, err
}

func isStream(response *http.Response) bool {
	kind, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	return response.StatusCode == http.StatusOK && kind == web.StreamType
}

// wholeBody is nil when it is empty.
func wholeBody(engine *fault.Engine, response *http.Response) ([]byte, error) {
	body, err := web.ReadBody(engine.Memory, response.Header, response.Body, maxUpstreamMessage, 0)
	if len(body) == 0 {
		return nil, err
	}
	return oneLine(bytes.TrimPrefix(body, []byte(byteOrderMark))), err
}

// oneLine takes the line breaks out of JSON, which stdio could not carry.
func oneLine(data []byte) []byte {
	var compact bytes.Buffer
	if !bytes.ContainsAny(data, "\r\n") || json.Compact(&compact, data) != nil {
		return data
	}
	return compact.Bytes()
}
