package chaos

import (
	"cmp"
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

const (
	placed = "placed"
	// oneByOne has a budget that no fault can spend, since a halt would rightly wait for a person.
	oneByOne = `{type: Progressive, progressive: {maxConcurrency: 1, maxFailures: 2}}`
)

// replicaSet is the feature of a Placement whose clusters come and go, and a template that rolls out to them.
type replicaSet struct {
	*fleet
	revision int
}

// objectsAt gives each revision a lasting object, a new one, and the new one of the revision before.
func objectsAt(prefix string, revision int) []*configMap {
	return []*configMap{{name: prefix, value: revision}, {name: fmt.Sprint(prefix, "-", revision)}, {name: fmt.Sprint(prefix, "-", revision+1)}}
}

func (r *replicaSet) advance() { r.revision++ }

func (r *replicaSet) change() {
	fixture.Pick(r.changes, r.advance, func() { r.members.toggle(placed) })()
}

func (r *replicaSet) declare() []fixture.Object {
	return []fixture.Object{
		r.site.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta2, kind: ManagedClusterSetBinding, metadata: {name: global, namespace: $NS}, spec: {clusterSet: global}}`),
		r.site.Object(`{apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {name: chaos, namespace: $NS},
  spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {%s: "true"}}}}]}}`, placed),
		r.site.Object(`{apiVersion: work.open-cluster-management.io/v1alpha1, kind: ManifestWorkReplicaSet, metadata: {name: chaos, namespace: $NS},
  spec: {placementRefs: [{name: chaos, rolloutStrategy: %s}], manifestWorkTemplate: {workload: {manifests: [%s]}}}}`, oneByOne, manifestsOf(objectsAt(placed, r.revision)...)),
	}
}

func (r *replicaSet) wants(spoke string) wishes {
	if !r.members.has(spoke, placed) {
		return nil
	}
	return wishesFor(objectsAt(placed, r.revision)...)
}

func (r *replicaSet) converged(ctx context.Context) error {
	set, err := r.Hub.Works.WorkV1alpha1().ManifestWorkReplicaSets(r.site.Namespace).Get(ctx, "chaos", metav1.GetOptions{})
	if err != nil {
		return err
	}
	want := r.members.count(placed)
	return cmp.Or(fixture.Same("the replica set's works", set.Status.Summary.Total, want), fixture.Same("its available works", set.Status.Summary.Available, want))
}
