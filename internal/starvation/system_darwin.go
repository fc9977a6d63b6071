package starvation

import "golang.org/x/sys/unix"

// stateStopped is SSTOP of sys/proc.h.
const stateStopped = 4

func newThreadGauge(int) gauge { return nil }

func children(int) []int { return nil }

func isStopped(pid int) bool {
	process, err := unix.SysctlKinfoProc("kern.proc.pid", pid)
	return err == nil && process.Proc.P_stat == stateStopped
}
