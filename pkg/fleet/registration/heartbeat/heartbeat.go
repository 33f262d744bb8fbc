// Package heartbeat has the timing on which a hub and its agents agree: the Sender of an agent's renewals, and the hub's
// SilenceTimer. It does not know what the hub does about an agent that has gone silent.
package heartbeat

import (
	"time"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

// Interval is the time between two renewals of a cluster's lease.
func Interval(cluster *clusterv1.ManagedCluster) time.Duration {
	// The bound keeps Grace from overflowing.
	const longest = 365 * 24 * time.Hour
	if cluster.Spec.LeaseDurationSeconds <= 0 {
		return time.Minute
	}
	return min(time.Duration(cluster.Spec.LeaseDurationSeconds)*time.Second, longest)
}

// Grace is how much silence, or difference between clocks, the hub tolerates.
func Grace(cluster *clusterv1.ManagedCluster) time.Duration { return 5 * Interval(cluster) }
