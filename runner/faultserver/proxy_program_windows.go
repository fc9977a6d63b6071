package faultserver

import (
	"os"
	"os/exec"
)

func ownGroup(*exec.Cmd) {}

func terminateGroup(*os.Process) {}

func killGroup(process *os.Process) { _ = process.Kill() }
