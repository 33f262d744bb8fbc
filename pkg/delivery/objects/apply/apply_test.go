package apply

import (
	"errors"
	"fmt"
	"reflect"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

var ourWork = Owner{Name: "hash-shop", UID: "ours", work: "shop"}

// objectOf parses a ConfigMap's metadata and body, given as YAML flow entries.
func objectOf(t *testing.T, metadata, body string) *unstructured.Unstructured {
	t.Helper()
	object := &unstructured.Unstructured{}
	if err := yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, %s}, %s}", metadata, body), object); err != nil {
		t.Fatal(err)
	}
	return object
}

const owned = `uid: one, ownerReferences: [{kind: AppliedManifestWork, uid: ours}]`

func TestWhatCountsAsDrift(t *testing.T) {
	desired := &Desired{
		Manifest: objectOf(t, `labels: {app: a, old-: ""}`, `data: {k: v}`), Owner: ourWork, Owned: true,
		Recorded: Entry{UID: "one", Origin: wheelwright.OriginCreated},
		Strategy: workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeUpdate},
	}
	const asApplied, defaulted = owned + `, labels: {wheelwright.io/origin: created, app: a}`, `data: {k: v}, filledIn: 1`
	receipt := desired.Receipt(Summarize(objectOf(t, asApplied, defaulted)))
	for name, c := range map[string]struct {
		metadata, body string
		settled        bool
	}{
		"untouched":             {asApplied, defaulted, true},
		"a new status":          {asApplied, defaulted + `, status: {ready: true}`, true},
		"another's annotation":  {asApplied + `, annotations: {note: x}`, defaulted, true},
		"a changed value":       {asApplied, `data: {k: w}, filledIn: 1`, false},
		"swapped key and value": {asApplied, `data: {v: k}, filledIn: 1`, false},
		"a changed label":       {owned + `, labels: {wheelwright.io/origin: created, app: b}`, defaulted, false},
		"a label to be removed": {owned + `, labels: {wheelwright.io/origin: created, app: a, old: x}`, defaulted, false},
		"no origin":             {owned + `, labels: {app: a}`, defaulted, false},
		"no owner":              {`uid: one, labels: {wheelwright.io/origin: created, app: a}`, defaulted, false},
	} {
		if got := desired.Settled(Summarize(objectOf(t, c.metadata, c.body)), receipt); got != c.settled {
			t.Errorf("an object with %s is settled: %t", name, got)
		}
	}
}

func TestIgnoreRules(t *testing.T) {
	const body = `spec: {big: 9007199254740993, items: [{name: a, size: 1}, {name: b, size: 2}]}`
	const withoutSize = `spec: {big: 9007199254740993, items: [{name: a, size: 1}, {name: b}]}`
	for rule, want := range map[string]string{
		`jsonPaths: ['.spec.items[?(@.name=="b")].size']`:                                withoutSize,
		`jsonPointers: [/spec/items/1/size]`:                                             withoutSize,
		`jqPathExpressions: ['.spec.items[] | select(.name == "b") | .size']`:            withoutSize,
		`jsonPaths: [.no.such], jsonPointers: [/no/such], jqPathExpressions: [.no.such]`: body,
		`jsonPaths: ['.spec.items[0]']`:                                                  "",
		`jsonPointers: [spec]`:                                                           "",
		`jsonPointers: [/metadata/name]`:                                                 "",
		`jqPathExpressions: ['.a) | (.b']`:                                               "",
		`jqPathExpressions: ['until(false; .)']`:                                         "",
	} {
		var rules []workv1.IgnoreField
		if err := yaml.UnmarshalStrict([]byte("[{condition: OnSpokePresent, "+rule+"}]"), &rules); err != nil {
			t.Fatal(err)
		}
		got, err := withoutIgnored(t.Context(), objectOf(t, "", body), rules, workv1.IgnoreFieldsConditionOnSpokePresent)
		if want == "" && !errors.As(err, new(*IgnoreFieldError)) || want != "" && !reflect.DeepEqual(got, objectOf(t, "", want)) {
			t.Errorf("%s gives %v, %v", rule, got, err)
		}
	}
}

func TestUpdateKeepsAssignedFields(t *testing.T) {
	for _, c := range []struct{ resource, manifest, live, want string }{
		{"deployments.apps", `spec: {}`, `spec: {replicas: 7}`, `spec: {replicas: 7}`},
		{"deployments.apps", `spec: {replicas: 2}`, `spec: {replicas: 7}`, `spec: {replicas: 2}`},
		{"persistentvolumeclaims", `spec: {}`, `spec: {volumeName: pv, other: 1}`, `spec: {volumeName: pv}`},
		{"persistentvolumes", `spec: {claimRef: {name: [odd]}}`, `spec: {claimRef: {name: [other], uid: u}}`, `spec: {claimRef: {name: [odd]}}`},
		{"validatingwebhookconfigurations.admissionregistration.k8s.io", `webhooks: [{name: b}]`,
			`webhooks: [{name: a, clientConfig: {caBundle: A}}, {name: b, clientConfig: {caBundle: B}}]`, `webhooks: [{name: b, clientConfig: {caBundle: B}}]`},
	} {
		resource, object := schema.ParseGroupResource(c.resource), objectOf(t, "", c.manifest)
		keepAssignedFields(ID{Group: resource.Group, Resource: resource.Resource}, object, objectOf(t, "", c.live))
		if !reflect.DeepEqual(object, objectOf(t, "", c.want)) {
			t.Errorf("%s %s over %s gives %v", c.resource, c.manifest, c.live, object)
		}
	}
}
