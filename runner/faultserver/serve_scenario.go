package faultserver

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// playable returns the scenario as a server by itself plays it, or says why none can.
func playable(options Options, transport results.Transport) (*scenarios.Scenario, error) {
	if options.Scenario == nil {
		return &scenarios.Scenario{Server: scenarios.Server{FailureLab: !options.proxies()}}, nil
	}
	scenario := *options.Scenario
	if len(scenario.Transports) > 0 && !slices.Contains(scenario.Transports, transport) {
		return nil, fmt.Errorf("%s plays only on %s, and the transport is %s", scenario.ID, scenario.Transports[0], transport)
	}
	if options.Revision != "" && !scenario.Covers(transport, options.Revision) {
		return nil, fmt.Errorf("%s plays only in %s, and the revision is %s", scenario.ID, scenario.Revisions[0], options.Revision)
	}
	if options.proxies() {
		scenario.Server.FailureLab = false
	}
	scenario.Faults = nil
	var problems []error
	for _, fault := range options.Scenario.Faults {
		if len(fault.Revisions) == 0 {
			fault.Revisions = scenario.Revisions
		}
		if !fault.Covers(transport, results.Legacy) && !fault.Covers(transport, results.Modern) {
			continue
		}
		if key := stepKey(fault); key != "" {
			problems = append(problems, fmt.Errorf("%s: the fault %q uses %s, which refers to a step, and only run and repro take steps; "+
				"pick messages by method, tool or json instead", scenario.ID, fault.Name, key))
		}
		// On stdio a last wait has no stream to hold open, and would only fill a place among the pending faults.
		if last := len(fault.Do) - 1; transport == results.Stdio && last >= 0 && fault.Do[last].Wait != nil && fault.Do[last].Wait.Forever {
			fault.Do = fault.Do[:last]
		}
		scenario.Faults = append(scenario.Faults, fault)
	}
	return &scenario, errors.Join(problems...)
}

var stepExpansion = regexp.MustCompile(`(?:^|[^$])(\$\{id(?:Text)?:[^}]*\})`)

// stepKey names something in a fault that has a meaning only when the runner takes the steps, or is empty.
func stepKey(fault scenarios.Fault) string {
	if fault.When.Step != "" {
		return "step"
	}
	// A fault holds nothing that JSON cannot.
	texts, _ := json.Marshal(fault)
	if match := stepExpansion.FindSubmatch(texts); match != nil {
		return string(match[1])
	}
	return stepKeyIn(fault.Do)
}

func stepKeyIn(actions []scenarios.Action) string {
	for _, action := range actions {
		key := ""
		switch {
		case action.Reply != nil:
			key = stepKeyInReply(action.Reply)
		case action.Wait != nil && action.Wait.Ended != "":
			key = "ended"
		case action.Wait != nil && action.Wait.Progress != "":
			key = "progress"
		case action.Wait != nil && action.Wait.For != nil && action.Wait.For.Step != "":
			key = "step"
		case action.Repeat != nil:
			key = stepKeyIn(action.Repeat.Do)
		}
		if key != "" {
			return key
		}
	}
	return ""
}

func stepKeyInReply(edits *scenarios.Reply) string {
	if edits.To != "" {
		return "to"
	}
	for _, replacement := range edits.Replace {
		if match := stepExpansion.FindSubmatch(slices.Concat(replacement.Old, []byte(" "), replacement.New)); match != nil {
			return string(match[1])
		}
	}
	return ""
}
