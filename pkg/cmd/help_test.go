package cmd

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
)

// The reference of the commands is generated from their help.
func TestEveryCommandSaysWhatItDoes(t *testing.T) {
	var visit func(*cobra.Command)
	visit = func(command *cobra.Command) {
		if command.Short == "" {
			t.Errorf("%s has no Short", command.CommandPath())
		}
		if strings.HasPrefix(command.CommandPath(), "operator rollout") && (command.Long == "" || command.Example == "") {
			t.Errorf("%s lacks a Long or an Example", command.CommandPath())
		}
		for _, child := range command.Commands() {
			visit(child)
		}
	}
	visit(newRootCommand())
}

func TestWaitForARolloutHasNoTimeLimitUnlessOneIsGiven(t *testing.T) {
	for line, want := range map[string]time.Duration{
		"rollout status":                   0,
		"rollout status --timeout 1m":      time.Minute,
		"rollout undo":                     defaultTimeout,
		"rollout undo --wait":              0,
		"rollout undo --wait --timeout 1m": time.Minute,
		"status --watch":                   0,
	} {
		command, flags, err := newRootCommand().Find(strings.Fields(line))
		if err = errors.Join(err, command.ParseFlags(flags)); err != nil {
			t.Fatal(err)
		}
		if command.PreRun != nil {
			command.PreRun(command, nil)
		}
		if got, err := command.Flags().GetDuration("timeout"); got != want || err != nil {
			t.Errorf("%s gives %s, %v", line, got, err)
		}
	}
}

func TestTabInAUsersFileIsShown(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file.yaml")
	if err := os.WriteFile(file, []byte("apiVersion: v1\nmetadata:\n\tname: web\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{
		{"status", "--kubeconfig", file},
		{"component", "push", filepath.Join(t.TempDir(), "out"), "example.org/greeter:1.0.0", "--module", file},
	} {
		root := newRootCommand()
		root.SetArgs(args)
		root.SetErr(io.Discard)
		if err := root.ExecuteContext(t.Context()); !strings.Contains(fmt.Sprint(err), `line 3 of the file has a tab, so write plain spaces there: "\tname: …"`) {
			t.Errorf("%s gives %v", args[0], err)
		}
	}
}
