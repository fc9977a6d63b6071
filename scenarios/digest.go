package scenarios

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/match"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
)

// This file defines a scenario's digest. Results and baselines store digests, so the bytes that it makes for a
// released key never change. A new key goes at the end of its record, where it is left out unless it is used.

// encoded is a value as the digest spells it. It is empty for one that is left out.
type encoded string

// record takes names and values in turn, and leaves out the values that are zero.
func record(namesAndValues ...any) encoded {
	fields := encoded("{")
	for pair := range slices.Chunk(namesAndValues, 2) {
		value, isEncoded := pair[1].(encoded)
		if !isEncoded && !reflect.ValueOf(pair[1]).IsZero() {
			value = scalar(pair[1])
		}
		if value != "" {
			fields += encoded(pair[0].(string)) + ":" + value
		}
	}
	return fields + "}"
}

// unlessEmpty leaves out a record that has no field.
func unlessEmpty(record encoded) encoded {
	if record == "{}" {
		return ""
	}
	return record
}

func scalar(value any) encoded {
	switch value.(type) {
	case bool, int, int64, float64, time.Duration:
		return encoded(fmt.Sprintf("%#v,", value))
	}
	// fmt sorts a map by key.
	return encoded(fmt.Sprintf("%q,", value))
}

// optional encodes what a pointer points to, even if that is zero.
func optional[T any](value *T) encoded {
	if value == nil {
		return ""
	}
	return scalar(*value)
}

// list leaves out a nil list, but not an empty one.
func list[T any](items []T, encode func(T) encoded) encoded {
	if items == nil {
		return ""
	}
	var all strings.Builder
	for _, item := range items {
		all.WriteString(string(encode(item)))
	}
	return encoded("[" + all.String() + "]")
}

func scalars[T any](items []T) encoded {
	return list(items, func(item T) encoded { return scalar(item) })
}

func (s *Scenario) digest() string {
	requires := list(s.Requires, func(r Requirement) encoded { return record("Wire", unlessEmpty(digestMatcher(&r.Wire))) })
	text := []byte(record("Scope", s.Scope.digest(), "Server", s.Server.digest(), "Client", s.Client.digest(), "Requires", requires,
		"Faults", list(s.Faults, Fault.digest), "Steps", list(s.Steps, Step.digest), "Expect", list(s.Expect, Expectation.digest),
		"Recovery", s.Recovery.digest(), "Settle", s.Settle))
	revisions := (protocol.With(protocol.Default) | s.Set()).Revisions()
	for _, id := range s.rules() {
		text = fmt.Appendf(text, "%q %s", id, cmp.Or(ruleBook()[id].Since, revisions[0]))
		for _, revision := range revisions {
			text = fmt.Appendf(text, " %s", LevelOf(id, revision))
		}
		text = append(text, ';')
	}
	// Whether checks are on is recorded beside the digest, so that 0.1.0's scenarios keep theirs.
	for _, rule := range s.Checks.Except {
		text = fmt.Appendf(text, "except %q;", rule)
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:8])
}

func (s Scope) digest() encoded {
	return unlessEmpty(record("Transports", scalars(s.Transports), "Revisions", scalars(s.Revisions)))
}

func (s Server) digest() encoded {
	return unlessEmpty(record("JSONReplies", s.JSONReplies, "GetStream", s.GetStream, "Stateless", s.Stateless, "Tools", scalars(s.Tools),
		"PageSize", s.PageSize, "FailureLab", s.FailureLab, "IgnoreStdinEOF", s.IgnoreStdinEOF, "IgnoreSigterm", s.IgnoreSigterm,
		"Grandchild", s.Grandchild, "OAuth", s.OAuth.digest()))
}

func (c Client) digest() encoded {
	return unlessEmpty(record("Headers", c.Headers, "Keepalive", c.Keepalive, "MaxRetries", optional(c.MaxRetries), "Stderr", c.Stderr,
		"Elicitation", c.Elicitation, "Sampling", c.Sampling, "Roots", c.Roots, "Auto", c.Auto, "ProgressDetails", c.ProgressDetails,
		"Auth", c.Auth.digest()))
}

func (f Fault) digest() encoded {
	return record("Scope", f.Scope.digest(), "Name", f.Name, "When", unlessEmpty(digestMatcher(&f.When)), "Do", digestActions(f.Do),
		"SkipFirst", f.SkipFirst, "Times", f.Times, "Optional", f.Optional, "After", f.After)
}

func (s Step) digest() encoded {
	var wait encoded
	if s.Wait != nil {
		wait = s.Wait.digestFields()
	}
	return record("Scope", s.Scope.digest(), "Name", s.Name, "Verb", s.Verb, "Target", s.Target, "Args", s.Args, "Timeout", s.Timeout,
		"Progress", s.Progress, "Background", s.Background, "AllPages", s.AllPages, "Wait", wait,
		"Expect", list(s.Expect, StepExpectation.digest))
}

func (e StepExpectation) digest() encoded {
	return record("Scope", e.Scope.digest(), "Rule", e.Rule, "Outcomes", scalars(e.Outcomes), "Code", optional(e.Code), "Status", e.Status,
		"Within", e.Within, "Message", digestValue(e.Message), "Result", list(e.Result, digestField), "Items", scalars(e.Items),
		"Progress", scalars(e.Progress), "Challenge", e.Challenge)
}

func (e Expectation) digest() encoded {
	return record("Scope", e.Scope.digest(), "Rule", e.Rule, "Wire", digestMatcher(e.Wire), "Notifications", digestMatcher(e.Notifications),
		"Diagnostics", scalars(e.Diagnostics), "Count", unlessEmpty(record("Min", e.Count.Min, "Max", e.Count.Max)),
		"After", e.After.digest(), "Before", e.Before.digest(), "MinGap", e.MinGap, "Each", digestMatcher(e.Each), "Distinct", e.Distinct,
		"Message", digestValue(e.Message), "Level", e.Level)
}

func (e *RecoveryExpectation) digest() encoded {
	if e == nil {
		return ""
	}
	return record("Scope", e.Scope.digest(), "Expect", scalars(e.Expect), "Rule", e.Rule)
}

func (a *Anchor) digest() encoded {
	if a == nil {
		return ""
	}
	return record("Fault", a.Fault, "Matcher", digestMatcher(a.Matcher))
}

func digestMatcher(m *match.Matcher) encoded {
	if m == nil {
		return ""
	}
	return record("Method", digestValue(m.Method), "Tool", digestValue(m.Tool), "Step", m.Step, "Kind", digestValue(m.Kind),
		"JSON", list(m.JSON, digestField), "Verb", digestValue(m.Verb), "Path", digestValue(m.Path), "Origin", digestValue(m.Origin),
		"Headers", list(m.Headers, digestField), "Resume", optional(m.Resume), "Disconnect", m.Disconnect, "Process", m.Process,
		"Endpoint", digestValue(m.Endpoint), "Form", list(m.Form, digestField), "Query", list(m.Query, digestField))
}

func digestField(f match.Field) encoded {
	return record("Name", f.Name, "Value", digestValue(&f.Value))
}

func digestValue(v *match.Value) encoded {
	if v == nil {
		return ""
	}
	return record("Equals", v.Equals, "Absent", optional(v.Absent), "Contains", optional(v.Contains), "Lacks", optional(v.Lacks))
}
