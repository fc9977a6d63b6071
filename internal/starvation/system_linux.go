package starvation

import (
	"bytes"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// ownLoad is the share of all CPUs from which a harness's threads are waiting for each other, not for strangers.
	ownLoad = 0.75
	// spareDescriptors allows for those that a harness opens and closes again between two samples.
	spareDescriptors = 4
	// ampleDescriptors is a limit that the cells in flight cannot reach, so counting would be a waste.
	ampleDescriptors = 1024
)

// threadGauge asks Linux how long each thread of a harness has waited for a CPU.
type threadGauge struct {
	pid int
	// used is the CPU time of the process, and waits the waiting time of each thread, as last read.
	used  time.Duration
	waits map[string]time.Duration
}

// newThreadGauge returns nil if the kernel does not count the waits.
func newThreadGauge(pid int) gauge {
	if _, turns := schedulerCounts("/proc/self"); turns == 0 {
		return nil
	}
	return &threadGauge{pid: pid}
}

func (g *threadGauge) read(elapsed time.Duration) reading {
	used := cpuTime(g.pid)
	ran := used - g.used
	if ran == 0 {
		// A wait is counted when it ends, so the threads have nothing new to say.
		return reading{stopped: isStopped(g.pid)}
	}
	var longest time.Duration
	waits := make(map[string]time.Duration, len(g.waits))
	tasks := fmt.Sprintf("/proc/%d/task/", g.pid)
	for _, thread := range names(tasks) {
		waits[thread], _ = schedulerCounts(tasks + thread)
		longest = max(longest, waits[thread]-g.waits[thread])
	}
	if len(waits) > 0 {
		g.used, g.waits = used, waits
	}
	if float64(ran) >= ownLoad*float64(elapsed)*float64(runtime.NumCPU()) {
		longest = 0
	}
	return reading{waited: longest, full: isFull(g.pid)}
}

// schedulerCounts returns how long a thread has waited for a CPU, and how many turns it has had on one.
func schedulerCounts(thread string) (waited time.Duration, turns int64) {
	fields := bytes.Fields(firstBytes(thread + "/schedstat"))
	if len(fields) != 3 {
		return 0, 0
	}
	nanoseconds, _ := strconv.ParseInt(string(fields[1]), 10, 64)
	turns, _ = strconv.ParseInt(string(fields[2]), 10, 64)
	return time.Duration(nanoseconds), turns
}

// cpuTime reads the clock that clock_getcpuclockid(3) would name.
func cpuTime(pid int) time.Duration {
	var used unix.Timespec
	_ = unix.ClockGettime(int32(^pid<<3|2), &used) // A process that is gone has used none.
	return time.Duration(used.Nano())
}

func isStopped(pid int) bool {
	// The state follows the program's name, which is in brackets and may hold some itself.
	stat := firstBytes(fmt.Sprintf("/proc/%d/stat", pid))
	return bytes.HasPrefix(stat[bytes.LastIndexByte(stat, ')')+1:], []byte(" T"))
}

func isFull(pid int) bool {
	var limit unix.Rlimit
	if unix.Prlimit(pid, unix.RLIMIT_NOFILE, nil, &limit) != nil || limit.Cur >= ampleDescriptors {
		return false
	}
	return len(names(fmt.Sprintf("/proc/%d/fd", pid)))+spareDescriptors > int(limit.Cur)
}

// firstBytes makes half as many system calls as os.ReadFile. It returns nothing for a file that cannot be read.
func firstBytes(path string) []byte {
	file, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer func() { _ = unix.Close(file) }()
	data := make([]byte, 96)
	size, _ := unix.Read(file, data)
	return data[:max(size, 0)]
}

func names(folder string) []string {
	dir, err := os.Open(folder)
	if err != nil {
		return nil
	}
	defer func() { _ = dir.Close() }()
	found, _ := dir.Readdirnames(0)
	return found
}

// children lists the processes that a process has started.
func children(pid int) (pids []int) {
	tasks := fmt.Sprintf("/proc/%d/task/", pid)
	for _, thread := range names(tasks) {
		for field := range bytes.FieldsSeq(firstBytes(tasks + thread + "/children")) {
			if child, err := strconv.Atoi(string(field)); err == nil {
				pids = append(pids, child)
			}
		}
	}
	return pids
}
