package sockets

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync/atomic"
)

// Cells take their ports in turn from below the ephemeral range. Asking the kernel for any port would soon repeat
// one, and a client's leftover reconnect would then reach another cell; nor could a restart count on its port.
const (
	firstPort    = 15000
	portCount    = 32768 - firstPort
	portAttempts = 500
)

// Ports belong to the process, not to a server. The random start keeps two runs out of each other's way.
var (
	portOffset = rand.Int64N(portCount)
	portsTaken atomic.Int64
)

// ListenOnFreshPort listens on the next loopback port that is free.
func ListenOnFreshPort() (listener net.Listener, err error) {
	for range portAttempts {
		port := firstPort + (portOffset+portsTaken.Add(1))%portCount
		if listener, err = net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port)); err == nil || outOfDescriptors(err) {
			return listener, err
		}
	}
	return nil, fmt.Errorf("no loopback port is free: %w", err)
}
