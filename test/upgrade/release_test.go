package upgrade

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// firstRelease is the commit whose fleets every later release must take over.
const firstRelease = "90e922143613a5854052fc11cbba1c009b032060"

// buildRelease returns the path of a commit's binary, which it builds from the repository's history the first time.
// The build has the test's own GOFLAGS, so a vendored package comes from Go's cache unless it or one of its imports has changed.
func buildRelease(t *testing.T, commit string) string {
	root := fixture.Must(filepath.Abs("../.."))(t)
	binary := filepath.Join(root, ".cache", "upgrade", commit, "operator")
	if _, err := os.Stat(binary); err == nil {
		return binary
	}
	if output, err := exec.CommandContext(t.Context(), "git", "-C", root, "cat-file", "-e", commit+"^{commit}").CombinedOutput(); err != nil {
		t.Fatalf("This test builds the commit %s, which git cannot find: %v: %s\n"+
			"Run it in a clone with the whole history. `git fetch --unshallow` completes a shallow one.", commit, err, bytes.TrimSpace(output))
	}
	source := t.TempDir()
	archive := filepath.Join(source, "source.tar")
	mustRun(t, "git", "-C", root, "archive", "--output", archive, commit)
	mustRun(t, "tar", "-x", "-f", archive, "-C", source)
	// An interrupted build must leave nothing under the final name.
	mustRun(t, "go", "build", "-C", source, "-o", binary+".partial", "./cmd/operator")
	fixture.Check(t, os.Rename(binary+".partial", binary))
	return binary
}

func mustRun(t *testing.T, program string, args ...string) {
	t.Helper()
	if output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, output)
	}
}
