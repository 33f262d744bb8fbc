package replicasets

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

// Forecast returns the clusters that a sync would send a set to, and the spec of their works. It writes nothing.
func Forecast(fleet *hubcache.Caches, set *workv1alpha1.ManifestWorkReplicaSet) (rollout.Intent, *workv1.ManifestWorkSpec, error) {
	c := &Controller{fleet: fleet}
	s := &setSync{Controller: c, set: set, placements: c.cachedPlacements(set)}
	intent := rollout.Intent{Obstacle: s.obstacle(), Keeps: func(cluster string) bool { return !s.hasLeft(cluster) }}
	for _, share := range s.divideClusters() {
		if share.Obstacle != "" {
			continue
		}
		part := rollout.IntendedPart{Name: share.Name, Strategy: share.Strategy, Groups: map[string]rollout.Group{}}
		for _, cluster := range share.clusters {
			part.Groups[cluster.Name] = share.Groups[cluster.Name]
		}
		intent.Parts = append(intent.Parts, part)
	}
	content, err := newTemplate(&set.Spec.ManifestWorkTemplate)
	if err != nil {
		return intent, nil, err
	}
	return intent, content.spec, cmp.Or(content.fault, s.checkConfinement(content))
}

// WorkName names a set's work on each cluster.
func WorkName(set metav1.Object) string { return labelOf(set) }

// SelectWorks returns the label selector of a set's works.
func SelectWorks(set metav1.Object) string { return setLabel + "=" + labelOf(set) }
