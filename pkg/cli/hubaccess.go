package cli

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"

	authorizationv1 "k8s.io/api/authorization/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/kubeconfig"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// HubAccess is how a joining cluster, or a machine, first reaches its hub. It has a Pin, a CA or both.
type HubAccess struct {
	URL   string
	Token string
	Pin   hubca.Pin
	CA    hubca.Bundle
	// SecretProxy, if not nil, replaces the proxy URL that is kept beside the token because it has a password.
	SecretProxy *string

	forMachine bool
}

func (h *HubAccess) freshCommand() string {
	if h.forMachine {
		return "Run `operator machine token` against the hub for a fresh command."
	}
	return "Run `operator token` against the hub for a fresh join command."
}

// config needs the CA that establishTrust has settled.
func (h *HubAccess) config() *rest.Config {
	config := &rest.Config{Host: h.URL, BearerToken: h.Token, TLSClientConfig: rest.TLSClientConfig{CAData: h.CA.PEM()}}
	kubeconfig.Tune(config)
	return config
}

// establishTrust settles which CA to trust. It sends no credential.
func (h *HubAccess) establishTrust(ctx context.Context) error {
	if h.CA == nil {
		var err error
		h.CA, err = hubca.Discover(ctx, hubca.Endpoint{URL: h.URL}, h.Pin)
		return h.explain(err)
	}
	if h.Pin == "" {
		return nil
	}
	// Whoever gives a hash with the bundle vouches for that one authority only.
	h.CA = h.CA.Matching(h.Pin)
	if len(h.CA) == 0 {
		return terminal.Advise(errors.New("no certificate in the given CA matches --ca-hash; the token was not sent"), h.freshCommand())
	}
	return nil
}

// connect tries the token over a connection that the established CA verifies.
func (h *HubAccess) connect(ctx context.Context, out terminal.Terminal) (*Session, error) {
	hub, err := newSession(h.config(), out)
	if err != nil {
		return nil, err
	}
	review, err := hub.kube.AuthorizationV1().SelfSubjectAccessReviews().Create(ctx, &authorizationv1.SelfSubjectAccessReview{
		Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &authorizationv1.ResourceAttributes{
			Verb: "create", Group: certificatesv1.GroupName, Resource: "certificatesigningrequests",
		}},
	}, metav1.CreateOptions{})
	if err != nil {
		return nil, h.explain(err)
	}
	if !review.Status.Allowed {
		return nil, terminal.Advise(fmt.Errorf("the token may not ask to join the hub at %s", h.URL),
			"Wait for the hub to finish installing (`operator init --wait`), or get a token with `operator token`.")
	}
	return hub, nil
}

func (h *HubAccess) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, hubca.ErrMismatch):
		return terminal.Advise(fmt.Errorf("%w; the token was not sent", err),
			"Either --hub or --ca-hash is wrong, the hub's CA has changed, or something intercepts the connection.", h.freshCommand())
	case errors.Is(err, hubca.ErrNotPublished), errors.Is(err, hubca.ErrAnonymousRefused):
		return terminal.Advise(fmt.Errorf("%w; the token was not sent", err), h.freshCommand(), "Or give the CA itself with --ca-file.")
	case errors.As(err, new(x509.HostnameError)):
		return terminal.Advise(fmt.Errorf("the hub's certificate does not cover %s; the token was not sent: %w", h.URL, err),
			"Use one of the certificate's names in --hub, or add this name to the API server's certificate.")
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return terminal.Advise(fmt.Errorf("the hub's CA does not vouch for the server at %s; the token was not sent: %w", h.URL, err),
			"Check --hub. If a proxy ends TLS there, give its CA to `operator token --hub-ca-file`.", h.freshCommand())
	case apierrors.IsUnauthorized(err):
		return terminal.Advise(errors.New("the hub refused the token: it has expired, is incomplete, or is another hub's"), h.freshCommand())
	}
	advice := []string{"Check --hub, and HTTPS_PROXY if this machine needs a proxy."}
	if !h.forMachine {
		advice = append(advice, "If only the cluster can reach the hub, get a command with `operator token --embed-ca` and add --skip-hub-check.")
	}
	return terminal.Advise(fmt.Errorf("cannot reach the hub at %s: %w", h.URL, err), advice...)
}

// secret returns the bootstrap Secret. proxy is the URL that it held before, if any.
func (h *HubAccess) secret(namespace, proxy string) (*corev1.Secret, error) {
	if h.SecretProxy != nil {
		proxy = *h.SecretProxy
	}
	const name = "hub"
	encoded, err := clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: h.URL, CertificateAuthorityData: h.CA.PEM(), ProxyURL: proxy}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"bootstrap": {Token: h.Token}},
		Contexts:       map[string]*clientcmdapi.Context{"bootstrap": {Cluster: name, AuthInfo: "bootstrap"}},
		CurrentContext: "bootstrap",
	})
	secret := render.Secret(namespace, protocol.BootstrapSecret)
	secret.Data = map[string][]byte{protocol.KubeconfigKey: encoded}
	return secret, err
}

// hubIn returns the hub that one of the agents' Secrets points at. It is empty if the Secret is missing or damaged.
func (s *Session) hubIn(ctx context.Context, namespace, name string) (clientcmdapi.Cluster, error) {
	secret, err := s.kube.CoreV1().Secrets(namespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return clientcmdapi.Cluster{}, ignoreNotFound(err)
	}
	return currentCluster(secret.Data[protocol.KubeconfigKey]), nil
}

func currentCluster(text []byte) clientcmdapi.Cluster {
	config, err := clientcmd.Load(text)
	if err != nil {
		return clientcmdapi.Cluster{}
	}
	current := config.Contexts[config.CurrentContext]
	if current == nil {
		return clientcmdapi.Cluster{}
	}
	return ptr.Deref(config.Clusters[current.Cluster], clientcmdapi.Cluster{})
}
