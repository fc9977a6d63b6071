package ruletest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/results"
)

const (
	methodDiscover    = "server/discover"
	methodInitialize  = "initialize"
	methodInitialized = "notifications/initialized"
)

func clientInfo() object { return object{"name": "scripted", "version": scriptedVersion} }

func (c *client) capabilities() object {
	declared := object{}
	if c.options["roots"] != nil {
		declared["roots"] = object{"listChanged": true}
	}
	if c.options["elicitation"] != nil && !c.breaks("declare-capabilities") {
		declared["elicitation"] = object{"form": object{}}
	}
	if c.options["sampling"] != nil || c.breaks("no-false-capabilities") {
		declared["sampling"] = object{}
	}
	return declared
}

func (c *client) connect(t *task) error {
	c.probes = t.Revision == string(results.Modern) || c.options["auto"] != nil
	if c.stdio = t.Transport == string(results.Stdio); !c.stdio {
		c.wire = newHTTPTransport(c, t.URL)
	} else if err := c.spawn(t.Command); err != nil {
		return err
	}
	if !c.probes {
		return c.initialize(t.ctx)
	}
	if c.stdio && c.breaks("probe-first") {
		c.modern.Store(true)
		return nil
	}
	// A silent server must leave time for the fallback.
	ctx, cancel := context.WithTimeout(t.ctx, t.timeout()/3)
	defer cancel()
	err := c.probe(ctx)
	if hasCode(err, codeUnsupportedVersion) && c.breaks("version-retry") {
		c.modern.Store(true)
		return nil
	}
	if err != nil && c.fallsBack(err) {
		return c.initialize(t.ctx)
	}
	return err
}

func (c *client) probe(ctx context.Context) error {
	result, err := c.exchange(ctx, request{method: methodDiscover})
	if err != nil {
		return err
	}
	if !slices.Contains(at[[]any](result, "supportedVersions"), any(string(results.Modern))) {
		return errors.New("the server does not list " + string(results.Modern))
	}
	c.modern.Store(true)
	if c.breaks("revision-methods") {
		c.post(message{Method: methodInitialized})
	}
	return nil
}

// fallsBack reports whether a failed probe shows a server that opens with initialize.
func (c *client) fallsBack(err error) bool {
	switch {
	case c.breaks("inspect-400") && !c.stdio:
		return true
	case hasCode(err, codeUnsupportedVersion), hasCode(err, codeHeaderMismatch), hasCode(err, codeMissingCapability):
		return false
	case c.stdio && asRPCError(err) != nil:
		return hasCode(err, codeMethodNotFound) || !c.breaks("fallback-any-error")
	}
	return c.stdio || !c.breaks("probe-fallback")
}

func (c *client) initialize(ctx context.Context) error {
	params := object{"protocolVersion": results.Legacy, "capabilities": c.capabilities(), "clientInfo": clientInfo()}
	if c.breaks("initialize-first") {
		_, _ = c.exchange(ctx, request{method: "tools/list"})
	}
	if c.breaks("no-early-requests") {
		time.AfterFunc(100*time.Millisecond, func() { c.start(request{method: "tools/list"}) })
	}
	result, err := c.exchange(ctx, request{method: methodInitialize, params: params})
	if err != nil {
		return err
	}
	version := at[string](result, "protocolVersion")
	if !slices.Contains([]string{string(results.Legacy), "2025-06-18"}, version) {
		if !c.breaks("unsupported-version") {
			return fmt.Errorf("the server offers the unsupported version %q", version)
		}
		version = string(results.Legacy)
	}
	c.mu.Lock()
	c.version = version
	c.mu.Unlock()
	if c.breaks("send-initialized") {
		return nil
	}
	if err := c.wire.send(ctx, message{Method: methodInitialized}, nil); err != nil {
		return err
	}
	if c.breaks("revision-methods") {
		c.post(message{ID: "listen", Method: methodListen, Params: object{"notifications": object{}}})
	}
	if web, ok := c.wire.(*httpTransport); ok {
		go web.listenAlone()
	}
	return nil
}
