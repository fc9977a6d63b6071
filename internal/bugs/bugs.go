// Package bugs holds client bugs that the official SDKs really shipped, and tests that the catalogue catches them.
package bugs

import (
	"embed"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/datafiles"
)

// Bug is an entry of a file in data/, which is named after its adapter. The entries are model-labelled.
type Bug struct {
	Adapter string `yaml:"-"`
	// Link leads to the fix or to its report. Title says in our own words what went wrong.
	Link  string `yaml:"link"`
	Title string `yaml:"title"`
	Kind  string `yaml:"kind"`
	// Faulty has the bug. Sound is a release from after its fix, or from before it came.
	Faulty string `yaml:"faulty"`
	Sound  string `yaml:"sound"`
	// Batch counts from 1 for each adapter.
	Batch     int `yaml:"batch"`
	Detection `yaml:",inline"`
}

// Kinds lists the values of Bug.Kind.
func Kinds() []string {
	return []string{
		"framing", "message", "schema", "negotiation", "http-status", "headers", "session", "resumption", "timeout", "cancellation",
		"concurrency", "shutdown", "server-request", "notification", "pagination", "caching", "tasks", "authorization",
	}
}

//go:embed data/*.yaml
var data embed.FS

// All reads the bugs, by adapter and then in the order of their file.
func All() ([]Bug, error) {
	var all []Bug
	err := datafiles.Each(data, func(adapter string, bugs []Bug) {
		for _, bug := range bugs {
			bug.Adapter = adapter
			all = append(all, bug)
		}
	})
	return all, err
}

// Pair is equal for bugs that one comparison can try together.
func (b Bug) Pair() string {
	return strings.Join(append([]string{b.Adapter + "@" + b.Sound, b.Adapter + "@" + b.Faulty}, b.Narrowing()...), " ")
}
