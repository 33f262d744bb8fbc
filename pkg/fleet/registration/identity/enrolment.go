package identity

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// Enrolment says who has one cluster's rights.
type Enrolment struct {
	wheelwright.ClusterEnrolmentSpec
	Cluster string
	// IsAnyAgent holds for a cluster that joined before its hub kept enrolments. The hub does not know the name of its
	// agent, so any certificate for the cluster has the rights. Agent.Key is the key with which it joined, if that is known.
	IsAnyAgent bool
}

// IsFor reports whether a record is a cluster's, and not that of an earlier one which was removed by force. Nil is a cluster
// that is gone.
func IsFor(record *wheelwright.ClusterEnrolment, cluster *clusterv1.ManagedCluster) bool {
	return record.Spec.ClusterUID == "" || cluster != nil && record.Spec.ClusterUID == cluster.UID
}

// EnrolmentOf takes nil for a cluster that has no ClusterEnrolment.
func EnrolmentOf(cluster *clusterv1.ManagedCluster, record *wheelwright.ClusterEnrolment) Enrolment {
	enrolment := Enrolment{Cluster: cluster.Name}
	if record != nil {
		if IsFor(record, cluster) {
			enrolment.ClusterEnrolmentSpec = record.Spec
		}
		enrolment.ClusterUID = cluster.UID
		return enrolment
	}
	enrolment.ClusterUID = cluster.UID
	// The hub writes this condition whenever it accepts a cluster. So neither a ManagedCluster that is applied again,
	// nor one whose ClusterEnrolment is deleted, gives an old certificate its rights back.
	enrolled := meta.FindStatusCondition(cluster.Status.Conditions, wheelwright.ConditionEnrolled)
	enrolment.IsAnyAgent = membership.WasEverAccepted(cluster) && (enrolled == nil || enrolled.Reason == wheelwright.ReasonAnyAgent)
	if key := cluster.Annotations[KeyAnnotation]; enrolment.IsAnyAgent && keyPattern.MatchString(key) {
		enrolment.Agent.Key = key
	}
	return enrolment
}

// DescribeEnrolled is the message of the condition Enrolled once an agent has its rights.
func DescribeEnrolled(agent string) string { return "Agent " + agent + " has the cluster's rights." }

// HasAgent reports whether one agent has the rights.
func (e Enrolment) HasAgent() bool { return e.Agent.Name != "" && e.Agent.Key != "" }

// IsFree reports whether no agent has ever had the rights.
func (e Enrolment) IsFree() bool { return !e.IsAnyAgent && !e.HasAgent() && len(e.Revoked) == 0 }

// IsRevoked reports whether the last agent has lost the rights, and none has taken its place.
func (e Enrolment) IsRevoked() bool { return !e.HasAgent() && len(e.Revoked) > 0 }

// User is the user name in the enrolled agent's certificate.
func (e Enrolment) User() string { return Agent{Cluster: e.Cluster, Name: e.Agent.Name}.User() }

// Account is the ServiceAccount of the enrolled agent's tokens.
func (e Enrolment) Account() credential.Account {
	return credential.ClusterAccount(e.Cluster, strings.TrimPrefix(e.Agent.Key, keyPrefix)[:credential.KeyIDLength])
}

// HasRevoked reports whether an agent has the name or the key of one that has lost the rights. Its name counts, because
// an old certificate for that name would get the rights too.
func (e Enrolment) HasRevoked(agent wheelwright.EnrolledAgent) bool {
	return slices.ContainsFunc(e.Revoked, func(revoked wheelwright.EnrolledAgent) bool {
		return revoked.Name == agent.Name || revoked.Key == agent.Key
	})
}

// HandedTo returns the spec that gives the rights to an agent, and takes them from the present one.
func (e Enrolment) HandedTo(agent wheelwright.EnrolledAgent) wheelwright.ClusterEnrolmentSpec {
	previous := e.Agent
	if previous.Name == agent.Name {
		previous.Name = ""
	}
	if previous.Key == agent.Key {
		previous.Key = ""
	}
	spec := wheelwright.ClusterEnrolmentSpec{ClusterUID: e.ClusterUID, Agent: agent, Revoked: e.Revoked}
	if previous != (wheelwright.EnrolledAgent{}) {
		spec.Revoked = appendRevoked(e.Revoked, previous)
	}
	return spec
}

// Emptied returns the spec that takes the rights from the present agent, and from others that have been approved for them.
func (e Enrolment) Emptied(approved ...wheelwright.EnrolledAgent) wheelwright.ClusterEnrolmentSpec {
	revoked := appendRevoked(e.Revoked, approved...)
	// An entry of which nothing is known still shows that the name is not free.
	if e.HasAgent() || e.IsAnyAgent {
		revoked = appendRevoked(revoked, e.Agent)
	}
	return wheelwright.ClusterEnrolmentSpec{ClusterUID: e.ClusterUID, Revoked: revoked}
}

func appendRevoked(revoked []wheelwright.EnrolledAgent, agents ...wheelwright.EnrolledAgent) []wheelwright.EnrolledAgent {
	revoked = slices.Clone(revoked)
	for _, agent := range agents {
		if !slices.Contains(revoked, agent) {
			revoked = append(revoked, agent)
		}
	}
	return revoked[max(0, len(revoked)-wheelwright.MaxRevokedAgents):]
}
