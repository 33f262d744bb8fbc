package hub

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

// defaultDeadline gives a Deployment, which fails by itself after ten minutes, the time to say why.
const defaultDeadline = 15 * time.Minute

// choice says which clusters an Application is meant for.
type choice struct {
	bound    clusterset.Bound
	strategy rollout.Strategy
	// selector is nil if a Placement chooses, and decided is then what it has chosen.
	selector labels.Selector
	decided  placement.Decided
	// hasOwnGroups means that the Application's strategy, and not its Placement, puts the clusters in stages.
	hasOwnGroups bool
	// obstacle is a sentence on why nobody knows which clusters are meant. Nothing is then started or withdrawn.
	obstacle string
}

func (c *Controller) choiceOf(application *wheelwright.Application) choice {
	spec := application.Spec
	chosen := choice{
		bound:        c.fleet.BoundTo(application.Namespace),
		strategy:     rollout.Read(spec.Rollout, defaultDeadline).WithAnnotations(application).WithOwnGroups(),
		hasOwnGroups: spec.Placement == nil || len(spec.Rollout.Groups) > 0,
	}
	switch {
	case spec.Placement == nil:
		selector, err := metav1.LabelSelectorAsSelector(spec.ClusterSelector)
		if err != nil {
			selector = labels.Nothing()
			chosen.obstacle = fmt.Sprintf("Correct clusterSelector: %v.", err)
		}
		chosen.selector = selector
	case !c.fleet.HasPlacements():
		chosen.obstacle = "The hub does not reconcile Placements: use clusterSelector, or switch on the HubCore's features.placement."
	default:
		strategy := rollout.Read(spec.Rollout, defaultDeadline).WithAnnotations(application)
		chosen.decided = placement.CachedDecisions(c.fleet, application.Namespace, spec.Placement.Name, strategy)
		chosen.obstacle = chosen.decided.Obstacle
	}
	if !chosen.hasOwnGroups {
		chosen.strategy = chosen.decided.Strategy
	}
	return chosen
}

// wants checks the cluster sets for a Placement too, since a namespace's users may be able to write its decisions.
func (c choice) wants(cluster *clusterv1.ManagedCluster) bool {
	return membership.IsMember(cluster) && c.bound.Has(cluster) && c.names(cluster)
}

func (c choice) names(cluster *clusterv1.ManagedCluster) bool {
	if c.selector != nil {
		return c.selector.Matches(labels.Set(cluster.Labels))
	}
	_, isChosen := c.decided.Groups[cluster.Name]
	return isChosen
}

// hasLeft is true only of a cluster that surely is not meant. One that is leaving the fleet has not left the Application:
// its works are detached, and what they delivered keeps running.
func (c choice) hasLeft(cluster *clusterv1.ManagedCluster) bool {
	if c.obstacle != "" || !membership.IsMember(cluster) {
		return false
	}
	if c.selector == nil {
		// The Placement follows a change of the bindings by itself.
		return !c.names(cluster)
	}
	return !c.wants(cluster)
}

func (c choice) groupOf(cluster *clusterv1.ManagedCluster) rollout.Group {
	if c.hasOwnGroups {
		return c.strategy.GroupOf(cluster.Labels)
	}
	return c.decided.Groups[cluster.Name]
}

// basis is a fingerprint of what a person edits to choose the clusters. From a change in it, the withdrawal knows that an
// edit has made clusters leave. It is empty, which counts as such an edit, while a Placement has yet to follow its sets.
func (c choice) basis(clusters []*clusterv1.ManagedCluster) string {
	if c.selector != nil {
		return fmt.Sprint(c.bound, " ", c.selector)
	}
	p := c.decided.Placement
	if len(clusters) < len(c.decided.Groups) || !placement.AreInUsableSets(p, c.bound, clusters) {
		return ""
	}
	return fmt.Sprint(c.bound, " ", p.UID, "@", p.Generation)
}

// liveChoice is choiceOf from the API server, as far as hasLeft needs it.
func (c *Controller) liveChoice(ctx context.Context, application *wheelwright.Application) (_ choice, err error) {
	chosen := c.choiceOf(application)
	if named := application.Spec.Placement; named != nil {
		chosen.decided, err = placement.LiveDecisions(ctx, c.fleet, application.Namespace, named.Name, chosen.strategy)
		chosen.obstacle = chosen.decided.Obstacle
		return chosen, err
	}

	client := c.fleet.ClusterClient.ClusterV1beta2()
	bindings, err := client.ManagedClusterSetBindings(application.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return choice{}, err
	}
	chosen.bound = clusterset.Bound{}
	for _, binding := range bindings.Items {
		set, err := client.ManagedClusterSets().Get(ctx, binding.Spec.ClusterSet, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			continue
		}
		if err != nil {
			return choice{}, err
		}
		chosen.bound[set.Name], err = clusterset.Selector(set)
		if err != nil {
			return choice{}, fmt.Errorf("nothing is withdrawn while the selector of ManagedClusterSet %s is broken: %w", set.Name, err)
		}
	}
	return chosen, nil
}
