//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// sampleInterval is long because the kernel walks a process's page tables to give its PSS.
const sampleInterval = 500 * time.Millisecond

// watchMemory samples this process's descendants until the function that it returns is called for the peak.
func watchMemory() (stop func() int64) {
	result := make(chan int64)
	go func() {
		var peak int64
		for tick := time.Tick(sampleInterval); ; {
			select {
			case result <- peak:
				return
			case <-tick:
				peak = max(peak, treeMemory())
			}
		}
	}()
	return func() int64 { return <-result }
}

// treeMemory sums PSS, which counts a shared page once.
func treeMemory() (total int64) {
	for _, pid := range descendants(os.Getpid()) {
		rollup, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", pid)) // The process may have ended.
		total += sizeField(string(rollup), "Pss")
	}
	return total
}

func descendants(pid int) (all []int) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for word := range strings.FieldsSeq(string(children)) {
			if child, err := strconv.Atoi(word); err == nil {
				all = append(append(all, child), descendants(child)...)
			}
		}
	}
	return all
}

// sizeField reads a line such as "Pss:  12 kB".
func sizeField(text, name string) int64 {
	var kibibytes int64
	_, value, _ := strings.Cut(text, "\n"+name+":")
	_, _ = fmt.Sscan(value, &kibibytes)
	return kibibytes << 10
}
