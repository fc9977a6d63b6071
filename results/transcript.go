package results

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/url"
	"path"
)

// EventType says what an Event records.
type EventType string

// What the client and the application did.
const (
	// EventStep: the step named Step began; Text describes it.
	EventStep EventType = "step"
	// EventOutcome: Step ended with Outcome; Text is the result or the error.
	EventOutcome EventType = "outcome"
	// EventProgress: Step's progress handler got the value in Text.
	EventProgress EventType = "progress"
	// EventNotification: a handler of the application got Method, with the parameters in Text.
	EventNotification EventType = "notification"
	// EventDiagnostic: the SDK said Text on Channel.
	EventDiagnostic EventType = "diagnostic"
	// EventProbe: the recovery probe began, and faults stopped matching.
	EventProbe EventType = "probe"
)

// What the server saw and did.
const (
	// EventReceive: a stdio line, or an HTTP request with Verb, Path and Headers. Text is the body.
	// Query is kept for a request to OAuth's authorization endpoint alone.
	EventReceive EventType = "receive"
	// EventFault: the fault named Fault took over the message just received.
	EventFault EventType = "fault"
	// EventHead: an HTTP response's Status and Headers.
	EventHead EventType = "head"
	// EventSend: bytes written, framing included; Stream is "stderr" for that stream.
	EventSend EventType = "send"
	// EventServer: the server did something other than write, or could not deliver; Text says what. Action names it,
	// mostly as a fault's action: close, restart, expire-session and so on.
	EventServer EventType = "server"
	// EventDisconnect: the client closed a response stream that the server had not ended.
	EventDisconnect EventType = "disconnect"
	// EventProcess: a stdio server's life cycle. Text is start, stdin-eof, sigterm, exit or survivor.
	EventProcess EventType = "process"
)

// Event is one line of a transcript.
type Event struct {
	// At is milliseconds since the cell began.
	At   float64   `json:"at"`
	Type EventType `json:"type"`
	// Conn numbers the TCP connection or the stdio process; Exchange numbers the HTTP request.
	Conn     int    `json:"conn,omitempty"`
	Exchange int    `json:"exchange,omitempty"`
	Step     string `json:"step,omitempty"`
	// Fault names the fault that caused the event.
	Fault   string            `json:"fault,omitempty"`
	Action  string            `json:"action,omitempty"`
	Method  string            `json:"method,omitempty"`
	Verb    string            `json:"verb,omitempty"`
	Path    string            `json:"path,omitempty"`
	Query   string            `json:"query,omitempty"`
	Origin  string            `json:"origin,omitempty"`
	Status  int               `json:"status,omitempty"`
	Headers map[string]string `json:"headers,omitempty"`
	Stream  string            `json:"stream,omitempty"`
	Outcome Outcome           `json:"outcome,omitempty"`
	Channel Channel           `json:"channel,omitempty"`
	// Level is that of a log line, where the scenario asked for levels.
	Level string `json:"level,omitempty"`
	// Text shows a byte that is not UTF-8 as \xNN. Size is the full length when Text was cut short.
	Text string `json:"text,omitempty"`
	Size int    `json:"size,omitempty"`
}

// Transcript is everything that happened in a cell, in order.
type Transcript []Event

// TranscriptPath is where a cell's transcript lies, relative to results.json and with forward slashes.
func TranscriptPath(key Key) string {
	suffix := "." + string(key.Transport) + "." + string(key.Revision) + ".jsonl"
	return path.Join("transcripts", fileName(key.Client, ""), fileName(key.Scenario, suffix))
}

// fileName escapes a name. One that is then too long for a file system is cut, and a digest keeps it apart from others.
func fileName(name, suffix string) string {
	const longest, kept = 255, 180
	escaped := url.PathEscape(name)
	if len(escaped)+len(suffix) > longest {
		escaped = fmt.Sprintf("%.*s-%.8x", kept, escaped, sha256.Sum256([]byte(name)))
	}
	return escaped + url.PathEscape(suffix)
}

// Encode renders the transcript as JSON lines.
func (t Transcript) Encode() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, event := range t {
		if err := encoder.Encode(event); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

// ReadTranscript reads what Encode wrote.
func ReadTranscript(r io.Reader) (Transcript, error) {
	var transcript Transcript
	for decoder := json.NewDecoder(r); decoder.More(); {
		var event Event
		if err := decoder.Decode(&event); err != nil {
			return nil, err
		}
		transcript = append(transcript, event)
	}
	return transcript, nil
}
