package runner

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheSoloQueueWidensOnlyUnderABacklogAndWithinTheMemory(t *testing.T) {
	for _, c := range []struct {
		length time.Duration
		size   int64
		want   int
	}{{0, 1, 1}, {bearableWait / 10, 1, 2}, {time.Hour, 1, mostSolos}, {time.Hour, memoryLimit * 2 / 5, 3}} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			memory := newMemoryBudget()
			queue := newSoloQueue(memory, func() int64 { return c.size })
			defer queue.close()
			for range 2 * mostSolos {
				go queue.enter(ctx, c.length, alone)
			}
			if synctest.Wait(); queue.running != c.want {
				t.Errorf("%+v: %d cells are running", c, queue.running)
			}
			memory.reserve(memoryLimit + 1)
			if narrowed := queue.leave(); narrowed != (c.want > 1) {
				t.Errorf("%+v: with no memory left, narrowed is %t", c, narrowed)
			}
		})
	}
}

func TestTheSoloQueueAdmitsNewProcessesAndThenTheLongestRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := newSoloQueue(newMemoryBudget(), func() int64 { return memoryLimit })
		defer queue.close()
		queue.enter(t.Context(), 0, alone)
		var order []time.Duration
		for length, isolation := range map[time.Duration]isolation{1: inNewProcess, 2: alone, 3: alone, 4: alone} {
			go func() {
				queue.enter(t.Context(), length, isolation)
				order = append(order, length)
				queue.leave()
			}()
		}
		synctest.Wait()
		queue.leave()
		if synctest.Wait(); !slices.Equal(order, []time.Duration{1, 4, 3, 2}) {
			t.Errorf("the order is %v", order)
		}
	})
}
