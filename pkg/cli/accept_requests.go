package cli

import (
	"context"
	"fmt"
	"slices"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// joinRequests are the CSRs that carry one cluster's label, sorted out.
type joinRequests struct {
	pending  []identity.Request
	approved []identity.Request
	// refused says why each of the others is neither.
	refused []string
}

func (s *Session) joinRequestsOf(ctx context.Context, cluster *clusterv1.ManagedCluster) (joinRequests, error) {
	ofCluster := metav1.ListOptions{LabelSelector: clusterv1.ClusterNameLabelKey + "=" + cluster.Name}
	list, err := s.kube.CertificatesV1().CertificateSigningRequests().List(ctx, ofCluster)
	if err != nil {
		return joinRequests{}, err
	}
	return sortJoinRequests(cluster, list.Items), nil
}

func sortJoinRequests(cluster *clusterv1.ManagedCluster, csrs []certificatesv1.CertificateSigningRequest) joinRequests {
	var sorted joinRequests
	for i := range csrs {
		request, err := identity.ParseRequest(&csrs[i])
		if err != nil {
			sorted.refused = append(sorted.refused, fmt.Sprintf("%s is no agent's request: %v", csrs[i].Name, err))
			continue
		}
		approval := request.Condition(certificatesv1.CertificateApproved)
		switch {
		case request.Refusal() != nil:
			sorted.refused = append(sorted.refused, fmt.Sprintf("%s is %s", request.Name, request.Refusal().Type))
		case request.IsRenewal():
			// The hub approves renewals by itself.
		case approval == nil:
			sorted.pending = append(sorted.pending, request)
		case approval.LastUpdateTime.Before(&cluster.CreationTimestamp):
			// An approval from before the ManagedCluster belongs to a deleted cluster of that name.
		default:
			sorted.approved = append(sorted.approved, request)
		}
	}
	return sorted
}

// withoutRevoked sets aside the requests of agents that have lost the cluster's rights, which no approval gives back.
func (r joinRequests) withoutRevoked(enrolment identity.Enrolment) joinRequests {
	isRevoked := func(request identity.Request) bool { return enrolment.HasRevoked(request.Applicant()) }
	for _, request := range r.pending {
		if isRevoked(request) {
			r.refused = append(r.refused, request.Name+" is a revoked agent's")
		}
	}
	r.pending = slices.DeleteFunc(r.pending, isRevoked)
	r.approved = slices.DeleteFunc(r.approved, isRevoked)
	return r
}

// awaited describes the wait for a cluster's first request that can be approved.
func (r joinRequests) awaited(cluster string) *terminal.Pending {
	what := "a certificate request from cluster " + cluster
	if len(r.refused) > 0 {
		what += " (" + messages.List(r.refused) + ")"
	}
	return terminal.Pendingf("%s", what).Advise(askToJoinFirst)
}

// choose returns the requests to approve: the named one, else those of the only agent there is.
// It is an error to leave that choice to chance.
func (r joinRequests) choose(enrolment identity.Enrolment, named string) ([]identity.Request, error) {
	cluster := enrolment.Cluster
	if named != "" {
		return r.chooseNamed(cluster, named)
	}
	if len(r.pending) == 0 {
		return nil, nil
	}
	first := r.pending[0]
	isOfOtherAgent := func(other identity.Request) bool { return other.Key != first.Key || other.Agent != first.Agent }
	// The enrolment outlasts the requests, which Kubernetes deletes an hour after their approval.
	hasKnownKey := first.Key == enrolment.Agent.Key
	wasApproved := len(r.approved) > 0 && !slices.ContainsFunc(r.approved, isOfOtherAgent)
	isNameTaken := !enrolment.IsFree() || len(r.approved) > 0

	if isNameTaken && !hasKnownKey && !wasApproved {
		state := "already has an agent"
		if enrolment.IsRevoked() {
			// Whoever has stolen the cluster may have its join token too.
			state = "has had its agent revoked"
		}
		return nil, r.askToChoose(cluster, fmt.Errorf(
			"cluster %s %s, and a request for its name is waiting: approving that hands over the cluster's works", cluster, state))
	}
	if slices.ContainsFunc(r.pending, isOfOtherAgent) {
		return nil, r.askToChoose(cluster, fmt.Errorf("more than one agent asks to join as %s", cluster))
	}
	return r.pending, nil
}

func (r joinRequests) askToChoose(cluster string, problem error) error {
	printAgentName := shell.Command("kubectl", "-n", protocol.DefaultAgentNamespace, "get", "secret", protocol.HubSecret,
		"-o", `go-template={{index .data "`+protocol.AgentNameKey+`" | base64decode}}`)
	return terminal.Advise(problem, append(r.describePending(),
		"Find your cluster's agent name by running this against the cluster: "+printAgentName,
		fmt.Sprintf("Approve that agent's request with `operator accept %s --request NAME`.", cluster),
		"Refuse any other with `kubectl certificate deny NAME`.")...)
}

func (r joinRequests) chooseNamed(cluster, name string) ([]identity.Request, error) {
	isNamed := func(request identity.Request) bool { return request.Name == name }
	if i := slices.IndexFunc(r.pending, isNamed); i >= 0 {
		return r.pending[i : i+1], nil
	}
	if slices.ContainsFunc(r.approved, isNamed) {
		return nil, nil
	}
	advice := append(r.describePending(), r.refused...)
	advice = append(advice, "List the requests with: kubectl get csr -l "+clusterv1.ClusterNameLabelKey+"="+cluster)
	return nil, terminal.Advise(fmt.Errorf("%s is not a waiting request of cluster %s", name, cluster), advice...)
}

func (r joinRequests) describePending() []string {
	lines := make([]string, len(r.pending))
	for i, request := range r.pending {
		sent := request.CreationTimestamp.Format(time.RFC3339)
		lines[i] = fmt.Sprintf("%s: agent %s, sent by %s at %s", request.Name, request.Agent.Name, request.Spec.Username, sent)
	}
	return lines
}
