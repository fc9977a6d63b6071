//go:build linux

package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"log"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/adapters"
)

const (
	peerPackage = "@modelcontextprotocol/conformance"
	peerVersion = "0.2.0-alpha.12"
	npmInstall  = "npm install --prefix . --ignore-scripts --no-audit --no-fund "
)

//go:embed clients
var clientSources embed.FS

// peerClient is a client for the peer to start, on the SDK release that our adapter pins.
type peerClient struct {
	adapter, title, source string
	// build is a script that takes the SDK's package and version.
	build, run string
}

func goClient() peerClient {
	const build = `export GOWORK=off; go mod init client; go mod edit -require=%s@v%s; go build -mod=mod -buildvcs=false`
	return peerClient{adapter: "go", title: "Go", source: "main.go", build: build, run: "./client"}
}

func typescriptClient() peerClient {
	return peerClient{adapter: "typescript", title: "TypeScript", source: "client.mjs", build: npmInstall + "%s@%s", run: "node client.mjs"}
}

// peer is the official conformance suite, with one client.
type peer struct {
	args []string
	dir  string
}

func installPeer(ctx context.Context, client peerClient) (peer, error) {
	adapter, errAdapter := adapters.Builtin().Find(client.adapter)
	source, errSource := clientSources.ReadFile(path.Join("clients", client.adapter, client.source))
	if err := errors.Join(errAdapter, errSource); err != nil {
		return peer{}, err
	}
	suite, errSuite := install(ctx, npmInstall+peerPackage+"@"+peerVersion, nil)
	dir, errClient := install(ctx, fmt.Sprintf(client.build, adapter.Package, adapter.Version), map[string][]byte{client.source: source})
	// Only the suite gets the newer Node: its client runs on the same one as our harness.
	node := cmp.Or(os.Getenv("MCP_MATRIX_TEST_NODE"), "node")
	args := []string{node, filepath.Join(suite, "node_modules", peerPackage, "dist", "index.js"), "client", "--command", client.run}
	return peer{args, dir}, errors.Join(errSuite, errClient)
}

// install runs a script beside some files in the user's cache folder, unless it has done so before.
func install(ctx context.Context, script string, files map[string][]byte) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	digest := sha256.Sum256(fmt.Append(nil, script, files))
	dir := filepath.Join(cache, "mcp-matrix-bench", fmt.Sprintf("%x", digest[:8]))
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	log.Print(script)
	work := dir + ".unfinished"
	err = errors.Join(os.RemoveAll(work), os.MkdirAll(work, 0o777))
	for name, data := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(work, name), data, 0o666))
	}
	if err != nil {
		return "", err
	}
	command := interruptible(ctx, "sh", "-ec", script)
	command.Dir = work
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%s: %w\n%s", script, err, output)
	}
	return dir, os.Rename(work, dir)
}

func (p peer) run(ctx context.Context, args ...string) (usage, error) {
	return measureOffline(ctx, job{Args: slices.Concat(p.args, args), Dir: p.dir})
}

const peerName = "the peer, which needs Node 22 or newer on PATH or in MCP_MATRIX_TEST_NODE,"

func (p peer) toolsCall(ctx context.Context) (usage, error) {
	u, err := p.run(ctx, "--scenario", "tools_call")
	if err == nil && u.Exit != 0 {
		err = u.failure(peerName)
	}
	return u, err
}

// suite runs all of the peer's scenarios, as it cannot repeat one. Those that demand more than connect, list and call
// fail, most of them at the first request, which only lowers the peer's cost.
func (p peer) suite(ctx context.Context) (u usage, scenarios int, err error) {
	if u, err = p.run(ctx, "--suite", "all", "--timeout", "300000"); err != nil {
		return u, 0, err
	}
	count := regexp.MustCompile(`suite \((\d+) scenarios\)`).FindStringSubmatch(u.Output)
	if count == nil || !strings.Contains(u.Output, "✓ tools_call:") {
		return u, 0, u.failure(peerName)
	}
	scenarios, err = strconv.Atoi(count[1])
	return u, scenarios, err
}
