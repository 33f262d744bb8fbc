package terminal

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestTableWrapsOnATerminalAndCutsNothing(t *testing.T) {
	const message = "ConfigMap nons/settings cannot be applied, so run `operator why work/edge-1/web` and look."
	rows := [][]string{{"WORK", "STATE", "MESSAGE"}, {"web", "failed", message}, {"db", "ready", ""}}
	for width, want := range map[int][]string{
		0: {"WORK   STATE    MESSAGE", "web    failed   " + message, "db     ready"},
		60: {
			"WORK   STATE    MESSAGE",
			"web    failed   ConfigMap nons/settings cannot be applied,",
			"                so run `operator why work/edge-1/web` and",
			"                look.",
			"db     ready",
		},
		24: {
			"WORK   STATE    MESSAGE", "web    failed",
			"    ConfigMap", "    nons/settings cannot", "    be applied, so run", "    `operator why work/edge-1/web`", "    and look.",
			"db     ready",
		},
	} {
		if got := table(rows, width); !slices.Equal(got, want) {
			t.Errorf("at the width %d it gives\n%s", width, strings.Join(got, "\n"))
		}
	}
}

func TestCommandAfterAColonStaysOnOneLine(t *testing.T) {
	got := wrap("- ", "  ", "To let them go, run: operator rollout confirm driver/gpu", 20)
	if want := []string{"- To let them go,", "  run: operator rollout confirm driver/gpu"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPipeGetsWholeLines(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Repeat("word ", 200) + "end"
	if err := errors.Join(Terminal{Out: writer}.PrintWrapped("> ", "  ", text), writer.Close()); err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(reader); string(got) != "> "+text+"\n" {
		t.Errorf("got %q, %v", got, err)
	}
}
