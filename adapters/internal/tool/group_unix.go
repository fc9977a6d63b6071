//go:build unix

package tool

import (
	"os/exec"
	"syscall"
)

// runGroup runs cmd in a process group whose leader kills it when a pipe from this process closes.
// That holds even after a SIGKILL, when no code of ours runs.
func runGroup(cmd *exec.Cmd) error {
	leader := exec.Command("/bin/sh", "-c", "read -r _; kill -s KILL 0")
	leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := leader.StdinPipe()
	if err != nil {
		return err
	}
	if err := leader.Start(); err != nil {
		return err
	}
	defer func() {
		_ = lifeline.Close()
		_ = leader.Wait() // It ends by its own signal.
	}()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: leader.Process.Pid}
	cmd.Cancel = func() error { return syscall.Kill(-leader.Process.Pid, syscall.SIGKILL) }
	return cmd.Run()
}
