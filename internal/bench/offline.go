//go:build linux

package main

import (
	"errors"
	"net"
	"os"
	"os/exec"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

const offlineCommand = "exec-offline"

// takeOffline moves a command to a network namespace that has only a loopback, because the peer listens on all
// interfaces. A copy of this program raises the loopback there, and then becomes the command.
func takeOffline(command *exec.Cmd) {
	command.Args = append([]string{"bench", offlineCommand, command.Path}, command.Args[1:]...)
	command.Path = "/proc/self/exe"
	command.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	if os.Getuid() != 0 {
		command.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		command.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		command.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	}
}

// execOffline returns only if it fails.
func execOffline(args []string) error {
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Flags&net.FlagUp != 0 }) {
		return errors.New("this is not a new network namespace")
	}
	if err := raiseLoopback(); err != nil {
		return err
	}
	return syscall.Exec(args[0], args, os.Environ())
}

func raiseLoopback() error {
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP)
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	return errors.Join(unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request), unix.Close(socket))
}
