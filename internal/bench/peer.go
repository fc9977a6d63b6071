//go:build linux

package main

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
)

const (
	peerPackage = "@modelcontextprotocol/conformance"
	peerVersion = "0.2.0-alpha.12"
)

// peerClient is what the peer, the official conformance suite, starts for each of its scenarios.
//
//go:embed clients/typescript/client.mjs
var peerClient []byte

func (b *bench) againstPeer(ctx context.Context) ([]row, error) {
	dir, errPeer := installPeer(ctx)
	args, errOurs := b.healthyRun(ctx, b.cells, "--sdk", "typescript")
	if err := errors.Join(errPeer, errOurs); err != nil {
		return nil, err
	}
	var scenarios int
	runOurs := func() (usage, error) { return measure(ctx, job{args: args, offline: true}) }
	runPeer := func() (u usage, err error) {
		u, scenarios, err = runPeerSuite(ctx, dir)
		return u, err
	}
	ours, theirs, err := inTurns(b.samples, runOurs, runPeer)
	if err != nil {
		return nil, err
	}
	figure := fmt.Sprintf("CPU a scenario of the peer's %d, against a TypeScript cell in a suite of %d", scenarios, b.cells)
	return []row{atLeast(figure, theirs.cpu/time.Duration(scenarios), ours.cpu/time.Duration(b.cells), 45)}, nil
}

// installPeer puts the peer in the user's cache folder, with a client on the SDK release that our adapter pins.
func installPeer(ctx context.Context) (dir string, err error) {
	adapter, errAdapter := adapters.Builtin().Find("typescript")
	cache, errCache := os.UserCacheDir()
	if err := errors.Join(errAdapter, errCache); err != nil {
		return "", err
	}
	dir = filepath.Join(cache, "mcp-matrix-bench", "peer")
	if err := files.Replace(filepath.Join(dir, "client.mjs"), peerClient); err != nil {
		return "", err
	}
	_, err = measure(ctx, job{dir: dir, args: []string{
		"npm", "install", "--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", "--save-exact",
		peerPackage + "@" + peerVersion, adapter.Package + "@" + adapter.Version,
	}})
	return dir, err
}

// runPeerSuite runs all of the peer's scenarios, as it cannot repeat one. Those that demand more than connect, list and
// call fail, most of them at the first request, which only lowers the peer's cost.
func runPeerSuite(ctx context.Context, dir string) (u usage, scenarios int, err error) {
	// Only the suite gets the newer Node: its client runs on the same one as our harness.
	u, err = measure(ctx, job{dir: dir, offline: true, allowedExit: 1, args: []string{
		cmp.Or(os.Getenv("MCP_MATRIX_TEST_NODE"), "node"), filepath.Join("node_modules", peerPackage, "dist", "index.js"),
		"client", "--command", "node client.mjs", "--suite", "all", "--timeout", "300000",
	}})
	if err != nil {
		return u, 0, err
	}
	count := regexp.MustCompile(`suite \((\d+) scenarios\)`).FindStringSubmatch(u.output)
	if count == nil || !strings.Contains(u.output, "✓ tools_call:") {
		return u, 0, u.failure("the peer, which needs Node 22 or newer on PATH or in MCP_MATRIX_TEST_NODE,")
	}
	scenarios, err = strconv.Atoi(count[1])
	return u, scenarios, err
}
