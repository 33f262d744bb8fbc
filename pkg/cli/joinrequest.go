package cli

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/protocol"
)

// joinRequest is a CSR that asks for exactly the identity of one cluster's agent.
type joinRequest struct {
	*certificatesv1.CertificateSigningRequest
	agent string
	// key tells agents apart. Anyone can claim an agent's name, but not its key.
	key string
}

// parseJoinRequest refuses any CSR whose certificate would be more than an agent's for the cluster.
func parseJoinRequest(csr *certificatesv1.CertificateSigningRequest, cluster string) (joinRequest, error) {
	if csr.Spec.SignerName != certificatesv1.KubeAPIServerClientSignerName {
		return joinRequest{}, fmt.Errorf("it asks for the signer %s", csr.Spec.SignerName)
	}
	for _, usage := range csr.Spec.Usages {
		if usage != certificatesv1.UsageClientAuth && usage != certificatesv1.UsageDigitalSignature && usage != certificatesv1.UsageKeyEncipherment {
			return joinRequest{}, fmt.Errorf("it asks for the usage %q", usage)
		}
	}
	block, _ := pem.Decode(csr.Spec.Request)
	if block == nil {
		return joinRequest{}, errors.New("it holds no PEM request")
	}
	request, err := x509.ParseCertificateRequest(block.Bytes)
	if err != nil {
		return joinRequest{}, err
	}
	if err := request.CheckSignature(); err != nil {
		return joinRequest{}, err
	}

	group := protocol.SubjectPrefix + cluster
	agent, ok := strings.CutPrefix(request.Subject.CommonName, group+":")
	if !ok || agent == "" || strings.Contains(agent, ":") {
		return joinRequest{}, fmt.Errorf("it asks for the user %q", request.Subject.CommonName)
	}
	groups := request.Subject.Organization
	if !slices.Contains(groups, group) || slices.ContainsFunc(groups, func(g string) bool { return g != group && g != protocol.ManagedClustersGroup }) {
		return joinRequest{}, fmt.Errorf("it asks for the groups %q", groups)
	}
	if len(request.DNSNames)+len(request.IPAddresses)+len(request.EmailAddresses)+len(request.URIs) > 0 {
		return joinRequest{}, errors.New("it asks for alternative names")
	}
	return joinRequest{csr, agent, string(request.RawSubjectPublicKeyInfo)}, nil
}

// isRenewal tells the requests that the hub approves by itself.
func (r joinRequest) isRenewal(cluster string) bool {
	return r.Spec.Username == protocol.SubjectPrefix+cluster+":"+r.agent
}

func (r joinRequest) String() string {
	return fmt.Sprintf("%s: agent %s, sent by %s at %s", r.Name, r.agent, r.Spec.Username, r.CreationTimestamp.Format(time.RFC3339))
}

// joinRequests are the CSRs that carry one cluster's label, sorted out.
type joinRequests struct {
	pending, approved []joinRequest
	// refused says why each of the others is neither.
	refused []string
}

func sortJoinRequests(cluster *clusterv1.ManagedCluster, csrs []certificatesv1.CertificateSigningRequest) joinRequests {
	var sorted joinRequests
	for i := range csrs {
		csr := &csrs[i]
		request, err := parseJoinRequest(csr, cluster.Name)
		approval := csrCondition(csr, certificatesv1.CertificateApproved)
		switch {
		case csrCondition(csr, certificatesv1.CertificateDenied) != nil:
			sorted.refused = append(sorted.refused, csr.Name+" was denied")
		case csrCondition(csr, certificatesv1.CertificateFailed) != nil:
			sorted.refused = append(sorted.refused, csr.Name+" could not be signed")
		case err != nil:
			sorted.refused = append(sorted.refused, fmt.Sprintf("%s is no agent's request: %v", csr.Name, err))
		case approval == nil && !request.isRenewal(cluster.Name):
			sorted.pending = append(sorted.pending, request)
		// An approval from before the ManagedCluster belongs to a deleted cluster of that name.
		case approval != nil && !approval.LastUpdateTime.Before(&cluster.CreationTimestamp):
			sorted.approved = append(sorted.approved, request)
		}
	}
	return sorted
}

func csrCondition(csr *certificatesv1.CertificateSigningRequest, kind certificatesv1.RequestConditionType) *certificatesv1.CertificateSigningRequestCondition {
	for i, condition := range csr.Status.Conditions {
		if condition.Type == kind {
			return &csr.Status.Conditions[i]
		}
	}
	return nil
}

// choose returns the requests to approve: the named one, else those of the only agent there is.
// It is an error to leave that choice to chance.
func (r joinRequests) choose(cluster *clusterv1.ManagedCluster, named string) ([]joinRequest, error) {
	if named != "" {
		return r.chooseNamed(cluster.Name, named)
	}
	if len(r.pending) == 0 {
		return nil, nil
	}
	first := r.pending[0]
	isOther := func(other joinRequest) bool { return other.key != first.key || other.agent != first.agent }
	sameAgentApproved := len(r.approved) > 0 && !slices.ContainsFunc(r.approved, isOther)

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

func (r joinRequests) chooseNamed(cluster, name string) ([]joinRequest, error) {
	isNamed := func(request joinRequest) bool { return request.Name == name }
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
		lines[i] = request.String()
	}
	return lines
}
