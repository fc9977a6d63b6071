package yamldoc

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// Comments gathers the comments in and around a node, one a line.
func (n *Node) Comments() string { return joinLines(commentsIn(n.written, true)) }

// CommentsOutsideLists gathers the comments of a file that belong to no item of a list.
func (d *Document) CommentsOutsideLists() string {
	return joinLines(d.outerComments[0], commentsIn(d.Root.written, false), d.outerComments[1])
}

func commentsIn(node *yaml.Node, withLists bool) string {
	comments := []string{node.HeadComment, node.LineComment}
	if withLists || node.Kind != yaml.SequenceNode {
		for _, child := range node.Content {
			comments = append(comments, commentsIn(child, withLists))
		}
	}
	return strings.Join(append(comments, node.FootComment), "\n")
}

func joinLines(texts ...string) string {
	return strings.Join(strings.FieldsFunc(strings.Join(texts, "\n"), func(r rune) bool { return r == '\n' }), "\n")
}
