package terminal

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"
)

// Colour is the code by which a terminal knows a way to show text.
type Colour string

// The colours.
const (
	Plain Colour = ""
	Bold  Colour = "1"
	Red   Colour = "31"
	Green Colour = "32"
	Cyan  Colour = "36"
)

// PrintColoured is Print for one line. It has a colour only on a terminal, and unless NO_COLOR is set.
func (t Terminal) PrintColoured(colour Colour, line string) error {
	file, isFile := t.Out.(*os.File)
	if colour == Plain || !isFile || !term.IsTerminal(int(file.Fd())) || os.Getenv("NO_COLOR") != "" {
		return t.Print(line)
	}
	_, err := fmt.Fprintf(t.Out, "\x1b[%sm%s\x1b[0m\n", colour, Line(line))
	return err
}

// PrintDiff writes the hunks of a unified diff.
func (t Terminal) PrintDiff(hunks string) error {
	colours := map[byte]Colour{'-': Red, '+': Green, '@': Cyan}
	for line := range strings.Lines(hunks) {
		if err := t.PrintColoured(colours[line[0]], strings.TrimSuffix(line, "\n")); err != nil {
			return err
		}
	}
	return nil
}
