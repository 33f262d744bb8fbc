package cli

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// everyCluster is the built-in set that has all clusters.
const everyCluster = "global"

// ensureBinding lets the namespace "default" of a fresh hub reach the fleet. Which clusters any other namespace reaches is
// an administrator's decision.
func (sh *shipment) ensureBinding(ctx context.Context) error {
	fleet := sh.snapshot(ctx, view.Scope{Namespace: sh.Namespace})
	if !lacksBinding(fleet) {
		return fleet.Err()
	}
	obstacle := sh.obstacleToBinding(fleet)
	if err := fleet.Err(); err != nil {
		return err
	}
	if obstacle == "" {
		_, err := sh.clusters.ClusterV1beta2().ManagedClusterSetBindings(sh.Namespace).Create(ctx, sh.bindingOfAll(), metav1.CreateOptions{})
		switch {
		case err == nil:
			sh.Donef("Bound the cluster set %s to namespace %s, so whoever can write an Application or a replica set there reaches every cluster",
				everyCluster, sh.Namespace)
			return nil
		case apierrors.IsAlreadyExists(err):
			return nil
		case !apierrors.IsForbidden(err) && !apierrors.IsInvalid(err):
			return err
		}
		obstacle = "you may not bind one"
	}
	sh.Warnf("Namespace %s reaches no cluster: no cluster set is bound to it, and %s. "+
		"An administrator can create a ManagedClusterSetBinding there.", sh.Namespace, obstacle)
	return nil
}

// obstacleToBinding is a clause on why the command makes no binding, or is empty.
func (sh *shipment) obstacleToBinding(fleet *view.Snapshot) string {
	if sh.Namespace != metav1.NamespaceDefault {
		return "this command binds one only to namespace " + metav1.NamespaceDefault
	}
	hasOthers := len(sh.neighbours)+len(fleet.Placements.All())+len(fleet.ReplicaSets.All()) > 0
	hasSet := fleet.ClusterSets.Get("", everyCluster) != nil
	switch {
	case hasOthers:
		return "a binding would also send out the Applications, Placements or replica sets that are there already"
	case len(fleet.Refused()) > 0:
		return "you may not see what else a binding would send out"
	case !hasSet:
		return "the hub has no cluster set " + everyCluster
	}
	return ""
}

func lacksBinding(fleet *view.Snapshot) bool {
	return fleet.SetBindings.Err() == nil && len(fleet.SetBindings.All()) == 0
}

func (sh *shipment) bindingOfAll() *clusterv1beta2.ManagedClusterSetBinding {
	return &clusterv1beta2.ManagedClusterSetBinding{
		TypeMeta:   metav1.TypeMeta{APIVersion: clusterv1beta2.GroupVersion.String(), Kind: "ManagedClusterSetBinding"},
		ObjectMeta: metav1.ObjectMeta{Namespace: sh.Namespace, Name: everyCluster},
		Spec:       clusterv1beta2.ManagedClusterSetBindingSpec{ClusterSet: everyCluster},
	}
}
