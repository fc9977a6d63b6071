//go:build unix

package docker

import "syscall"

// detached keeps a guard out of reach of a signal to our process group.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }
