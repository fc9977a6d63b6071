package jsondoc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The edits below copy what they change, so a parsed message can be shared.

func (o Object) index(key string) int {
	return slices.IndexFunc(o, func(member Member) bool { return member.Key == key })
}

func firstToken(pointer string) (token, rest string) {
	token = strings.TrimPrefix(pointer, "/")
	if end := strings.IndexByte(token, '/'); end >= 0 {
		token, rest = token[:end], token[end:]
	}
	return strings.ReplaceAll(strings.ReplaceAll(token, "~1", "/"), "~0", "~"), rest
}

func arrayIndex(array []any, token string) (int, bool) {
	index, err := strconv.Atoi(token)
	return index, err == nil && index >= 0 && index < len(array)
}

// Get returns the value at a JSON Pointer.
func Get(doc any, pointer string) (any, bool) {
	if pointer == "" {
		return doc, true
	}
	token, rest := firstToken(pointer)
	switch parent := doc.(type) {
	case Object:
		if i := parent.index(token); i >= 0 {
			return Get(parent[i].Value, rest)
		}
	case []any:
		if i, ok := arrayIndex(parent, token); ok {
			return Get(parent[i], rest)
		}
	}
	return nil, false
}

// GetString returns the string at a JSON Pointer, or "" when there is none.
func GetString(doc any, pointer string) string {
	value, _ := Get(doc, pointer)
	text, _ := value.(string)
	return text
}

// Set returns doc with a value at a JSON Pointer. It creates parents, and "-" appends to an array.
func Set(doc any, pointer string, value any) (any, error) {
	if pointer == "" {
		return value, nil
	}
	token, rest := firstToken(pointer)
	if array, isArray := doc.([]any); isArray || (doc == nil && token == "-") {
		array = slices.Clone(array)
		i, ok := arrayIndex(array, token)
		if token == "-" {
			i, array = len(array), append(array, nil)
		} else if !ok {
			return nil, fmt.Errorf("the array has no item %q", token)
		}
		var err error
		array[i], err = Set(array[i], rest, value)
		return array, err
	}
	object, isObject := doc.(Object)
	if !isObject && doc != nil {
		return nil, fmt.Errorf("the parent of %q is not an object", token)
	}
	object = slices.Clone(object)
	i := object.index(token)
	if i < 0 {
		i, object = len(object), append(object, Member{Key: token})
	}
	var err error
	object[i].Value, err = Set(object[i].Value, rest, value)
	return object, err
}

// Unset returns doc without the value at a JSON Pointer. A value that is not there is no error.
func Unset(doc any, pointer string) any {
	token, rest := firstToken(pointer)
	switch parent := doc.(type) {
	case Object:
		if i := parent.index(token); i >= 0 {
			if parent = slices.Clone(parent); rest == "" {
				return slices.Delete(parent, i, i+1)
			}
			parent[i].Value = Unset(parent[i].Value, rest)
			return parent
		}
	case []any:
		if i, ok := arrayIndex(parent, token); ok {
			if parent = slices.Clone(parent); rest == "" {
				return slices.Delete(parent, i, i+1)
			}
			parent[i] = Unset(parent[i], rest)
			return parent
		}
	}
	return doc
}

// Pointer leads to the member of an object that has this key.
func Pointer(key string) string {
	return "/" + strings.ReplaceAll(strings.ReplaceAll(key, "~", "~0"), "/", "~1")
}
