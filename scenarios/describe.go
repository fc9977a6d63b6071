package scenarios

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"reflect"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Describe returns what a results file records about the scenario. Its digest covers the parsed scenario and the
// levels of its rules, but no prose, id or path, so it does not depend on how or where the file was saved.
func (s *Scenario) Describe() results.Scenario {
	secrets := &redact.Redactor{}
	secrets.AddClientHeaders(s.Client.Headers)
	return secrets.Scenario(results.Scenario{
		ID:          s.ID,
		Family:      s.Family,
		Title:       s.Title,
		Description: s.Description,
		References:  s.References,
		Rules:       s.rules(),
		Digest:      s.digest(),
		File:        s.File,
		Healthy:     len(s.Faults) == 0 && !s.Server.FailureLab,
	})
}

// rules lists the rules that the scenario names, sorted.
func (s *Scenario) rules() []string {
	var rules []string
	for _, step := range s.Steps {
		for _, expect := range step.Expect {
			rules = append(rules, expect.Rule)
		}
	}
	for _, expect := range s.Expect {
		rules = append(rules, expect.Rule)
	}
	if s.Recovery != nil {
		rules = append(rules, s.Recovery.Rule)
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.DeleteFunc(rules, func(id string) bool { return id == "" }))))
}

func (s *Scenario) digest() string {
	bare := *s
	bare.ID, bare.Family, bare.Title, bare.Description, bare.File = "", "", "", "", ""
	bare.References, bare.Source, bare.Requires = nil, nil, nil
	for _, required := range s.Requires {
		bare.Requires = append(bare.Requires, Requirement{Wire: required.Wire})
	}
	text := appendCanonical(nil, reflect.ValueOf(bare))
	for _, id := range s.rules() {
		since := cmp.Or(ruleBook()[id].Since, results.Legacy)
		text = fmt.Appendf(text, "%q %s %s %s;", id, since, LevelOf(id, results.Legacy), LevelOf(id, results.Modern))
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:8])
}

// appendCanonical leaves out fields that hold their zero value, so a field added to the model keeps the digests of
// scenarios that do not use it.
func appendCanonical(out []byte, value reflect.Value) []byte {
	switch kind := value.Kind(); {
	case kind == reflect.Pointer:
		return appendCanonical(out, value.Elem())
	case kind == reflect.Struct:
		out = append(out, '{')
		for i := range value.NumField() {
			if !value.Field(i).IsZero() {
				out = appendCanonical(append(out, value.Type().Field(i).Name+":"...), value.Field(i))
			}
		}
		return append(out, '}')
	case kind == reflect.Slice && value.Type().Elem().Kind() != reflect.Uint8:
		out = append(out, '[')
		for i := range value.Len() {
			out = appendCanonical(out, value.Index(i))
		}
		return append(out, ']')
	case kind == reflect.Slice || kind == reflect.String || kind == reflect.Map:
		// fmt sorts a map by key.
		return fmt.Appendf(out, "%q,", value.Interface())
	}
	return fmt.Appendf(out, "%#v,", value.Interface())
}
