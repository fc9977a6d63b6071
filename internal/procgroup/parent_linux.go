package procgroup

import "syscall"

// dieWithParent ends the child itself even when the watcher is missing, or is killed too.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }
