package scenarios

import (
	"encoding/hex"
	"math"
	"slices"
	"strings"
	"time"
)

const (
	maxPadMiB = 64
	// maxRounds bounds a repeat, and the product of nested ones.
	maxRounds = 100_000
	// Checking the order of actions takes two rounds of each repeat.
	maxRepeatDepth = 4

	defaultFaultWait = 30 * time.Second
	defaultStepWait  = 5 * time.Second
)

func (r reader) actions(n *node) []Action {
	if len(n.List()) == 0 {
		n.Errorf("name at least one action; wait: forever never answers, and close: clean ends with no reply")
	}
	return each(n, r.action)
}

func (r reader) action(n *node) Action {
	valid := []string{"reply", "send", "raw", "event", "http", "wait", "close", "expire-session", "restart", "repeat"}
	name, argument := chooseKey(n, "action", valid)
	if argument == nil && slices.Contains([]string{"send", "raw", "event", "http", "wait", "repeat"}, name) {
		n.Errorf("%s needs a value, as in %[1]s: …", name)
		return Action{}
	}
	switch name {
	case "reply":
		return Action{Reply: r.reply(unlessBare(argument))}
	case "send":
		return Action{Send: r.message(argument)}
	case "raw":
		return Action{Raw: r.raw(argument)}
	case "event":
		r.needs(n, name, httpCells)
		return Action{Event: r.event(argument)}
	case "http":
		r.needs(n, name, httpCells)
		return Action{HTTP: r.head(argument)}
	case "wait":
		return Action{Wait: r.wait(argument)}
	case "close":
		return Action{Close: r.closing(unlessBare(argument))}
	case "expire-session":
		r.expireSession(n, unlessBare(argument))
		return Action{ExpireSession: true}
	case "restart":
		argument = unlessBare(argument)
		argument.Allow("down")
		return Action{Restart: &Restart{Down: argument.Get("down").Duration(0)}}
	case "repeat":
		return Action{Repeat: r.repeat(argument)}
	}
	return Action{}
}

// chooseKey reads a bare word, or a mapping with exactly one of the valid keys and any of those in more.
func chooseKey(n *node, what string, valid []string, more ...string) (string, *node) {
	if !n.IsMapping() {
		return word(n, what, valid...), nil
	}
	n.Allow(slices.Concat(valid, more)...)
	name := n.OneOf(valid...)
	return name, n.Get(name)
}

// unlessBare is nil for the values that make a key mean the same as its bare word.
func unlessBare(n *node) *node {
	if n.IsNull() || (n.IsBool() && n.Bool()) {
		return nil
	}
	return n
}

func (r reader) message(n *node) []byte {
	// The word null is a message worth sending; a key with nothing after it is a slip.
	if n.IsNull() && n.Is("") {
		n.Expected(`a message, or "" for empty text`)
	}
	return r.json(n)
}

func (r reader) reply(n *node) *Reply {
	n.Allow("unset", "set", "pad", "replace", "to")
	reply := &Reply{Pad: n.Get("pad").Size(maxPadMiB), To: r.stepName(n.Get("to"))}
	reply.Unset = each(n.Get("unset"), func(n *node) string {
		if n.Is("") {
			n.Expected("a JSON Pointer such as /result")
		}
		return readPointer(n)
	})
	for _, pair := range n.Get("set").Pairs() {
		if pair.Key.Is("/jsonrpc") {
			pair.Value.CheckVersion()
		}
		reply.Set = append(reply.Set, Assignment{readPointer(pair.Key), r.json(pair.Value)})
	}
	for _, pair := range n.Get("replace").Pairs() {
		edit := Replacement{pair.Key.Bytes(), pair.Value.Bytes()}
		if len(edit.Old) == 0 {
			pair.Key.Expected("the text to replace")
		}
		r.checkExpansions(pair.Key, string(edit.Old))
		r.checkExpansions(pair.Value, string(edit.New))
		reply.Replace = append(reply.Replace, edit)
	}
	return reply
}

