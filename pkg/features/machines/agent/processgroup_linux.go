package agent

import "syscall"

// ownProcessGroup also has the kernel kill the command if the agent dies.
func ownProcessGroup() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}
