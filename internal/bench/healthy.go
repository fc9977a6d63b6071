//go:build linux

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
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

// healthyRun builds the clients, and returns a command that gives each this many healthy cells, the control included.
// They run in the variant of the peer's tools_call. Exit 0 proves that every cell met its expectations.
func (b *bench) healthyRun(ctx context.Context, cells int, clients ...string) ([]string, error) {
	variant := protocol.With(protocol.Default | protocol.Sessions).Variants()[0]
	args := []string{b.program, "run", "--runtime", "local", "--transport", variant.Transport, "--revision", variant.Revision, results.Control}
	dir := filepath.Join(b.out, fmt.Sprint("healthy-", cells))
	if cells > 1 {
		args = append(args, dir)
	}
	err := errors.Join(buildClients(ctx, b.program, clients...), os.MkdirAll(dir, 0o777))
	for i := 1; i < cells && err == nil; i++ {
		err = os.WriteFile(filepath.Join(dir, fmt.Sprintf("healthy-%d.yaml", i)), []byte(healthyScenario), 0o666)
	}
	return append(args, clients...), err
}

func (b *bench) tenTimesTheCells(ctx context.Context) ([]row, error) {
	return b.scale(ctx, "Ten times the cells", 10*b.cells, 1)
}

func (b *bench) tenTimesTheClients(ctx context.Context) ([]row, error) {
	return b.scale(ctx, "Ten times the clients", b.cells, 10)
}

func (b *bench) scale(ctx context.Context, figure string, cells, clients int) ([]row, error) {
	small, errSmall := b.storedRun(ctx, b.cells, 1)
	large, errLarge := b.storedRun(ctx, cells, clients)
	if err := errors.Join(errSmall, errLarge); err != nil {
		return nil, err
	}
	var rows []row
	for _, command := range []string{"run", "report"} {
		ofSmall, ofLarge, err := inTurns(b.samples, small[command], large[command])
		if err != nil {
			return nil, err
		}
		rows = append(rows, atMost(figure+": CPU of `"+command+"`", ofLarge.cpu, ofSmall.cpu, 11))
	}
	return rows, nil
}

// storedRun returns a measurement for each command: `run` writes healthy cells with their journal, transcripts and
// reports, and `report` renders them again.
func (b *bench) storedRun(ctx context.Context, cells, clients int) (map[string]func() (usage, error), error) {
	flags, err := b.copiesOfGo(clients)
	if err != nil {
		return nil, err
	}
	args, err := b.healthyRun(ctx, cells, flags...)
	into := func(dir string, args ...string) func() (usage, error) {
		return func() (usage, error) {
			if err := os.RemoveAll(dir); err != nil {
				return usage{}, err
			}
			return measure(ctx, job{args: append(args, "--out", dir)})
		}
	}
	stored := filepath.Join(b.out, fmt.Sprintf("scale-%dx%d", cells, clients))
	return map[string]func() (usage, error){
		"run":    into(stored, args...),
		"report": into(stored+"-report", b.program, "report", stored),
	}, err
}

// copiesOfGo makes clients of equal cost out of the cheapest, which hides least of the runner's. It returns their flags.
func (b *bench) copiesOfGo(count int) (flags []string, err error) {
	adapter, err := adapters.Builtin().Find("go")
	if err != nil {
		return nil, err
	}
	manifest, _ := adapter.File("adapter.yaml")
	for i := range count {
		name := fmt.Sprint("bench-", i)
		dir := filepath.Join(b.out, "adapters", name)
		renamed := bytes.Replace(manifest, []byte("name: go"), []byte("name: "+name), 1)
		err = errors.Join(err, adapter.CopyTo(dir), os.WriteFile(filepath.Join(dir, "adapter.yaml"), renamed, 0o666))
		flags = append(flags, "--adapter", dir, "--sdk", name)
	}
	return flags, err
}
