package hub

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/confinement"
)

// deletionsAtOnce bounds one Application's concurrent deletions.
const deletionsAtOnce = 16

func (s *applicationSync) withdrawalSubject() withdrawal.Subject {
	application := s.application
	return withdrawal.Subject{
		Kind: applicationKind, Namespace: application.Namespace, Name: application.Name,
		Ref: refOf(application), Object: application, IsOwner: true,
	}
}

// leaversWorks are the works that may be taken from the clusters that have left the Application.
func (s *applicationSync) leaversWorks() []*workv1.ManifestWork {
	return slices.DeleteFunc(s.unwantedWorks(), s.exceedsConfinement)
}

func (s *applicationSync) unwantedWorks() (works []*workv1.ManifestWork) {
	for cluster, work := range s.works {
		isWithdrawable := work.DeletionTimestamp == nil && !issuer.IsDetached(work)
		if isWithdrawable && s.choice.hasLeft(s.fleet.Clusters.Get(cluster)) {
			works = append(works, work)
		}
	}
	return works
}

// exceedsConfinement reports whether a work is older than the namespace's confinement, and has rights that this denies.
// The cluster would uninstall it with those rights, so nothing that the namespace's users do deletes it.
func (s *applicationSync) exceedsConfinement(work *workv1.ManifestWork) bool {
	if s.confinement.Equals(confinement.Rule{}) {
		return false
	}
	sent := carried(work).Spec
	allowed := sent
	return s.confinement.Impose(&allowed) != nil || allowed.Confined != sent.Confined
}

// beyondConfinement names the clusters of those works that exceed the confinement.
func (s *applicationSync) beyondConfinement(works []*workv1.ManifestWork) sets.Set[string] {
	clusters := sets.New[string]()
	for _, work := range works {
		if s.exceedsConfinement(work) {
			clusters.Insert(work.Namespace)
		}
	}
	return clusters
}

func (s *applicationSync) explainKept(clusters sets.Set[string]) string {
	return fmt.Sprintf("The Application stays on %s, where it has rights that this namespace's confinement denies. "+
		"An administrator removes it there by deleting the ManifestWork %s.", messages.List(sets.List(clusters)), workName(s.application))
}

// decideWithdrawal sets s.withdrawals. While nobody knows which clusters are meant, the last decision stands.
func (s *applicationSync) decideWithdrawal(ctx context.Context) (err error) {
	if s.choice.obstacle == "" {
		fleet := withdrawal.Fleet{Wanted: sets.New[string]()}
		for _, cluster := range s.clusters {
			fleet.Wanted.Insert(cluster.Name)
			if s.works[cluster.Name] != nil {
				fleet.Staying++
			}
		}
		isPaused := s.rollouts.PausedParts(s.application).Has("")
		for _, work := range s.leaversWorks() {
			fleet.Leavers = append(fleet.Leavers, withdrawal.Leaver{Name: work.Namespace, Paused: isPaused})
		}
		err = s.rollouts.DecideWithdrawal(ctx, s.withdrawalSubject(), fleet, s.choice.basis(s.clusters))
	}
	s.withdrawals = s.rollouts.Withdrawals(s.withdrawalSubject())
	return err
}

// withdraw deletes the leavers' works where the stored Withdrawal allows that, no successor is awaited, and the API server
// confirms the reason.
func (s *applicationSync) withdraw(ctx context.Context) error {
	due := slices.DeleteFunc(s.leaversWorks(), func(work *workv1.ManifestWork) bool { return !s.withdrawals.Allows(work.Namespace) })
	due, err := s.confirmLeft(ctx, s.withoutAwaited(s.withoutDeferred(due)))
	if err != nil {
		return err
	}
	return s.deleteWorks(ctx, due, "The cluster is no longer chosen by Application "+s.key()+".")
}

// withoutDeferred leaves out the works of the clusters that are held, frozen or outside their window.
func (s *applicationSync) withoutDeferred(works []*workv1.ManifestWork) []*workv1.ManifestWork {
	return slices.DeleteFunc(works, s.mustWait)
}

func (s *applicationSync) mustWait(work *workv1.ManifestWork) bool {
	return !issuer.IsDetached(work) && s.deferred.Note(work.Namespace, s.rollouts.Deferral(s.subject(), work.Namespace))
}

// confirmLeft confirms none for an Application that has changed, since that change is about to wake it.
func (s *applicationSync) confirmLeft(ctx context.Context, works []*workv1.ManifestWork) (confirmed []*workv1.ManifestWork, _ error) {
	if len(works) == 0 {
		return nil, nil
	}
	live, err := s.client.WheelwrightV1alpha1().Applications(s.application.Namespace).Get(ctx, s.application.Name, metav1.GetOptions{})
	if err != nil || live.UID != s.application.UID || live.Generation != s.application.Generation {
		return nil, err
	}
	chosen, err := s.liveChoice(ctx, live)
	if err != nil {
		return nil, err
	}
	if isBulk, err := s.isBulkDeletion(ctx); err != nil || isBulk {
		return nil, err
	}
	for _, work := range works {
		cluster, err := s.fleet.ClusterClient.ClusterV1().ManagedClusters().Get(ctx, work.Namespace, metav1.GetOptions{})
		if err != nil && !apierrors.IsNotFound(err) {
			return nil, err
		}
		if err == nil && chosen.hasLeft(cluster) {
			confirmed = append(confirmed, work)
		}
	}
	return confirmed, nil
}

