// Package template expands ${name} and ${name:argument} in a scenario's strings.
package template

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
)

// Lookup gives the jsondoc value of one expansion.
type Lookup func(name, argument string) (any, error)

// Names lists the expansions that exist. Only "id" and "idText" take an argument, a step's name.
func Names() []string {
	return append([]string{"reply", "id", "idText", "progressToken", "n", "i"}, URLNames()...)
}

// URLNames lists the expansions that are URLs of the server.
func URLNames() []string { return []string{"url", "otherUrl", "issuer", "resourceMetadataUrl"} }

// Text expands a string. Values are written as JSON, so that ${id} fits into a message whatever its type; the
// URLs are the exception, and are written bare.
func Text(text string, lookup Lookup) (string, error) {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "${")
		if !found {
			return out.String() + text, nil
		}
		if literal, escaped := strings.CutSuffix(before, "$"); escaped {
			out.WriteString(literal + "${")
			text = after
			continue
		}
		inner, rest, closed := strings.Cut(after, "}")
		if !closed {
			return "", fmt.Errorf("%q has no closing brace; write $${ for a literal ${", "${"+after)
		}
		name, argument, _ := strings.Cut(inner, ":")
		value, err := lookup(name, argument)
		if err != nil {
			return "", err
		}
		out.WriteString(before)
		if slices.Contains(URLNames(), name) {
			out.WriteString(jsondoc.Text(value))
		} else {
			out.Write(jsondoc.Encode(value))
		}
		if err := CheckSize(int64(out.Len())); err != nil {
			return "", err
		}
		text = rest
	}
}

// Value expands every string in a jsondoc value. A string that is one expansion keeps that value's JSON type.
func Value(value any, lookup Lookup) (any, error) {
	var err error
	switch value := value.(type) {
	case string:
		if strings.HasPrefix(value, "${") && strings.IndexByte(value, '}') == len(value)-1 {
			name, argument, _ := strings.Cut(value[2:len(value)-1], ":")
			return lookup(name, argument)
		}
		return Text(value, lookup)
	case []any:
		array := make([]any, len(value))
		for i, item := range value {
			if array[i], err = Value(item, lookup); err != nil {
				return nil, err
			}
		}
		return array, nil
	case jsondoc.Object:
		object := make(jsondoc.Object, len(value))
		for i, member := range value {
			object[i].Key = member.Key
			if object[i].Value, err = Value(member.Value, lookup); err != nil {
				return nil, err
			}
		}
		return object, nil
	}
	return value, nil
}

// JSON parses a value and expands it.
func JSON(raw []byte, lookup Lookup) (any, error) {
	value, err := jsondoc.Parse(raw)
	if err != nil {
		return nil, err
	}
	return Value(value, Limited(lookup))
}
