package judge

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/match"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// stepDemand is one expectation and the step that it is about.
type stepDemand struct {
	step string
	scenarios.StepExpectation
}

func stepDemands(scenario *scenarios.Scenario) []stepDemand {
	var demands []stepDemand
	for _, step := range scenario.Steps {
		subject := step.Name
		if step.Verb == scenarios.VerbAwait {
			subject = step.Target
		}
		for _, expectation := range step.Expect {
			demands = append(demands, stepDemand{subject, expectation})
		}
	}
	return demands
}

func (o *evidence) stepFindings() []results.Finding {
	demands := stepDemands(o.Scenario)
	if len(o.Scenario.Faults) == 0 {
		for _, step := range o.Steps {
			if !step.Implied && !slices.ContainsFunc(demands, func(d stepDemand) bool { return d.step == step.Name }) {
				demands = append(demands, stepDemand{step.Name, scenarios.StepExpectation{Outcomes: []results.Outcome{results.Result}}})
			}
		}
	}
	var findings []results.Finding
	for _, demand := range demands {
		if expected, seen := o.unmet(demand); expected != "" {
			findings = append(findings, results.Finding{Rule: demand.Rule, Step: demand.step, Expected: demand.step + " " + expected, Seen: seen})
		}
	}
	return findings
}

// unmet words the first part of an expectation that does not hold.
func (o *evidence) unmet(demand stepDemand) (expected, seen string) {
	step, reached := o.step(demand.step)
	switch {
	case !reached:
		return "is reached", "connecting had failed"
	case demand.Outcomes != nil && !o.endsIn(step, demand.Outcomes):
		return "ends in " + either(demand.Outcomes), string(step.Outcome)
	case demand.Code != nil && (step.Code == nil || *step.Code != *demand.Code):
		return fmt.Sprintf("fails with code %d", *demand.Code), describeCode(step)
	case demand.Status != 0 && !showsStatus(step, demand.Status):
		return fmt.Sprintf("shows HTTP status %d", demand.Status), string(step.Outcome) + " that does not name it"
	case demand.Within != 0 && step.elapsed() > demand.Within:
		return "ends within " + demand.Within.String(), "it took " + step.elapsed().Round(time.Second/10).String()
	case !demand.Message.HoldsFor(step.Message, o.Recording.Lookup):
		return "has a message that " + describeTest(*demand.Message), string(step.Outcome) + " with another"
	}
	return o.unmetValue(demand, step)
}

func (o *evidence) unmetValue(demand stepDemand, step Step) (expected, seen string) {
	for _, field := range demand.Result {
		if !match.FieldsHold([]match.Field{field}, step.Result.Value, o.Recording.Lookup) {
			return fmt.Sprintf("has a result whose %s %s", field.Name, describeTest(field.Value)), describeAt(step, field.Name)
		}
	}
	if demand.Items != nil && (step.Outcome != results.Result || !slices.Equal(itemsOf(step), demand.Items)) {
		return fmt.Sprintf("lists %v", demand.Items), describeAt(step, "/items")
	}
	if progress := progressOf(o.Entries, step.Name); demand.Progress != nil && !slices.Equal(progress, demand.Progress) {
		return fmt.Sprintf("reports the progress %v", demand.Progress), clip(fmt.Sprint(progress))
	}
	return "", ""
}

func describeCode(step Step) string {
	if step.Code == nil {
		return string(step.Outcome) + " with no code"
	}
	return fmt.Sprintf("code %d", *step.Code)
}

// showsStatus looks for the number where it cannot be part of a port or an id, or for the status's name.
func showsStatus(step Step, status int) bool {
	named := http.StatusText(status) != "" && strings.Contains(strings.ToLower(step.Message), strings.ToLower(http.StatusText(status)))
	return step.Status == status || named || regexp.MustCompile(`\b`+strconv.Itoa(status)+`\b`).MatchString(step.Message)
}

func describeTest(test match.Value) string {
	switch {
	case test.Absent != nil && *test.Absent:
		return "is absent"
	case test.Absent != nil:
		return "is present"
	case test.Contains != nil:
		return fmt.Sprintf("contains %q", *test.Contains)
	}
	return "is " + clip(string(test.Equals))
}

func describeAt(step Step, pointer string) string {
	if step.Result.Value == nil {
		return string(step.Outcome)
	}
	value, found := jsondoc.Get(step.Result.Value, pointer)
	if !found {
		return "it is absent"
	}
	return clip(string(jsondoc.Encode(value)))
}

func clip(text string) string {
	const length = 120
	if len(text) <= length {
		return text
	}
	return strings.ToValidUTF8(text[:length], "") + "…"
}

func itemsOf(step Step) []string {
	listed, _ := jsondoc.Get(step.Result.Value, "/items")
	items, _ := listed.([]any)
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = jsondoc.Text(item)
	}
	return names
}

func progressOf(entries []recording.Entry, step string) []float64 {
	var values []float64
	for _, entry := range entries {
		if entry.Type == results.EventProgress && entry.Step == step {
			value, _ := strconv.ParseFloat(entry.Text, 64)
			values = append(values, value)
		}
	}
	return values
}
