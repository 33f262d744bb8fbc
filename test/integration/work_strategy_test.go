package integration

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// strategy is a spec that gives every object of a resource an update strategy.
func strategy(group, resource, updateStrategy string) string {
	return fmt.Sprintf(`{manifestConfigs: [{resourceIdentifier: {group: %q, resource: %s, namespace: "*", name: "*"}, updateStrategy: %s}]}`, group, resource, updateStrategy)
}

func TestCreateOnlyAdoptsAndNeverUpdates(t *testing.T) {
	s := shared(t)
	existing, fresh := s.Create(s.ConfigMap("existing", "local")), s.ConfigMap("fresh", "1")
	spec := strategy("", "configmaps", `{type: CreateOnly}`)
	work := s.Deliver("w", spec, s.ConfigMap("existing", "1"), fresh)
	work.Change(spec, s.ConfigMap("existing", "2"), s.ConfigMap("fresh", "2")).Await(workv1.WorkApplied, "True")
	fixture.Equal(t, "the adopted value", fixture.Field(s.Live(existing), "data.value"), "local")
	fixture.Equal(t, "the created value", fixture.Field(s.Live(fresh), "data.value"), "1")
	s.Delete(fresh)
	s.AwaitField(fresh, "data.value", "2")
	intact := s.Guard(existing)
	work.Withdraw()
	s.Absent(fresh)
	intact()
}

func TestReadOnlyNeverWrites(t *testing.T) {
	s := shared(t)
	watched, handedOver := s.ConfigMap("watched", "hub"), s.ConfigMap("handed-over", "1")
	work := s.Deliver("w", "", handedOver)
	intact := s.Guard(handedOver)
	work.Change(strategy("", "configmaps", `{type: ReadOnly}`), watched, handedOver).Await(workv1.WorkAvailable, "False/ResourcesNotAvailable")
	s.Absent(watched)
	created := s.Create(s.ConfigMap("watched", "local"))
	work.Await(workv1.WorkAvailable, "True")
	work.Withdraw()
	fixture.Equal(t, "the revision", s.Live(watched).GetResourceVersion(), created.GetResourceVersion())
	intact()
	fixture.Equal(t, "the number of owners", len(s.Live(handedOver).GetOwnerReferences()), 0)
}

func TestServerSideApplyReportsAConflictUnlessForced(t *testing.T) {
	s := shared(t)
	s.Create(s.Object(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: $NS}, data: {value: local, other: local}}`))
	wanted := s.ConfigMap("c", "hub")
	work := s.Submit("w", strategy("", "configmaps", `{type: ServerSideApply}`), wanted)
	work.Await(workv1.WorkApplied, "False", `conflict with "test"`)
	work.Await(workv1.WorkAvailable, "True")

	work.Change(strategy("", "configmaps", `{type: ServerSideApply, serverSideApply: {force: true, fieldManager: work-agent-mine}}`), wanted).Await(workv1.WorkApplied, "True")
	fixture.Equal(t, "the data", fixture.Field(s.Live(wanted), "data"), "map[other:local value:hub]")
	fixture.Check(t, fixture.Mentions(fixture.Field(s.Live(wanted), "metadata.managedFields"), "work-agent-mine"))
	s.Tamper(wanted)
}

func TestIgnoreFields(t *testing.T) {
	t.Parallel()
	for name, rule := range map[string]string{
		"JSONPath": `jsonPaths: [.spec.replicas]`, "JSON Pointer": `jsonPointers: [/spec/replicas]`, "jq": `jqPathExpressions: [.spec.replicas]`,
	} {
		for when, afterChange := range map[string]string{"OnSpokePresent": "9", "OnSpokeChange": "2"} {
			t.Run(name+"/"+when, func(t *testing.T) {
				s := shared(t)
				spec := strategy("apps", "deployments", fmt.Sprintf(`{type: ServerSideApply, serverSideApply: {force: true, ignoreFields: [{condition: %s, %s}]}}`, when, rule))
				web := s.Deployment("web", "example.com/web:1", 2)
				web.SetLabels(map[string]string{"tier": "front"})
				work := s.Deliver("w", spec, web)

				s.Patch(web, `{metadata: {labels: {tier: drifted}}}`)
				s.AwaitField(web, "metadata.labels.tier", "front")
				fixture.Equal(t, "the replicas that nobody else set", fixture.Field(s.Live(web), "spec.replicas"), "2")
				s.Patch(web, `{metadata: {labels: {tier: drifted}}, spec: {replicas: 9}}`)
				s.AwaitField(web, "metadata.labels.tier", "front")
				fixture.Equal(t, "the replicas after a repair", fixture.Field(s.Live(web), "spec.replicas"), "9")

				work.Change(spec, s.Deployment("web", "example.com/web:2", 2)).Await(workv1.WorkApplied, "True")
				fixture.Equal(t, "the replicas after a change", fixture.Field(s.Live(web), "spec.replicas"), afterChange)
			})
		}
	}
}

func TestFaultyIgnoreRuleIsNamed(t *testing.T) {
	s := shared(t)
	spec := strategy("", "configmaps", `{type: ServerSideApply, serverSideApply: {ignoreFields: [{condition: OnSpokePresent, jqPathExpressions: ["[["]}]}}`)
	status := s.Submit("w", spec, s.ConfigMap("c", "1")).Await(workv1.WorkApplied, "False")
	fixture.Check(t, fixture.HasCondition(manifestConditions(status, 0), workv1.ManifestApplied, "False/AppliedManifestSSAIgnoreFieldError", `"[["`))
}

func TestContestedObjectNamesTheOtherManager(t *testing.T) {
	s := shared(t)
	web := s.Deployment("web", "example.com/web:1", 2)
	work := s.Deliver("w", "", web)
	for range 5 {
		s.Patch(web, `{spec: {replicas: 9}}`)
		s.AwaitField(web, "spec.replicas", "2")
	}
	work.Await("Contested", "True/RewrittenByAnotherManager", "Field manager test")

	// The way out that the condition suggests.
	unstructured.RemoveNestedField(web.Object, "spec", "replicas")
	work.Change("", web).Await(workv1.WorkApplied, "True")
	work.Await("Contested", "")
}

func TestWorksThatDisagreeBackOff(t *testing.T) {
	s := shared(t)
	object := s.ConfigMap("c", "a")
	a, b := s.Deliver("a", "", object), s.Deliver("b", "", s.ConfigMap("c", "b"))
	sandbox.Eventually(t, func() error {
		if fixture.HasCondition(a.Get().Status.Conditions, "Contested", "True", b.Name) == nil {
			return nil
		}
		return fixture.HasCondition(b.Get().Status.Conditions, "Contested", "True", a.Name)
	})
	b.Withdraw()
	s.AwaitField(object, "data.value", "a")
}
