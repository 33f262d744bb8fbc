// Package hubcredential turns the agents' hub Secret into a connection to the hub, which follows renewals under running
// clients. It only reads that Secret: the registration agent gets and renews the certificate.
package hubcredential

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// ErrNotIssued means that the Secret is still a placeholder.
var ErrNotIssued = errors.New("the hub has not issued a certificate yet")

// Credential is the content of the hub Secret.
type Credential struct {
	// Hub is the kubeconfig's current cluster: server, CA and proxy.
	Hub            clientcmdapi.Cluster
	CertificatePEM []byte
	KeyPEM         []byte
	Certificate    *x509.Certificate
	ClusterName    string
	AgentName      string
}

// Parse reads a hub Secret. Its errors never quote the Secret's content.
func Parse(secret *corev1.Secret) (*Credential, error) {
	if len(secret.Data[protocol.KubeconfigKey]) == 0 || len(secret.Data[protocol.CertificateKey]) == 0 {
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
	certificate, key := secret.Data[protocol.CertificateKey], secret.Data[protocol.PrivateKeyKey]
	pair, err := tls.X509KeyPair(certificate, key)
	if err != nil {
		return nil, fmt.Errorf("the certificate and key in Secret %s are unusable: %w", secret.Name, err)
	}
	return &Credential{
		Hub:            *hub,
		CertificatePEM: certificate,
		KeyPEM:         key,
		Certificate:    pair.Leaf,
		ClusterName:    string(secret.Data[protocol.ClusterNameKey]),
		AgentName:      string(secret.Data[protocol.AgentNameKey]),
	}, nil
}

func currentCluster(kubeconfig *clientcmdapi.Config) *clientcmdapi.Cluster {
	current := kubeconfig.Contexts[kubeconfig.CurrentContext]
	if current == nil {
		return nil
	}
	return kubeconfig.Clusters[current.Cluster]
}
