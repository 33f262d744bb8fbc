package console

import (
	"fmt"
	"io"
)

// Console keeps a command's result apart from its progress, so that the result can be piped.
type Console struct {
	Out      io.Writer
	Progress io.Writer
}

// Donef reports a finished step.
func (c Console) Donef(format string, args ...any) { c.report("✓ ", format, args...) }

// Warnf reports something that needs attention but does not stop the command.
func (c Console) Warnf(format string, args ...any) { c.report("! ", format, args...) }

// Notef reports anything else, such as the next step.
func (c Console) Notef(format string, args ...any) { c.report("", format, args...) }

func (c Console) report(mark, format string, args ...any) {
	// A closed progress stream is no reason to abandon an installation half way.
	_, _ = fmt.Fprintln(c.Progress, mark+Line(fmt.Sprintf(format, args...)))
}

// Print writes lines of the result.
func (c Console) Print(lines ...string) error {
	for _, line := range lines {
		if _, err := fmt.Fprintln(c.Out, Line(line)); err != nil {
			return err
		}
	}
	return nil
}
