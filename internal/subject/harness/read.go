package harness

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
	"github.com/mcpmatrix/mcp-matrix/results"
)

func (p *Process) read(stdout io.ReadCloser, version string, greeted chan<- struct{}) {
	defer func() { _ = stdout.Close() }()
	lines := bufio.NewScanner(stdout)
	lines.Buffer(nil, p.limits.Line)
	lines.Split(wholeLines)
	var err error
	if lines.Scan() {
		if p.hello, err = parseHello(lines.Bytes(), version); err == nil {
			close(greeted)
		}
	}
	for err == nil && lines.Scan() {
		err = p.route(lines.Bytes())
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		err = fmt.Errorf("it wrote a line of more than %s", mebibytes(int64(p.limits.Line)))
	}
	if err != nil {
		p.Kill(err)
	}
}

// wholeLines drops an unfinished last line: that is a harness dying in mid-write, not one that prints junk.
func wholeLines(data []byte, _ bool) (advance int, line []byte, err error) {
	return bufio.ScanLines(data, false)
}

func (p *Process) route(text []byte) error {
	if len(bytes.TrimSpace(text)) == 0 {
		p.countUnasked(len(text) + 1)
		return nil
	}
	line, err := parseLine(text)
	if err != nil {
		return err
	}
	if line.Event == "" {
		return p.deliverReply(line)
	}
	p.countUnasked(len(text))
	for _, session := range p.audience(line) {
		session.hear(line)
	}
	return nil
}

func (p *Process) deliverReply(reply subject.Line) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	order := p.orders[reply.ID]
	switch {
	case reply.ID < 0 || reply.ID > p.serial.Load():
		return fmt.Errorf("it replied to order %d, which was never given", reply.ID)
	case order == nil:
		// The order's cell has ended.
	case order.answered:
		return fmt.Errorf("it replied twice to order %d", reply.ID)
	default:
		order.answered = true
		order.reply <- reply
	}
	return nil
}

// audience is the session that an event names, or every session for one that names none.
func (p *Process) audience(event subject.Line) []*Session {
	p.mu.Lock()
	defer p.mu.Unlock()
	if order := p.orders[event.ID]; order != nil {
		return []*Session{order.session}
	}
	if session := p.clients[event.Client]; session != nil {
		return []*Session{session}
	}
	if event.ProcessWide() {
		return slices.Collect(maps.Keys(p.sessions))
	}
	return nil
}

// stderrWriter turns a harness's stderr into process-wide diagnostics, and keeps its end for an error message.
type stderrWriter struct{ process *Process }

func (w stderrWriter) Write(data []byte) (int, error) {
	const kept = 4 << 10
	p := w.process
	p.mu.Lock()
	p.stderrEnd = append(p.stderrEnd, data...)
	p.stderrEnd = p.stderrEnd[max(len(p.stderrEnd)-kept, 0):]
	p.mu.Unlock()
	p.countUnasked(len(data))
	event := subject.Line{Event: subject.Diagnostic, Channel: results.Stderr, Message: string(data[:min(len(data), kept)])}
	for _, session := range p.audience(event) {
		session.hear(event)
	}
	return len(data), nil
}

func (p *Process) lastWords() string {
	const length = 400
	p.mu.Lock()
	defer p.mu.Unlock()
	words := strings.Join(strings.Fields(string(p.stderrEnd)), " ")
	return strings.ToValidUTF8(words[max(len(words)-length, 0):], "")
}
