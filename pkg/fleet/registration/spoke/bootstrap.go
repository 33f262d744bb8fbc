package spoke

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// bootstrap is the content of the bootstrap Secret, with the agent's proxy settings laid over it.
type bootstrap struct {
	hub  clientcmdapi.Cluster
	user clientcmdapi.AuthInfo
	// digest changes with the Secret.
	digest string
}

// parseBootstrap returns a linkState as its error, which never quotes the Secret.
func parseBootstrap(secret *corev1.Secret, options Options) (*bootstrap, error) {
	if secret == nil {
		return nil, bootstrapMissing()
	}
	text := secret.Data[protocol.KubeconfigKey]
	hub, user, err := readKubeconfig(text)
	if err != nil {
		return nil, bootstrapInvalid(err)
	}
	if err := cmp.Or(checkHub(hub), checkUser(user)); err != nil {
		return nil, bootstrapInvalid(err)
	}

	parsed := &bootstrap{
		hub: clientcmdapi.Cluster{
			Server:                   hub.Server,
			TLSServerName:            hub.TLSServerName,
			ProxyURL:                 cmp.Or(options.ProxyURL, hub.ProxyURL),
			CertificateAuthorityData: hub.CertificateAuthorityData,
		},
		user: clientcmdapi.AuthInfo{
			Token:                 strings.TrimSpace(user.Token),
			ClientCertificateData: user.ClientCertificateData,
			ClientKeyData:         user.ClientKeyData,
		},
		digest: fmt.Sprintf("%x", sha256.Sum256(text)),
	}
	if len(options.ProxyCA) > 0 {
		parsed.hub.CertificateAuthorityData = slices.Concat(hub.CertificateAuthorityData, []byte("\n"), options.ProxyCA)
	}
	if _, err := clientsFor(parsed.hub, parsed.user); err != nil {
		return nil, bootstrapInvalid(errors.New("the kubeconfig's CA, certificate or key is not valid PEM"))
	}
	return parsed, nil
}

// readKubeconfig returns the cluster and the user of the current context.
func readKubeconfig(text []byte) (*clientcmdapi.Cluster, *clientcmdapi.AuthInfo, error) {
	const key = protocol.KubeconfigKey
	if len(text) == 0 {
		return nil, nil, errors.New("put a hub kubeconfig under the key " + key)
	}
	config, err := clientcmd.Load(text)
	if err != nil {
		return nil, nil, errors.New("the key " + key + " is not a kubeconfig; check it with `kubectl --kubeconfig FILE config view`")
	}
	current := config.Contexts[config.CurrentContext]
	if current == nil || config.Clusters[current.Cluster] == nil || config.AuthInfos[current.AuthInfo] == nil {
		return nil, nil, errors.New("set the kubeconfig's current-context to one that has a cluster and a user")
	}
	return config.Clusters[current.Cluster], config.AuthInfos[current.AuthInfo], nil
}

// errNotEmbedded refuses a file or a command, which would be the agent's own, such as its ServiceAccount's token.
var errNotEmbedded = errors.New("the kubeconfig names files or commands; " +
	"embed a token or a certificate, as `kubectl config view --flatten --minify` does")

func checkHub(hub *clientcmdapi.Cluster) error {
	address, err := url.Parse(hub.Server)
	if err != nil || address.Scheme != "https" || address.Host == "" || address.User != nil {
		return errors.New("the kubeconfig's server must be an https URL")
	}
	if _, err := url.Parse(hub.ProxyURL); err != nil {
		return errors.New("the kubeconfig's proxy-url is not a URL")
	}
	if hub.InsecureSkipTLSVerify {
		return errors.New("replace insecure-skip-tls-verify with the hub's certificate-authority-data")
	}
	if hub.CertificateAuthority != "" {
		return errNotEmbedded
	}
	return nil
}

func checkUser(user *clientcmdapi.AuthInfo) error {
	namesFile := user.TokenFile != "" || user.ClientCertificate != "" || user.ClientKey != ""
	if namesFile || user.Exec != nil || user.AuthProvider != nil {
		return errNotEmbedded
	}
	if user.Token == "" && len(user.ClientCertificateData) == 0 {
		return errors.New("the kubeconfig's user has neither a token nor a client certificate")
	}
	return nil
}

// sameRoute reports whether two kubeconfigs reach a server in the same way.
func sameRoute(a, b clientcmdapi.Cluster) bool {
	return a.ProxyURL == b.ProxyURL &&
		a.TLSServerName == b.TLSServerName &&
		bytes.Equal(a.CertificateAuthorityData, b.CertificateAuthorityData)
}
