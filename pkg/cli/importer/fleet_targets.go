package importer

import (
	"cmp"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// localWorkspace has only the cluster on which Fleet itself runs.
const localWorkspace = "fleet-local"

// fleetTargets returns the clusters that any of a list's targets matches.
func (c *conversion) fleetTargets(b *bundle, list *field) (clusters region) {
	targets := list.items()
	for _, target := range targets {
		clusters = clusters.or(c.fleetTarget(b, target))
		if len(clusters) > maxTerms {
			list.blockf("have too many different conditions: give the clusters a common label, and select that")
			return nil
		}
	}
	isLocal := b.workspace == localWorkspace
	switch {
	case isLocal && len(targets) == 0:
		return c.unnamedClusters(list, "Fleet's own cluster", "local")
	case isLocal:
		return clusters.and(c.unnamedClusters(list, "Fleet's own cluster", "local"))
	case len(targets) > 0:
		return clusters
	case c.find("ClusterGroup", b.workspace, "default") == nil:
		return c.unnamedClusters(list, "the ClusterGroup default", "default")
	}
	return c.fleetGroup(b, list, "default")
}

// fleetTarget returns the clusters that meet all of a target's conditions. A target without any matches none.
func (c *conversion) fleetTarget(b *bundle, target *field) region {
	target.skip("name")
	var conditions []region
	if name := target.at("clusterName").text(); name != "" {
		conditions = append(conditions, named(name))
	}
	if selector := target.at("clusterSelector"); selector.exists() {
		conditions = append(conditions, selector.selection())
	}
	group, groupSelector := target.at("clusterGroup"), target.at("clusterGroupSelector")
	if groupSelector.exists() {
		conditions = append(conditions, c.fleetGroups(b, groupSelector, group.text()))
	} else if group.text() != "" {
		conditions = append(conditions, c.fleetGroup(b, group, group.text()))
	}
	if len(conditions) == 0 {
		return nil
	}
	matched := everywhere()
	for _, condition := range conditions {
		matched = matched.and(condition)
	}
	return matched
}

func (c *conversion) fleetGroup(b *bundle, at *field, name string) region {
	for _, group := range c.groupsFor(b) {
		if group.name == name {
			return b.membersOf(group)
		}
	}
	// No label can stand in for it: a cluster that had yet to get the label would miss its customization.
	at.blockf("names the ClusterGroup %s, which is not in the input: add what `kubectl get clustergroups -A -o yaml` prints", name)
	return nil
}

// fleetGroups returns the members of the groups that a selector matches, and that have the name if one is given.
func (c *conversion) fleetGroups(b *bundle, at *field, name string) (members region) {
	selected := at.selection()
	if len(selected) == 0 {
		return nil
	}
	if len(selected[0]) == 0 && name == "" {
		// Fleet lets an empty selector match a cluster that is in no group.
		return everywhere()
	}
	if len(c.groupsFor(b)) == 0 {
		at.blockf("needs the ClusterGroups, which are not in the input: add what `kubectl get clustergroups -A -o yaml` prints")
	}
	// selection has validated it.
	selector, _ := metav1.LabelSelectorAsSelector(selected[0].selector())
	if selector.Matches(labels.Set{}) && name == "" {
		at.blockf("also matches the clusters that are in no group: write it as a clusterSelector")
	}
	for _, group := range c.groupsFor(b) {
		var groupLabels labels.Set
		group.at("metadata", "labels").decode(&groupLabels)
		if selector.Matches(groupLabels) && (name == "" || name == group.name) {
			members = members.or(b.membersOf(group))
		}
	}
	return members
}

func (c *conversion) groupsFor(b *bundle) []*document {
	return slices.DeleteFunc(c.all("ClusterGroup"), func(group *document) bool {
		return group.namespace != b.workspace && group.namespace != "" && b.workspace != ""
	})
}

func (b *bundle) membersOf(group *document) region {
	group.isUsed = true
	b.documents = append(b.documents, group)
	return group.at("spec", "selector").selection()
}

// fleetRollout turns partitions into groups. Fleet's default is to change all clusters of a partition at once.
func (c *conversion) fleetRollout(b *bundle) (rollout wheelwright.RolloutStrategy) {
	strategy := b.options.at("rolloutStrategy")
	for index, partition := range strategy.at("partitions").items() {
		name := validName(cmp.Or(partition.at("name").text(), fmt.Sprint("partition-", index+1)))
		members := c.fleetTarget(b, partition)
		if !members.isSelector() {
			partition.blockf("cannot be said by one label selector, which a group of a rollout needs: label its clusters, and select that")
			continue
		}
		rollout.Type = clusterv1alpha1.ProgressivePerGroup
		rollout.Groups = append(rollout.Groups, wheelwright.RolloutGroup{Name: name, Selector: *members[0].selector()})
	}
	if len(rollout.Groups) > 0 {
		strategy.at("partitions").doc.add(note{path: strategy.at("partitions").path, text: leftOverClusters})
	}
	var limit intstr.IntOrString
	if strategy.at("maxUnavailable").decode(&limit) && limit.String() != "100%" {
		limitConcurrency(&rollout, limit, strategy.at("maxUnavailable"))
	}
	return rollout
}
