package replicasets

import (
	"encoding/json"
	"testing"

	utiljson "k8s.io/apimachinery/pkg/util/json"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredSetStartsNoRollout(t *testing.T) {
	const file = "formats/replica-set.yaml"
	set, work := compat.Objects[workv1alpha1.ManifestWorkReplicaSet](t, file)[0], compat.Objects[workv1.ManifestWork](t, file)[0]
	today, err := newTemplate(&set.Spec.ManifestWorkTemplate)
	compat.Check(t, err)
	compat.Same(t, "the revision", today.revision, compat.Objects[wheelwright.Rollout](t, file)[0].Status.Revision)
	compat.Same(t, "the work's label", labelOf(set), work.Labels[setLabel])
	compat.Same(t, "whether the work has the revision", today.isIn(work), true)
}

// Other bytes would give the stored revision another digest, and it would no longer count as proven.
func TestATemplateIsStoredAsItWasWritten(t *testing.T) {
	set := compat.Objects[workv1alpha1.ManifestWorkReplicaSet](t, "formats/replica-set.yaml")[0]
	set.Spec.ManifestWorkTemplate.Workload.Manifests[0].Raw = []byte(`{"kind": "ConfigMap", "data": {"a": "<&>"}}`)
	today, err := newTemplate(&set.Spec.ManifestWorkTemplate)
	compat.Check(t, err)
	stored, err := json.Marshal(today)
	compat.Check(t, err)
	compat.Same(t, "the hash of what is stored", rollout.Hash(stored), today.revision)

	var earlier template
	compat.Check(t, utiljson.Unmarshal(stored, &earlier))
	compat.Same(t, "the revision that a rollback sends", earlier.revision, today.revision)
}
