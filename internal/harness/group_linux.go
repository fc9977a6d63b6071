package harness

import "syscall"

// dieWithParent ends even a stuck harness when the runner is killed outright.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
