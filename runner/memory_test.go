package runner

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/subject"
)

type sizedProcess struct {
	subject.Subject
	life context.Context
	size int64
}

func (p *sizedProcess) Life() context.Context { return p.life }
func (p *sizedProcess) OwnMemory() int64      { return p.size }

func TestAProcessCountsAtItsPresentSizeUntilItEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		memory := newMemoryBudget()
		life, end := context.WithCancel(t.Context())
		process := &sizedProcess{life: life, size: 1}
		memory.track(process)
		if process.size = 7; memory.left() != memoryLimit-7 {
			t.Errorf("%d bytes are in use, want 7", memoryLimit-memory.left())
		}
		end()
		if synctest.Wait(); memory.left() != memoryLimit {
			t.Error("a process counts after its end")
		}
	})
}

func TestALargeReplyWaitsForAnotherButOnlyBrieflyForOtherProcesses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		memory := newMemoryBudget()
		memory.track(&sizedProcess{life: t.Context(), size: memoryLimit})
		began := time.Now()
		done, _ := memory.admitLargeReply(t.Context(), 1, largeReply)
		if waited := time.Since(began); waited != roomTime {
			t.Errorf("the first waited for %s", waited)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		if _, err := memory.admitLargeReply(ctx, 1, largeReply); err == nil {
			t.Error("two ran at once")
		}
		if done(); memory.left() != 0 {
			t.Errorf("%d bytes stay reserved", -memory.left())
		}
	})
}

func TestANewProcessIsNotCountedTwiceAgainstTheOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const size = memoryLimit * 2 / 3
		memory := newMemoryBudget()
		if !memory.admitProcess(size) || memory.admitProcess(size) {
			t.Fatal("there is room for one process, and one only")
		}
		life, end := context.WithCancel(t.Context())
		if memory.track(&sizedProcess{life: life, size: size}); memory.left() != memoryLimit-size {
			t.Errorf("%d bytes are in use, want %d", memoryLimit-memory.left(), size)
		}
		end()
		time.Sleep(growthTime)
		if synctest.Wait(); !memory.admitProcess(size) {
			t.Error("memory stays set aside")
		}
	})
}
