package messages

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestClip(t *testing.T) {
	for text, want := range map[string]string{"größe\n\t1": "größe\n\t1", "a\rb\x1b[2J": `a b\x1b[2J`, "\x00\x00\x00\x00": `\x00\…\x00`, "ääääääää": "ää…ää", "who: so much: why": "who: … why"} {
		if got := Clip(text, 12); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func FuzzClip(f *testing.F) {
	for _, seed := range []string{"", "plain", "\x1b]0;title\a\r\n", "\u009b\u202e\x7f\xff\U000e0001", strings.Repeat("😀", 20)} {
		f.Add(seed, uint8(20))
	}
	f.Fuzz(func(t *testing.T, text string, room uint8) {
		limit := len("…") + int(room)
		clipped := Clip(text, limit)
		if len(clipped) > limit || !utf8.ValidString(clipped) || strings.ContainsFunc(clipped, func(r rune) bool { return !unicode.IsGraphic(r) && r != '\n' && r != '\t' }) {
			t.Errorf("got %q", clipped)
		}
		// A message passes through several statuses.
		if again := Clip(clipped, limit); again != clipped {
			t.Errorf("%q becomes %q", clipped, again)
		}
	})
}
