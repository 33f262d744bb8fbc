// Package charts tests Applications with other projects' charts and kustomizations, beside the real Helm and Kustomize.
// docs/development/testing.md says how those files are laid out.
package charts

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

const operator = "../../bin/operator"

func setting(t *testing.T, name string) string {
	t.Helper()
	value := os.Getenv(name)
	if value == "" {
		t.Fatalf("%s is not set: run `make test-charts CHARTS=DIR KUSTOMIZATIONS=DIR HELM=PROGRAM KUSTOMIZE=PROGRAM`", name)
	}
	return value
}

// foldersIn returns the paths of the folders in the one that a variable names.
func foldersIn(t *testing.T, variable string) (folders []string) {
	t.Helper()
	parent := setting(t, variable)
	for _, entry := range fixture.Must(os.ReadDir(parent))(t) {
		if entry.IsDir() {
			folders = append(folders, filepath.Join(parent, entry.Name()))
		}
	}
	if len(folders) == 0 {
		t.Fatalf("%s has no folder", parent)
	}
	return folders
}

func readOr(t *testing.T, path, fallback string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fallback
	}
	fixture.Check(t, err)
	return string(text)
}

func valuesOf(t *testing.T, chart string) string { return readOr(t, chart+".values.yaml", "{}") }

func temporaryFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file.yaml")
	fixture.Check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func outputOf(t *testing.T, program string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, args...)
	var messages strings.Builder
	command.Stderr = &messages
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, &messages)
	}
	return string(output)
}
