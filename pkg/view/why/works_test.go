package why

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
)

func workOf(issuer string, conditions ...metav1.Condition) *workv1.ManifestWork {
	work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: "edge-1", Labels: map[string]string{protocol.IssuerLabel: issuer}}}
	object := workv1.ManifestResourceMeta{Group: "operator.kyma-project.io", Resource: "manifests", Kind: "Manifest", Name: "it's"}
	work.Status.ResourceStatus.Manifests = []workv1.ManifestCondition{{ResourceMeta: object, Conditions: conditions}}
	return work
}

func TestObjectOfAModuleOrADriverIsNamedInEitherState(t *testing.T) {
	unavailable := metav1.Condition{Type: workv1.ManifestAvailable, Status: metav1.ConditionFalse, Message: "its own words"}
	for _, issuer := range []string{protocol.ModulesIssuer, protocol.KernelModulesIssuer} {
		for state, level := range map[health.WorkState]Level{health.WorkDegraded: Fault, health.WorkUnavailable: Waiting} {
			for _, work := range []*workv1.ManifestWork{workOf(issuer), workOf(issuer, unavailable)} {
				nodes := troubledObjects(work, state, "its own words")
				if len(nodes) != 1 {
					t.Fatalf("a %s work of %s has %d causes", state, issuer, len(nodes))
				}
				got := finish(nodes[0])
				hasHint := strings.HasSuffix(got.Next, "Against cluster edge-1, run `kubectl describe 'manifests.operator.kyma-project.io/it'\\''s'`.")
				if got.Subject != "Manifest it's" || got.Finding != "its own words" || got.Level != level || !hasHint {
					t.Errorf("a %s work of %s gives %+v", state, issuer, got)
				}
			}
		}
	}
}

func TestMissingObjectOfAPlainWorkIsAFault(t *testing.T) {
	work := workOf("")
	work.Generation = 2
	for generation, want := range map[int64]Level{1: Waiting, 2: Fault} {
		work.Status.Conditions = []metav1.Condition{{Type: workv1.WorkAvailable, Status: metav1.ConditionFalse, ObservedGeneration: generation}}
		if got := levelOfWork(work, health.WorkUnavailable); got != want {
			t.Errorf("a report on generation %d gives %s", generation, got)
		}
	}
}
