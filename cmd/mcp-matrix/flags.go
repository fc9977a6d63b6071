package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/suggest"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// cellFlags are those of every command that runs cells.
func cellFlags() []cli.Flag {
	return append([]cli.Flag{
		&cli.StringSliceFlag{Name: "transport", Usage: "only this `TRANSPORT`: stdio or http"},
		&cli.StringSliceFlag{Name: "revision", Usage: "only this `REVISION`: 2025-11-25 or 2026-07-28"},
		&cli.IntFlag{Name: "jobs", Usage: "at most `N` cells in flight", DefaultText: "16 a client", Validator: atLeastOne},
		&cli.StringSliceFlag{Name: "with", Usage: "force a dependency, as `[ADAPTER:]PKG@VERSION`"},
		adapterFlag(),
	}, runtimeFlags()...)
}

func adapterFlag() cli.Flag {
	return &cli.StringSliceFlag{Name: "adapter", Usage: "add the adapter in `DIR`", TakesFile: true}
}

func sdkFlag() cli.Flag {
	return &cli.StringSliceFlag{
		Name:        "sdk",
		Usage:       "run this `SPEC`: NAME, NAME@VERSION, NAME@latest, NAME@path:DIR, NAME@git:URL#REF, or all",
		DefaultText: "the five official SDKs",
	}
}

func shardFlag() cli.Flag {
	return &cli.StringFlag{Name: "shard", Usage: "take only part `I/N` of the work, from 1/N to N/N"}
}

func atLeastOne(value int) error {
	if value < 1 {
		return errors.New("it must be 1 or more")
	}
	return nil
}

// oneOf checks a flag's value against those that exist.
func oneOf[S ~string](flag, value string, valid []S) (S, error) {
	if !slices.Contains(valid, S(value)) {
		return "", fmt.Errorf("--%s cannot be %q%s", flag, value, suggest.Hint(value, valid))
	}
	return S(value), nil
}

// inFlag says which flag an error is about, if there is an error.
func inFlag(flag string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("--%s: %w", flag, err)
}

// scopeOf reads --transport and --revision.
func scopeOf(command *cli.Command) (scope protocol.Set, err error) {
	var transports, revisions []string
	for _, text := range command.StringSlice("transport") {
		transport, problem := oneOf("transport", strings.TrimPrefix(strings.ToLower(text), "streamable-"), protocol.All().Transports())
		transports, err = append(transports, transport), errors.Join(err, problem)
	}
	for _, text := range command.StringSlice("revision") {
		revision, problem := oneOf("revision", text, protocol.All().Revisions())
		revisions, err = append(revisions, revision), errors.Join(err, problem)
	}
	return protocol.Select(transports, revisions), err
}

// casesOf plans the scenarios that filters select, within --transport and --revision.
func casesOf(command *cli.Command, filters []string) ([]runner.Case, error) {
	scope, err := scopeOf(command)
	if err != nil {
		return nil, err
	}
	selected, err := scenarios.Select(filters)
	if err != nil {
		return nil, err
	}
	if len(filters) == 0 {
		selected = append([]*scenarios.Scenario{scenarios.Control()}, selected...)
	}
	cases := runner.Plan(selected, scope)
	if len(cases) == 0 {
		return nil, errors.New("--transport and --revision leave no cell of the scenarios selected")
	}
	return cases, nil
}

// adaptersOf returns the built-in adapters and those of --adapter.
func adaptersOf(command *cli.Command) (set adapters.Set, err error) {
	set = adapters.Builtin()
	for _, dir := range command.StringSlice("adapter") {
		if set, err = set.With(dir); err != nil {
			break
		}
	}
	return set, err
}

// specsOf reads SPECs with --adapter and --with; none means the default clients.
func specsOf(command *cli.Command, texts []string) ([]adapters.Spec, error) {
	set, err := adaptersOf(command)
	if err != nil {
		return nil, err
	}
	return set.ParseSpecs(texts, command.StringSlice("with"))
}

func adapterNames(specs []adapters.Spec) (names []string) {
	for _, spec := range specs {
		names = append(names, spec.Adapter.Name)
	}
	return names
}

// shardOf reads --shard. It is nil without one.
func shardOf(command *cli.Command) (*results.Shard, error) {
	if !command.IsSet("shard") {
		return nil, nil
	}
	first, second, _ := strings.Cut(command.String("shard"), "/")
	index, errIndex := strconv.Atoi(first)
	count, errCount := strconv.Atoi(second)
	if errIndex != nil || errCount != nil || index < 1 || index > count {
		return nil, fmt.Errorf("--shard cannot be %q; write I/N with I from 1 to N, as in 2/4", command.String("shard"))
	}
	return &results.Shard{Index: index, Count: count}, nil
}
