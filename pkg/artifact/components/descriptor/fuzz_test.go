package descriptor

import (
	"bytes"
	"encoding/json"
	"testing"
)

// normalForms has nil where a form cannot be made.
func normalForms(d *Descriptor) (forms [][]byte) {
	for _, algorithm := range []string{NormalV1, NormalEarlyV1, NormalV2, NormalV3, NormalV4Alpha1} {
		form, _ := d.Normalise(algorithm, make([]*Digest, len(d.Resources)), make([]*Digest, len(d.References)))
		forms = append(forms, form)
	}
	return forms
}

func FuzzCopyKeepsWhatIsSigned(f *testing.F) {
	for _, seed := range []string{
		inV2(`labels: [{name: a, value: {x: null, "y": 1.5, z: [true, "\e"]}, signing: true}], creationTime: "2030-01-01T01:00:00+01:00"`),
		inV2(`resources: [&r {name: r, version: "1", type: t, access: {type: localBlob, localReference: x, globalAccess: {}}}, *r], sources: [{name: s, access: {type: git}}]`),
		inV2(`componentReferences: [{name: r, version: "1", componentName: c, extraIdentity: {a: b}}], repositoryContexts: [{baseUrl: a}]`),
		`{apiVersion: ocm.software/v3alpha1, metadata: {name: a, version: "1", provider: {name: p}}, spec: {resources: [{name: r}], references: [{componentName: c, version: "1"}]}, signatures: [{name: s}]}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		original, err := Parse(text)
		if err != nil {
			return
		}
		// These are the changes of a transfer.
		moved := original.Clone()
		for at, r := range moved.Resources {
			if moved.DropGlobalAccess(at); r.Access.Kind() != None {
				moved.SetAccess(at, ImageAccess("example.org/image:1"))
			}
			moved.SetResourceDigest(at, Digest{Value: "ab"})
		}
		for at := range moved.References {
			moved.SetReferenceDigest(at, Digest{Value: "ab"})
		}
		for at := range original.Signatures {
			moved.CopySignature(original, at)
		}
		moved.AddRegistryContext("example.org", "mirror")
		written, err := moved.Encode()
		if err != nil {
			t.Fatal(err)
		}
		copied, err := Parse(written)
		if err != nil {
			t.Fatalf("the copy cannot be read: %v\n%s", err, written)
		}
		if place := copied.Place(); place != "example.org/mirror" {
			t.Errorf("the copy is at %q", place)
		}
		after := normalForms(copied)
		for at, before := range normalForms(original) {
			if !bytes.Equal(before, after[at]) || before != nil && !json.Valid(before) {
				t.Errorf("a normal form changes from\n%s to\n%s", before, after[at])
			}
		}
	})
}
