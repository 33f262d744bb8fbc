package replicasets

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workcheck"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
)

// pass is one sync of a set.
type pass struct {
	*Hub
	set      *workv1alpha1.ManifestWorkReplicaSet
	template *template
	works    map[string][]*workv1.ManifestWork
	// gate says which of the clusters that have left may lose their works.
	gate       withdrawal.Gate
	successors *successors
}

// part is the share of a pass that one Placement has.
type part struct {
	placed
	// clusters are those that it can reach, and that no earlier Placement has. unbound are in no set of the namespace.
	clusters []*clusterv1.ManagedCluster
	unbound  []string
	// faults has the error of each cluster's last write.
	faults sync.Map
	// status is nil while there is a doubt.
	status *wheelwright.RolloutStatus
}

func (h *Hub) sync(ctx context.Context, key string) (err error) {
	h.awaiting.Delete(key)
	set := h.sets.Get(key)
	if set == nil || set.DeletionTimestamp != nil && !finalizer.Has(set, workv1alpha1.ManifestWorkReplicaSetFinalizer) {
		namespace, name, _ := strings.Cut(key, "/")
		return errors.Join(h.withdrawals.DropOrphans(ctx, kind.Kind, namespace, name), h.rollouts.DropOrphans(ctx, kind.Kind, namespace, name))
	}
	placements := h.cachedPlacements(set)
	p := &pass{Hub: h, set: set, works: h.worksOf(set, placements), successors: h.successorsOf(set)}
	if set.DeletionTimestamp != nil {
		return p.finalize(ctx)
	}
	if p.template, err = newTemplate(&set.Spec.ManifestWorkTemplate); err != nil {
		return err
	}
	if fault := workcheck.Spec(&set.Spec.ManifestWorkTemplate); fault != nil {
		p.template.Fault = fmt.Errorf("the template is invalid: %w", fault)
	}
	parts := h.divide(set, placements)
	needsFinalizer := len(p.works) > 0 || slices.ContainsFunc(parts, func(part *part) bool { return len(part.clusters) > 0 })
	if p.set, err = h.hold(ctx, set, needsFinalizer); err != nil {
		return err
	}

	errs := []error{p.spreadDeleteOption(ctx), p.decideWithdrawal(ctx, parts, placements)}
	p.works = h.worksOf(set, placements)
	for _, part := range parts {
		if part.doubt == "" {
			errs = append(errs, p.roll(ctx, part, placements))
		}
	}
	if at := slices.IndexFunc(errs, apierrors.IsConflict); at >= 0 {
		return errs[at]
	}
	errs = append(errs, p.withdraw(ctx, placements), p.pruneRollouts(ctx, parts, placements), p.writeStatus(ctx, p.summarise(parts)))
	return cmp.Or(errs...)
}

// pruneRollouts waits until the set is rid of every cluster that has left, or a slip in placementRefs would end a pause.
func (p *pass) pruneRollouts(ctx context.Context, parts []*part, placements []placed) error {
	var names []string
	for _, part := range parts {
		if part.doubt != "" {
			return nil
		}
		names = append(names, part.ref.Name)
	}
	if len(p.leavers(placements)) > 0 {
		return nil
	}
	return p.rollouts.Prune(ctx, p.set, names...)
}

func (p *pass) writeStatus(ctx context.Context, status workv1alpha1.ManifestWorkReplicaSetStatus) error {
	if equality.Semantic.DeepEqual(p.set.Status, status) {
		return nil
	}
	changed := *p.set
	changed.Status = status
	return p.sets.RecordResult(p.client.WorkV1alpha1().ManifestWorkReplicaSets(p.set.Namespace).UpdateStatus(ctx, &changed, metav1.UpdateOptions{}))
}

