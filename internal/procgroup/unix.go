//go:build unix

package procgroup

import (
	"os"
	"os/exec"
	"syscall"
)

// Lead gives a command a process group of its own, which also keeps a terminal's Ctrl-C from it.
func Lead(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(command.SysProcAttr)
}

// Terminate asks a leader's group to end.
func Terminate(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGTERM) }

// Kill ends a leader's group.
func Kill(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) }
