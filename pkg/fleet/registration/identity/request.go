package identity

import (
	"crypto/sha256"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"regexp"
	"slices"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Usages are the key usages of an agent's certificate.
var Usages = []certificatesv1.KeyUsage{
	certificatesv1.UsageDigitalSignature,
	certificatesv1.UsageKeyEncipherment,
	certificatesv1.UsageClientAuth,
}

// Request is a certificate request that would grant one agent's access and nothing else.
type Request struct {
	*certificatesv1.CertificateSigningRequest
	Agent Agent
	// Key is the fingerprint of the public key.
	Key string
}

// ParseRequest checks a request's name, signer, label and subject. Approve no request that fails it.
func ParseRequest(csr *certificatesv1.CertificateSigningRequest) (Request, error) {
	if err := checkEnvelope(csr); err != nil {
		return Request{}, err
	}
	block, _ := pem.Decode(csr.Spec.Request)
	if block == nil {
		return Request{}, errors.New("spec.request is not PEM")
	}
	parsed, err := x509.ParseCertificateRequest(block.Bytes)
	if err != nil {
		return Request{}, fmt.Errorf("spec.request is not a certificate request: %w", err)
	}
	agent, key, err := ApplicantOf(parsed)
	if err != nil {
		return Request{}, err
	}
	if label := csr.Labels[clusterv1.ClusterNameLabelKey]; label != agent.Cluster {
		return Request{}, fmt.Errorf("the label names cluster %q, but the subject names %.200q", label, agent.Cluster)
	}
	return Request{CertificateSigningRequest: csr, Agent: agent, Key: key}, nil
}

// keyPrefix starts a key's fingerprint.
const keyPrefix = "sha256:"

var keyPattern = regexp.MustCompile("^" + keyPrefix + "[0-9a-f]{64}$")

// ApplicantOf returns the agent and the key's fingerprint of an X.509 request that asks for nothing beyond that agent's name.
func ApplicantOf(parsed *x509.CertificateRequest) (_ Agent, key string, _ error) {
	agent, err := FromSubject(parsed.Subject)
	if err != nil {
		return Agent{}, "", err
	}
	alternativeNames := len(parsed.DNSNames) + len(parsed.IPAddresses) + len(parsed.EmailAddresses) + len(parsed.URIs)
	if alternativeNames > 0 {
		return Agent{}, "", errors.New("the request has alternative names, which an agent's certificate must not have")
	}
	return agent, fmt.Sprintf("%s%x", keyPrefix, sha256.Sum256(parsed.RawSubjectPublicKeyInfo)), nil
}

// Applicant is the request's agent as a ClusterEnrolment would name it.
func (r Request) Applicant() wheelwright.EnrolledAgent {
	return wheelwright.EnrolledAgent{Name: r.Agent.Name, Key: r.Key}
}

// checkEnvelope checks the fields of the Kubernetes object, as opposed to the X.509 request within it.
func checkEnvelope(csr *certificatesv1.CertificateSigningRequest) error {
	// Kubernetes takes any name for a request, and Events offer this one in a command to paste.
	if len(validation.IsDNS1123Subdomain(csr.Name)) > 0 {
		return errors.New("the request's name has more than lower-case letters, digits, hyphens and dots")
	}
	if csr.Spec.SignerName != certificatesv1.KubeAPIServerClientSignerName {
		return fmt.Errorf("the signer %q is not %s", csr.Spec.SignerName, certificatesv1.KubeAPIServerClientSignerName)
	}
	for _, usage := range csr.Spec.Usages {
		if !slices.Contains(Usages, usage) {
			return fmt.Errorf("the request asks for the usage %q", usage)
		}
	}
	return nil
}

// IsRenewal reports whether the agent asked with a certificate that it already has.
func (r Request) IsRenewal() bool { return r.Spec.Username == r.Agent.User() }

// IsPending reports whether nobody has answered the request.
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
