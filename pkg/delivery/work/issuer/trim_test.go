package issuer

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

func TestOnlyEqualSpecsAreShared(t *testing.T) {
	trimmed := func(text string, option *workv1.DeleteOption) *workv1.ManifestWork {
		work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{protocol.IssuerLabel: protocol.ModulesIssuer}}, Spec: workv1.ManifestWorkSpec{
			Workload: workv1.ManifestsTemplate{Manifests: []workv1.Manifest{{RawExtension: runtime.RawExtension{Raw: []byte(text)}}}}, DeleteOption: option,
		}}
		Trim(work)
		return work
	}
	first, other, twin := trimmed("a", nil), trimmed("b", nil), trimmed("a", nil)
	orphaning := trimmed("a", &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan})
	if SpecOf(first) != SpecOf(twin) {
		t.Error("equal specs are kept twice")
	}
	if SpecOf(first) == SpecOf(other) || SpecOf(first) == SpecOf(orphaning) || orphaning.Spec.DeleteOption == nil {
		t.Error("a work has got another's spec")
	}
}
