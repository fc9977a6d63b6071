package procgroup

import "syscall"

// dieWithParent ends even a stuck child when this process is killed outright.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
