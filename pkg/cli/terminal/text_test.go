package terminal

import (
	"testing"
)

func TestLineDisarmsControlCharacters(t *testing.T) {
	for text, want := range map[string]string{"größe 😀": "größe 😀", "a\r\nb": "a  b", "\x1b[2J": `\x1b[2J`, "\u009b2J": `\u009b2J`, "a\u202eb": `a\u202eb`} {
		if got := Line(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
