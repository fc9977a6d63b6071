package ruletest

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
)

// eventStream is what outlives one connection of a stream of server-sent events.
type eventStream struct {
	lastID string
	retry  time.Duration
}

// event is one that is still being read.
type event struct {
	id, name string
	data     []string
}

func (s *eventStream) read(c *client, body io.Reader) error {
	lines, next := lineReader{Reader: bufio.NewReader(body)}, event{id: s.lastID}
	for first := true; ; first = false {
		line, err := lines.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if first {
			line = strings.TrimPrefix(line, "\uFEFF")
		}
		if line != "" {
			err = s.addField(c, &next, line)
		} else {
			err, s.lastID = next.dispatch(c), next.id
			next = event{id: next.id}
		}
		if err != nil {
			s.lastID = ""
			return err
		}
	}
}

func (s *eventStream) addField(c *client, e *event, line string) error {
	field, value, _ := strings.Cut(line, ":")
	value = strings.TrimPrefix(value, " ")
	switch field {
	case "event":
		e.name = value
	case "data":
		e.data = append(e.data, value)
	case "id":
		if e.id = value; c.breaks("sse-last-event-id") {
			s.lastID = value
		}
	case "retry":
		if count, err := strconv.ParseUint(value, 10, 32); err == nil {
			s.retry = time.Duration(count) * time.Millisecond
		}
	default:
		if c.breaks("sse-framing") {
			return fmt.Errorf("the stream has the unexpected line %q", line)
		}
	}
	return nil
}

func (e event) dispatch(c *client) error {
	switch data := strings.Join(e.data, "\n"); {
	case e.data == nil, e.name != "" && e.name != "message":
	case data != "":
		// Garbage is reported, and costs only its own event.
		_ = c.receive([]byte(data))
	case c.breaks("sse-priming"):
		return c.receive(nil)
	}
	return nil
}

// lineReader ends a line at CR, LF or CRLF, without waiting to see what follows a CR.
type lineReader struct {
	*bufio.Reader
	afterCR bool
}

func (r *lineReader) next() (string, error) {
	var line []byte
	for {
		b, err := r.ReadByte()
		if err != nil {
			return "", err
		}
		endsCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case endsCRLF:
		case b == '\r' || b == '\n':
			return string(line), nil
		default:
			line = append(line, b)
		}
	}
}
