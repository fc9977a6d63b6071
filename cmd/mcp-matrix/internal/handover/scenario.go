package handover

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// cleaner takes the secrets out of a scenario's file.
type cleaner struct {
	secrets
	scenario *scenarios.Scenario
	// sent holds the lower-case names of the headers that the client sends and that may be secret.
	sent    []string
	changed bool
}

// shareable returns the scenario's file with no header secret or home folder in it: unchanged if it has none.
func shareable(scenario *scenarios.Scenario) ([]byte, secrets, error) {
	c := &cleaner{secrets: secrets{standIns: map[string]string{}, home: homePattern()}, scenario: scenario}
	for _, name := range slices.Sorted(maps.Keys(scenario.Client.Headers)) {
		if !plainHeader.MatchString(name) {
			c.sent = append(c.sent, strings.ToLower(name))
			c.add(name, scenario.Client.Headers[name])
		}
	}
	source, err := c.rewrite(c.hide)
	if err != nil {
		// A header's value that is also a word of the format, such as a revision, is no secret where it is that word.
		source, err = c.rewrite(c.hideHome)
	}
	if err != nil {
		return nil, c.secrets, fmt.Errorf("%s cannot be written without its secrets: %w", scenario.ID, err)
	}
	return source, c.secrets, nil
}

// rewrite uses hide for the values outside headers.
func (c *cleaner) rewrite(hide func(string) string) ([]byte, error) {
	text, err := files.Text(c.scenario.Source)
	if err != nil {
		return nil, err
	}
	// YAML does not take every JSON file, and a file without headers keeps its layout this way.
	cleaned := []byte(hide(string(text)))
	c.changed = !bytes.Equal(cleaned, text)
	if bytes.Contains(text, []byte("headers")) {
		if cleaned, err = c.rewriteNodes(text, hide); err != nil {
			return nil, err
		}
	}
	if !c.changed {
		return c.scenario.Source, nil
	}
	_, err = scenarios.Parse(c.scenario.ID, cleaned)
	return cleaned, err
}

func (c *cleaner) rewriteNodes(text []byte, hide func(string) string) ([]byte, error) {
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return nil, err
	}
	c.eachSecretHeader(&root, func(name string, value *yaml.Node) { c.add(name, value.Value) })
	c.eachSecretHeader(&root, func(_ string, value *yaml.Node) {
		eachNode(value, func(n *yaml.Node) { c.edit(n, c.hideInHeader) })
	})
	eachNode(&root, func(n *yaml.Node) {
		c.edit(n, hide)
		for _, comment := range []*string{&n.HeadComment, &n.LineComment, &n.FootComment} {
			hidden := c.hide(*comment)
			c.changed, *comment = c.changed || hidden != *comment, hidden
		}
	})
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(&root), encoder.Close())
	return out.Bytes(), err
}

func (c *cleaner) edit(n *yaml.Node, hide func(string) string) {
	if hidden := hide(n.Value); n.Kind == yaml.ScalarNode && hidden != n.Value {
		n.Tag, n.Value, c.changed = "!!str", hidden, true
	}
}

// eachSecretHeader visits those of the client, of faults and of matchers.
func (c *cleaner) eachSecretHeader(root *yaml.Node, visit func(name string, value *yaml.Node)) {
	eachNode(root, func(n *yaml.Node) {
		eachMember(n, func(key string, headers *yaml.Node) {
			eachMember(headers, func(name string, value *yaml.Node) {
				if key == "headers" && (credentialHeader.MatchString(name) || slices.Contains(c.sent, strings.ToLower(name))) {
					visitValues(name, value, visit)
				}
			})
		})
	})
}

// visitValues takes a list for a header that is repeated.
func visitValues(name string, value *yaml.Node, visit func(name string, value *yaml.Node)) {
	if value.Kind != yaml.SequenceNode {
		visit(name, value)
		return
	}
	for _, item := range value.Content {
		visit(name, item)
	}
}

func eachMember(mapping *yaml.Node, visit func(key string, value *yaml.Node)) {
	for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
		value := mapping.Content[i+1]
		if value.Kind == yaml.AliasNode {
			value = value.Alias
		}
		visit(mapping.Content[i].Value, value)
	}
}

func eachNode(n *yaml.Node, visit func(*yaml.Node)) {
	visit(n)
	for _, child := range n.Content {
		eachNode(child, visit)
	}
}
