package drive

import (
	"context"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/starvation"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/judge"
)

const (
	// faultTime is how long a fault that has more to do may take once the steps are over, beyond its own waits.
	faultTime = 6 * time.Second
	// longestFaultTime bounds the two together.
	longestFaultTime = time.Minute
	// extraSettleTime bounds how much longer than its own time a settle may last.
	extraSettleTime = 15 * time.Second
	// madeUpTime bounds how much longer a starved client is watched. Any longer, and its own timers would show more
	// than they do on a quiet machine.
	madeUpTime = 750 * time.Millisecond
)

// letFaultsFinish waits for the faults to finish, for what should arrive, and then for what should not.
func (c *cell) letFaultsFinish() {
	ctx, cancel := context.WithTimeout(c.ctx, min(faultTime+c.Scenario.Traits().Duration, longestFaultTime))
	defer cancel()
	c.run.Unfinished = !c.server.WaitIdle(ctx)
	c.awaitArrivals(c.Timeouts.Arrival+judge.LongestGap(c.Scenario), false)
	if len(c.Scenario.Faults) > 0 || len(c.Scenario.Expect) > 0 || c.Scenario.Server.FailureLab {
		c.settle()
	}
}

func (c *cell) awaitArrivals(limit time.Duration, closed bool) {
	ctx, cancel := context.WithTimeout(c.ctx, limit)
	defer cancel()
	c.log.WaitUntil(ctx, func(r *recording.Recording) bool { return !judge.Awaits(c.Scenario, r, closed) })
}

// settle watches for what should not happen. Each event that counts towards a limit starts the time again, so that a
// slow machine cannot make a client that never stops look like one that does.
func (c *cell) settle() {
	whole, cancel := context.WithTimeout(c.ctx, c.Scenario.Settle+extraSettleTime)
	defer cancel()
	for more := true; more; {
		counted := judge.TowardsLimits(c.Scenario, c.log.Recording())
		quiet, cancel := starvation.WithTimeout(whole, c.Subject, c.Scenario.Settle, madeUpTime)
		more = c.log.WaitUntil(quiet, func(r *recording.Recording) bool { return judge.TowardsLimits(c.Scenario, r) > counted })
		cancel()
	}
}
