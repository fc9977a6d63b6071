// Package procgroup starts a child so that it ends together with all that it starts: on request, and when this process
// dies, even by SIGKILL.
package procgroup

import (
	"os/exec"
	"sync"
)

// Group is a command and its descendants. The zero value is ready to start one command.
type Group struct {
	mu sync.Mutex
	// running is nil before Start and after Kill, when the system may have given the group's number to another.
	running *members
}

// Start starts a command, out of reach of a terminal's Ctrl-C on Unix. The caller must wait for it, and call Kill.
func (g *Group) Start(command *exec.Cmd) (err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.running, err = start(command)
	return err
}

// Terminate asks the group to end.
func (g *Group) Terminate() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.running != nil {
		g.running.terminate()
	}
}

// Kill ends the group. It may be called again.
func (g *Group) Kill() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.running != nil {
		g.running.kill()
		g.running = nil
	}
}
