package adapters

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/adapters/internal/release"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/suggest"
)

const (
	manifestName   = "adapter.yaml"
	manifestFormat = 1
)

var (
	adapterName = regexp.MustCompile(`^[a-z][a-z0-9]*(?:[-_.][a-z0-9]+)*$`)
	syntaxError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)
)

// manifest reads one adapter.yaml. Its errors start with file:line:column.
type manifest struct {
	file string
	// bases holds the names that `base` may have.
	bases []string
}

// field reads one key's value.
type field func(*yaml.Node) error

func (m manifest) parse(data []byte) (*Adapter, error) {
	root, err := m.document(data)
	if err != nil {
		return nil, err
	}
	a := new(Adapter)
	err = m.mapping(root, map[string]field{
		"format":     m.format,
		"name":       m.name(&a.Name),
		"title":      m.value(&a.Title, "text"),
		"package":    m.value(&a.Package, "text"),
		"repository": m.value(&a.Repository, "text"),
		"version":    m.version(&a.Version),
		"floor":      m.version(&a.Floor),
		"default":    m.value(&a.byDefault, "true or false"),
		"base":       m.base(&a.base),
		"toolchain":  m.toolchain(a),
		"build":      m.command(&a.Commands.Build),
		"versions":   m.command(&a.Commands.Versions),
		"run":        m.command(&a.Commands.Run),
		"env":        m.value(&a.env, "a mapping of names to text"),
	}, "format", "name", "version", "toolchain", "build", "run")
	if err != nil {
		return nil, err
	}
	if a.tooOld(a.Version) {
		return nil, m.errorf(lookup(root, "version"), "version %s is below the floor, %s", a.Version, a.Floor)
	}
	a.Title = cmp.Or(a.Title, a.Name)
	return a, nil
}

func (m manifest) document(data []byte) (*yaml.Node, error) {
	text, err := files.Text(data)
	var document yaml.Node
	if err == nil {
		err = yaml.Unmarshal(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), &document)
	}
	if err != nil {
		// The parser gives no column, and no line for the first.
		parts := syntaxError.FindStringSubmatch(err.Error())
		return nil, fmt.Errorf("%s:%s:1: %s", m.file, cmp.Or(parts[1], "1"), parts[2])
	}
	if len(document.Content) == 0 {
		return nil, fmt.Errorf("%s:1:1: the manifest is empty", m.file)
	}
	root := document.Content[0]
	// A newer format explains any unknown key, so it is reported first.
	if format := lookup(root, "format"); format != nil {
		return root, m.format(format)
	}
	return root, nil
}

func lookup(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if mapping.Kind == yaml.MappingNode && pair[0].Value == key {
			return pair[1]
		}
	}
	return nil
}

func (m manifest) mapping(node *yaml.Node, fields map[string]field, required ...string) error {
	if node.Kind != yaml.MappingNode {
		return m.errorf(node, "expected a mapping with the key %q", required[0])
	}
	seen := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		key := pair[0].Value
		read, known := fields[key]
		switch {
		case !known:
			return m.errorf(pair[0], "unknown key %q%s", key, suggest.Hint(key, slices.Sorted(maps.Keys(fields))))
		case seen[key]:
			return m.errorf(pair[0], "the key %q is given twice", key)
		}
		seen[key] = true
		if err := read(pair[1]); err != nil {
			return err
		}
	}
	for _, key := range required {
		if !seen[key] {
			return m.errorf(node, "the key %q is missing", key)
		}
	}
	return nil
}

func (m manifest) toolchain(a *Adapter) field {
	return func(node *yaml.Node) error {
		return m.mapping(node, map[string]field{
			"programs": m.value(&a.Programs, "a list of programs, such as [go]"),
			"version":  m.command(&a.Commands.Toolchain),
			"cure":     m.value(&a.cure, "text"),
		}, "programs", "version")
	}
}

func (m manifest) format(node *yaml.Node) error {
	var format int
	switch err := node.Decode(&format); {
	case err == nil && format > manifestFormat:
		return m.errorf(node, "format %d needs a newer mcp-matrix; this one reads format %d", format, manifestFormat)
	case format != manifestFormat:
		return m.errorf(node, "expected format %d", manifestFormat)
	}
	return nil
}

func (m manifest) value(target any, expected string) field {
	return func(node *yaml.Node) error {
		if node.Decode(target) != nil {
			return m.errorf(node, "expected %s", expected)
		}
		return nil
	}
}

func (m manifest) name(target *string) field {
	return func(node *yaml.Node) error {
		switch {
		case node.Decode(target) != nil || !adapterName.MatchString(*target):
			return m.errorf(node, "expected a name of lower-case letters, digits and hyphens, such as my-sdk")
		case *target == "all":
			return m.errorf(node, `the name "all" is taken: --sdk all means every adapter`)
		}
		return nil
	}
}

func (m manifest) base(target *string) field {
	return func(node *yaml.Node) error {
		if node.Decode(target) != nil || !slices.Contains(m.bases, *target) {
			return m.errorf(node, "%q is not a built-in adapter%s", node.Value, suggest.Hint(node.Value, m.bases))
		}
		return nil
	}
}

func (m manifest) version(target *string) field {
	return func(node *yaml.Node) error {
		valid := node.Decode(target) == nil
		if valid {
			*target, valid = release.Clean(*target)
		}
		if !valid {
			return m.errorf(node, "expected a version, such as 1.2.0")
		}
		return nil
	}
}

func (m manifest) command(target *[]string) field {
	return func(node *yaml.Node) error {
		if node.Decode(target) != nil || len(*target) == 0 || (*target)[0] == "" {
			return m.errorf(node, "expected a program and its arguments as a list, such as [sh, build.sh]")
		}
		return nil
	}
}

func (m manifest) errorf(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("%s:%d:%d: %s", m.file, node.Line, node.Column, fmt.Sprintf(format, args...))
}
