//go:build linux

package main

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
)

func (b *bench) stability(ctx context.Context) ([]row, error) {
	var runs []*keptRun
	var err error
	for i := 1; i <= b.runs && err == nil; i++ {
		name, loops := fmt.Sprintf("quiet-%d", i), 0
		if i%2 == 0 {
			name, loops = fmt.Sprintf("busy-%d", i), 2
		}
		stop := spin(loops)
		run, errRun := b.runCatalogue(ctx, variant{name: "stability/" + name, runtime: "local"})
		stop()
		if err = errRun; err == nil {
			runs = append(runs, run)
		}
	}
	if len(runs) < 2 {
		return nil, err
	}
	figure := fmt.Sprintf("Cells that differ in %d runs, %d beside two busy loops", len(runs), len(runs)/2)
	var rows []row
	if isolated := b.kept("isolate"); isolated != nil {
		figure, runs, rows = figure+", and under `--isolate`", append(runs, isolated), b.staleness(isolated)
	}
	return append(rows, agreement(figure, answersOf(runs...))), err
}

// spin keeps threads of this process busy, so that no ending of the benchmark can leave one behind.
func spin(loops int) (stop func()) {
	var stopped atomic.Bool
	var spinning sync.WaitGroup
	for range loops {
		spinning.Go(func() {
			for busy := true; busy; {
				busy = !stopped.Load()
			}
		})
	}
	return func() {
		stopped.Store(true)
		spinning.Wait()
	}
}
