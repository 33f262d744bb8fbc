package console

import (
	"os/exec"
	"strings"
	"testing"
)

func TestLineDisarmsControlCharacters(t *testing.T) {
	for text, want := range map[string]string{"größe 😀": "größe 😀", "a\r\nb": "a  b", "\x1b[2J": `\x1b[2J`, "\u009b2J": `\u009b2J`, "a\u202eb": `a\u202eb`} {
		if got := Line(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestCommandSurvivesAShell(t *testing.T) {
	words := []string{"plain", "", "two words", "it's", `"$HOME" $(echo x) ; * ~ \`, "https://[::1]:6443"}
	output, err := exec.CommandContext(t.Context(), "sh", "-c", Command(append([]string{"printf", `%s\n`}, words...)...)).Output()
	if err != nil || string(output) != strings.Join(words, "\n")+"\n" {
		t.Errorf("the shell sees %q, %v", output, err)
	}
}
