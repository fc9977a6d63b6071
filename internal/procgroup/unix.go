//go:build unix

package procgroup

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"syscall"
)

// watch waits for its stdin to end, which the kernel sees to when this process dies, and then kills its own group.
// Where there is a /proc, it first kills the descendants that have left the group: they have inherited the variable $1.
const watch = `trap '' HUP INT TERM PIPE
echo
read -r _
for _ in 1 2 3; do
	for file in $(grep -l "$1" /proc/[0-9]*/environ); do
		pid=${file#/proc/}
		kill -s KILL "${pid%/environ}"
	done
done
kill -s KILL 0`

type members struct {
	id    int
	child *os.Process
	// watcher leads the group. It is nil on a system with no shell.
	watcher *exec.Cmd
}

func start(command *exec.Cmd) (*members, error) {
	mark := "MCP_MATRIX_GROUP_" + rand.Text()
	m := &members{}
	if err := m.startWatcher(mark); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("starting a process group: %w", err)
	}
	command.Env = append(command.Environ(), mark+"=1")
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: m.id}
	dieWithParent(command.SysProcAttr)
	if err := command.Start(); err != nil {
		m.kill()
		return nil, err
	}
	m.child = command.Process
	if m.watcher == nil {
		m.id = m.child.Pid
	}
	return m, nil
}

func (m *members) startWatcher(mark string) error {
	watcher := exec.Command("/bin/sh", "-c", watch, "mcp-matrix-watcher", mark)
	watcher.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	// The command keeps this pipe open until Wait.
	if _, err := watcher.StdinPipe(); err != nil {
		return err
	}
	ready, err := watcher.StdoutPipe()
	if err != nil {
		return err
	}
	if err := watcher.Start(); err != nil {
		return err
	}
	m.id, m.watcher = watcher.Process.Pid, watcher
	// Until it has set its trap, a SIGTERM to the group would end it.
	_, err = ready.Read(make([]byte, 1))
	if err != nil {
		m.kill()
	}
	return err
}

func (m *members) terminate() { m.signal(syscall.SIGTERM) }

func (m *members) kill() {
	m.signal(syscall.SIGKILL)
	if m.watcher != nil {
		_ = m.watcher.Wait() // It ends by the signal.
	}
}

func (m *members) signal(signal syscall.Signal) {
	if m.id != 0 {
		_ = syscall.Kill(-m.id, signal)
	}
	if m.child == nil {
		return
	}
	// A child such as timeout(1) makes a group of its own. Signal fails once the child has been waited for.
	if id, _ := syscall.Getpgid(m.child.Pid); id != m.id && id == m.child.Pid && m.child.Signal(syscall.Signal(0)) == nil {
		_ = syscall.Kill(-id, signal)
	}
}
