package redact

import (
	"maps"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// Learn makes secrets of the headers in a transcript that may hold one, and of OAuth's fields.
func (r *Redactor) Learn(transcript results.Transcript) {
	for _, event := range transcript {
		r.learnFields(event)
		for _, name := range slices.Sorted(maps.Keys(event.Headers)) {
			if r.isSecret(name, event.Type == results.EventReceive) {
				r.AddHeader(name, event.Headers[name])
			}
		}
	}
}

// Transcript learns from a transcript, and returns a copy without secrets.
func (r *Redactor) Transcript(transcript results.Transcript) results.Transcript {
	r.Learn(transcript)
	type stream struct {
		conn, exchange int
		name           string
	}
	writes := map[stream][]*results.Event{}
	redacted := edited(transcript, func(event *results.Event) {
		event.Path, event.Query, event.Headers = r.Text(event.Path), r.Text(event.Query), r.headers(event)
		if event.Type != results.EventSend {
			event.Text = r.Text(event.Text)
			return
		}
		to := stream{event.Conn, event.Exchange, event.Stream}
		writes[to] = append(writes[to], event)
	})
	// A fault may split what it writes, and a secret with it.
	for _, events := range writes {
		texts := make([]string, len(events))
		for i, event := range events {
			texts[i] = event.Text
		}
		for i, text := range r.parts(texts) {
			events[i].Text = text
		}
	}
	return redacted
}

func (r *Redactor) headers(event *results.Event) map[string]string {
	headers := maps.Clone(event.Headers)
	for name, value := range headers {
		if r.isSecret(name, event.Type == results.EventReceive) {
			headers[name] = r.AddHeader(name, value)
		} else {
			headers[name] = r.Text(value)
		}
	}
	return headers
}

// Cell returns a copy of a cell without secrets.
func (r *Redactor) Cell(cell results.Cell) results.Cell {
	step := func(step *results.Step) { r.edit(&step.Message, &step.Challenge) }
	cell.Steps, cell.Probe = edited(cell.Steps, step), edited(cell.Probe, step)
	cell.Reason, cell.Notes = r.Text(cell.Reason), r.texts(cell.Notes)
	cell.Diagnostics = edited(cell.Diagnostics, func(diagnostic *results.Diagnostic) { r.edit(&diagnostic.Message) })
	cell.Findings = edited(cell.Findings, func(finding *results.Finding) { r.edit(&finding.Expected, &finding.Seen, &finding.Text) })
	cell.HarmDetails = maps.Clone(cell.HarmDetails)
	for harm, detail := range cell.HarmDetails {
		cell.HarmDetails[harm] = r.Text(detail)
	}
	return cell
}

// Scenario returns a copy of a scenario's description without secrets.
func (r *Redactor) Scenario(scenario results.Scenario) results.Scenario {
	r.edit(&scenario.Title, &scenario.Description)
	scenario.References = r.texts(scenario.References)
	return scenario
}

// Client returns a copy of a client's description without secrets, such as the login in a git URL.
func (r *Redactor) Client(client results.Client) results.Client {
	client.Flags, client.Toolchain, client.Dependencies = r.texts(client.Flags), r.Text(client.Toolchain), maps.Clone(client.Dependencies)
	for name, version := range client.Dependencies {
		client.Dependencies[name] = r.Text(version)
	}
	return client
}

// Results returns a copy of results without secrets.
func (r *Redactor) Results(source *results.Results) *results.Results {
	redacted := *source
	redacted.Cells = edited(source.Cells, func(cell *results.Cell) { *cell = r.Cell(*cell) })
	redacted.Scenarios = edited(source.Scenarios, func(scenario *results.Scenario) { *scenario = r.Scenario(*scenario) })
	redacted.Clients = edited(source.Clients, func(client *results.Client) { *client = r.Client(*client) })
	redacted.NotRun = edited(source.NotRun, func(missing *results.NotRun) { r.edit(&missing.Client, &missing.Cause, &missing.Cure) })
	return &redacted
}

func (r *Redactor) edit(texts ...*string) {
	for _, text := range texts {
		*text = r.Text(*text)
	}
}

func (r *Redactor) texts(texts []string) []string {
	return edited(texts, func(text *string) { r.edit(text) })
}

func edited[S ~[]T, T any](items S, edit func(*T)) S {
	items = slices.Clone(items)
	for i := range items {
		edit(&items[i])
	}
	return items
}
