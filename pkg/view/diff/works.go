package diff

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	workspoke "github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/agent"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/replicasets"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// workDelivery is what a cluster gets with a work's spec.
func workDelivery(spec *workv1.ManifestWorkSpec) (*delivery, error) {
	text, err := json.Marshal(spec)
	return &delivery{
		basis: rollout.Hash(text),
		render: func(context.Context) (*rendering, error) {
			return &rendering{
				objects: workspoke.ForecastOf(spec, nil).Objects,
				policy: func(earlier []objects.Wanted) objects.Policy {
					return objects.Policy{Orphans: workspoke.ForecastOf(spec, earlier).Orphans}
				},
			}, nil
		},
		trial: func(context.Context) (*workv1.ManifestWorkSpec, func(context.Context) error, error) {
			return spec, func(context.Context) error { return nil }, nil
		},
	}, err
}

// works returns the input's, and the users' own works on the clusters that would be emptied.
func (r *run) works() (subjects []*subject) {
	all := named[*workv1.ManifestWork](r)
	for name := range changed[*clusterv1.ManagedCluster](r) {
		if !r.isEmptied(name.Name) {
			continue
		}
		for _, work := range r.stored.Works.In(name.Name) {
			if issuerOf(work) == "" && !changed[*workv1.ManifestWork](r).Has(cache.MetaObjectToName(work)) {
				all = append(all, pair[*workv1.ManifestWork]{before: work})
			}
		}
	}
	for _, each := range all {
		subjects = append(subjects, r.work(each))
	}
	return subjects
}

// issuerOf names what writes a work, or nothing for a user's own.
func issuerOf(work *workv1.ManifestWork) string {
	if set, isOfSet := view.ReplicaSetOf(work); isOfSet {
		return set.String()
	}
	return work.Labels[protocol.IssuerLabel]
}

func (r *run) work(given pair[*workv1.ManifestWork]) *subject {
	either := cmp.Or(given.after, given.before)
	s := newSubject(view.RefOf(view.Work, either))
	s.workName = either.Name
	t := r.newCluster(either.Namespace)
	if t.cluster == nil {
		s.fault = fmt.Errorf("the hub has no cluster %s: a work's namespace must be its cluster's name", either.Namespace)
		return s
	}
	if issuer := issuerOf(either); issuer != "" && given.isChanged {
		s.note("The hub writes this work for %s, and would write it again.", issuer)
	}
	s.targets = []*target{t}
	if given.before != nil {
		t.before, s.fault = workDelivery(&given.before.Spec)
	}
	if given.after != nil && s.fault == nil {
		t.after, s.fault = workDelivery(&given.after.Spec)
	}
	t.isTouched = s.fault == nil && t.before.key() != t.after.key()
	if given.after != nil && len(given.after.Spec.Workload.Manifests) == 0 {
		t.fail(errors.New("the work has no manifests, so nothing is changed: to remove its objects, delete the work"))
	}
	return s
}

func (r *run) replicaSets(ctx context.Context) (subjects []*subject) {
	var others []*workv1alpha1.ManifestWorkReplicaSet
	if r.changesFleet() {
		others = r.stored.ReplicaSets.All()
	}
	all := withStored(r, others)
	if len(all) == 0 {
		return nil
	}
	selected := metav1.ListOptions{LabelSelector: workv1alpha1.ManifestWorkReplicaSetControllerNameLabelKey}
	if len(all) == 1 {
		selected.LabelSelector = replicasets.SelectWorks(cmp.Or(all[0].after, all[0].before))
	}
	works, err := r.hub.Metadata.Resource(view.Work.Resource).List(ctx, selected)
	for _, each := range all {
		s := newSubject(view.RefOf(view.ReplicaSet, cmp.Or(each.after, each.before)))
		subjects = append(subjects, s)
		if err != nil {
			s.fault = fmt.Errorf("cannot tell what the clusters have: %w", err)
		} else if each.before == nil || each.before.DeletionTimestamp == nil {
			r.addReplicaSet(ctx, s, each, works.Items)
		}
	}
	return subjects
}

func (r *run) addReplicaSet(
	ctx context.Context, s *subject, given pair[*workv1alpha1.ManifestWorkReplicaSet], works []metav1.PartialObjectMetadata,
) {
	s.workName = replicasets.WorkName(cmp.Or(given.after, given.before))
	var intents [2]rollout.Intent
	var deliveries [2]*delivery
	var faults [2]error
	for _, which := range []side{asStored, asEdited} {
		if set := given.on(which); set != nil {
			var spec *workv1.ManifestWorkSpec
			intents[which], spec, faults[which] = replicasets.Forecast(r.fleetOn(which), set)
			if faults[which] == nil {
				deliveries[which], faults[which] = workDelivery(spec)
			}
		}
	}
	if given.after != nil {
		s.owner = given.after
		s.noteObstacle(intents[asStored], intents[asEdited], given.isNamed)
	}
	if given.isNamed {
		s.fault = cmp.Or(faults[asEdited], s.fault)
	}
	if s.fault != nil {
		return
	}
	r.addClusters(s, choice{
		was: intents[asStored], is: intents[asEdited], isEdited: given.isChanged,
		sent: r.sentWorks(ctx, s.ref, works),
		deliveryOf: func(which side, _ string) (*delivery, error) {
			if faults[which] != nil {
				return nil, faults[which]
			}
			// Each target notes its rendering in a copy of its own.
			return new(*deliveries[which]), nil
		},
	})
}

// sentWorks reads one of a set's works for each revision that they have.
func (r *run) sentWorks(ctx context.Context, set view.Ref, works []metav1.PartialObjectMetadata) map[string]func() (*delivery, error) {
	byRevision := map[string]func() (*delivery, error){}
	sent := map[string]func() (*delivery, error){}
	for _, listed := range works {
		work := &workv1.ManifestWork{ObjectMeta: listed.ObjectMeta}
		if issuedBy, _ := view.ReplicaSetOf(work); issuedBy != set || work.DeletionTimestamp != nil || issuer.IsDetached(work) {
			continue
		}
		revision := cmp.Or(replicasets.RevisionIn(work), string(work.UID))
		if byRevision[revision] == nil {
			byRevision[revision] = sync.OnceValues(func() (*delivery, error) {
				whole, err := r.hub.Works.WorkV1().ManifestWorks(work.Namespace).Get(ctx, work.Name, metav1.GetOptions{})
				if err != nil {
					return nil, err
				}
				return workDelivery(&whole.Spec)
			})
		}
		sent[work.Namespace] = func() (*delivery, error) {
			shared, err := byRevision[revision]()
			if err != nil {
				return nil, err
			}
			return new(*shared), nil
		}
	}
	return sent
}
