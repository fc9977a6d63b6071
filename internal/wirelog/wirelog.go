// Package wirelog shows a running server's events as they happen, and keeps them in a file.
package wirelog

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/reports"
	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	queueLength = 1024
	// batchLength stays below the length at which a timeline is trimmed.
	batchLength = 128
	flushLimit  = time.Second
	// secretsLimit keeps clients that send a new secret with each request from filling the memory.
	secretsLimit = 200_000
)

// Log never makes the server wait for the screen: some hosts do not read their servers' stderr.
type Log struct {
	// clientHeaders are secret before any request has shown them.
	clientHeaders map[string]string
	queue         chan results.Event
	dropped       atomic.Int64
	shown         chan struct{}

	mu         sync.Mutex
	closed     bool
	transcript *os.File
	problem    error
	secrets    redact.Redactor
}

// Open starts a log. The transcript's path may be empty. Its file is added to, as a host may start a server twice.
func Open(screen io.Writer, transcript string, clientHeaders map[string]string) (*Log, error) {
	l := &Log{queue: make(chan results.Event, queueLength), shown: make(chan struct{}), clientHeaders: clientHeaders}
	l.secrets.AddClientHeaders(clientHeaders)
	if transcript != "" {
		var err error
		if l.transcript, err = os.OpenFile(transcript, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err != nil {
			return nil, fmt.Errorf("the transcript cannot be written: %w", err)
		}
	}
	go l.show(screen)
	return l, nil
}

// Observe logs one event.
func (l *Log) Observe(event results.Event) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return
	}
	event = l.withoutSecrets(event)
	if l.transcript != nil && l.problem == nil {
		l.problem = l.store(event)
	}
	select {
	case l.queue <- event:
	default:
		l.dropped.Add(1)
	}
}

// withoutSecrets remembers the secrets of earlier requests too, since a reply may echo them.
func (l *Log) withoutSecrets(event results.Event) results.Event {
	if l.secrets.Size() > secretsLimit && event.Type == results.EventReceive {
		l.secrets = redact.Redactor{}
		l.secrets.AddClientHeaders(l.clientHeaders)
	}
	return l.secrets.Transcript(results.Transcript{event})[0]
}

func (l *Log) store(event results.Event) error {
	line, err := results.Transcript{event}.Encode()
	if err == nil {
		_, err = l.transcript.Write(line)
	}
	return err
}

func (l *Log) show(screen io.Writer) {
	defer close(l.shown)
	for event := range l.queue {
		batch := results.Transcript{event}
		for len(l.queue) > 0 && len(batch) < batchLength {
			batch = append(batch, <-l.queue)
		}
		// A timeline's first line is its legend.
		_, lines, _ := strings.Cut(reports.Timeline(batch, false), "\n")
		if dropped := l.dropped.Swap(0); dropped > 0 {
			lines += fmt.Sprintf("Events not shown, as stderr did not keep up: %d\n", dropped)
		}
		_, _ = io.WriteString(screen, lines)
	}
}

// Close shows what is left, and reports whether the transcript is whole.
func (l *Log) Close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.closed = true
	close(l.queue)
	select {
	case <-l.shown:
	case <-time.After(flushLimit):
	}
	if l.transcript == nil {
		return nil
	}
	if err := errors.Join(l.problem, l.transcript.Close()); err != nil {
		return fmt.Errorf("the transcript is not whole: %w", err)
	}
	return nil
}
