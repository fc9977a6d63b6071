package drive

import (
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/starvation"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/judge"
)

// Disturbance is how the machine kept a run from showing what the client does. It holds no figure, so that a report
// can name each cause once.
type Disturbance string

// The causes.
const (
	Paused           Disturbance = "the runner or the harness was paused"
	Starved          Disturbance = "the machine was too busy to keep the cell's time limits"
	OutOfDescriptors Disturbance = "the runner or the harness ran out of file descriptors (see ulimit -n)"
)

// harmlessLoss is the lost time that any limit is taken to bear. Less than a few samples cannot be measured.
const harmlessLoss = 150 * time.Millisecond

// noteRanOut notes a wait of the driver or of a fault that has lasted its whole time.
func (c *cell) noteRanOut(from, to float64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ranOut = append(c.ranOut, judge.Limit{From: from, To: to, Length: time.Duration((to - from) * float64(time.Millisecond))})
}

// disturbance is empty if the machine gave the run what it needed.
func (c *cell) disturbance() Disturbance {
	whole := c.Subject.Loss(c.log.Time(0), time.Now())
	c.mu.Lock()
	deadlines := map[string]time.Duration{}
	for _, op := range c.byOrder {
		deadlines[op.step.Name] = op.step.Timeout
	}
	limits := slices.Concat(c.ranOut, judge.Limits(c.Scenario, &c.run.Observation, deadlines))
	c.mu.Unlock()
	starved := func(limit judge.Limit) bool {
		return c.Subject.Loss(c.log.Time(limit.From), c.log.Time(limit.To)).Time > max(starvation.Spare(limit.Length), harmlessLoss)
	}
	switch {
	case whole.Descriptors || c.heardOfNoDescriptors():
		return OutOfDescriptors
	case whole.Pause > max(starvation.Spare(judge.ShortestTime(c.Scenario)), 2*harmlessLoss):
		return Paused
	case slices.ContainsFunc(limits, starved):
		return Starved
	}
	return ""
}

// heardOfNoDescriptors looks through the errors of the server and of the client, unless the scenario itself has the words.
func (c *cell) heardOfNoDescriptors() bool {
	said := func(e recording.Entry) bool {
		failed := e.Type == results.EventOutcome && e.Outcome != results.Result
		return (failed || e.Type == results.EventDiagnostic) && starvation.MentionsDescriptors(e.Text)
	}
	heard := starvation.MentionsDescriptors(c.run.Broke+" "+c.run.Crash) || slices.ContainsFunc(c.run.Recording.Entries, said)
	return heard && !starvation.MentionsDescriptors(string(c.Scenario.Source))
}
