// Package generate makes scenarios out of a recorded healthy conversation. It knows the protocol's grammar, and
// nothing of any SDK or of the catalogue.
package generate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
)

// Draft is a scenario in pieces of YAML, so that pieces can be taken away.
type Draft struct {
	protocol.Variant
	// Server holds the entries of the server key, such as "replies: json".
	Server []string
	Faults []Fault
	Steps  []Step
	// Needs names the messages that a client must send for the faults to fire.
	Needs []string
	// LegalBy is the rule under which the faults must change nothing. It is empty for real faults.
	LegalBy string
	// class is equal for drafts that differ only in where they inject.
	class string
}

// Fault is a matcher and its actions.
type Fault struct {
	// At and What word the fault for a title.
	At, What string
	When     string
	Times    int
	Do       []string
	// Setup marks a fault that the draft is not about: it holds a call back, so that another overlaps it.
	Setup bool
}

// Step is a step's name, the inside of its flow mapping, and its timeout if it has one.
type Step struct{ Name, Keys, Timeout string }

// Extras are what a finding adds to its draft.
type Extras struct {
	Description string
	// Expect holds an expectation for a step's name; Tail holds further top-level keys.
	Expect map[string]string
	Tail   string
}

// YAML renders the draft as a scenario file.
func (d Draft) YAML(extras Extras) []byte {
	out := fmt.Appendf(nil, "title: %s\n", Quote(d.Title()))
	if extras.Description != "" {
		out = fmt.Appendf(out, "description: %s\n", Quote(extras.Description))
	}
	out = fmt.Appendf(out, "transports: [%s]\nrevisions: [%s]\n", d.Transport, d.Revision)
	if len(d.Server) > 0 {
		out = fmt.Appendf(out, "server: {%s}\n", strings.Join(d.Server, ", "))
	}
	if len(d.Faults) > 0 {
		out = append(out, "faults:\n"...)
	}
	for _, fault := range d.Faults {
		out = fmt.Appendf(out, "  - when: %s\n", fault.When)
		if fault.Times > 1 {
			out = fmt.Appendf(out, "    times: %d\n", fault.Times)
		}
		out = fmt.Appendf(out, "    do:\n      - %s\n", strings.Join(fault.Do, "\n      - "))
	}
	out = append(out, "steps:\n"...)
	for _, step := range d.Steps {
		if step.Timeout != "" {
			step.Keys += ", timeout: " + step.Timeout
		}
		if expect := extras.Expect[step.Name]; expect != "" {
			step.Keys += ", expect: " + expect
		}
		out = fmt.Appendf(out, "  - {%s}\n", step.Keys)
	}
	return append(out, extras.Tail...)
}

// Title says what the server does. It stays true as pieces are taken away.
func (d Draft) Title() string {
	var parts []string
	for _, fault := range d.Faults {
		if fault.Setup {
			continue
		}
		parts = append(parts, "at "+fault.At+", "+fault.What)
		if fault.Times > 1 {
			parts[len(parts)-1] += ", again and again"
		}
	}
	if parts == nil {
		return "A server with no fault but " + cmp.Or(strings.Join(d.Server, ", "), "a delay")
	}
	return "A" + strings.Join(parts, "; ")[1:]
}

// withoutAction words what is left of a fault by its actions, since its own words were about all of them.
func (f Fault) withoutAction(i int) Fault {
	const length = 100
	f.Do = without(f.Do, i)
	f.What = fmt.Sprintf("the server does %.*s", length, strings.Join(f.Do, ", then "))
	return f
}

// Quote writes text as a YAML string, as readably as its characters allow.
func Quote(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return strconv.QuoteToASCII(text)
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

// Actions counts the draft's actions.
func (d Draft) Actions() int {
	count := 0
	for _, fault := range d.Faults {
		count += len(fault.Do)
	}
	return count
}

// Size orders drafts from the simplest.
func (d Draft) Size() int { return 4*d.Actions() + 2*len(d.Steps) + len(d.Server) }

// Smaller lists the drafts that lack one piece of this one, those that lack most first. Some may not be valid.
func (d Draft) Smaller() []Draft {
	var all []Draft
	with := func(change func(*Draft)) {
		smaller := d
		change(&smaller)
		all = append(all, smaller)
	}
	for i, fault := range d.Faults {
		// Half of a legal framing is no longer legal.
		if d.LegalBy != "" && !fault.Setup {
			continue
		}
		with(func(s *Draft) { s.Faults = without(d.Faults, i) })
		for j := 0; j < len(fault.Do) && len(fault.Do) > 1; j++ {
			with(func(s *Draft) { s.Faults = slices.Clone(d.Faults); s.Faults[i] = fault.withoutAction(j) })
		}
		if fault.Times > 1 {
			with(func(s *Draft) { s.Faults = slices.Clone(d.Faults); s.Faults[i].Times = 1 })
		}
	}
	for i := 0; i < len(d.Steps) && len(d.Steps) > 1; i++ {
		with(func(s *Draft) { s.Steps = without(d.Steps, i) })
	}
	for i := 0; i < len(d.Server) && d.LegalBy == ""; i++ {
		with(func(s *Draft) { s.Server = without(d.Server, i) })
	}
	slices.SortStableFunc(all, func(a, b Draft) int { return a.Size() - b.Size() })
	return all
}

func without[T any](all []T, i int) []T { return slices.Delete(slices.Clone(all), i, i+1) }
