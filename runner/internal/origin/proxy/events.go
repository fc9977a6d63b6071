package proxy

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"net/http"
	"time"

	"github.com/tmaxmax/go-sse"

	"github.com/mcpmatrix/mcp-matrix/internal/memlimit"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/web"
)

// eventStream reads the messages of an SSE stream, and keeps what resuming it takes.
type eventStream struct {
	lastID string
	retry  time.Duration
}

var errNoReply = errors.New("its stream ended before the reply")

// readInto returns nil once the relay has its reply.
//
// go-sse tells of a retry field only through its Client, as the pause before it would connect again. So a Client is
// handed the response that we have, and is stopped at that pause.
func (e *eventStream) readInto(r *relay, response *http.Response) error {
	decoded, err := web.Decompressed(response.Header, response.Body)
	if err != nil {
		return err
	}
	body := &memlimit.MessageReader{Reader: decoded, Limit: r.engine.Memory}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	var cause error
	client := sse.Client{
		HTTPClient:        &http.Client{Transport: openStream{ctx, body}},
		ResponseValidator: sse.NoopValidator,
		// A jitter of zero would mean the default.
		Backoff: sse.Backoff{InitialInterval: e.retry, Jitter: math.SmallestNonzeroFloat64},
		OnRetry: func(err error, pause time.Duration) {
			if ctx.Err() == nil {
				e.retry, cause = pause, errors.Unwrap(err)
			}
			stop()
		},
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "", nil)
	if err != nil {
		return err
	}
	connection := client.NewConnection(request)
	connection.Buffer(nil, maxUpstreamMessage)
	replied, id := false, ""
	connection.SubscribeToAll(func(event sse.Event) {
		body.Size = 0
		// A resumed stream keeps the id of the one before until it names another.
		if event.LastEventID != id {
			id, e.lastID = event.LastEventID, event.LastEventID
		}
		data := bytes.TrimSpace([]byte(event.Data))
		if replied || len(data) == 0 || (event.Type != "" && event.Type != "message") {
			return
		}
		if replied = r.deliver(rpc.Parse(oneLine(data))); replied {
			stop()
		}
	})
	_ = connection.Connect() // It ends only by stop.
	switch {
	case replied:
		return nil
	case errors.Is(cause, io.EOF):
		return errNoReply
	}
	return errors.Join(errNoReply, cause)
}

// openStream answers a request with a body that is open already, and ends that body with ctx.
type openStream struct {
	ctx  context.Context
	body io.Reader
}

func (s openStream) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(s)}, nil
}

func (s openStream) Read(into []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.body.Read(into)
}
