// Package membership says where a ManagedCluster stands with its hub, and whether its agents can act. It reads one object,
// and does not know how a cluster joins or leaves.
package membership

import (
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// State is where a cluster stands with its hub.
type State string

// The states.
const (
	Pending     State = "pending"
	Joining     State = "joining"
	Available   State = "available"
	Unavailable State = "unavailable"
	Unreachable State = "unreachable"
	Denied      State = "denied"
	Revoked     State = "revoked"
	Deleting    State = "deleting"
)

// States lists every State.
var States = []State{Pending, Joining, Available, Unavailable, Unreachable, Denied, Revoked, Deleting}

// Of returns a cluster's state.
func Of(cluster *clusterv1.ManagedCluster) State {
	available := meta.FindStatusCondition(cluster.Status.Conditions, clusterv1.ManagedClusterConditionAvailable)
	switch {
	case cluster.DeletionTimestamp != nil:
		return Deleting
	case isRevoked(cluster):
		return Revoked
	case !cluster.Spec.HubAcceptsClient && WasEverAccepted(cluster):
		return Denied
	case !cluster.Spec.HubAcceptsClient:
		return Pending
	case available == nil:
		return Joining
	case available.Status == metav1.ConditionTrue:
		return Available
	case available.Status == metav1.ConditionFalse:
		return Unavailable
	default:
		return Unreachable
	}
}

func isRevoked(cluster *clusterv1.ManagedCluster) bool {
	enrolled := meta.FindStatusCondition(cluster.Status.Conditions, wheelwright.ConditionEnrolled)
	return enrolled != nil && enrolled.Reason == wheelwright.ReasonRevoked
}

// WasEverAccepted tells a denied cluster from one that still waits for its first answer.
func WasEverAccepted(cluster *clusterv1.ManagedCluster) bool {
	return meta.FindStatusCondition(cluster.Status.Conditions, clusterv1.ManagedClusterConditionHubAccepted) != nil
}

// AgentCanAct reports whether the cluster's agents are heard from and have their access. Nil is a cluster that is gone.
func AgentCanAct(cluster *clusterv1.ManagedCluster) bool {
	if cluster == nil || !cluster.Spec.HubAcceptsClient {
		return false
	}
	return meta.IsStatusConditionTrue(cluster.Status.Conditions, clusterv1.ManagedClusterConditionAvailable)
}

// IsMember reports whether works can be made for a cluster. One that only asks to join is nobody's yet, and one that is
// being deleted is on its way out. Nil is a cluster that is gone.
func IsMember(cluster *clusterv1.ManagedCluster) bool {
	return cluster != nil && cluster.DeletionTimestamp == nil && WasEverAccepted(cluster)
}
