package descriptor

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func parse(t *testing.T, text string) *Descriptor {
	t.Helper()
	d, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func normalised(t *testing.T, d *Descriptor, algorithm string) string {
	t.Helper()
	var resources, references []*Digest
	for _, r := range d.Resources {
		resources = append(resources, r.Digest)
	}
	for _, r := range d.References {
		references = append(references, r.Digest)
	}
	text, err := d.Normalise(algorithm, resources, references)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func inV2(fields string) string {
	return `{meta: {schemaVersion: v2}, component: {name: a.org/b, version: "1", provider: p, ` + fields + `}}`
}

func TestNormalForms(t *testing.T) {
	const (
		labels     = `labels: [{name: a, value: {x: null, "y": 1.0}, version: v1, signing: true, merge: {algorithm: m}}, {name: b, value: 2}]`
		duplicates = `resources: [{name: r, version: "1", type: t}, {name: r, version: "2", type: t}]`
		reference  = `componentReferences: [{name: r, version: "1", componentName: c, labels: [{name: b, value: "<"}]}]`
	)
	for _, test := range []struct{ algorithm, text, part string }{
		{NormalV3, inV2(""), `{"component":{"componentReferences":[],"name":"a.org/b","provider":{"name":"p"},"resources":[],"sources":[],"version":"1"}}`},
		{NormalV3, inV2(labels), `"labels":[{"name":"a","signing":true,"value":{"x":null,"y":1},"version":"v1"}]`},
		{NormalV4Alpha1, inV2(labels), `"labels":[{"name":"a","signing":true,"value":{"y":1}}]`},
		{NormalV3, inV2(reference), `"labels":[{"name":"b","value":"<"}]`},
		{NormalV3, inV2(`creationTime: "2030-01-01T01:00:00+01:00"`), `"creationTime":"2030-01-01T00:00:00Z"`},
		{NormalV3, inV2(`resources: [{name: r, version: "1", type: t, access: {type: none}, digest: {value: ab}, srcRefs: [{}]}]`), `"resources":[{"name":"r","type":"t","version":"1"}]`},
		{NormalV3, inV2(duplicates), `[{"name":"r","type":"t","version":"1"},{"name":"r","type":"t","version":"2"}]`},
		{NormalV2, inV2(duplicates), `[{"extraIdentity":{"version":"1"},"name":"r","type":"t","version":"1"},{"name":"r","type":"t","version":"2"}]`},
		{NormalV1, inV2(reference + `, sources: [{name: s}]`),
			`[{"component":[{"componentReferences":[[{"componentName":"c"},{"extraIdentity":null},{"name":"r"},{"version":"1"}]]},{"name":"a.org/b"},{"provider":"p"},{"resources":[]},{"version":"1"}]},{"meta":[{"schemaVersion":"v2"}]}]`},
		{NormalEarlyV1, inV2(reference), `[[{"componentName":"c"},{"name":"r"},{"version":"1"}]]`},
		{NormalV1, `{apiVersion: ocm.software/v3alpha1, kind: ComponentVersion, metadata: {name: "a<", version: "1", provider: {name: p}}}`,
			`[{"apiVersion":"ocm.software/v3alpha1"},{"kind":"ComponentVersion"},{"metadata":[{"name":"a\u003c"},{"provider":[{"name":"p"}]},{"version":"1"}]},{"spec":[]}]`},
	} {
		if got := normalised(t, parse(t, test.text), test.algorithm); !strings.Contains(got, test.part) {
			t.Errorf("%s of %s\nis   %s\nwant %s", test.algorithm, test.text, got, test.part)
		}
	}
}

func TestBothSchemasHaveOneNormalForm(t *testing.T) {
	const lists = `resources: [{name: r, version: "1", type: t}], sources: [{name: s, version: "1", type: git}]`
	const references = `[{name: r, version: "1", componentName: c}]`
	const provider = `{"name": "p", "labels": [{"name": "l", "value": 1, "signing": true}]}`
	v2 := parse(t, `{meta: {schemaVersion: v2}, component: {name: a, version: "1", provider: '`+provider+`', `+lists+`, componentReferences: `+references+`}}`)
	v3 := parse(t, `{apiVersion: ocm.software/v3alpha1, metadata: {name: a, version: "1", provider: `+provider+`}, spec: {`+lists+`, references: `+references+`}}`)
	for _, algorithm := range []string{NormalV2, NormalV3, NormalV4Alpha1} {
		if a, b := normalised(t, v2, algorithm), normalised(t, v3, algorithm); a != b || !strings.Contains(a, `"name":"l"`) {
			t.Errorf("%s gives\n%s\n%s", algorithm, a, b)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, part := range map[string]string{
		"":                                    "needs either",
		"{":                                   "not valid YAML",
		inV2("name: twice"):                   "already set",
		inV2("Resources: [{name: unsigned}]"): "wrong case",
		inV2("resources: [null]"):             "no name",
		inV2("resources: 3"):                  "malformed",
		inV2("componentReferences: [{}]"):     "no componentName",
		`{meta: {schemaVersion: v2}}`:         "name or version",
		inV2("") + strings.Repeat(" ", 8<<20): "limit is 8 MiB",
		inV2("resources: [{name: r, access: {type: ociArtifact, ImageReference: x}}]"):             "wrong case",
		inV2("a: &a " + strings.Repeat("x", 10_000) + ", b: [" + strings.Repeat("*a,", 100) + "]"): "its aliases",
		inV2("a: " + strings.Repeat("{a: [", 50) + strings.Repeat("]}", 50)):                       "100 levels",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%.100q gives %v, want %q", text, err, part)
		}
	}
}

func randomValue(random *rand.Rand, depth int) any {
	texts := []string{"", "no", "1.10", "0x1F", "null", "~", "2030-01-01", "a: b", "# c", " lead", "two\nlines\n", "tab\t", "é😀", "<&>", "=", "1e3", "\x1b"}
	switch kind := random.IntN(7); {
	case kind == 0:
		return []any{nil, true, false}[random.IntN(3)]
	case kind == 1:
		return random.Int64() >> random.IntN(63)
	case kind == 2:
		return random.NormFloat64() * 1e3
	case kind == 3 && depth > 0:
		return []any{randomValue(random, depth-1), randomValue(random, depth-1)}
	case kind == 4 && depth > 0:
		return object{texts[random.IntN(len(texts))]: randomValue(random, depth-1), "k": randomValue(random, depth-1)}
	}
	return texts[random.IntN(len(texts))]
}

func TestWritingKeepsEveryFieldAndEverySignature(t *testing.T) {
	for seed := range uint64(500) {
		value, _ := json.Marshal(randomValue(rand.New(rand.NewPCG(seed, 0)), 3))
		before := parse(t, inV2(fmt.Sprintf(`unknown: %s, labels: [{name: l, signing: true, value: %[1]s}], resources: [{name: r, access: {type: s3, digest: %[1]s}}]`, value)))
		text, err := before.Encode()
		if err != nil {
			t.Fatal(err)
		}
		after := parse(t, string(text))
		if document, _ := json.Marshal(after); strings.Count(string(document), ":"+string(value)) < 3 {
			t.Errorf("seed %d: %s did not survive in %s", seed, value, document)
		}
		for _, algorithm := range []string{NormalV1, NormalV2, NormalV3, NormalV4Alpha1} {
			if a, b := normalised(t, before, algorithm), normalised(t, after, algorithm); a != b {
				t.Errorf("seed %d: %s changed from %s to %s", seed, algorithm, a, b)
			}
		}
	}
}
