package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/invitation"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// labelsToGive returns the labels with that of the set among them. A set that could not take the clusters is refused,
// since they would join and then get nothing.
func (s *Session) labelsToGive(ctx context.Context, given labels.Set, clusterSet string) (labels.Set, error) {
	byLabel := given[clusterv1beta2.ClusterSetLabel]
	name := cmp.Or(clusterSet, byLabel)
	if name == "" {
		return given, nil
	}
	if byLabel != "" && byLabel != name {
		return nil, fmt.Errorf("--cluster-set names the set %s, and --label the set %s: give only one", name, byLabel)
	}

	set, err := s.clusters.ClusterV1beta2().ManagedClusterSets().Get(ctx, name, metav1.GetOptions{})
	switch {
	case apierrors.IsForbidden(err):
		// The right to join a set does not include the right to read it.
	case apierrors.IsNotFound(err):
		return nil, terminal.Advise(fmt.Errorf("the hub has no ManagedClusterSet %s, and nothing was changed", name),
			"Create the set first, or choose one that `kubectl get managedclustersets` lists.")
	case err != nil:
		return nil, err
	case set.Spec.ClusterSelector.SelectorType == clusterv1beta2.LabelSelector:
		return nil, terminal.Advise(fmt.Errorf("the set %s chooses its clusters by a selector, and nothing was changed", name),
			"Leave out --cluster-set, and give the labels that the set selects with --label.")
	}
	return labels.Merge(given, labels.Set{clusterv1beta2.ClusterSetLabel: name}), nil
}

// withTokenLabels adds those labels of a request's bound token that a new cluster lacks. The hub would add them too, but only
// after the acceptance.
func (s *Session) withTokenLabels(
	ctx context.Context, given labels.Set, cluster *clusterv1.ManagedCluster, chosen []identity.Request,
) (labels.Set, error) {
	for _, request := range chosen {
		name, isBound := invitation.AccountOf(request.Spec.Username)
		if !isBound || cluster.Spec.HubAcceptsClient || membership.WasEverAccepted(cluster) {
			continue
		}
		account, err := s.kube.CoreV1().ServiceAccounts(protocol.InvitationNamespace).Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			s.Warnf("The token with which %s has asked is gone, so the cluster gets none of that token's labels.", cluster.Name)
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read the labels of the token with which %s has asked: %w", cluster.Name, err)
		}
		terms, err := invitation.Read(account)
		if err != nil {
			return nil, err
		}
		given = labels.Merge(terms.Labels, given)
	}
	return given, nil
}

// checkRelabelling refuses to change a label of a cluster that is in the fleet already, which could withdraw its workloads.
func checkRelabelling(cluster *clusterv1.ManagedCluster, wanted labels.Set) error {
	if !membership.WasEverAccepted(cluster) {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(wanted)) {
		if present, isSet := cluster.Labels[key]; isSet && present != wanted[key] {
			relabel := shell.Command("kubectl", "label", "managedcluster", cluster.Name, key+"="+wanted[key], "--overwrite")
			return terminal.Advise(
				fmt.Errorf("cluster %s is in the fleet with the label %s=%s, and nothing was changed", cluster.Name, key, present),
				"Changing that label can take workloads off the cluster. If you mean to, run: "+relabel)
		}
	}
	return nil
}
