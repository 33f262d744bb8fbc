package issuer

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/lru"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

func TestOnlyEqualSpecsAreShared(t *testing.T) {
	specs := specPool{recent: lru.New(sharedSpecs)}
	storageOf := func(work *workv1.ManifestWork) *workv1.Manifest { return &work.Spec.Workload.Manifests[0] }
	trimmed := func(text string, option *workv1.DeleteOption) *workv1.ManifestWork {
		work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{protocol.IssuerLabel: protocol.ModulesIssuer}}, Spec: workv1.ManifestWorkSpec{
			Workload: workv1.ManifestsTemplate{Manifests: []workv1.Manifest{{RawExtension: runtime.RawExtension{Raw: []byte(text)}}}}, DeleteOption: option,
		}}
		Trim(work)
		specs.share(work)
		return work
	}
	first, other, twin := trimmed("a", nil), trimmed("b", nil), trimmed("a", nil)
	orphaning := trimmed("a", &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan})
	if storageOf(first) != storageOf(twin) {
		t.Error("equal specs are kept twice")
	}
	if storageOf(first) == storageOf(other) || storageOf(first) == storageOf(orphaning) || orphaning.Spec.DeleteOption == nil {
		t.Error("a work has got another's spec")
	}
}
