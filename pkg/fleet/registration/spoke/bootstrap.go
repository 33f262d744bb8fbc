package spoke

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// bootstrap is the content of the bootstrap Secret, with the agent's proxy settings laid over it.
type bootstrap struct {
	hub  clientcmdapi.Cluster
	user clientcmdapi.AuthInfo
	// digest changes with the Secret.
	digest string
}

// parseBootstrap never quotes the Secret in an error.
func parseBootstrap(secret *corev1.Secret, options Options) (*bootstrap, error) {
	if secret == nil {
		return nil, linkState{nucleusv1.ReasonBootstrapSecretMissing, "The Secret " + protocol.BootstrapSecret + " is missing. Run `operator join`."}
	}
	invalid := func(cause string) error {
		return linkState{nucleusv1.ReasonBootstrapKubeconfigInvalid, fmt.Sprintf("The Secret %s is unusable: %s.", protocol.BootstrapSecret, cause)}
	}
	text := secret.Data[protocol.KubeconfigKey]
	if len(text) == 0 {
		return nil, invalid("put a hub kubeconfig under the key " + protocol.KubeconfigKey)
	}
	config, err := clientcmd.Load(text)
	if err != nil {
		return nil, invalid("the key " + protocol.KubeconfigKey + " is not a kubeconfig; check it with `kubectl --kubeconfig FILE config view`")
	}
	current := config.Contexts[config.CurrentContext]
	if current == nil || config.Clusters[current.Cluster] == nil || config.AuthInfos[current.AuthInfo] == nil {
		return nil, invalid("set its current-context to one that has a cluster and a user")
	}
	hub, user := config.Clusters[current.Cluster], config.AuthInfos[current.AuthInfo]
	address, err := url.Parse(hub.Server)
	_, proxyErr := url.Parse(hub.ProxyURL)
	switch {
	case err != nil || address.Scheme != "https" || address.Host == "" || address.User != nil:
		return nil, invalid("its server must be an https URL")
	case proxyErr != nil:
		return nil, invalid("its proxy-url is not a URL")
	case hub.InsecureSkipTLSVerify:
		return nil, invalid("replace insecure-skip-tls-verify with the hub's certificate-authority-data")
	// A file or a command would be the agent's own, such as its ServiceAccount's token.
	case hub.CertificateAuthority+user.TokenFile+user.ClientCertificate+user.ClientKey != "" || user.Exec != nil || user.AuthProvider != nil:
		return nil, invalid("it names files or commands; embed a token or a certificate, as `kubectl config view --flatten --minify` does")
	case user.Token == "" && len(user.ClientCertificateData) == 0:
		return nil, invalid("its user has neither a token nor a client certificate")
	}
	b := &bootstrap{
		hub: clientcmdapi.Cluster{
			Server: hub.Server, TLSServerName: hub.TLSServerName, ProxyURL: cmp.Or(options.ProxyURL, hub.ProxyURL),
			CertificateAuthorityData: hub.CertificateAuthorityData,
		},
		user:   clientcmdapi.AuthInfo{Token: strings.TrimSpace(user.Token), ClientCertificateData: user.ClientCertificateData, ClientKeyData: user.ClientKeyData},
		digest: fmt.Sprintf("%x", sha256.Sum256(text)),
	}
	if len(options.ProxyCA) > 0 {
		b.hub.CertificateAuthorityData = slices.Concat(b.hub.CertificateAuthorityData, []byte("\n"), options.ProxyCA)
	}
	if _, err := clientsFor(b.hub, b.user); err != nil {
		return nil, invalid("its CA, certificate or key is not valid PEM")
	}
	return b, nil
}

// sameRoute tells whether two kubeconfigs reach a server in the same way.
func sameRoute(a, b clientcmdapi.Cluster) bool {
	return a.ProxyURL == b.ProxyURL && a.TLSServerName == b.TLSServerName && bytes.Equal(a.CertificateAuthorityData, b.CertificateAuthorityData)
}
