package hub

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/apps/resolve/expression"
)

// The hub renders nothing, so it cannot know which objects two Applications share. It takes any other Application for the
// same namespace on the clusters as a possible successor. Once that one's work has reached a cluster, the agent passes the
// shared objects on by itself.

// candidate is another Application for the same namespace.
type candidate struct {
	*wheelwright.Application
	choice choice
	// isStranded means that it looks like a deleted Application's replacement, and has no cluster at all.
	// A typo in the replacement's selector must not cost the fleet what both deliver.
	isStranded bool
}

func targetNamespaceOf(application *wheelwright.Application) string {
	return cmp.Or(application.Spec.Namespace, application.Namespace)
}

func (s *applicationSync) candidates() (all []candidate) {
	own := s.application
	for _, other := range s.informer.List() {
		if other.UID == own.UID || other.DeletionTimestamp != nil || targetNamespaceOf(other) != targetNamespaceOf(own) {
			continue
		}
		if !s.maySucceed(other) {
			continue
		}
		chosen := s.choiceOf(other)
		isYoungerSibling := other.Namespace == own.Namespace && !other.CreationTimestamp.Before(&own.CreationTimestamp)
		isStranded := own.DeletionTimestamp != nil && isYoungerSibling && !slices.ContainsFunc(s.fleet.Clusters.List(), chosen.wants)
		all = append(all, candidate{Application: other, choice: chosen, isStranded: isStranded})
	}
	return all
}

// maySucceed keeps a team from holding up the removal of what is not its own. A confined Application of another hub namespace
// counts only if it is plainly taking the release over.
func (s *applicationSync) maySucceed(other *wheelwright.Application) bool {
	if other.Namespace == s.application.Namespace {
		return true
	}
	spec := wheelwright.InstallationSpec{Namespace: targetNamespaceOf(other), Confined: other.Spec.Confined}
	refusal := s.fleet.ConfinementOf(other.Namespace).Impose(&spec)
	if !spec.Confined {
		return true
	}
	release := releaseNameOf(other)
	isSameRelease := release == releaseNameOf(s.application) && !expression.Occurs(release) && !expression.Occurs(spec.Namespace)
	return isSameRelease && refusal == nil && !hasFailedSource(other) && !s.rollouts.PausedParts(other).Has("")
}

func releaseNameOf(application *wheelwright.Application) string {
	return cmp.Or(application.Spec.Helm.ReleaseName, application.Name)
}

// hasFailedSource is false during the first fetch, so that a successor may be created just before the deletion.
func hasFailedSource(application *wheelwright.Application) bool {
	return condition.Find(application.Status.Conditions, wheelwright.ConditionSourceReady).Reason == wheelwright.ReasonSourceFailed
}

// isOnItsWay reports whether a candidate is meant for a cluster, or may be, and has not been taken up there yet.
func (s *applicationSync) isOnItsWay(other candidate, cluster *clusterv1.ManagedCluster) bool {
	mayWant := other.choice.wants(cluster) || other.choice.obstacle != "" && other.choice.bound.Has(cluster)
	if !mayWant && !other.isStranded {
		return false
	}
	// An agent that sees both works at once could uninstall the one before it has heard of the other.
	work := s.issuer.Get(cluster.Name, workName(other))
	return work == nil || workstatus.Condition(work, workv1.WorkApplied).Status != metav1.ConditionTrue
}

// withoutAwaited leaves out the works that must stay until another Application's has reached their cluster.
func (s *applicationSync) withoutAwaited(works []*workv1.ManifestWork) []*workv1.ManifestWork {
	if len(works) == 0 {
		return nil
	}
	// This comes first, or a successor's work could arrive between the look and the note.
	s.awaiting.Store(s.key(), true)
	candidates := s.candidates()
	return slices.DeleteFunc(works, func(work *workv1.ManifestWork) bool {
		cluster := s.fleet.Clusters.Get(work.Namespace)
		for _, other := range candidates {
			if membership.IsMember(cluster) && s.isOnItsWay(other, cluster) {
				s.successors.Insert(refOf(other))
				s.awaitedOn.Insert(cluster.Name)
			}
		}
		return s.awaitedOn.Has(work.Namespace)
	})
}
