// Package conformance checks components against files that the Open Component Model's own programs made.
// COMPONENT_VECTORS names their folder; docs/development/testing.md lists them.
package conformance

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/supply"
)

func vector(t *testing.T, name string) string {
	t.Helper()
	folder := os.Getenv("COMPONENT_VECTORS")
	if folder == "" {
		t.Fatal("set COMPONENT_VECTORS to the folder that holds the test files")
	}
	return string(fixture.Must(os.ReadFile(filepath.Join(folder, name)))(t))
}

func TestSignedArchives(t *testing.T) {
	for _, kind := range []string{"v1", "v2", "v3", "v3-pss", "v3-schema-v3alpha1"} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			desk, mirror := supply.NewDesk(t), supply.NewRegistry(t).Host+"/mirror"
			const verified = " example.org/greeter:1.2.0" + supply.Verified
			desk.Write("greeter.tgz", vector(t, "greeter-"+kind+".tgz"))
			desk.Refused("verify greeter.tgz"+verified, "not made with this key")
			desk.Write("vendor.pub", vector(t, "key.pub"))
			desk.Do("transfer greeter.tgz %s", mirror)
			desk.Do("transfer %s example.org/greeter:1.2.0 ./copy", mirror)
			for _, place := range []string{"greeter.tgz", mirror, "./copy"} {
				desk.Do("verify %s%s", place, verified)
			}

			blobs := fixture.Must(filepath.Glob(filepath.Join(desk.Folder, "copy", "blobs", "*")))(t)
			fixture.Equal(t, "whether there are blobs of two versions", len(blobs) >= 8, true)
			for _, blob := range blobs {
				content := fixture.Must(os.ReadFile(blob))(t)
				fixture.Check(t, os.WriteFile(blob, append([]byte{^content[0]}, content[1:]...), 0o600))
				desk.Refused("verify ./copy"+verified, "does not match its digest")
				fixture.Check(t, os.WriteFile(blob, content, 0o600))
			}
		})
	}
}

func TestArchiveOfAnOldRelease(t *testing.T) {
	desk := supply.NewDesk(t)
	desk.Write("old.tar", vector(t, "ctf-v0.18.0.tar"))
	versions := strings.Fields(desk.Do("get old.tar"))
	fixture.Equal(t, "whether it lists versions", len(versions) > 0, true)
	for _, version := range versions {
		// Signing compares all content with its digests.
		desk.Do("sign old.tar %s%s", version, supply.Signed)
		desk.Do("verify old.tar %s%s", version, supply.Verified)
	}
}

func normalised(t *testing.T, name string) []byte {
	d := fixture.Must(descriptor.Parse([]byte(vector(t, name))))(t)
	var resources, references []*descriptor.Digest
	for _, r := range d.Resources {
		resources = append(resources, r.Digest)
	}
	for _, r := range d.References {
		references = append(references, r.Digest)
	}
	return fixture.Must(d.Normalise(descriptor.NormalV3, resources, references))(t)
}

func TestNormalisation(t *testing.T) {
	fixture.Equal(t, "the normal form", string(normalised(t, "v3-conformance-input.yaml")), strings.TrimSpace(vector(t, "v3-conformance-expected.json")))
	fixture.Equal(t, "podinfo's digest", fmt.Sprintf("%x", sha256.Sum256(normalised(t, "v3-podinfo-descriptor.yaml"))), "76082d5a6398c7f0d62bc614ec7857dc0ceb93e8cf0a36cbdeb963eddad0707f")
}
