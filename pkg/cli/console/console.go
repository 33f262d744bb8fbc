package console

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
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

// Table lays rows out in columns and returns a line for each.
func Table(rows [][]string) []string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = Line(cell)
		}
		// Writes to a strings.Builder cannot fail.
		_, _ = fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	_ = table.Flush()

	lines := make([]string, 0, len(rows))
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return lines
}
