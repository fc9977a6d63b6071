// Package yamldoc reads YAML or JSON into a tree whose nodes know their place, and collects a file's mistakes.
package yamldoc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A longer list of mistakes helps nobody, and finding the nearest name for each takes time.
const maxMistakes = 20

// Document is one file.
type Document struct {
	// Root is nil when the file could not be read at all.
	Root *Node

	name   string
	limits Limits
	// outerComments are those above and below the root.
	outerComments [2]string
	mistakes      []mistake
	nodes         int
	bytes         int
}

type mistake struct {
	line, column int
	cause        string
}

func (d *Document) add(line, column int, cause string) {
	if found := (mistake{line, column, cause}); !d.full() && !slices.Contains(d.mistakes, found) {
		d.mistakes = append(d.mistakes, found)
	}
}

func (d *Document) full() bool { return len(d.mistakes) >= maxMistakes }

// Err lists the mistakes in file order, one a line, as file:line:column: cause. It is nil when there are none.
func (d *Document) Err() error {
	slices.SortStableFunc(d.mistakes, func(a, b mistake) int {
		return cmp.Or(cmp.Compare(a.line, b.line), cmp.Compare(a.column, b.column))
	})
	var all []error
	for _, m := range d.mistakes {
		all = append(all, fmt.Errorf("%s:%d:%d: %s", d.name, m.line, m.column, m.cause))
	}
	if d.full() {
		all = append(all, fmt.Errorf("%s: stopped after %d mistakes", d.name, maxMistakes))
	}
	return errors.Join(all...)
}
