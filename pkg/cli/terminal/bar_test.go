package terminal

import (
	"strings"
	"testing"
)

func TestBar(t *testing.T) {
	for _, test := range []struct {
		title       string
		done, total int64
		width       int
		want        string
	}{
		{"a", 0, 0, 0, "[" + strings.Repeat(" ", 24) + "] 0 B of 0 B  a"},
		{"a", 1 << 29, 1 << 30, 80, "[" + strings.Repeat("█", 12) + strings.Repeat(" ", 12) + "] 512.0 MiB of 1.0 GiB  a"},
		{"a", 9, 1, 5, "[███"},
	} {
		if got := bar(test.title, test.done, test.total, test.width); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
	if got := bar("a\x1b[2J\nb", 0, 0, 0); strings.ContainsAny(got, "\x1b\n") {
		t.Errorf("a title's control characters reach the terminal: %q", got)
	}
}
