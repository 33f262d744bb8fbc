package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	goruntime "runtime"
	"slices"
	"strconv"
	"syscall"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// grace is how long a command has after SIGTERM, and how long its children can keep its output open.
const grace = 3 * time.Second

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(text []byte) (int, error) {
	*t = plan.Tail(append(*t, text...), plan.MaxOutput)
	return len(text), nil
}

// run gives a command an empty folder, or its image's files, and ends its process group with it.
func (a *agent) run(ctx context.Context, c wheelwright.Command, attempt int, stdout, stderr *tail) error {
	limit := cmp.Or(time.Duration(c.TimeoutSeconds)*time.Second, a.CommandTimeout)
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("it ran for longer than %s: raise its timeoutSeconds", limit))
	defer cancel()
	folder, err := filepath.Abs(a.Folder.path(workFolder))
	if err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(folder), os.Mkdir(folder, 0o700)); err != nil {
		return err
	}
	// What cannot be removed now is reported by the next command.
	defer os.RemoveAll(folder)
	if c.Image != "" {
		if err := unpack(ctx, a.HostRoot, c.Image, folder); err != nil {
			return fmt.Errorf("cannot unpack %s: %w", c.Image, cmp.Or(context.Cause(ctx), err))
		}
	}

	command := exec.CommandContext(ctx, cmp.Or(c.Command, "./run.sh"), c.Args...)
	if errors.Is(command.Err, exec.ErrNotFound) && c.Image != "" {
		command = exec.CommandContext(ctx, filepath.Join(folder, c.Command), c.Args...)
	}
	command.Dir, command.Stdout, command.Stderr = folder, stdout, stderr
	command.Env = slices.Concat(command.Environ(), []string{
		"PATH=" + os.Getenv("PATH") + ":" + folder, "CATTLE_AGENT_EXECUTION_PWD=" + folder, "CATTLE_AGENT_ATTEMPT_NUMBER=" + strconv.Itoa(attempt),
	}, c.Env)
	command.SysProcAttr, command.WaitDelay = ownGroup(), grace
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGTERM) }

	// The signal on a parent's death follows the thread that started the child.
	goruntime.LockOSThread()
	defer goruntime.UnlockOSThread()
	if err := command.Start(); err != nil {
		return err
	}
	err = command.Wait()
	// This fails only if none is left.
	_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
	if err == nil || errors.Is(err, exec.ErrWaitDelay) {
		return nil
	}
	return cmp.Or(context.Cause(ctx), err)
}

// exitCode is -1 for a command that did not end by itself.
func exitCode(err error) int {
	if exit := new(*exec.ExitError); errors.As(err, exit) {
		return (*exit).ExitCode()
	}
	return -1
}