func (r reader) raw(n *node) *Raw {
	if !n.IsMapping() {
		return &Raw{Text: r.expandable(n)}
	}
	n.Allow("text", "hex", "stream", "split", "every")
	raw := &Raw{
		Stderr: word(n.Get("stream"), "stream", "stdout", "stderr") == "stderr",
		Split:  n.Get("split").Int(1, math.MaxInt32),
		Every:  n.Get("every").Duration(0),
	}
	if raw.Stderr {
		r.needs(n.Get("stream"), "stream: stderr", stdioCells)
	}
	if raw.Split == 0 {
		n.Forbid("a raw with no split", "every")
	}
	if n.OneOf("text", "hex") == "text" {
		raw.Text = r.expandable(n.Get("text"))
		return raw
	}
	var err error
	if raw.Bytes, err = hex.DecodeString(strings.Join(strings.Fields(n.Get("hex").Name()), "")); err != nil {
		n.Get("hex").Expected(`pairs of hexadecimal digits, such as "ff fe 0a"`)
	}
	return raw
}

func (r reader) event(n *node) *Event {
	if n.Allow("name", "id", "retry", "data") && n.IsNull() {
		n.Expected("an event such as {data: TEXT}")
	}
	field := func(key string) *string {
		if n.Get(key) == nil {
			return nil
		}
		r.expandable(n.Get(key))
		return new(readLine(n.Get(key)))
	}
	return &Event{Name: field("name"), ID: field("id"), Retry: field("retry"), Data: r.message(n.Get("data"))}
}

func (r reader) head(n *node) *Head {
	n.Allow("status", "headers")
	head := &Head{Status: 200}
	if status := n.Get("status"); status != nil {
		head.Status = status.Int(200, 999)
	}
	for _, pair := range n.Get("headers").Pairs() {
		if len(pair.Value.List()) == 0 {
			pair.Value.Expected("the header's value")
		}
		for _, value := range pair.Value.List() {
			r.expandable(value)
			head.Headers = append(head.Headers, Header{readHeaderName(pair.Key), readLine(value)})
		}
	}
	return head
}

func (r reader) closing(n *node) Closing {
	if n == nil {
		return CloseClean
	}
	closing := word(n, "way to close", CloseClean, CloseDrop, CloseAbort, CloseStdout)
	if closing == CloseStdout {
		r.needs(n, "close: stdout", stdioCells)
	}
	return closing
}

func (r reader) expireSession(n, argument *node) {
	if !argument.IsMapping() || len(argument.Pairs()) > 0 {
		argument.Errorf("expire-session takes no value")
	}
	r.needs(n, "expire-session", httpLegacy)
	if r.scenario.Server.Stateless {
		n.Errorf("expire-session needs a session, and a stateless server has none")
	}
}

func (r reader) repeat(n *node) *Repeat {
	n.Allow("times", "every", "do")
	repeat := &Repeat{Times: max(1, n.Require("times").Int(1, math.MaxInt32)), Every: n.Get("every").Duration(0)}
	if repeat.Times > maxRounds/max(r.rounds, 1) {
		n.Get("times").Errorf("this passes the limit of %d rounds, which counts nested repeats multiplied", maxRounds)
		repeat.Times = 1
	}
	if r.depth++; r.depth > maxRepeatDepth {
		n.Errorf("repeats nest deeper than the limit of %d", maxRepeatDepth)
	}
	r.rounds = max(r.rounds, 1) * repeat.Times
	repeat.Do = r.actions(n.Require("do"))
	return repeat
}

func (r reader) wait(n *node) *Wait {
	if n.Is("forever") {
		return &Wait{Forever: true}
	}
	if !n.IsMapping() {
		if text := n.Text(); text != "" && !strings.ContainsAny(text, "0123456789") {
			n.Expected(`a duration such as 200ms, "forever" or {for: …}`)
		}
		return &Wait{Duration: n.Duration(0)}
	}
	n.Allow("for", "max")
	wait := &Wait{Max: n.Get("max").Positive(defaultStepWait)}
	if r.inFault {
		wait.Max = n.Get("max").Positive(defaultFaultWait)
	}
	switch event := n.Require("for"); {
	case event.Get("ended") != nil:
		event.Allow("ended")
		wait.Ended = r.stepName(event.Get("ended"))
	case event.Get("progress") != nil:
		event.Allow("progress")
		wait.Progress = r.stepName(event.Get("progress"))
	case event.IsMapping():
		wait.For = new(r.matcher(event, "ended", "progress"))
	default:
		name := word(event, "event", "cancel", "answer")
		wait.Cancel, wait.Answer = name == "cancel", name == "answer"
	}
	return wait
}
