//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// healthyScenario is the work of the control, and of the peer's tools_call.
const healthyScenario = `title: Connect, list and call
steps:
  - connect:
    expect: {outcome: result}
  - list: tools
    expect: {outcome: result, items: [ping, work]}
  - call: work
    expect: {outcome: result, result: {/content/0/text: {contains: work@}}}
`

// healthyJob runs cells that connect, list and call, on the transport and revision of the peer's tools_call. One of
// them is the control, which every run has.
func (b *bench) healthyJob(sdk string, cells int) (job, error) {
	j := job{Args: []string{b.program, "run", "--runtime", "local", "--sdk", sdk, "--transport", "http", "--revision", "2025-11-25", results.Control}}
	if cells == 1 {
		return j, nil
	}
	dir := filepath.Join(b.out, "scenarios", fmt.Sprintf("healthy-%d", cells))
	j.Args = append(j.Args, dir)
	err := os.MkdirAll(dir, 0o777)
	for i := 1; i < cells && err == nil; i++ {
		err = os.WriteFile(filepath.Join(dir, fmt.Sprintf("healthy-%d.yaml", i)), []byte(healthyScenario), 0o666)
	}
	return j, err
}

// runHealthy takes exit 0 as proof that every cell ran and met its expectations.
func (b *bench) runHealthy(ctx context.Context, sdk string, cells int) (usage, error) {
	j, err := b.healthyJob(sdk, cells)
	if err != nil {
		return usage{}, err
	}
	u, err := measureOffline(ctx, j)
	if err == nil && u.Exit != 0 {
		err = u.failure("mcp-matrix")
	}
	return u, err
}

// prepareBoth builds both sides, and runs each once so that their files are in memory.
func (b *bench) prepareBoth(ctx context.Context, client peerClient) (peer, error) {
	p, err := installPeer(ctx, client)
	if err != nil {
		return p, err
	}
	_, err = p.toolsCall(ctx)
	return p, errors.Join(err, b.prepare(ctx, "--runtime", "local", "--sdk", client.adapter))
}

func (b *bench) oneCell(ctx context.Context) ([]row, error) {
	p, err := b.prepareBoth(ctx, goClient())
	if err != nil {
		return nil, err
	}
	var ours, theirs []time.Duration
	for range b.samples {
		their, errTheirs := p.toolsCall(ctx)
		our, errOurs := b.runHealthy(ctx, "go", 1)
		if err := errors.Join(errTheirs, errOurs); err != nil {
			return nil, err
		}
		log.Printf("  wall %s, CPU %s", against(our.Wall, their.Wall), against(our.CPU, their.CPU))
		ours, theirs = append(ours, our.Wall), append(theirs, their.Wall)
	}
	our, their := median(ours), median(theirs)
	return []row{atLeast("One Go cell, whole command: faster than the peer", ratio(their, our), 8, against(our, their))}, nil
}

func (b *bench) cpuTypescript(ctx context.Context) ([]row, error) {
	return b.cpuWith(ctx, typescriptClient(), 30)
}

func (b *bench) cpuGo(ctx context.Context) ([]row, error) { return b.cpuWith(ctx, goClient(), 5) }

// cpuWith runs as many cells as the peer has scenarios, so that both spread their start over the same number, and
// then ten times as many, which is about the catalogue's size.
func (b *bench) cpuWith(ctx context.Context, client peerClient, target float64) ([]row, error) {
	p, err := b.prepareBoth(ctx, client)
	if err != nil {
		return nil, err
	}
	var ours, theirs []time.Duration
	var cells int
	for range b.samples {
		var our, their usage
		if their, cells, err = p.suite(ctx); err != nil {
			return nil, err
		}
		if our, err = b.runHealthy(ctx, client.adapter, cells); err != nil {
			return nil, err
		}
		log.Printf("  %s, %d cells: CPU %s", client.title, cells, against(our.CPU, their.CPU))
		ours, theirs = append(ours, our.CPU/time.Duration(cells)), append(theirs, their.CPU/time.Duration(cells))
	}
	long, err := b.runHealthy(ctx, client.adapter, 10*cells)
	if err != nil {
		return nil, err
	}
	our, their := median(ours), median(theirs)
	spread := long.CPU / time.Duration(10*cells)
	const figure = "CPU a %s cell in a suite of %d: less than the peer in its suite of %d"
	return []row{
		atLeast(fmt.Sprintf(figure, client.title, cells, cells), ratio(their, our), target, against(our, their)),
		atLeast(fmt.Sprintf(figure, client.title, 10*cells, cells), ratio(their, spread), target, against(spread, their)),
	}, nil
}

// scale uses the cheapest client, whose cost hides least of the runner's.
func (b *bench) scale(ctx context.Context) ([]row, error) {
	if err := b.prepare(ctx, "--runtime", "local", "--sdk", "go"); err != nil {
		return nil, err
	}
	few, errFew := b.runStored(ctx, b.cells)
	many, errMany := b.runStored(ctx, 10*b.cells)
	if err := errors.Join(errFew, errMany); err != nil {
		return nil, err
	}
	figure := fmt.Sprintf("%d cells against %d: ", 10*b.cells, b.cells)
	sizes := mebibytes(many.Memory.Runner) + " against " + mebibytes(few.Memory.Runner)
	return []row{
		atMost(figure+"CPU", ratio(many.CPU, few.CPU), 11, against(many.CPU, few.CPU)),
		atMost(figure+"the runner's peak RSS", ratio(many.Memory.Runner, few.Memory.Runner), 2, sizes),
	}, nil
}

// runStored runs healthy cells with their journal, transcripts and reports.
func (b *bench) runStored(ctx context.Context, cells int) (usage, error) {
	j, err := b.healthyJob("go", cells)
	dir := filepath.Join(b.out, "scale")
	if err := errors.Join(err, os.RemoveAll(dir)); err != nil {
		return usage{}, err
	}
	j.Args, j.Memory = append(j.Args, "--out", dir), true
	u, err := measure(ctx, j)
	if err == nil && u.Exit != 0 {
		err = u.failure("mcp-matrix")
	}
	return u, err
}
