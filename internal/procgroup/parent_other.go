//go:build unix && !linux

package procgroup

import "syscall"

// dieWithParent has no means here, so all is left to the watcher.
func dieWithParent(*syscall.SysProcAttr) {}
