package masking

import (
	"testing"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func TestWhichPatchesMayBeForASecret(t *testing.T) {
	const operations = `[{op: add, path: /data/a, value: Yg==}]`
	for _, c := range []struct {
		patch wheelwright.Patch
		want  bool
	}{
		{wheelwright.Patch{Patch: "apiVersion: v1\nkind: Secret\n"}, true},
		{wheelwright.Patch{Patch: `{"kind": "Secret"}`}, true},
		{wheelwright.Patch{Patch: "kind: SecretStore"}, false},
		{wheelwright.Patch{Patch: operations, Target: &wheelwright.PatchTarget{Kind: "Secret"}}, true},
		{wheelwright.Patch{Patch: operations, Target: &wheelwright.PatchTarget{Kind: "ConfigMap|Sec.*"}}, true},
		{wheelwright.Patch{Patch: operations, Target: &wheelwright.PatchTarget{Name: "login"}}, true},
		{wheelwright.Patch{Patch: operations, Target: &wheelwright.PatchTarget{Kind: "ConfigMap"}}, false},
	} {
		if got := mayPatchSecret(c.patch); got != c.want {
			t.Errorf("%q for %+v: got %v", c.patch.Patch, c.patch.Target, got)
		}
	}
}

func TestASourceIsShownWithoutCredentials(t *testing.T) {
	for address, want := range map[string]string{
		"https://token@git.example.com/a.git":     "https://git.example.com/a.git",
		"https://me:p@ss@git.example.com/a@b.git": "https://git.example.com/a@b.git",
		"ssh://me:pass@git.example.com/a.git":     "ssh://git.example.com/a.git",
		"ssh://git@git.example.com:22/a@b.git":    "ssh://git@git.example.com:22/a@b.git",
		"git@git.example.com:a.git":               "git@git.example.com:a.git",
	} {
		if got := Source(wheelwright.ApplicationSource{Git: &wheelwright.GitSource{URL: address}}).Git.URL; got != want {
			t.Errorf("%s: got %s", address, got)
		}
	}
}
