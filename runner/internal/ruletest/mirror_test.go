package ruletest

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const headerMark = "x-mcp-header"

var headerToken = regexp.MustCompile("^[-!#$%&'*+.^_`|~0-9A-Za-z]+$")

// mirror sets a header for each value that its schema marks.
func mirror(schema object, value any, header http.Header) {
	if mark := at[string](schema, headerMark); mark != "" && value != nil {
		text := fmt.Sprint(value)
		if number, isNumber := value.(float64); isNumber {
			text = strconv.FormatFloat(number, 'f', -1, 64)
		}
		header.Set("Mcp-Param-"+mark, headerValue(text))
	}
	for name, property := range at[object](schema, "properties") {
		mirror(at[object](property), at[any](value, name), header)
	}
}

// marksAreValid checks each x-mcp-header in a schema. A part is reachable if only "properties" leads to it.
func marksAreValid(schema any, reachable bool, taken map[string]bool) bool {
	valid := true
	for _, item := range at[[]any](schema) {
		valid = valid && marksAreValid(item, false, taken)
	}
	for keyword, value := range at[object](schema) {
		switch keyword {
		case headerMark:
			name := strings.ToLower(at[string](value))
			primitive := slices.Contains([]string{"string", "integer", "boolean"}, at[string](schema, "type"))
			valid = valid && reachable && primitive && headerToken.MatchString(name) && !taken[name]
			taken[name] = true
		case "properties":
			for _, property := range at[object](value) {
				valid = valid && marksAreValid(property, reachable, taken)
			}
		default:
			valid = valid && marksAreValid(value, false, taken)
		}
	}
	return valid
}
