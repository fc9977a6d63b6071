//go:build unix && !linux

package procgroup

import "syscall"

// dieWithParent has no means here; a child still sees its stdin end.
func dieWithParent(*syscall.SysProcAttr) {}
