// Package heartbeat holds the timing on which the hub and the agent agree, and the agent's renewals.
package heartbeat

import (
	"time"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

// Interval is the time between two renewals of a cluster's lease.
func Interval(cluster *clusterv1.ManagedCluster) time.Duration {
	const longest = 365 * 24 * time.Hour // keeps Grace from overflowing
	if cluster.Spec.LeaseDurationSeconds <= 0 {
		return time.Minute
	}
	return min(time.Duration(cluster.Spec.LeaseDurationSeconds)*time.Second, longest)
}

// Grace is how much silence, or difference between clocks, the hub tolerates.
func Grace(cluster *clusterv1.ManagedCluster) time.Duration { return 5 * Interval(cluster) }
