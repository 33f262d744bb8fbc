package terminal

import (
	"fmt"
	"io"
)

// Terminal keeps a command's result apart from its progress, so that the result can be piped.
type Terminal struct {
	Out      io.Writer
	Progress io.Writer
}

// Donef reports a finished step.
func (t Terminal) Donef(format string, args ...any) { t.report("✓ ", format, args...) }

// Warnf reports something that needs attention but does not stop the command.
func (t Terminal) Warnf(format string, args ...any) { t.report("! ", format, args...) }

// Notef reports anything else, such as the next step.
func (t Terminal) Notef(format string, args ...any) { t.report("", format, args...) }

func (t Terminal) report(mark, format string, args ...any) {
	// A closed progress stream is no reason to abandon an installation half way.
	_, _ = fmt.Fprintln(t.Progress, mark+Line(fmt.Sprintf(format, args...)))
}

// Print writes lines of the result.
func (t Terminal) Print(lines ...string) error {
	for _, line := range lines {
		if _, err := fmt.Fprintln(t.Out, Line(line)); err != nil {
			return err
		}
	}
	return nil
}
