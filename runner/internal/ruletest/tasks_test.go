package ruletest

import (
	"context"
	"time"
)

// runTask calls a tool as a task, and follows it to its result.
func (c *client) runTask(ctx context.Context, tool string, args object) (object, error) {
	created, err := c.exchange(ctx, request{method: "tools/call", params: object{"name": tool, "arguments": args, "task": object{}}})
	if err != nil {
		return nil, err
	}
	named := object{"taskId": at[string](created, "task", "taskId")}
	if c.breaks("task-id-only") {
		named = merged(named, object{"_meta": object{metaPrefix + "related-task": named}})
	}
	for {
		state, err := c.exchange(ctx, request{method: "tasks/get", params: named})
		if err != nil {
			return nil, err
		}
		if state["status"] != "working" {
			return c.exchange(ctx, request{method: "tasks/result", params: named})
		}
		select {
		case <-c.nextPoll(at[float64](state, "pollInterval")):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

func (c *client) nextPoll(intervalMs float64) <-chan time.Time {
	switch {
	case c.breaks("task-polling"):
		return nil
	case c.breaks("task-poll-interval"):
		return time.After(100 * time.Millisecond)
	}
	return time.After(time.Duration(intervalMs) * time.Millisecond)
}
