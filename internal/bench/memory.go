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

const (
	// treeInterval is long because the kernel walks a process's page tables to give its PSS.
	treeInterval   = 500 * time.Millisecond
	runnerInterval = 20 * time.Millisecond
)

// memory holds peaks, in bytes.
type memory struct {
	// PSS and RSS are sums over the process tree. PSS counts a shared page once, RSS once for each process.
	PSS, RSS int64
	// Runner is the kernel's high-water mark of the first process's RSS.
	Runner int64
}

// watchMemory samples this process's descendants until the function that it returns is called.
func watchMemory(runner int) (stop func() memory) {
	result := make(chan memory)
	go func() {
		var peak memory
		for tree, own := time.Tick(treeInterval), time.Tick(runnerInterval); ; {
			select {
			case result <- peak:
				return
			case <-own:
				peak.Runner = max(peak.Runner, sizeField(procFile(runner, "status"), "VmHWM"))
			case <-tree:
				pss, rss := treeMemory()
				peak.PSS, peak.RSS = max(peak.PSS, pss), max(peak.RSS, rss)
			}
		}
	}()
	return func() memory { return <-result }
}

func treeMemory() (pss, rss int64) {
	for _, pid := range descendants(os.Getpid()) {
		rollup := procFile(pid, "smaps_rollup")
		pss, rss = pss+sizeField(rollup, "Pss"), rss+sizeField(rollup, "Rss")
	}
	return pss, rss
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

// procFile is empty for a process that has ended.
func procFile(pid int, name string) string {
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, name))
	return string(data)
}

// sizeField reads a line such as "Pss:  12 kB".
func sizeField(text, name string) int64 {
	var kibibytes int64
	_, value, _ := strings.Cut(text, "\n"+name+":")
	_, _ = fmt.Sscan(value, &kibibytes)
	return kibibytes << 10
}
