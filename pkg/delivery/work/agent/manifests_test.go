package agent

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

func knownKinds(kind schema.GroupVersionKind) (apply.Mapping, error) {
	mapping, known := map[string]apply.Mapping{
		"/v1, Kind=ConfigMap": {Resource: "configmaps", Namespaced: true}, "/v1, Kind=Secret": {Resource: "secrets", Namespaced: true},
		"/v1, Kind=Pod": {Resource: "pods", Namespaced: true}, "/v1, Kind=Namespace": {Resource: "namespaces"},
	}[kind.String()]
	if !known {
		return mapping, &apply.UnknownKindError{Kind: kind}
	}
	return mapping, nil
}

func specOf(t *testing.T, text string) *workv1.ManifestWorkSpec {
	t.Helper()
	spec := &workv1.ManifestWorkSpec{}
	if err := yaml.UnmarshalStrict([]byte(text), spec); err != nil {
		t.Fatal(err)
	}
	return spec
}

func TestManifestsAreOrderedByKindAndKeepTheirOrdinals(t *testing.T) {
	var order []int
	for _, e := range identifyAll(specOf(t, `workload: {manifests: [
  {apiVersion: v1, kind: Pod, metadata: {name: a, namespace: ns}}, {apiVersion: v1, kind: Secret, metadata: {name: a, namespace: ns}},
  {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: ns}}, {apiVersion: v1, kind: Namespace, metadata: {name: ns}}]}`), knownKinds) {
		order = append(order, e.ordinal)
	}
	if want := []int{3, 1, 2, 0}; !slices.Equal(order, want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
}

func TestWhatAManifestProtectsFromPruning(t *testing.T) {
	recorded := apply.ID{Resource: "configmaps", Namespace: "ns", Name: "a"}
	for manifest, protects := range map[string]bool{
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: ns}}`: true,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}`:                true,
		`{apiVersion: v9, kind: ConfigMap, metadata: {name: a, namespace: ns}}`: true,
		`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: ns}}`:          true,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: 7, namespace: ns}}`: true,
		`{metadata: {name: a}}`: true,
		`"text"`:                true,
		`null`:                  true,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: b, namespace: ns}}`:    false,
		`{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: other}}`: false,
		`{apiVersion: v1, kind: Secret, metadata: {namespace: ns}}`:                false,
		`{apiVersion: v9, kind: Thing, metadata: {name: b}}`:                       false,
	} {
		if got := objects.IndexOf(identifyAll(specOf(t, "workload: {manifests: ["+manifest+"]}"), knownKinds).wanted()).MayWant(recorded); got != protects {
			t.Errorf("%s protects the object: %t, want %t", manifest, got, protects)
		}
	}
}

func TestNameCannotLeaveItsPath(t *testing.T) {
	for _, metadata := range []string{`{name: "a/status", namespace: ns}`, `{name: "..", namespace: ns}`, `{name: a, namespace: "../x"}`, `{name: "a%2f", namespace: ns}`} {
		if e := identifyAll(specOf(t, "workload: {manifests: [{apiVersion: v1, kind: Pod, metadata: "+metadata+"}]}"), knownKinds)[0]; e.Identified || e.Fault == nil {
			t.Errorf("%s passes", metadata)
		}
	}
}

func TestEachSettingComesFromTheFirstConfigThatHasIt(t *testing.T) {
	spec := specOf(t, `manifestConfigs: [
  {resourceIdentifier: {resource: secrets, namespace: "*", name: "*"}, updateStrategy: {type: ReadOnly}},
  {resourceIdentifier: {resource: pods, namespace: ns, name: "web-*"}, feedbackRules: [{type: WellKnownStatus}]},
  {resourceIdentifier: {resource: pods, namespace: "*", name: "*"}, updateStrategy: {type: CreateOnly}, feedbackRules: [{type: JSONPaths}]},
  {resourceIdentifier: {resource: pods, namespace: ns, name: web-1}, updateStrategy: {type: ServerSideApply}}]`)
	rules := newRules(spec, nil, knownResources)
	s := rules.settingsFor(apply.ID{Resource: "pods", Namespace: "ns", Name: "web-1"}, schema.GroupKind{Kind: "Pod"})
	if s.strategy.Type != workv1.UpdateStrategyTypeCreateOnly || s.feedback[0].Type != workv1.WellKnownStatusType {
		t.Errorf("the settings are %+v", s)
	}
	if s := rules.settingsFor(apply.ID{Group: "metrics.k8s.io", Resource: "pods", Name: "web-1"}, schema.GroupKind{}); s.strategy.Type != workv1.UpdateStrategyTypeUpdate {
		t.Errorf("another group's resource has the strategy %s", s.strategy.Type)
	}
}
