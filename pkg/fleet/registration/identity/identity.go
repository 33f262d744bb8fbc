// Package identity says who an agent is to the hub: the subject of its certificate, and what makes
// a certificate request an agent's.
package identity

import (
	"crypto/sha256"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// KeyAnnotation, on a ManagedCluster, holds the fingerprint of the key with which the cluster last
// joined. Automatic approval gives the name to no other key. An agent's name would not do for this:
// anyone with a join token can read it and ask under it.
const KeyAnnotation = "nucleus.open-cluster-management.io/agent-key"

// Agent is one registration agent of one cluster.
type Agent struct {
	Cluster string
	Name    string
}

// User is the agent's user name on the hub.
func (a Agent) User() string { return a.Group() + ":" + a.Name }

// Group is the group to which the hub gives the cluster's access.
func (a Agent) Group() string { return protocol.SubjectPrefix + a.Cluster }

// Subject is the subject of the agent's certificates.
func (a Agent) Subject() pkix.Name {
	return pkix.Name{CommonName: a.User(), Organization: []string{a.Group(), protocol.ManagedClustersGroup}}
}

// FromSubject returns the agent that a subject names, if it grants nothing beyond that agent's access.
func FromSubject(subject pkix.Name) (Agent, error) {
	names, prefixed := strings.CutPrefix(subject.CommonName, protocol.SubjectPrefix)
	cluster, name, _ := strings.Cut(names, ":")
	if !prefixed || cluster == "" || name == "" || strings.Contains(name, ":") {
		return Agent{}, fmt.Errorf("the common name %.200q is not %s<cluster>:<agent>", subject.CommonName, protocol.SubjectPrefix)
	}
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return Agent{}, fmt.Errorf("the agent's name %.64q has a control character", name)
	}
	agent := Agent{Cluster: cluster, Name: name}
	if agent.Group() == protocol.ManagedClustersGroup {
		return Agent{}, fmt.Errorf("the cluster name %.200q is reserved", cluster)
	}
	for _, group := range subject.Organization {
		if group != agent.Group() && group != protocol.ManagedClustersGroup {
			return Agent{}, fmt.Errorf("the group %.200q is not one of cluster %.200q", group, cluster)
		}
	}
	if !slices.Contains(subject.Organization, agent.Group()) {
		return Agent{}, fmt.Errorf("the group %.200q is missing", agent.Group())
	}
	return agent, nil
}

// Usages are those of an agent's certificate.
var Usages = []certificatesv1.KeyUsage{certificatesv1.UsageDigitalSignature, certificatesv1.UsageKeyEncipherment, certificatesv1.UsageClientAuth}

// Request is a certificate request that would grant one agent's access and nothing else.
type Request struct {
	*certificatesv1.CertificateSigningRequest
	Agent Agent
	// Key is the fingerprint of the public key.
	Key string
}

// ParseRequest checks a request's name, signer, label and subject. Approve no request that fails it.
func ParseRequest(csr *certificatesv1.CertificateSigningRequest) (Request, error) {
	// Kubernetes takes any name for a request, and Events offer this one in a command to paste.
	if len(validation.IsDNS1123Subdomain(csr.Name)) > 0 {
		return Request{}, errors.New("its name has more than lower-case letters, digits, hyphens and dots")
	}
	if csr.Spec.SignerName != certificatesv1.KubeAPIServerClientSignerName {
		return Request{}, fmt.Errorf("the signer %q is not %s", csr.Spec.SignerName, certificatesv1.KubeAPIServerClientSignerName)
	}
	for _, usage := range csr.Spec.Usages {
		if !slices.Contains(Usages, usage) {
			return Request{}, fmt.Errorf("it asks for the usage %q", usage)
		}
	}
	block, _ := pem.Decode(csr.Spec.Request)
	if block == nil {
		return Request{}, errors.New("spec.request is not PEM")
	}
	parsed, err := x509.ParseCertificateRequest(block.Bytes)
	if err != nil {
		return Request{}, fmt.Errorf("spec.request is not a certificate request: %w", err)
	}
	agent, err := FromSubject(parsed.Subject)
	if err != nil {
		return Request{}, err
	}
	if label := csr.Labels[clusterv1.ClusterNameLabelKey]; label != agent.Cluster {
		return Request{}, fmt.Errorf("the label names cluster %q, but the subject names %.200q", label, agent.Cluster)
	}
	if len(parsed.DNSNames)+len(parsed.IPAddresses)+len(parsed.EmailAddresses)+len(parsed.URIs) > 0 {
		return Request{}, errors.New("an agent's certificate has no alternative names")
	}
	key := fmt.Sprintf("sha256:%x", sha256.Sum256(parsed.RawSubjectPublicKeyInfo))
	return Request{CertificateSigningRequest: csr, Agent: agent, Key: key}, nil
}

// IsRenewal tells whether the agent asked with a certificate that it already has.
func (r Request) IsRenewal() bool { return r.Spec.Username == r.Agent.User() }

// IsPending tells whether nobody has answered the request.
func (r Request) IsPending() bool {
	return r.Condition(certificatesv1.CertificateApproved) == nil && r.Refusal() == nil
}

// Refusal returns the Denied or Failed condition, if there is one.
func (r Request) Refusal() *certificatesv1.CertificateSigningRequestCondition {
	if denied := r.Condition(certificatesv1.CertificateDenied); denied != nil {
		return denied
	}
	return r.Condition(certificatesv1.CertificateFailed)
}

// Condition returns the condition of the given type, if it is true.
func (r Request) Condition(kind certificatesv1.RequestConditionType) *certificatesv1.CertificateSigningRequestCondition {
	for i, condition := range r.Status.Conditions {
		if condition.Type == kind && condition.Status == corev1.ConditionTrue {
			return &r.Status.Conditions[i]
		}
	}
	return nil
}
