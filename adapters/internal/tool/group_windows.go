package tool

import (
	"os/exec"
	"strconv"
)

// runGroup runs cmd, and ends its descendants with it when it is cancelled.
func runGroup(cmd *exec.Cmd) error {
	cmd.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	}
	return cmd.Run()
}
