// Package runner plans the cells of a matrix, drives a client through them and judges what it did.
package runner

import (
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Case is a cell that has yet to be given a client.
type Case struct {
	Scenario  *scenarios.Scenario
	Transport results.Transport
	Revision  results.Revision
}

// Key names the cell that a client makes of the case.
func (c Case) Key(client string) results.Key {
	return results.Key{Scenario: c.Scenario.ID, Client: client, Transport: c.Transport, Revision: c.Revision}
}

// Plan lists the cases of some scenarios that lie within a scope.
func Plan(all []*scenarios.Scenario, within scenarios.Scope) []Case {
	var cases []Case
	for _, scenario := range all {
		for _, transport := range results.Transports() {
			for _, revision := range results.Revisions() {
				if scenario.Covers(transport, revision) && within.Covers(transport, revision) {
					cases = append(cases, Case{scenario, transport, revision})
				}
			}
		}
	}
	return cases
}
