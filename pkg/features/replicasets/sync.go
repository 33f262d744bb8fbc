package replicasets

import (
	"cmp"
	"context"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

// setSync is one sync of a set.
type setSync struct {
	*Controller
	set        *workv1alpha1.ManifestWorkReplicaSet
	template   *template
	placements []placement.Decided
	shares     []share
	// works has each cluster's works, the oldest first. Call readWorks after a write.
	works map[string][]*workv1.ManifestWork
	// withdrawals says which of the clusters that have left may lose their works.
	withdrawals withdrawal.Gate
	successors  *successors
	// deferred are the clusters that keep a work for now, although they are to lose it.
	deferred steering.Removals
}

func (c *Controller) sync(ctx context.Context, key string) error {
	c.awaiting.Delete(key)
	set := c.sets.Get(key)
	if set == nil || set.DeletionTimestamp != nil && !finalizer.Has(set, setFinalizer) {
		namespace, name, _ := strings.Cut(key, "/")
		return c.rollouts.Forget(ctx, cache.NewObjectName(namespace, name))
	}
	s := &setSync{Controller: c, set: set, placements: c.cachedPlacements(set), successors: c.successorsOf(set)}
	s.readWorks()
	if set.DeletionTimestamp != nil {
		return s.finalize(ctx)
	}
	return s.reconcile(ctx)
}

func (s *setSync) reconcile(ctx context.Context) (err error) {
	s.template, err = newTemplate(&s.set.Spec.ManifestWorkTemplate)
	if err != nil {
		return err
	}
	s.template.fault = cmp.Or(s.template.fault, s.checkConfinement(s.template))
	s.shares = s.divideClusters()
	if err := s.ensureFinalizer(ctx); err != nil {
		return err
	}

	// No step's failure keeps the others from their work, or the status from telling of it.
	deleteOptionErr := s.spreadDeleteOption(ctx)
	decisionErr := s.decideWithdrawal(ctx)
	progress, rolloutErr := s.rollouts.Step(ctx, s.subject(), s.parts()...)
	errs := []error{deleteOptionErr, decisionErr, rolloutErr}
	if at := slices.IndexFunc(errs, apierrors.IsConflict); at >= 0 {
		// Something was read too early, so nothing is deleted on the strength of it.
		return errs[at]
	}
	withdrawalErr := s.withdraw(ctx)
	statusErr := s.writeStatus(ctx, s.summarise(progress))
	return cmp.Or(append(errs, withdrawalErr, statusErr)...)
}

func (s *setSync) checkConfinement(content *template) error {
	return s.fleet.ConfinementOf(s.set.Namespace).CheckExecutor(content.spec.Executor)
}

func (s *setSync) writeStatus(ctx context.Context, status workv1alpha1.ManifestWorkReplicaSetStatus) error {
	changed := *s.set
	changed.Status = status
	_, err := s.sets.UpdateStatus(ctx, s.set, &changed)
	return err
}

func (s *setSync) readWorks() { s.works = s.worksOf(s.set, s.placements) }

// workOn returns the work that carries the set on a cluster, or nil.
func (s *setSync) workOn(cluster string) *workv1.ManifestWork {
	if own := s.works[cluster]; len(own) > 0 {
		return own[0]
	}
	return nil
}

// worksOf returns a set's works by cluster, the oldest first. A cluster can have several: Open Cluster Management gives
// its works other names, and a cluster one for each Placement.
func (c *Controller) worksOf(set *workv1alpha1.ManifestWorkReplicaSet, placements []placement.Decided) map[string][]*workv1.ManifestWork {
	label := labelOf(set)
	keys := sets.New(c.fleet.Works.KeysByIndex(bySet, label)...)
	// The index lacks the works that were just made.
	for _, decided := range placements {
		for cluster := range decided.Groups {
			keys.Insert(cluster + "/" + label)
		}
	}
	works := map[string][]*workv1.ManifestWork{}
	for key := range keys {
		cluster, name, _ := strings.Cut(key, "/")
		if work := c.issuer.Get(cluster, name); work != nil && work.Labels[setLabel] == label {
			works[cluster] = append(works[cluster], work)
		}
	}
	for _, own := range works {
		slices.SortFunc(own, func(a, b *workv1.ManifestWork) int {
			return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
		})
	}
	return works
}
