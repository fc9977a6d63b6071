package scenarios

import (
	"encoding/json"
	"time"
)

// Always is Fault.Times for a fault that is never used up.
const Always = -1

// Fault takes over the messages that When matches.
type Fault struct {
	Scope
	// Name is the file's "as", else "fault", "fault-2" and so on by position.
	Name      string
	When      Matcher
	Do        []Action
	SkipFirst int
	Times     int
	Optional  bool
}

// Action is one thing that a fault does. Exactly one field is set. Strings in it may hold expansions.
type Action struct {
	Reply *Reply
	// Send is JSON. A string goes out as it is, any other value as compact JSON.
	Send          json.RawMessage
	Raw           *Raw
	Event         *Event
	HTTP          *Head
	Wait          *Wait
	Close         Closing
	ExpireSession bool
	Restart       *Restart
	Repeat        *Repeat
}

// Reply sends the healthy reply, edited in the order of these fields.
type Reply struct {
	Unset   []string
	Set     []Assignment
	Pad     int
	Replace []Replacement
	// To names an earlier step, whose reply is sent in its place.
	To string
}

// Assignment puts a JSON value at a JSON Pointer.
type Assignment struct {
	Pointer string
	Value   json.RawMessage
}

// Replacement rewrites encoded bytes, which need not be UTF-8.
type Replacement struct {
	Old, New []byte
}

// Raw writes bytes with no framing: Text after expansion, or Bytes as they are.
type Raw struct {
	Text   string
	Bytes  []byte
	Stderr bool
	// Split is the number of bytes a write, with Every between writes. Zero writes all at once.
	Split int
	Every time.Duration
}

// Event writes one SSE event. A nil field is left out.
type Event struct {
	Name  *string
	ID    *string
	Retry *string
	// Data is JSON, written as Action.Send is.
	Data json.RawMessage
}

// Head flushes an HTTP response head.
type Head struct {
	Status  int
	Headers []Header
}

// Header is one line of a Head.
type Header struct {
	Name, Value string
}

// Wait pauses a fault or the steps. Exactly one field before Max is set.
type Wait struct {
	Duration time.Duration
	Forever  bool
	For      *Matcher
	Cancel   bool
	Answer   bool
	// Ended names a step, to wait for its outcome.
	Ended string
	// Progress names a step, to wait for the first call of its progress handler.
	Progress string
	// Max bounds a wait for an event. Whatever follows happens either way.
	Max time.Duration
}

// Closing is a way to end a response or a stdio process.
type Closing string

// The ways to close.
const (
	CloseClean  Closing = "clean"
	CloseDrop   Closing = "drop"
	CloseAbort  Closing = "abort"
	CloseStdout Closing = "stdout"
)

// Restart drops every connection and session, and refuses new ones for Down.
type Restart struct {
	Down time.Duration
}

// Repeat runs Do a number of times, with Every between rounds. Inside it, ${i} is the round, from 1.
type Repeat struct {
	Times int
	Every time.Duration
	Do    []Action
}
