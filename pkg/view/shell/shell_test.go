package shell

import (
	"os/exec"
	"strings"
	"testing"
)

func TestCommandSurvivesAShell(t *testing.T) {
	words := []string{"plain", "", "two words", "it's", `"$HOME" $(echo x) ; * ~ \`, "https://[::1]:6443"}
	output, err := exec.CommandContext(t.Context(), "sh", "-c", Command(append([]string{"printf", `%s\n`}, words...)...)).Output()
	if err != nil || string(output) != strings.Join(words, "\n")+"\n" {
		t.Errorf("the shell sees %q, %v", output, err)
	}
}
