package cli

import (
	"fmt"
	"slices"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// joinRequests are the CSRs that carry one cluster's label, sorted out.
type joinRequests struct {
	pending, approved []identity.Request
	// refused says why each of the others is neither.
	refused []string
}

func sortJoinRequests(cluster *clusterv1.ManagedCluster, csrs []certificatesv1.CertificateSigningRequest) joinRequests {
	var sorted joinRequests
	for i := range csrs {
		request, err := identity.ParseRequest(&csrs[i])
		if err != nil {
			sorted.refused = append(sorted.refused, fmt.Sprintf("%s is no agent's request: %v", csrs[i].Name, err))
			continue
		}
		switch approval := request.Condition(certificatesv1.CertificateApproved); {
		case request.Refusal() != nil:
			sorted.refused = append(sorted.refused, fmt.Sprintf("%s is %s", request.Name, request.Refusal().Type))
		case request.IsRenewal(): // The hub approves these by itself.
		case approval == nil:
			sorted.pending = append(sorted.pending, request)
		// An approval from before the ManagedCluster belongs to a deleted cluster of that name.
		case !approval.LastUpdateTime.Before(&cluster.CreationTimestamp):
			sorted.approved = append(sorted.approved, request)
		}
	}
	return sorted
}

// choose returns the requests to approve: the named one, else those of the only agent there is.
// It is an error to leave that choice to chance.
func (r joinRequests) choose(cluster *clusterv1.ManagedCluster, named string) ([]identity.Request, error) {
	if named != "" {
		return r.chooseNamed(cluster.Name, named)
	}
	if len(r.pending) == 0 {
		return nil, nil
	}
	first := r.pending[0]
	isOther := func(other identity.Request) bool { return other.Key != first.Key || other.Agent != first.Agent }
	// The key on record outlasts the requests, which Kubernetes deletes an hour after their approval.
	sameAgentApproved := first.Key == cluster.Annotations[identity.KeyAnnotation] || len(r.approved) > 0 && !slices.ContainsFunc(r.approved, isOther)

	var problem error
	switch {
	case (hasJoined(cluster) || len(r.approved) > 0) && !sameAgentApproved:
		problem = fmt.Errorf("cluster %s already has an agent, and a request for its name is waiting: approving that hands over the cluster's works", cluster.Name)
	case slices.ContainsFunc(r.pending, isOther):
		problem = fmt.Errorf("more than one agent asks to join as %s", cluster.Name)
	default:
		return r.pending, nil
	}
	return nil, console.Advise(problem, append(r.describePending(),
		"Find your cluster's agent name by running this against it: kubectl -n "+protocol.DefaultAgentNamespace+
			" get secret "+protocol.HubSecret+` -o go-template='{{index .data "`+protocol.AgentNameKey+`" | base64decode}}'`,
		fmt.Sprintf("Approve its request with `operator accept %s --request NAME`, and refuse any other with `kubectl certificate deny NAME`.", cluster.Name))...)
}

func (r joinRequests) chooseNamed(cluster, name string) ([]identity.Request, error) {
	isNamed := func(request identity.Request) bool { return request.Name == name }
	if i := slices.IndexFunc(r.pending, isNamed); i >= 0 {
		return r.pending[i : i+1], nil
	}
	if slices.ContainsFunc(r.approved, isNamed) {
		return nil, nil
	}
	return nil, console.Advise(fmt.Errorf("%s is not a waiting request of cluster %s", name, cluster),
		slices.Concat(r.describePending(), r.refused, []string{"List the requests with: kubectl get csr -l " + clusterv1.ClusterNameLabelKey + "=" + cluster})...)
}

func (r joinRequests) describePending() []string {
	lines := make([]string, len(r.pending))
	for i, request := range r.pending {
		lines[i] = fmt.Sprintf("%s: agent %s, sent by %s at %s", request.Name, request.Agent.Name, request.Spec.Username, request.CreationTimestamp.Format(time.RFC3339))
	}
	return lines
}
