//go:build linux

package main

import (
	"os"
	"os/exec"
	"syscall"

	"github.com/mcpmatrix/mcp-matrix/internal/offline"
)

const offlineCommand = "exec-offline"

// takeOffline moves a command to a network namespace that has only a loopback, because the peer listens on all
// interfaces. A copy of this program raises the loopback there, and then becomes the command.
func takeOffline(command *exec.Cmd) {
	command.Args = append([]string{"bench", offlineCommand, command.Path}, command.Args[1:]...)
	command.Path = "/proc/self/exe"
	offline.Isolate(command)
}

// execOffline returns only if it fails.
func execOffline(args []string) error {
	if err := offline.Enter(); err != nil {
		return err
	}
	return syscall.Exec(args[0], args, os.Environ())
}
