package sandbox

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

// Console is a running `operator console`.
type Console struct {
	// URL has the secret, and ends in a slash.
	URL     string
	command *exec.Cmd
}

// StartConsole returns once the console has printed its URL. Its messages go to the writer.
func (s *Sandbox) StartConsole(ctx context.Context, messages io.Writer, flags ...string) (*Console, error) {
	command, err := s.OperatorCommand(ctx, append([]string{"console"}, flags...)...)
	if err != nil {
		return nil, err
	}
	command.Stderr = messages
	output, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		return nil, fmt.Errorf("the console has printed no URL: %w", cmp.Or(command.Wait(), err))
	}
	return &Console{URL: strings.TrimSpace(line), command: command}, nil
}

// PID is the process's ID.
func (c *Console) PID() int { return c.command.Process.Pid }

// Stop is Ctrl-C. It fails unless the console then exits with 0.
func (c *Console) Stop() error {
	return cmp.Or(c.command.Process.Signal(os.Interrupt), c.command.Wait())
}
