//go:build linux

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

const offlineCommand = "measure-offline"

// measureOffline runs a job in a network namespace that has only a loopback, because the peer listens on all
// interfaces. A copy of this program does the measuring from inside, so making the namespace is not counted.
func measureOffline(ctx context.Context, j job) (u usage, err error) {
	order, err := json.Marshal(j)
	if err != nil {
		return u, err
	}
	command := interruptible(ctx, "/proc/self/exe", offlineCommand)
	command.Stdin, command.Stderr = bytes.NewReader(order), os.Stderr
	command.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	if os.Getuid() != 0 {
		command.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		command.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		command.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	}
	answer, err := command.Output()
	if err != nil {
		return u, fmt.Errorf("running %s in a network namespace: %w", j.Args[0], err)
	}
	err = json.Unmarshal(answer, &u)
	return u, err
}

func serveOffline(ctx context.Context) error {
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Flags&net.FlagUp != 0 }) {
		return errors.New("this is not a new network namespace")
	}
	var j job
	if err := errors.Join(raiseLoopback(), json.NewDecoder(os.Stdin).Decode(&j)); err != nil {
		return err
	}
	u, err := measure(ctx, j)
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(u)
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
