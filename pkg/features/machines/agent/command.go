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

// gracePeriod is how long a command has after SIGTERM, and how long its children can keep its output open.
const gracePeriod = 3 * time.Second

// tailBuffer keeps the end of what is written to it.
type tailBuffer []byte

func (t *tailBuffer) Write(text []byte) (int, error) {
	*t = plan.Tail(append(*t, text...), plan.MaxOutput)
	return len(text), nil
}

// runCommand runs a command in a folder that is empty, or has the files of the command's image.
func (a *agent) runCommand(ctx context.Context, spec wheelwright.Command, attempt int, stdout, stderr *tailBuffer) error {
	timeout := cmp.Or(seconds(spec.TimeoutSeconds), a.CommandTimeout)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("the command ran for longer than %s: raise its timeoutSeconds", timeout))
	defer cancel()

	folder, err := a.Folder.emptyScratchFolder()
	if err != nil {
		return err
	}
	// What cannot be removed now is reported by the next command.
	defer os.RemoveAll(folder)
	if spec.Image != "" {
		if err := unpackImage(ctx, a.HostRoot, spec.Image, folder); err != nil {
			return fmt.Errorf("cannot unpack %s: %w", spec.Image, cmp.Or(context.Cause(ctx), err))
		}
	}

	command := newCommand(ctx, spec, folder, attempt)
	command.Stdout = stdout
	command.Stderr = stderr
	return runInProcessGroup(ctx, command)
}

// newCommand looks for the program on the host, and then in the image. Its variables are those of Rancher's system-agent.
func newCommand(ctx context.Context, spec wheelwright.Command, folder string, attempt int) *exec.Cmd {
	command := exec.CommandContext(ctx, cmp.Or(spec.Command, "./run.sh"), spec.Args...)
	if errors.Is(command.Err, exec.ErrNotFound) && spec.Image != "" {
		command = exec.CommandContext(ctx, filepath.Join(folder, spec.Command), spec.Args...)
	}
	command.Dir = folder
	variables := []string{
		"PATH=" + os.Getenv("PATH") + ":" + folder,
		"CATTLE_AGENT_EXECUTION_PWD=" + folder,
		"CATTLE_AGENT_ATTEMPT_NUMBER=" + strconv.Itoa(attempt),
	}
	command.Env = slices.Concat(command.Environ(), variables, spec.Env)
	return command
}

// runInProcessGroup runs a command that was made with the context, and ends the command's children with it.
func runInProcessGroup(ctx context.Context, command *exec.Cmd) error {
	signalGroup := func(signal syscall.Signal) error { return syscall.Kill(-command.Process.Pid, signal) }
	command.SysProcAttr = ownProcessGroup()
	command.WaitDelay = gracePeriod
	command.Cancel = func() error { return signalGroup(syscall.SIGTERM) }

	// Linux signals a parent's death when the thread that started the child ends, so that thread must outlive the command.
	goruntime.LockOSThread()
	defer goruntime.UnlockOSThread()
	if err := command.Start(); err != nil {
		return err
	}
	err := command.Wait()
	// This fails only if no process is left in the group.
	_ = signalGroup(syscall.SIGKILL)
	if err == nil || errors.Is(err, exec.ErrWaitDelay) {
		return nil
	}
	return cmp.Or(context.Cause(ctx), err)
}

// exitCode is -1 for a command that did not end by itself.
func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	return -1
}

func seconds[Number int | int32](count Number) time.Duration {
	return time.Duration(count) * time.Second
}
