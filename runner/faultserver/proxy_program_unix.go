//go:build unix

package faultserver

import (
	"os"
	"os/exec"
	"syscall"
)

// ownGroup lets a signal reach the server behind a launcher such as npx.
func ownGroup(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func terminateGroup(process *os.Process) { _ = syscall.Kill(-process.Pid, syscall.SIGTERM) }

func killGroup(process *os.Process) { _ = syscall.Kill(-process.Pid, syscall.SIGKILL) }
