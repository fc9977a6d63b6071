package runner

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func TestCasesThatNeedAProcessOrWaitComeFirstAndLargeOnesLast(t *testing.T) {
	cases := Plan([]*scenarios.Scenario{
		parse(t, "large", "faults: [{do: [{repeat: {times: 1, do: [{reply: {pad: 1MiB}}]}}]}]"),
		parse(t, "quick", "faults: [{do: [{reply: {pad: 1KiB}}]}]"),
		parse(t, "short-deadline", "faults: [{do: [{wait: forever}]}]\nsteps: [{call: work, timeout: 1s}]"),
		parse(t, "whole-deadline", "faults: [{do: [{wait: forever}]}]"),
		embedded(t, "stderr-output")[0],
	}, only(results.Stdio, results.Legacy))
	var order []string
	for _, c := range inRunningOrder(cases) {
		order = append(order, c.Scenario.ID)
	}
	if want := []string{"stderr-output", "whole-deadline", "short-deadline", "quick", "large"}; !slices.Equal(order, want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
}

func TestNoProcessStandsBesideALargeCellOrOutlivesIt(t *testing.T) {
	worker := workerOn(t, built(t, "go"))
	cases := Plan(embedded(t, "large-reply", "stream-cut", "stderr-output"), protocol.All())
	large := 0
	err := worker.Run(t.Context(), cases, Options{}, func(finished Finished) {
		if finished.Cell.Scenario != "large-reply" {
			return
		}
		large++
		if pool := worker.pool; pool.shared != nil || len(pool.idle) > 0 || finished.Cell.Verdict != results.Pass {
			t.Errorf("%s ended as %s, with the shared process %v and %d idle", finished.Cell.Key, finished.Cell.Verdict, pool.shared, len(pool.idle))
		}
	})
	if err != nil || large != 2 {
		t.Errorf("%d large cells ran, want 2: %v", large, err)
	}
}

func TestTheSoloQueueWidensOnlyUnderABacklog(t *testing.T) {
	for backlog, want := range map[time.Duration]int{0: fewestSolos, fewestSolos*bearableWait + 1: fewestSolos + 1, time.Hour: mostSolos} {
		queue := newSoloQueue()
		queue.backlog = backlog
		ended, end := context.WithCancel(t.Context())
		end()
		for range 2 * mostSolos {
			queue.enter(ended, time.Second)
		}
		free := 0
		for queue.places.TryAcquire(1) {
			free++
		}
		if free != want || queue.backlog != backlog {
			t.Errorf("a backlog of %s left %d places and a backlog of %s, want %d places", backlog, free, queue.backlog, want)
		}
	}
}
