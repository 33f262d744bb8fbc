package membership

import clusterv1 "open-cluster-management.io/api/cluster/v1"

// Standing is all that features ask of a cluster's membership. Most changes to a cluster leave it as it is.
type Standing struct {
	state               State
	wasAccepted, canAct bool
}

// StandingOf takes nil for a cluster that does not exist.
func StandingOf(cluster *clusterv1.ManagedCluster) Standing {
	if cluster == nil {
		return Standing{}
	}
	return Standing{Of(cluster), WasEverAccepted(cluster), AgentCanAct(cluster)}
}
