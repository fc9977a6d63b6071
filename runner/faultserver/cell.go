package faultserver

import (
	"context"
	"fmt"
	"net"
	"net/http"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/sockets"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/stdio"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/transport/streamable"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Cell is a server for one cell of the matrix, on a loopback port of its own.
type Cell struct {
	*server
	// Addresses are set on HTTP, and Command starts the server on stdio.
	Addresses
	Command []string
	Port    int
}

// StartCell starts a server that speaks one variant.
func StartCell(scenario *scenarios.Scenario, variant protocol.Variant, log *recording.Log) (*Cell, error) {
	cell := &Cell{server: newServer(scenario, protocol.Only(variant), fault.Config{Log: log, Shorten: rpc.WithoutPadding})}
	if err := cell.listen(variant); err != nil {
		cell.Close()
		return nil, err
	}
	return cell, nil
}

func (c *Cell) listen(variant protocol.Variant) error {
	origin, err := c.builtin(false)
	if err != nil {
		return err
	}
	listener, err := sockets.ListenOnFreshPort()
	if err != nil {
		return err
	}
	c.Port = listener.Addr().(*net.TCPAddr).Port
	if variant.Has(protocol.Process) {
		transport := c.stdio(func(*stdio.Process) fault.Handler { return origin.NewConversation() })
		c.Command, err = transport.ServeChildren(c.sockets, listener, c.scenario.Server.Grandchild)
		return err
	}
	// There is room for more sessions than the log has for their handshakes.
	config := c.sessions(recording.MaxEntries, func(number int) string { return fmt.Sprint("session-", number) })
	config.Origin, config.ChecksVersion = origin, true
	c.Addresses, err = c.listenHTTP(listener, site{path: "/mcp", mcp: streamable.NewServer(c.engine, config), wrap: c.guarded})
	return err
}

// guarded refuses a foreign Host or Origin, unless the scenario itself has the client send one of these headers.
func (c *Cell) guarded(next http.Handler) http.Handler {
	if client := c.scenario.Client; client.SetsHeader("Host") || client.SetsHeader("Origin") {
		return next
	}
	guard := newGuard(c.server)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if guard.admits(w, r) {
			next.ServeHTTP(w, r)
		}
	})
}

// WaitIdle waits until no fault has anything left to do but hold or loop. It is false when ctx ends first.
func (c *Cell) WaitIdle(ctx context.Context) bool { return c.engine.WaitIdle(ctx) }

// Heal stops faults from matching and ends any downtime. Expired sessions stay expired.
func (c *Cell) Heal() {
	c.engine.Disarm()
	c.sockets.Reopen()
}

// Problem is why the server could not do what the scenario asks, or nil.
func (c *Cell) Problem() error { return c.engine.Problem() }
