package yamldoc

import (
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
)

// MaxDuration bounds every duration in a file.
const MaxDuration = time.Hour

// Bytes returns a scalar as it is written, or the content of a !!binary one.
func (n *Node) Bytes() []byte {
	if !n.IsScalar() || n.IsNull() {
		n.Expected("text")
		return nil
	}
	text := n.raw.Value
	if n.raw.ShortTag() == tagBinary && n.raw.Decode(&text) != nil {
		n.Expected("base64 after !!binary")
	}
	return []byte(text)
}

// Text returns a scalar as it is written, so that a date or a number is text too.
func (n *Node) Text() string {
	text := n.Bytes()
	if !utf8.Valid(text) {
		n.Errorf("bytes that are not UTF-8 fit only in replace; raw takes them as hex")
		return ""
	}
	return string(text)
}

// Name returns text that must not be blank.
func (n *Node) Name() string {
	text := n.Text()
	if strings.TrimSpace(text) == "" {
		n.Expected("some text")
	}
	return text
}

// Word returns one of the valid words, in whatever case it is written.
func Word[S ~string](n *Node, what string, valid ...S) S {
	text := n.Text()
	if i := slices.IndexFunc(valid, func(word S) bool { return strings.EqualFold(string(word), text) }); i >= 0 {
		return valid[i]
	}
	names := make([]string, len(valid))
	for i, word := range valid {
		names[i] = string(word)
	}
	n.Unknown(what, text, names)
	return ""
}

// Bool returns true or false, which may also be written as yes, no, on or off.
func (n *Node) Bool() bool {
	if n == nil {
		return false
	}
	switch strings.ToLower(n.raw.Value) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
	default:
		n.Expected("true or false")
	}
	return false
}

// Int returns a whole number in an inclusive range.
func (n *Node) Int(least, most int) int {
	if n == nil {
		return 0
	}
	value, err := strconv.Atoi(strings.TrimSuffix(n.raw.Value, ".0"))
	if err != nil || value < least || value > most {
		n.Expected("a whole number from " + strconv.Itoa(least) + " to " + strconv.Itoa(most))
		return least
	}
	return value
}

// Float returns a number.
func (n *Node) Float() float64 {
	value, err := strconv.ParseFloat(n.raw.Value, 64)
	if err != nil || math.IsInf(value, 0) || math.IsNaN(value) {
		n.Expected("a number")
		return 0
	}
	return value
}

// Duration returns a time such as 200ms, which may be zero, or fallback for a key that was left out.
func (n *Node) Duration(fallback time.Duration) time.Duration {
	if n == nil {
		return fallback
	}
	value, err := time.ParseDuration(strings.ReplaceAll(n.raw.Value, " ", ""))
	switch {
	case err != nil || value < 0:
		n.Expected("a duration with its unit, such as 200ms or 5s")
	case value > MaxDuration:
		n.Errorf("%s is longer than the limit of 1h", Quote(n.raw.Value))
	default:
		return value
	}
	return fallback
}

// Positive is Duration for a place where zero has no meaning.
func (n *Node) Positive(fallback time.Duration) time.Duration {
	value := n.Duration(fallback)
	if value < time.Millisecond {
		n.Expected("a duration of at least 1ms")
	}
	return value
}

var size = regexp.MustCompile(`^(\d+(?:\.\d+)?) ?([a-z]*)$`)

// Size returns a number of bytes such as 4MiB, of at most mostMiB.
func (n *Node) Size(mostMiB int) int {
	if n == nil {
		return 0
	}
	units := map[string]float64{"": 1, "b": 1, "kb": 1e3, "mb": 1e6, "gb": 1e9, "tb": 1e12,
		"kib": 1 << 10, "mib": 1 << 20, "gib": 1 << 30, "tib": 1 << 40}
	var value float64
	if parts := size.FindStringSubmatch(strings.ToLower(n.raw.Value)); parts != nil {
		number, _ := strconv.ParseFloat(parts[1], 64)
		value = number * units[parts[2]]
	}
	switch {
	case value > float64(mostMiB<<20):
		n.Errorf("%s is larger than the limit of %dMiB", Quote(n.raw.Value), mostMiB)
	case value >= 1:
		return int(value)
	default:
		n.Expected("a size such as 512, 64KiB or 4MiB")
	}
	return 0
}

// JSON returns the node as a jsondoc value. It calls visit, unless that is nil, for each string that is not a key.
func (n *Node) JSON(visit func(*Node)) any {
	switch {
	case n.IsMapping():
		object := make(jsondoc.Object, len(n.pairs))
		for i, pair := range n.pairs {
			if pair.Key.Is("jsonrpc") {
				pair.Value.CheckVersion()
			}
			if n.raw.Style&yaml.FlowStyle != 0 && pair.Value.IsNull() && pair.Value.Is("") {
				pair.Key.Errorf("the key %s has no value; put a space after a colon, quote text that holds a comma, or write null",
					Quote(pair.Key.raw.Value))
			}
			object[i] = jsondoc.Member{Key: pair.Key.raw.Value, Value: pair.Value.JSON(visit)}
		}
		return object
	case n.IsList():
		array := make([]any, len(n.children))
		for i, child := range n.children {
			array[i] = child.JSON(visit)
		}
		return array
	case n == nil || n.IsNull():
		return nil
	case n.IsBool():
		return n.Bool()
	case n.isNumber():
		return n.number()
	}
	if visit != nil {
		visit(n)
	}
	return n.Text()
}

// CheckVersion refuses an unquoted 2.0 as a JSON-RPC version: it would break a message that was meant to be valid.
func (n *Node) CheckVersion() {
	if n.IsScalar() && n.raw.ShortTag() == tagFloat && n.raw.Style&yaml.TaggedStyle == 0 {
		n.Errorf(`jsonrpc is a string, so quote it: "%[1]s" (to send the number, write !!float %[1]s)`, shorten(n.raw.Value))
	}
}

var jsonNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$`)

func (n *Node) isNumber() bool {
	// The YAML parser takes a number that no float64 holds for text.
	tag := n.raw.ShortTag()
	return tag == tagInt || tag == tagFloat || (n.raw.Style == 0 && jsonNumber.MatchString(n.raw.Value))
}

// number keeps a spelling that JSON allows, such as 1.0 or an integer beyond 2^53.
func (n *Node) number() json.Number {
	if !jsonNumber.MatchString(n.raw.Value) {
		n.Errorf("%s is not a JSON number; write it in plain decimal, or quote it as text", Quote(n.raw.Value))
		return "0"
	}
	return json.Number(n.raw.Value)
}
