package view

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
)

// FactsOf returns what a cluster has reported of itself.
func FactsOf(cluster *clusterv1.ManagedCluster) []Fact {
	status := cluster.Status
	facts := []Fact{{"Kubernetes", status.Version.Kubernetes}, {"Cluster set", cluster.Labels[clusterv1beta2.ClusterSetLabel]}}
	if cpus, isReported := status.Capacity[clusterv1.ResourceCPU]; isReported {
		facts = append(facts, Fact{"CPUs", cpus.String()})
	}
	if memory, isReported := status.Capacity[clusterv1.ResourceMemory]; isReported {
		facts = append(facts, Fact{"Memory", fmt.Sprintf("%.1f GiB", memory.AsApproximateFloat64()/(1<<30))})
	}
	for _, claim := range status.ClusterClaims {
		facts = append(facts, Fact{claim.Name, claim.Value})
	}
	return factsOf(facts...)
}

// LastContact is when a cluster has last renewed its Lease, by its own clock. It is nil if that is not known.
func (s *Snapshot) LastContact(cluster string) *metav1.Time {
	lease := s.Heartbeats.Get(cluster, protocol.HeartbeatLease)
	if lease == nil || lease.Spec.RenewTime == nil {
		return nil
	}
	return timeOrNil(lease.Spec.RenewTime.Time)
}

// EventRow is one Event, which may have happened several times.
type EventRow struct {
	// About is the cluster, or the subject of one of its works.
	About     Ref
	Reason    string
	Message   string
	IsWarning bool
	Count     int32
	Last      *metav1.Time
}

// IsRepair reports whether the cluster has put back something that had drifted.
func (e EventRow) IsRepair() bool { return e.Reason == objects.ReasonDriftRepaired }

// EventsOf returns the hub's Events about a cluster and its works, with the latest first.
func (s *Snapshot) EventsOf(cluster string) (rows []EventRow) {
	add := func(about Ref, event *corev1.Event) {
		rows = append(rows, EventRow{
			About: about, Reason: event.Reason, Message: event.Message, IsWarning: event.Type == corev1.EventTypeWarning,
			Count: max(event.Count, 1), Last: &metav1.Time{Time: cmp.Or(event.LastTimestamp.Time, event.CreationTimestamp.Time)},
		})
	}
	for _, event := range s.ClusterEvents.All() {
		if event.InvolvedObject.Name == cluster {
			add(Ref{Kind: Cluster, Name: cluster}, event)
		}
	}
	for _, event := range s.WorkEvents.In(cluster) {
		about := Ref{Kind: Work, Namespace: cluster, Name: event.InvolvedObject.Name}
		if work := s.Works.Get(cluster, about.Name); work != nil {
			about = s.SubjectOfWork(work)
		}
		add(about, event)
	}
	slices.SortStableFunc(rows, func(a, b EventRow) int { return b.Last.Compare(a.Last.Time) })
	return rows
}

// Unaccepted returns the clusters that have asked to join, and wait for an answer.
func (s *Snapshot) Unaccepted() []*clusterv1.ManagedCluster {
	return slices.DeleteFunc(slices.Clone(s.Clusters.All()), func(cluster *clusterv1.ManagedCluster) bool {
		return membership.Of(cluster) != membership.Pending
	})
}
