package membership

import clusterv1 "open-cluster-management.io/api/cluster/v1"

// Summary is all that features ask of a cluster's membership. Most changes to a cluster leave it as it is.
type Summary struct {
	state               State
	wasAccepted, canAct bool
}

// SummaryOf takes nil for a cluster that does not exist.
func SummaryOf(cluster *clusterv1.ManagedCluster) Summary {
	if cluster == nil {
		return Summary{}
	}
	return Summary{state: Of(cluster), wasAccepted: WasEverAccepted(cluster), canAct: AgentCanAct(cluster)}
}
