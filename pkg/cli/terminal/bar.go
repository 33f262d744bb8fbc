package terminal

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// ShowBar draws a progress bar until stop is called, if the progress goes to a terminal.
func (t Terminal) ShowBar(title string, read func() (done, total int64)) (stop func()) {
	screen, ok := t.Progress.(*os.File)
	if !ok || !term.IsTerminal(int(screen.Fd())) {
		return func() {}
	}
	const clearLine = "\r\x1b[K"
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		ticks := time.Tick(100 * time.Millisecond)
		for {
			// An unknown width is 0.
			width, _, _ := term.GetSize(int(screen.Fd()))
			done, total := read()
			fmt.Fprint(screen, clearLine+bar(title, done, total, width))
			select {
			case <-ticks:
			case <-stopping:
				fmt.Fprint(screen, clearLine)
				return
			}
		}
	}()
	return func() {
		close(stopping)
		<-stopped
	}
}

// bar stays within the width, since a line that wraps cannot be drawn over.
func bar(title string, done, total int64, width int) string {
	const cells = 24
	filled := min(max(int(cells*float64(done)/float64(max(total, 1))), 0), cells)
	gauge := strings.Repeat("█", filled) + strings.Repeat(" ", cells-filled)
	line := []rune(fmt.Sprintf("[%s] %s of %s  %s", gauge, Size(done), Size(total), Line(title)))
	if width > 0 {
		line = line[:min(len(line), width-1)]
	}
	return string(line)
}

// Size gives bytes in a unit that suits them.
func Size(bytes int64) string {
	if bytes < 1024 {
		return fmt.Sprintf("%d B", bytes)
	}
	const prefixes = "KMGTPE"
	amount := float64(bytes) / 1024
	prefix := 0
	for amount >= 1024 {
		amount /= 1024
		prefix++
	}
	return fmt.Sprintf("%.1f %ciB", amount, prefixes[prefix])
}
