package procgroup

import (
	"os"
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

type members struct {
	child *os.Process
	// job is a job object, whose processes Windows ends when its handle closes.
	job windows.Handle
}

// start goes on without a job where Windows refuses one, as it does for a child that has already ended.
func start(command *exec.Cmd) (*members, error) {
	if err := command.Start(); err != nil {
		return nil, err
	}
	job, _ := windows.CreateJobObject(nil, nil)
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	_ = command.Process.WithHandle(func(child uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(child)) })
	return &members{child: command.Process, job: job}, nil
}

// terminate does nothing, as Windows has no signal for it.
func (*members) terminate() {}

func (m *members) kill() {
	_ = windows.CloseHandle(m.job)
	_ = m.child.Kill()
}
