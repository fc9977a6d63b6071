package faultserver

import (
	"bytes"
	"context"
	"net"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/shim"
	"github.com/mcpmatrix/mcp-matrix/runner/internal/trace"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// Cell is a server for one cell of the matrix, on a loopback port of its own.
type Cell struct {
	*wire
	// URL is the endpoint on HTTP, and Command starts the server on stdio.
	URL     string
	Command []string
	Port    int
}

// StartCell starts a server that speaks one transport and one revision. Only the runner can supply its log; other
// programs use ServeHTTP or ServeStdio.
func StartCell(scenario *scenarios.Scenario, transport results.Transport, revision results.Revision, log *trace.Log) (*Cell, error) {
	server, err := newWire(scenario, revision, log)
	if err != nil {
		return nil, err
	}
	cell := &Cell{wire: server}
	if err := cell.listen(transport); err != nil {
		server.Close()
		return nil, err
	}
	return cell, nil
}

func (c *Cell) listen(transport results.Transport) error {
	listener, err := listenOnFreshPort()
	if err != nil {
		return err
	}
	c.Port = listener.Addr().(*net.TCPAddr).Port
	if transport == results.Stdio {
		c.front.serveShims(listener, c.attachShim)
		c.Command, err = shim.Command(listener.Addr().String(), c.scenario.Server.Grandchild)
		return err
	}
	c.URL = endpointURL(listener.Addr(), c.path)
	c.log.SetURL("url", c.URL)
	c.front.serveHTTP(listener, c.handler(mainOrigin))
	return c.listenOnOtherOrigin()
}

// listenOnOtherOrigin spends a second port only on a scenario that can lead a client there.
func (s *wire) listenOnOtherOrigin() error {
	source, err := files.Text(s.scenario.Source)
	if err != nil || !bytes.Contains(source, []byte("otherUrl")) {
		return err
	}
	listener, err := listenOnFreshPort()
	if err != nil {
		return err
	}
	s.log.SetURL("otherUrl", endpointURL(listener.Addr(), s.path))
	s.front.serveHTTP(listener, s.handler(otherOrigin))
	return nil
}

// PlayOut waits until no fault has anything left to do but hold or loop. It is false when ctx ends first.
func (c *Cell) PlayOut(ctx context.Context) bool { return c.activity.waitIdle(ctx) }

// Heal stops faults from matching and ends any downtime. Expired sessions stay expired.
func (c *Cell) Heal() {
	c.faults.disarm()
	c.front.reopen()
}

// Problem is why the server could not do what the scenario asks, or nil.
func (c *Cell) Problem() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.problem
}
