package procgroup

import (
	"os"
	"os/exec"
)

// Lead does nothing on Windows.
func Lead(*exec.Cmd) {}

// Terminate does nothing, as Windows has no signal for it.
func Terminate(*os.Process) {}

// Kill ends the process alone.
func Kill(leader *os.Process) { _ = leader.Kill() }
