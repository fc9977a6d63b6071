//go:build unix && !linux

package harness

import "syscall"

// dieWithParent has no means here; a harness still exits when its stdin ends.
func dieWithParent(*syscall.SysProcAttr) {}
