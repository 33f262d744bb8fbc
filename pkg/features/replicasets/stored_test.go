package replicasets

import (
	"testing"

	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredSetStartsNoRollout(t *testing.T) {
	const file = "formats/replica-set.yaml"
	set, work := compat.Objects[workv1alpha1.ManifestWorkReplicaSet](t, file)[0], compat.Objects[workv1.ManifestWork](t, file)[0]
	today, err := newTemplate(&set.Spec.ManifestWorkTemplate)
	compat.Check(t, err)
	compat.Same(t, "the revision", today.Revision, compat.Objects[wheelwright.Rollout](t, file)[0].Status.Revision)
	compat.Same(t, "the work's label", labelOf(set), work.Labels[setLabel])
	compat.Same(t, "whether the work has the revision", today.isIn(work), true)
}
