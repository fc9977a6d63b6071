package streamable

import (
	"slices"
	"sync/atomic"

	"github.com/mcpmatrix/mcp-matrix/internal/fault"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
)

// versionCheck tests the version header of the requests that follow a handshake.
type versionCheck struct {
	// waived is set once a fault has answered a handshake, as it may have offered any version. A 400 for that version
	// would stop a client that wrongly took the offer, and make it look like one that had declined.
	waived atomic.Bool
}

// accepts lets a request leave the header out, as clients of the oldest versions do.
func (v *versionCheck) accepts(c *fault.Call) bool {
	unknown := func(version string) bool { return !slices.Contains(c.Variant.Versions(), version) }
	return v.waived.Load() || !slices.ContainsFunc(c.Request.Header.Values(rpc.VersionHeader), unknown)
}

// watch notes whether a fault answers a call that negotiates the version.
func (v *versionCheck) watch(c *fault.Call) { c.Exchange = negotiation{c.Exchange, v} }

type negotiation struct {
	wire.Exchange
	check *versionCheck
}

func (n negotiation) Begin(fault string, head wire.Head) {
	if fault != "" {
		n.check.waived.Store(true)
	}
	n.Exchange.Begin(fault, head)
}