// isBulkDeletion reports whether the Application's namespace, or a CRD that its choice of clusters rests on, is being
// deleted. That withdraws nothing.
func (s *applicationSync) isBulkDeletion(ctx context.Context) (bool, error) {
	const clusters = "." + clusterv1.GroupName
	crds := []string{"applications." + wheelwright.GroupName, "managedclustersets" + clusters, "managedclustersetbindings" + clusters}
	if s.application.Spec.Placement != nil && s.fleet.HasPlacements() {
		crds = append(crds, "placements"+clusters, "placementdecisions"+clusters)
	}
	return withdrawal.IsBulkDeletion(ctx, s.fleet.Metadata, s.application.Namespace, crds...)
}

func (s *applicationSync) deleteWorks(ctx context.Context, works []*workv1.ManifestWork, cause string) error {
	var deleters errgroup.Group
	deleters.SetLimit(deletionsAtOnce)
	for _, work := range works {
		// A hold or a freeze also stops a removal that is under way.
		if !s.mustWait(work) {
			deleters.Go(func() error { return s.issuer.Delete(ctx, work, cause) })
		}
	}
	return deleters.Wait()
}

// ensureFinalizer keeps the finalizer only while there are works, so that a hub can be uninstalled with its Applications in place.
func (s *applicationSync) ensureFinalizer(ctx context.Context) (err error) {
	switch {
	case len(s.clusters) > 0 || len(s.works) > 0:
		s.application, err = s.applications.AddFinalizer(ctx, s.application, wheelwright.ApplicationFinalizer)
	case finalizer.Has(s.application, wheelwright.ApplicationFinalizer):
		if live, err := s.issuer.ListLive(ctx, "", labelsOf(s.key())); err != nil || len(live) > 0 {
			return err
		}
		s.application, err = s.applications.RemoveFinalizer(ctx, s.application, wheelwright.ApplicationFinalizer)
	}
	return err
}

// finalize lets a deleted Application go once its works are deleted. The clusters then uninstall it in their own time.
func (s *applicationSync) finalize(ctx context.Context) error {
	isBulk, err := s.isBulkDeletion(ctx)
	if err != nil {
		return err
	}
	if isBulk || finalizer.IsOrphaning(s.application) {
		klog.InfoS("Leaving a deleted Application's works in place", "application", s.key())
	} else if isDone, err := s.deleteAllWorks(ctx); !isDone {
		return err
	}
	_, err = s.applications.MergePatch(ctx, s.application, finalizer.RemoveWithOrphan(s.application, wheelwright.ApplicationFinalizer))
	return err
}

func (s *applicationSync) deleteAllWorks(ctx context.Context) (isDone bool, _ error) {
	isGoing := func(work *workv1.ManifestWork) bool { return work.DeletionTimestamp != nil }
	present := slices.DeleteFunc(slices.Collect(maps.Values(s.works)), isGoing)
	kept := s.beyondConfinement(present)
	present = slices.DeleteFunc(present, func(work *workv1.ManifestWork) bool { return kept.Has(work.Namespace) })
	if err := s.deleteWorks(ctx, s.withoutAwaited(s.withoutDeferred(present)), "Application "+s.key()+" was deleted."); err != nil {
		return false, err
	}
	if len(s.awaitedOn)+len(s.deferred) > 0 {
		status := s.application.Status.DeepCopy()
		withdrawal.ReportSuccessors(s.conditionsOf(status), s.successors, s.awaitedOn)
		s.deferred.Report(s.conditionsOf(status))
		return false, s.writeStatus(ctx, *status)
	}
	// A work that the cache lacks wakes the Application when it arrives.
	live, err := s.issuer.ListLive(ctx, "", labelsOf(s.key()))
	isLeft := func(work metav1.PartialObjectMetadata) bool {
		return work.DeletionTimestamp == nil && !kept.Has(work.Namespace)
	}
	if err != nil || slices.ContainsFunc(live, isLeft) {
		return false, err
	}
	if len(kept) > 0 {
		klog.InfoS("Leaving the works in place that exceed a deleted Application's confinement", "application", s.key(), "works", len(kept))
		s.runtime.Events.Eventf(reference.To(s.application, applicationKind), corev1.EventTypeWarning, "WorksKept", "%s", s.explainKept(kept))
	}
	return true, nil
}
