// Package hubcredential turns the agents' hub Secret into a connection to the hub, which follows renewals under running
// clients. It only reads that Secret: the registration agent gets and renews the credential.
package hubcredential

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// ErrNotIssued means that the Secret is still a placeholder.
var ErrNotIssued = errors.New("the hub has not issued a credential yet")

// Credential is the content of the hub Secret.
type Credential struct {
	// Hub is the kubeconfig's current cluster: server, CA and proxy.
	Hub clientcmdapi.Cluster
	// A credential has either a certificate and its key, or a token.
	CertificatePEM []byte
	KeyPEM         []byte
	Certificate    *x509.Certificate
	Token          string
	Validity       credential.Validity
	// RecoveryToken asks for the next credential once this one has expired. Not every hub gives one.
	RecoveryToken string
	ClusterName   string
	AgentName     string
	// IsStandby means that another live cluster has the same credential, and speaks for the name.
	IsStandby bool
}

// IsSameAs reports whether two credentials have the same certificate or token.
func (c *Credential) IsSameAs(other *Credential) bool {
	return c.Certificate.Equal(other.Certificate) && c.Token == other.Token
}

// User is the credential as a kubeconfig has it.
func (c *Credential) User() clientcmdapi.AuthInfo {
	return clientcmdapi.AuthInfo{ClientCertificateData: c.CertificatePEM, ClientKeyData: c.KeyPEM, Token: c.Token}
}

// IsIssued reports whether a hub Secret has a certificate or a token, usable or not.
func IsIssued(secret *corev1.Secret) bool {
	return len(secret.Data[protocol.CertificateKey]) > 0 || len(secret.Data[protocol.TokenKey]) > 0
}

// Parse reads a hub Secret. Its errors never quote the Secret's content.
func Parse(secret *corev1.Secret) (*Credential, error) {
	if len(secret.Data[protocol.KubeconfigKey]) == 0 || !IsIssued(secret) {
		return nil, ErrNotIssued
	}
	kubeconfig, err := clientcmd.Load(secret.Data[protocol.KubeconfigKey])
	if err != nil {
		return nil, fmt.Errorf("the key %q of Secret %s is not a kubeconfig", protocol.KubeconfigKey, secret.Name)
	}
	hub := currentCluster(kubeconfig)
	if hub == nil || hub.Server == "" {
		return nil, fmt.Errorf("the kubeconfig in Secret %s has no current context with a server", secret.Name)
	}
	parsed := &Credential{
		Hub:           *hub,
		Token:         string(secret.Data[protocol.TokenKey]),
		RecoveryToken: string(secret.Data[protocol.RecoveryTokenKey]),
		ClusterName:   string(secret.Data[protocol.ClusterNameKey]),
		AgentName:     string(secret.Data[protocol.AgentNameKey]),
		IsStandby:     secret.Annotations[protocol.ConnectionReasonAnnotation] == nucleusv1.ReasonDuplicateAgent,
	}
	if parsed.Token != "" {
		parsed.Validity, err = credential.TokenValidity(parsed.Token)
		if err != nil {
			return nil, fmt.Errorf("the token in Secret %s is unusable: %w", secret.Name, err)
		}
		return parsed, nil
	}

	parsed.CertificatePEM = secret.Data[protocol.CertificateKey]
	parsed.KeyPEM = secret.Data[protocol.PrivateKeyKey]
	pair, err := tls.X509KeyPair(parsed.CertificatePEM, parsed.KeyPEM)
	if err != nil {
		return nil, fmt.Errorf("the certificate and key in Secret %s are unusable: %w", secret.Name, err)
	}
	parsed.Certificate = pair.Leaf
	parsed.Validity = credential.Validity{NotBefore: pair.Leaf.NotBefore, NotAfter: pair.Leaf.NotAfter}
	return parsed, nil
}

func currentCluster(kubeconfig *clientcmdapi.Config) *clientcmdapi.Cluster {
	current := kubeconfig.Contexts[kubeconfig.CurrentContext]
	if current == nil {
		return nil
	}
	return kubeconfig.Clusters[current.Cluster]
}
