package sandbox

import (
	"context"
	"fmt"
	"os/exec"
	"syscall"
)

// processGroup holds every child of a sandbox. Its leader is a shell that kills the whole group when its input closes,
// which the kernel sees to even if we are killed. Being apart from our group also keeps Ctrl-C from reaching the children.
type processGroup struct {
	id int
}

func (s *Sandbox) startProcessGroup(ctx context.Context) error {
	leader := exec.CommandContext(context.WithoutCancel(ctx), "/bin/sh", "-c", "read _; kill -KILL 0")
	leader.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := leader.StdinPipe()
	if err != nil {
		return err
	}
	if err := leader.Start(); err != nil {
		return fmt.Errorf("start the process group's leader: %w", err)
	}
	s.children = &processGroup{id: leader.Process.Pid}
	s.onStop(func() error {
		err := lifeline.Close()
		_ = leader.Wait() // It ends by its own SIGKILL.
		s.awaitProcesses()
		return err
	})
	return nil
}

// command prepares a child in the group, which is killed when the context ends.
func (g *processGroup) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, args...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: g.id}
	return command
}
