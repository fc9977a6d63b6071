//go:build unix

package starvation

import (
	"math"
	"syscall"
)

// DescriptorLimit is how many files this process may have open.
func DescriptorLimit() int {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil {
		return math.MaxInt32
	}
	return int(min(limit.Cur, math.MaxInt32))
}
