package ruletest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"mime"
	"net/http"
	"strings"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	sessionHeader = "Mcp-Session-Id"
	versionHeader = "Mcp-Protocol-Version"
	maxResumes    = 10
	maxRedirects  = 5
)

type httpTransport struct {
	*client
	url         string
	web         *http.Client
	connections *http.Transport
	// session is guarded by the client's mu.
	session string
}

func newHTTPTransport(c *client, url string) *httpTransport {
	redirect := func(next *http.Request, via []*http.Request) error {
		if c.breaks("version-header") {
			next.Header.Del(versionHeader)
		}
		if len(via) > maxRedirects || next.URL.Host != via[0].URL.Host {
			return http.ErrUseLastResponse
		}
		return nil
	}
	h := &httpTransport{client: c, url: url, connections: &http.Transport{}}
	h.web = &http.Client{Transport: h.connections, CheckRedirect: redirect}
	if c.options["auth"] != nil || c.options["client-credentials"] != nil {
		h.web.Transport = &authorizer{client: c, url: url, next: h.connections}
	}
	return h
}

func (h *httpTransport) send(ctx context.Context, m message, extra http.Header) error {
	header := h.sessionHeaders(http.MethodPost)
	header.Set("Content-Type", "application/json")
	if h.modern.Load() || m.Method == methodDiscover {
		maps.Copy(header, extra)
		header.Set(versionHeader, string(results.Modern))
		header.Set("Mcp-Method", m.Method)
		if name := cmp.Or(at[string](m.Params, "name"), at[string](m.Params, "uri")); name != "" {
			header.Set("Mcp-Name", headerValue(name))
		}
	}
	h.spoil(header)
	var events eventStream
	err := h.roundTrip(ctx, outgoing{http.MethodPost, header, m}, &events)
	if !m.isRequest() {
		return err
	}
	if h.breaks("fresh-initialize") && m.Method != methodInitialize && err != nil && strings.HasPrefix(err.Error(), "404") {
		_ = h.initialize(ctx)
	}
	if h.breaks("no-needless-resume") && events.lastID != "" {
		_ = h.resume(ctx, &events)
	}
	for range maxResumes {
		if h.inFlight(m.ID) == nil || events.lastID == "" || h.modern.Load() || h.breaks("sse-reconnect") {
			break
		}
		err = h.resume(ctx, &events)
	}
	// This comes too late to matter to a call that has its reply.
	return cmp.Or(err, errors.New("the response ended without a reply"))
}

// spoil gives a POST's headers the habits that standing checks look for.
func (h *httpTransport) spoil(header http.Header) {
	switch h.broken {
	case "accept-header":
		header.Set("Accept", "application/json")
	case "content-type-header":
		header.Set("Content-Type", "text/plain")
	case "single-headers":
		header.Add("Content-Type", "application/json")
	case "no-stray-headers":
		header.Set("Last-Event-ID", "")
	}
}

func (h *httpTransport) resume(ctx context.Context, events *eventStream) error {
	if !h.breaks("sse-retry-delay") {
		select {
		case <-time.After(events.retry):
		case <-ctx.Done():
		}
	}
	header := h.sessionHeaders(http.MethodGet)
	header.Set("Last-Event-ID", events.lastID)
	return h.roundTrip(ctx, outgoing{verb: http.MethodGet, header: header}, events)
}

// listenAlone reads the standalone stream, if the server has one.
func (h *httpTransport) listenAlone() {
	_ = h.roundTrip(h.life, outgoing{verb: http.MethodGet, header: h.sessionHeaders(http.MethodGet)}, &eventStream{})
}

func (h *httpTransport) close() {
	defer h.connections.CloseIdleConnections()
	ctx, cancel := context.WithTimeout(context.Background(), courtesyTime)
	defer cancel()
	if header := h.sessionHeaders(http.MethodDelete); header.Get(sessionHeader) != "" && !h.breaks("delete-session") {
		_ = h.roundTrip(ctx, outgoing{verb: http.MethodDelete, header: header}, &eventStream{})
		if h.breaks("no-needless-delete") {
			_ = h.roundTrip(ctx, outgoing{verb: http.MethodDelete, header: header}, &eventStream{})
		}
	}
}

func (h *httpTransport) sessionHeaders(verb string) http.Header {
	h.mu.Lock()
	defer h.mu.Unlock()
	header := http.Header{"Accept": {"application/json, text/event-stream"}}
	for name, value := range at[object](h.options, "headers") {
		if !h.breaks("application-headers") {
			header.Set(name, at[string](value))
		}
	}
	if h.session != "" && (verb != http.MethodGet || !h.breaks("send-session-id")) {
		header.Set(sessionHeader, h.session)
	}
	switch {
	case h.version == "", verb != http.MethodPost && h.breaks("version-header"):
	case h.breaks("negotiated-header"):
		header.Set(versionHeader, string(results.Legacy))
	default:
		header.Set(versionHeader, h.version)
	}
	return header
}

// outgoing is one HTTP request. Only a POST has a message.
type outgoing struct {
	verb    string
	header  http.Header
	message message
}

func (h *httpTransport) roundTrip(ctx context.Context, out outgoing, events *eventStream) error {
	var body []byte
	if out.verb == http.MethodPost {
		body = out.message.encode()
	}
	r, err := http.NewRequestWithContext(ctx, out.verb, h.url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	r.Header = out.header
	response, err := h.web.Do(r)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if out.message.Method == methodInitialize {
		h.mu.Lock()
		h.session = response.Header.Get(sessionHeader)
		h.mu.Unlock()
	}
	return h.readResponse(response, events)
}

func (h *httpTransport) readResponse(response *http.Response, events *eventStream) error {
	if response.StatusCode >= http.StatusMultipleChoices {
		var refusal message
		if json.NewDecoder(response.Body).Decode(&refusal) == nil && refusal.Error != nil {
			return fmt.Errorf("%s: %w", response.Status, refusal.Error)
		}
		return errors.New(response.Status)
	}
	kind, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	if kind == "text/event-stream" || h.breaks("json-and-sse") {
		return events.read(h.client, response.Body)
	}
	body, err := io.ReadAll(response.Body)
	if err != nil || len(body) == 0 {
		return err
	}
	return h.receive(body)
}

func headerValue(text string) string {
	unsafe := strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
	if unsafe || text != strings.TrimSpace(text) || strings.HasPrefix(text, "=?base64?") {
		return "=?base64?" + base64.StdEncoding.EncodeToString([]byte(text)) + "?="
	}
	return text
}
