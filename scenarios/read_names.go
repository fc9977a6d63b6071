package scenarios

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/template"
	"github.com/mcpmatrix/mcp-matrix/internal/yamldoc"
)

// names holds a file's steps and faults, and the references to them, which may come first.
type names struct {
	steps, faults directory
	references    []reference
}

// directory says in which variants each name exists.
type directory map[string]protocol.Set

type reference struct {
	at       *node
	what     string
	name     string
	among    *directory
	variants protocol.Set
}

func (d *directory) add(name string, in protocol.Set) {
	if *d == nil {
		*d = directory{}
	}
	(*d)[name] |= in
}

func (ns *names) resolve() {
	for _, ref := range ns.references {
		ref.check()
	}
}

func (ref reference) check() {
	exists, known := (*ref.among)[ref.name]
	switch missing := ref.variants &^ exists; {
	case !known:
		ref.at.Unknown(ref.what, ref.name, slices.Sorted(maps.Keys(*ref.among)))
	case missing != 0:
		ref.at.Errorf("the %s %s is not part of the cell %s; give this the same transports and revisions",
			ref.what, yamldoc.Quote(ref.name), missing.Variants()[0])
	}
}

// referToStep notes a reference. how is the key or the expansion that makes it.
func (r reader) referToStep(at *node, name, how string) {
	if r.stepReference != nil {
		*r.stepReference = cmp.Or(*r.stepReference, how)
	}
	r.names.references = append(r.names.references, reference{at, "step", name, &r.names.steps, r.variants})
}

// stepName reads the name of a step under a key, if the mapping has it.
func (r reader) stepName(mapping *node, key string) string {
	n := mapping.Get(key)
	if n == nil {
		return ""
	}
	name := n.Name()
	r.referToStep(n, name, key)
	return name
}

func (r reader) faultName(n *node) string {
	name := n.Name()
	r.names.references = append(r.names.references, reference{n, "fault", name, &r.names.faults, r.variants})
	return name
}

// expandable reads text that may hold expansions.
func (r reader) expandable(n *node) string {
	text := n.Text()
	r.checkExpansions(n, text)
	return text
}

// json reads any value, whose strings may hold expansions.
func (r reader) json(n *node) json.RawMessage {
	if n == nil {
		return nil
	}
	return jsondoc.Encode(n.JSON(func(text *node) { r.expandable(text) }))
}

func (r reader) checkExpansions(n *node, text string) {
	_, err := template.Text(text, func(name, step string) (any, error) {
		takesStep := name == "id" || name == "idText"
		switch {
		case !slices.Contains(template.Names(), name):
			n.Unknown("expansion", name, template.Names())
		case step != "" && !takesStep:
			return nil, fmt.Errorf("${%s} takes no step; only ${id:STEP} and ${idText:STEP} do", name)
		case step != "":
			r.referToStep(n, step, "${"+name+":"+step+"}")
		case name == "url" || name == "otherUrl":
			r.needs(n, "${"+name+"}", protocol.HTTP)
			r.scenario.UsesOtherOrigin = r.scenario.UsesOtherOrigin || name == "otherUrl"
		case slices.Contains(template.URLNames(), name):
			r.needsOAuth(n, "${"+name+"}")
		case r.response == nil:
			return nil, fmt.Errorf("${%s} has a value only in a fault's actions; here use ${id:STEP}, ${url} or ${otherUrl}", name)
		case name == "i" && r.rounds == 0:
			return nil, fmt.Errorf("${%s} has a value only inside repeat; ${n} is the firing's number", name)
		}
		return "", nil
	})
	if err != nil {
		n.Errorf("%s", err)
	}
}

var badEscape = regexp.MustCompile(`~([^01]|$)`)

func readPointer(n *node) string {
	pointer := n.Text()
	if pointer != "" && !strings.HasPrefix(pointer, "/") {
		meant := "/" + strings.ReplaceAll(strings.TrimLeft(pointer, "$#./"), ".", "/")
		n.Errorf("%s is not a JSON Pointer; did you mean %s?", yamldoc.Quote(pointer), yamldoc.Quote(meant))
	} else if badEscape.MatchString(pointer) {
		n.Errorf("in a JSON Pointer, write ~0 for ~ and ~1 for /")
	}
	return pointer
}

func readRule(n *node) string {
	if n == nil {
		return ""
	}
	id := n.Name()
	if _, known := ruleBook()[id]; !known {
		n.Unknown("rule", id, slices.Sorted(maps.Keys(ruleBook())))
	}
	return id
}
