package faultserver

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
)

// remote is a real server on HTTP.
type remote struct {
	server *wire
	url    url.URL
	client *http.Client
}

func newRemote(s *wire, address string) (remote, error) {
	parsed, err := url.Parse(address)
	if err != nil || (parsed.Scheme != "http" && parsed.Scheme != "https") || parsed.Hostname() == "" {
		return remote{}, errors.New("the upstream must be an http or https URL, as in http://127.0.0.1:3001/mcp")
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	// Faults and the log need the bytes as they are.
	transport.DisableCompression = true
	context.AfterFunc(s.ctx, transport.CloseIdleConnections)
	return remote{server: s, url: *parsed, client: &http.Client{Transport: transport}}, nil
}

// send makes the request that a message describes by its verb, query, headers and bytes.
func (r remote) send(ctx context.Context, message *trace.Message, query string) (*http.Response, error) {
	target := r.url
	target.RawQuery = strings.Trim(target.RawQuery+"&"+query, "&")
	request, err := http.NewRequestWithContext(ctx, message.Verb, target.String(), bytes.NewReader(message.Raw))
	if err != nil {
		return nil, err
	}
	request.Header = message.Header
	response, err := r.client.Do(request)
	// The URL may hold a key, and the error goes to the client.
	if located, ok := errors.AsType[*url.Error](err); ok {
		err = located.Err
	}
	return response, err
}

func isStream(response *http.Response) bool {
	kind, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type"))
	return response.StatusCode == http.StatusOK && kind == sseType
}

// wholeBody is nil when it is empty.
func wholeBody(response *http.Response) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, maxUpstreamMessage))
	if len(body) == 0 {
		return nil, err
	}
	return oneLine(body), err
}

// oneLine takes the line breaks out of JSON, which stdio could not carry.
func oneLine(data []byte) []byte {
	var compact bytes.Buffer
	if !bytes.ContainsAny(data, "\r\n") || json.Compact(&compact, data) != nil {
		return data
	}
	return compact.Bytes()
}

// eventStream reads the messages of an SSE stream, and keeps what resuming it takes.
type eventStream struct {
	lastID string
	retry  time.Duration
}

var errNoReply = errors.New("its stream ended before the reply")

// readInto returns nil once the relay has its reply.
func (e *eventStream) readInto(r *relay, body io.Reader) error {
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, maxUpstreamMessage)
	var data []byte
	for name := ""; lines.Scan(); {
		field, value, _ := strings.Cut(lines.Text(), ":")
		switch value = strings.TrimPrefix(value, " "); {
		case len(data) > maxUpstreamMessage:
			return bufio.ErrTooLong
		case field == "data":
			data = append(append(data, value...), '\n')
		case field == "event":
			name = value
		case field == "id":
			e.lastID = value
		case field == "retry":
			if milliseconds, err := strconv.Atoi(value); err == nil {
				e.retry = time.Duration(milliseconds) * time.Millisecond
			}
		case len(lines.Bytes()) == 0:
			if data = bytes.TrimSpace(data); len(data) > 0 && (name == "" || name == "message") && r.deliver(trace.ParseMessage(oneLine(data))) {
				return nil
			}
			data, name = nil, ""
		}
	}
	return errors.Join(errNoReply, lines.Err())
}
