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
