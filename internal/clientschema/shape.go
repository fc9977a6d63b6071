package clientschema

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
)

// Problem is the first place at which a value is not what the specification describes.
type Problem struct {
	// At is a JSON Pointer, and Is completes a sentence about it, as in "is missing".
	At, Is string
}

// shape returns nil for a value that it accepts.
type shape func(value any) *Problem

// fields are an object's members. A name that ends in "?" is optional. A nil shape is a member that the version
// lacks, which may then hold anything, like any unknown member.
type fields map[string]shape

func accepting(words string, accepts func(any) bool) shape {
	return func(value any) *Problem {
		switch {
		case accepts(value):
			return nil
		case value == nil:
			return &Problem{Is: "is null, not " + words}
		}
		return &Problem{Is: "is not " + words}
	}
}

func is[T any](value any) bool {
	_, ok := value.(T)
	return ok
}

func isInteger(value any) bool {
	number, _ := value.(json.Number)
	f, err := number.Float64()
	return err == nil && f == math.Trunc(f)
}

// IsID reports whether a value can be a request's id or a progress token.
func IsID(value any) bool { return is[string](value) || isInteger(value) }

var (
	anything   = accepting("a value", func(any) bool { return true })
	text       = accepting("a string", is[string])
	boolean    = accepting("a boolean", is[bool])
	number     = accepting("a number", is[json.Number])
	integer    = accepting("an integer", isInteger)
	anyObject  = accepting("an object", is[jsondoc.Object])
	identifier = accepting("a string or an integer", IsID)
	scalar     = accepting("a string, an integer or a boolean", func(value any) bool { return IsID(value) || is[bool](value) })
	fraction   = accepting("a number from 0 to 1", func(value any) bool {
		number, _ := value.(json.Number)
		f, err := number.Float64()
		return err == nil && f >= 0 && f <= 1
	})
)

func word(words ...string) shape {
	return accepting(`"`+strings.Join(words, `" or "`)+`"`, func(value any) bool {
		given, isText := value.(string)
		return isText && slices.Contains(words, given)
	})
}

func under(key string, problem *Problem) *Problem {
	return &Problem{jsondoc.Pointer(key) + problem.At, problem.Is}
}

func object(parts ...fields) shape {
	all := fields{}
	for _, part := range parts {
		maps.Copy(all, part)
	}
	maps.DeleteFunc(all, func(_ string, s shape) bool { return s == nil })
	names := slices.Sorted(maps.Keys(all))
	return func(value any) *Problem {
		if problem := anyObject(value); problem != nil {
			return problem
		}
		for _, name := range names {
			key, optional := strings.CutSuffix(name, "?")
			if member, found := jsondoc.Get(value, jsondoc.Pointer(key)); found {
				if problem := all[name](member); problem != nil {
					return under(key, problem)
				}
			} else if !optional {
				return under(key, &Problem{Is: "is missing"})
			}
		}
		return nil
	}
}

func mapOf(each shape) shape {
	return func(value any) *Problem {
		members, _ := value.(jsondoc.Object)
		for _, member := range members {
			if problem := each(member.Value); problem != nil {
				return under(member.Key, problem)
			}
		}
		return anyObject(value)
	}
}

func listOf(each shape) shape {
	return func(value any) *Problem {
		items, _ := value.([]any)
		for i, item := range items {
			if problem := each(item); problem != nil {
				return under(strconv.Itoa(i), problem)
			}
		}
		return accepting("a list", is[[]any])(value)
	}
}

// either passes over nil choices. Where none fits, it reports the one that got deepest.
func either(choices ...shape) shape {
	return func(value any) *Problem {
		var deepest *Problem
		for _, choice := range choices {
			if choice == nil {
				continue
			}
			problem := choice(value)
			if problem == nil {
				return nil
			}
			if deepest == nil || strings.Count(problem.At, "/") > strings.Count(deepest.At, "/") {
				deepest = problem
			}
		}
		return deepest
	}
}
