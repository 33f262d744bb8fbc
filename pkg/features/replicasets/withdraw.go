package replicasets

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

func (s *setSync) withdrawalSubject() withdrawal.Subject {
	return withdrawal.Subject{Kind: setKind, Namespace: s.set.Namespace, Name: s.set.Name, Ref: refOf(s.set), Object: s.set, IsOwner: true}
}

// leavers are the clusters that have a work, and have left.
func (s *setSync) leavers() (names []string) {
	for name, own := range s.works {
		if s.hasLeft(name) && slices.ContainsFunc(own, isWithdrawable) {
			names = append(names, name)
		}
	}
	return names
}

// hasLeft is true of a cluster that is in no Placement. One that is leaving the fleet has not left the set:
// its works are detached, and what they delivered keeps running.
func (s *setSync) hasLeft(name string) bool {
	cluster := s.fleet.Clusters.Get(name)
	return !mayWant(s.placements, name) && cluster != nil && cluster.DeletionTimestamp == nil
}

func isWithdrawable(work *workv1.ManifestWork) bool {
	return work.DeletionTimestamp == nil && !issuer.IsDetached(work)
}

// decideWithdrawal sets s.withdrawals. While a Placement's decisions cannot be relied on, the last decision stands.
func (s *setSync) decideWithdrawal(ctx context.Context) (err error) {
	if s.obstacle() == "" {
		err = s.rollouts.DecideWithdrawal(ctx, s.withdrawalSubject(), s.describeFleet(), s.basis())
	}
	s.withdrawals = s.rollouts.Withdrawals(s.withdrawalSubject())
	return err
}

func (s *setSync) describeFleet() withdrawal.Fleet {
	fleet := withdrawal.Fleet{Wanted: sets.New[string]()}
	for _, share := range s.shares {
		for _, cluster := range share.clusters {
			fleet.Wanted.Insert(cluster.Name)
			if s.workOn(cluster.Name) != nil {
				fleet.Staying++
			}
		}
	}
	isPaused := len(s.rollouts.PausedParts(s.set)) > 0
	for _, name := range s.leavers() {
		fleet.Leavers = append(fleet.Leavers, withdrawal.Leaver{Name: name, Paused: isPaused})
	}
	return fleet
}

// basis is a fingerprint of the Placements, bindings and cluster sets that choose the set's clusters. From a change in it,
// the withdrawal knows that a person's edit has made clusters leave. It is empty, which counts as such an edit, while the
// decisions have yet to follow a change of the bindings or the cluster sets.
func (s *setSync) basis() string {
	bound := s.fleet.BoundTo(s.set.Namespace)
	basis := fmt.Sprint(bound)
	for _, share := range s.shares {
		if len(share.unbound) > 0 || !placement.AreInUsableSets(share.Placement, bound, share.clusters) {
			return ""
		}
		basis += fmt.Sprint(" ", share.Placement.UID, "@", share.Placement.Generation)
	}
	return basis
}

// withdraw deletes the works that the set no longer needs.
func (s *setSync) withdraw(ctx context.Context) error {
	key := caches.KeyOf(s.set)
	unplaced, confirmErr := s.worksOfReleasedClusters(ctx)
	unplacedErr := s.deleteWorks(ctx, unplaced, fmt.Sprintf("The cluster is no longer in a Placement of ManifestWorkReplicaSet %s.", key))

	cause := fmt.Sprintf("Another work of ManifestWorkReplicaSet %s has taken its objects over.", key)
	duplicateErr := s.deleteWorks(ctx, s.duplicateWorks(), cause)
	return cmp.Or(confirmErr, unplacedErr, duplicateErr)
}

// worksOfReleasedClusters returns the works of the clusters that have left every Placement, where the stored Withdrawal
// allows their deletion, no successor is awaited, and the API server confirms the reason.
func (s *setSync) worksOfReleasedClusters(ctx context.Context) ([]*workv1.ManifestWork, error) {
	var due []*workv1.ManifestWork
	for _, cluster := range s.leavers() {
		if s.withdrawals.Allows(cluster) {
			due = append(due, s.works[cluster]...)
		}
	}
	due = slices.DeleteFunc(due, func(work *workv1.ManifestWork) bool { return !isWithdrawable(work) })
	due, err := s.successors.withoutAwaited(ctx, s.withoutDeferred(due))
	if err != nil || len(due) == 0 {
		return nil, err
	}
	return s.confirmUnplaced(ctx, due)
}

// withoutDeferred leaves out the works of the clusters that are held, frozen or outside their window.
func (s *setSync) withoutDeferred(works []*workv1.ManifestWork) []*workv1.ManifestWork {
	return slices.DeleteFunc(works, s.mustWait)
}

func (s *setSync) mustWait(work *workv1.ManifestWork) bool {
	return !issuer.IsDetached(work) && s.deferred.Note(work.Namespace, s.rollouts.Deferral(s.subject(), work.Namespace))
}

// confirmUnplaced asks the API server whether the works' clusters have left, and whether the set is as cached.
// It confirms none for a set that has changed, since that change is about to wake the set.
func (s *setSync) confirmUnplaced(ctx context.Context, works []*workv1.ManifestWork) ([]*workv1.ManifestWork, error) {
	live, err := s.client.WorkV1alpha1().ManifestWorkReplicaSets(s.set.Namespace).Get(ctx, s.set.Name, metav1.GetOptions{})
	if err != nil || live.UID != s.set.UID || live.Generation != s.set.Generation {
		return nil, err
	}
	placements, err := s.livePlacements(ctx, live)
	if err != nil {
		return nil, err
	}
	if isBulk, err := s.isBulkDeletion(ctx); err != nil || isBulk {
		return nil, err
	}
	return slices.DeleteFunc(works, func(work *workv1.ManifestWork) bool { return mayWant(placements, work.Namespace) }), nil
}

// isBulkDeletion reports whether the set's namespace, or a CRD that its decisions rest on, is being deleted.
// That withdraws nothing.
func (s *setSync) isBulkDeletion(ctx context.Context) (bool, error) {
	const clusters = "." + clusterv1.GroupName
	return withdrawal.IsBulkDeletion(ctx, s.fleet.Metadata, s.set.Namespace, "manifestworkreplicasets."+workv1.GroupName,
		"placements"+clusters, "placementdecisions"+clusters, "managedclustersets"+clusters, "managedclustersetbindings"+clusters)
}

// duplicateWorks are a cluster's further works, once its first has the template and is healthy.
func (s *setSync) duplicateWorks() (works []*workv1.ManifestWork) {
	for cluster, own := range s.works {
		if len(own) < 2 || !mayWant(s.placements, cluster) || !s.template.isIn(own[0]) {
			continue
		}
		if state, _ := health.OfTarget(own[0]); state == wheelwright.TargetHealthy {
			works = append(works, own[1:]...)
		}
	}
	return works
}

// deleteWorks passes over a work that does not have the set's deleteOption yet. The write that mends that wakes the set.
func (s *setSync) deleteWorks(ctx context.Context, works []*workv1.ManifestWork, cause string) error {
	var group errgroup.Group
	group.SetLimit(writesAtOnce)
	for _, work := range works {
		// A hold or a freeze also stops a removal that is under way.
		if !s.lacksDeleteOption(work) && !s.mustWait(work) {
			group.Go(func() error { return s.issuer.Delete(ctx, work, cause) })
		}
	}
	return group.Wait()
}
