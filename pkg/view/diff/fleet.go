package diff

import (
	"cmp"
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
	registrationhub "github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// This file builds the fleet as it is and as it would be, in the form in which the controllers read it.

// changesChoice reports whether the input changes something, other than a cluster, by which subjects choose their clusters.
func (r *run) changesChoice() bool {
	sets, bindings := changed[*clusterv1beta2.ManagedClusterSet](r), changed[*clusterv1beta2.ManagedClusterSetBinding](r)
	return len(sets)+len(bindings)+len(changed[*clusterv1beta1.Placement](r)) > 0
}

// changesFleet reports whether the input can concern subjects that it does not name.
func (r *run) changesFleet() bool {
	return r.changesChoice() || len(changed[*clusterv1.ManagedCluster](r))+len(changed[*corev1.Namespace](r)) > 0
}

func (r *run) editedFleet(ctx context.Context) *hubcache.Caches {
	if !r.changesFleet() {
		return r.before()
	}
	all := hubcache.Objects{
		Clusters:   r.withDefaultSet(edited(r, r.stored.Clusters.All())),
		Sets:       edited(r, r.stored.ClusterSets.All()),
		Bindings:   edited(r, r.stored.SetBindings.All()),
		Placements: edited(r, r.stored.Placements.All()),
		Decisions:  r.stored.Decisions.All(),
		Confined:   edited(r, r.stored.ConfinedNamespaces.All()),
	}
	unscheduled := hubcache.Fixed(all)
	all.Decisions = nil
	for at, stored := range all.Placements {
		scheduled, pages, fault := placement.Forecast(ctx, unscheduled, stored)
		all.Placements[at] = scheduled
		all.Decisions = append(all.Decisions, pages...)
		if fault != nil && changed[*clusterv1beta1.Placement](r).Has(cache.MetaObjectToName(stored)) {
			r.result.Errors = append(r.result.Errors, Error{Subject: view.RefOf(view.Placement, stored).String(), Message: fault.Error()})
		}
	}
	return hubcache.Fixed(all)
}

// withDefaultSet puts a cluster that names no set into the default one, if the hub does that.
func (r *run) withDefaultSet(clusters []*clusterv1.ManagedCluster) []*clusterv1.ManagedCluster {
	for _, core := range r.stored.HubCores.All() {
		if !nucleusv1.Enabled(core.Spec.Features.DefaultClusterSet) {
			return clusters
		}
	}
	for at, cluster := range clusters {
		if cluster.Labels[clusterv1beta2.ClusterSetLabel] == "" {
			clusters[at] = cluster.DeepCopy()
			metav1.SetMetaDataLabel(&clusters[at].ObjectMeta, clusterv1beta2.ClusterSetLabel, "default")
		}
	}
	return clusters
}

func (r *run) editedRules() *steering.Rules {
	return steering.NewRules(steering.Objects{
		Holds:      edited(r, r.stored.Holds.All()),
		Windows:    edited(r, r.stored.Windows.All()),
		Freezes:    edited(r, r.stored.Freezes.All()),
		Exemptions: edited(r, r.stored.Exemptions.All()),
	})
}

// clusterNamed returns a cluster as it would be, or as it is if it would be deleted. It returns nil for an unknown one.
func (r *run) clusterNamed(name string) *clusterv1.ManagedCluster {
	return cmp.Or(r.after().Clusters.Get(name), r.before().Clusters.Get(name))
}

// isEmptied reports whether a cluster would be deleted together with all that it has been sent.
func (r *run) isEmptied(name string) bool {
	stored := r.before().Clusters.Get(name)
	return stored != nil && r.after().Clusters.Get(name) == nil && registrationhub.RemovesWorkloads(stored)
}

// describeFleetEdits says what becomes of the clusters that are deleted, and of each Placement's decisions.
func (r *run) describeFleetEdits() {
	if !r.changesFleet() {
		return
	}
	for _, each := range named[*clusterv1.ManagedCluster](r) {
		if each.after == nil && !r.isEmptied(each.name.Name) {
			r.note("Cluster %s would leave the fleet. What it has been sent keeps running, and nothing repairs that any more.", each.name)
		}
	}
	for _, scheduled := range r.after().Placements.List() {
		decidedIn := func(fleet *hubcache.Caches) sets.Set[string] {
			return sets.KeySet(placement.CachedDecisions(fleet, scheduled.Namespace, scheduled.Name, rollout.Strategy{}).Groups)
		}
		was, is := decidedIn(r.before()), decidedIn(r.after())
		ref := view.RefOf(view.Placement, scheduled)
		if gained := sets.List(is.Difference(was)); len(gained) > 0 {
			r.note("%s would gain %s: %s.", ref, messages.Count(len(gained), "cluster"), messages.List(gained))
		}
		if lost := sets.List(was.Difference(is)); len(lost) > 0 {
			r.note("%s would lose %s: %s.", ref, messages.Count(len(lost), "cluster"), messages.List(lost))
		}
	}
}
