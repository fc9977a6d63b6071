package handover

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/internal/redact"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// cleaner takes the secrets out of a scenario's file.
type cleaner struct {
	secrets  *redact.Redactor
	scenario *scenarios.Scenario
	root     yaml.Node
	changed  bool
}

// shareable returns the scenario's file with no header secret or home folder in it: unchanged if it has none.
func shareable(scenario *scenarios.Scenario) ([]byte, *redact.Redactor, error) {
	c := &cleaner{secrets: &redact.Redactor{Homes: true}, scenario: scenario}
	c.secrets.AddClientHeaders(scenario.Client.Headers)
	source, err := c.rewrite()
	if err != nil {
		return nil, nil, fmt.Errorf("%s cannot be written without its secrets: %w", scenario.ID, err)
	}
	return source, c.secrets, nil
}

func (c *cleaner) rewrite() ([]byte, error) {
	text, err := files.Text(c.scenario.Source)
	if err != nil {
		return nil, err
	}
	// YAML does not take every JSON file, and a file without headers keeps its layout this way.
	cleaned := []byte(c.secrets.Text(string(text)))
	c.changed = !bytes.Equal(cleaned, text)
	if bytes.Contains(text, []byte("headers")) {
		cleaned, err = c.rewriteNodes(text)
		if err != nil {
			return nil, err
		}
	}
	if !c.changed {
		return c.scenario.Source, nil
	}
	_, err = scenarios.Parse(c.scenario.ID, cleaned)
	return cleaned, err
}

func (c *cleaner) rewriteNodes(text []byte) ([]byte, error) {
	if err := yaml.Unmarshal(text, &c.root); err != nil {
		return nil, err
	}
	c.eachSecretHeader(func(name string, value *yaml.Node) {
		if value.Kind == yaml.ScalarNode && !strings.Contains(value.Value, "${") {
			c.edit(value, c.secrets.AddHeader(name, value.Value))
		}
		// A matcher may look for a piece of a secret that is too short to be found in other text.
		eachMember(value, func(_ string, operand *yaml.Node) { c.edit(operand, c.secrets.Piece(operand.Value)) })
	})
	eachNode(&c.root, func(n *yaml.Node) {
		c.edit(n, c.secrets.Text(n.Value))
		for _, comment := range []*string{&n.HeadComment, &n.LineComment, &n.FootComment} {
			hidden := c.secrets.Text(*comment)
			c.changed, *comment = c.changed || hidden != *comment, hidden
		}
	})
	return c.encode()
}

func (c *cleaner) encode() ([]byte, error) {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(&c.root), encoder.Close())
	return out.Bytes(), err
}

// edit changes a scalar, unless that breaks the file: a secret that is also a word of the format, such as a key, is
// no secret where it is that word.
func (c *cleaner) edit(n *yaml.Node, value string) {
	if n.Kind != yaml.ScalarNode || value == n.Value {
		return
	}
	original := *n
	n.Tag, n.Value = "!!str", value
	source, err := c.encode()
	if err == nil {
		_, err = scenarios.Parse(c.scenario.ID, source)
	}
	if err != nil {
		*n = original
		return
	}
	c.changed = true
}

// eachSecretHeader visits those of the client, of faults and of matchers.
func (c *cleaner) eachSecretHeader(visit func(name string, value *yaml.Node)) {
	eachNode(&c.root, func(n *yaml.Node) {
		eachMember(n, func(key string, headers *yaml.Node) {
			eachMember(headers, func(name string, value *yaml.Node) {
				if key == "headers" && c.secrets.HidesHeader(name) {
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