// divide checks the sets again, since a namespace's users may be able to write its decisions.
func (h *Hub) divide(set *workv1alpha1.ManifestWorkReplicaSet, placements []placed) (parts []*part) {
	// A broken set reaches nothing, and its Placements report it.
	bound, _ := clusterset.BoundTo(set.Namespace, h.placements.Bindings, h.placements.Sets)
	taken, doubt := sets.New[string](), ""
	for _, p := range placements {
		part := &part{placed: p}
		// An earlier Placement may turn out to have some of this one's clusters, and a stricter strategy.
		doubt = cmp.Or(p.doubt, doubt)
		part.doubt = doubt
		for _, name := range slices.Sorted(maps.Keys(p.groups)) {
			switch cluster := caches.Item[*clusterv1.ManagedCluster](h.placements.Clusters, name); {
			case cluster == nil || cluster.DeletionTimestamp != nil || taken.Has(name):
			case !bound.Has(cluster) || !membership.WasEverAccepted(cluster):
				part.unbound = append(part.unbound, name)
			default:
				part.clusters = append(part.clusters, cluster)
				taken.Insert(name)
			}
		}
		parts = append(parts, part)
	}
	return parts
}

func (p *pass) workOn(cluster string) *workv1.ManifestWork {
	if own := p.works[cluster]; len(own) > 0 {
		return own[0]
	}
	return nil
}

// roll sends what the stored status allows, and then takes the next step. Storing that wakes the next pass.
func (p *pass) roll(ctx context.Context, part *part, placements []placed) error {
	subject := rollout.Subject{Owner: p.set, Kind: kind, Part: part.ref.Name, IsWithdrawalHeld: p.gate.IsHeld()}
	sendErr := p.sendAll(ctx, part, subject)
	p.works = p.worksOf(p.set, placements)
	targets := make([]rollout.Target, len(part.clusters))
	for at, cluster := range part.clusters {
		work := p.workOn(cluster.Name)
		t := rollout.Target{Name: cluster.Name, Group: part.groups[cluster.Name], Current: p.template.isIn(work), Offline: !membership.AgentCanAct(cluster), Health: wheelwright.TargetUnanswered}
		if fault, found := part.faults.Load(cluster.Name); found {
			t.Health, t.Message = wheelwright.TargetUnhealthy, fault.(error).Error()
		} else if t.Current {
			t.Health, t.Message = healthOf(work)
			t.Caveat, t.HasNoHealth = health.CaveatOf(work), !health.HasHealth(work)
		}
		targets[at] = t
	}
	for _, name := range p.leavers(placements) {
		if !p.gate.Allows(name) {
			targets = append(targets, rollout.Target{Name: name, Leaving: true})
		}
	}
	change := p.template.Change
	change.Inputs = []wheelwright.RolloutInput{rollout.InputOf(schema.GroupVersion(clusterv1beta1.GroupVersion).WithResource("placements"), part.placement)}
	status, wake, err := p.rollouts.Advance(ctx, subject, part.strategy, change, targets)
	if part.status = status; wake > 0 {
		p.queue.AddAfter(cache.MetaObjectToName(p.set).String(), wake)
	}
	return cmp.Or(err, sendErr)
}

// sendAll lets no cluster's failure stop another's write. It asks the gate before each, so that a pause takes effect at once.
func (p *pass) sendAll(ctx context.Context, part *part, subject rollout.Subject) error {
	var group errgroup.Group
	group.SetLimit(writesAtOnce)
	first := p.rollouts.Gate(subject, p.template.Revision)
	fallback := sync.OnceValues(func() (*template, error) {
		spec := &workv1.ManifestWorkSpec{}
		if err := first.Fallback(spec); err != nil {
			return nil, err
		}
		return newTemplate(spec)
	})
	for _, cluster := range part.clusters {
		work, has := p.workOn(cluster.Name), rollout.Nothing
		if p.template.isIn(work) {
			has = rollout.Current
		} else if work != nil {
			has = rollout.Other
		}
		verdict := first.Verdict(cluster.Name, has)
		if verdict == rollout.Hold || verdict == rollout.Send && has == rollout.Current || work != nil && work.DeletionTimestamp != nil {
			continue
		}
		group.Go(func() (err error) {
			t := p.template
			if verdict == rollout.Revert {
				t, err = fallback()
			}
			if err == nil && !t.isIn(work) && p.rollouts.Gate(subject, p.template.Revision).Verdict(cluster.Name, has) == verdict {
				err = p.send(ctx, part.ref.Name, cluster.Name, work, t)
			}
			if err != nil && !apierrors.IsConflict(err) {
				part.faults.Store(cluster.Name, err)
			}
			return err
		})
	}
	return group.Wait()
}
