// Package duties lists what the specification demands of a client, and says what tests each demand.
package duties

import (
	"embed"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/internal/datafiles"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Topic is a file in data/. The entries are model-labelled.
type Topic struct {
	Title  string `yaml:"title"`
	Duties []Duty `yaml:"duties"`
}

// Duty is a MUST or a SHOULD that binds a client. It has either Tests or Untested.
type Duty struct {
	// Text is in our own words.
	Text  string        `yaml:"text"`
	Level results.Level `yaml:"level"`
	// Links has a page and a section for each revision that has the duty, such as basic#requests.
	Links map[results.Revision]string `yaml:"links"`
	Tests []Test                      `yaml:"tests"`
	// GradedLower says why the tests' rules are weaker than the duty, so that a breach is only a difference.
	GradedLower string `yaml:"graded-lower"`
	// Untested is the id of a Reason. Note may say more.
	Untested string `yaml:"untested"`
	Note     string `yaml:"note"`
}

// Test is a rule, and where it is put to a client: in some scenarios, or as a standing check in every cell.
type Test struct {
	Rule      string   `yaml:"rule"`
	Scenarios []string `yaml:"scenarios"`
	Standing  bool     `yaml:"standing"`
	// Cells is set where a duty shows in the cells of another revision, as falling back to an older server does.
	Cells results.Revision `yaml:"cells"`
}

// Status is how a duty counts.
type Status int

// Coverage is the share of Tested among Tested and Missing.
const (
	Tested Status = iota
	Missing
	Unobservable
	NoFeature
)

// Reason says why some duties have no test.
type Reason struct {
	ID     string
	Status Status
	Label  string
	Text   string
}

// Reasons lists the values of Duty.Untested.
func Reasons() []Reason {
	return []Reason{
		{"gap", Missing, "No test yet", "A test could show it, and none does."},
		{"interface", Unobservable, "User interface", "It is about what a person sees or is asked."},
		{"host", Unobservable, "The application's choice", "The application decides it, so a test would show only what our harness does."},
		{"model", Unobservable, "The model", "It is about how the application runs its model, which no message shows."},
		{"documentation", Unobservable, "Documentation", "It asks for documentation."},
		{"no-measure", Unobservable, "No measure", "The text gives no limit or form that a behaviour could be held to."},
		{"internal", Unobservable, "Inside the client", "It is about a client's reasons, which its messages do not show."},
		{"absent", NoFeature, "Optional feature", "It binds only a client with an optional feature that no adapter turns on: running tasks " +
			"for a server, listing tasks, an extension, or fetching a `$ref`. A test could show it."},
	}
}

// Reason returns the reason that Untested names.
func (d Duty) Reason() (Reason, bool) {
	reasons := Reasons()
	if i := slices.IndexFunc(reasons, func(r Reason) bool { return r.ID == d.Untested }); i >= 0 {
		return reasons[i], true
	}
	return Reason{}, false
}

// Status says how the duty counts.
func (d Duty) Status() Status {
	if reason, untested := d.Reason(); untested {
		return reason.Status
	}
	return Tested
}

//go:embed data/*.yaml
var data embed.FS

// All reads the topics, in the order of their files' names.
func All() ([]Topic, error) {
	var topics []Topic
	err := datafiles.Each(data, func(_ string, topic Topic) { topics = append(topics, topic) })
	return topics, err
}

// Count counts the duties of one level by their status.
func Count(topics []Topic, level results.Level) map[Status]int {
	counts := map[Status]int{}
	for _, topic := range topics {
		for _, duty := range topic.Duties {
			if duty.Level == level {
				counts[duty.Status()]++
			}
		}
	}
	return counts
}
