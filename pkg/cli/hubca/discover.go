package hubca

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	certutil "k8s.io/client-go/util/cert"
	bootstrapapi "k8s.io/cluster-bootstrap/token/api"
)

const (
	requestTimeout = 15 * time.Second
	// A ConfigMap holds at most 1 MiB, and JSON's escapes make it longer.
	largestReply = 4 << 20
)

var (
	// ErrMismatch means that the server offers authorities, but none with the pin.
	ErrMismatch = errors.New("the hub's CA does not match the hash")
	// ErrNotPublished means that the server takes anonymous requests, but offers no authority.
	ErrNotPublished = errors.New("the hub does not publish its CA")
	// ErrAnonymousRefused means that the server answers no request that lacks credentials.
	ErrAnonymousRefused = errors.New("the hub refuses anonymous requests, so its CA cannot be fetched")
)

// Endpoint is the way to the hub's API server. It holds no credential, so none can leak from here.
type Endpoint struct {
	URL string
	// ServerName, if set, replaces the URL's host when the certificate is checked.
	ServerName string
	// Proxy defaults to the environment's.
	Proxy func(*http.Request) (*url.URL, error)
}

// Discover returns the hub's CA bundle, having checked that the server's certificate is signed by
// the authority with the pin. It looks in the TLS handshake, in kubeadm's cluster-info and in the
// ConfigMap that Publish makes.
func Discover(ctx context.Context, hub Endpoint, pin Pin) (Bundle, error) {
	//nolint:gosec // Nothing secret is sent, and nothing received is trusted unless it has the pin.
	untrusted, err := hub.fetchOffer(ctx, &tls.Config{InsecureSkipVerify: true})
	if err != nil {
		return nil, err
	}
	pinned := slices.Concat(untrusted.published, untrusted.chain).Matching(pin)
	if len(pinned) == 0 {
		return nil, untrusted.explainAbsence()
	}

	// An impostor can list the real authority beside its own. So only the pinned one is trusted,
	// and the rest of the bundle, which matters during a CA rotation, is read again under it.
	trusted, err := hub.fetchOffer(ctx, &tls.Config{RootCAs: pinned.pool()})
	if err != nil {
		return nil, err
	}
	if len(trusted.published.Matching(pin)) > 0 {
		return trusted.published, nil
	}
	return pinned, nil
}

// offer is what a server shows to anyone.
type offer struct {
	chain, published Bundle
	refusesAnonymous bool
}

func (o offer) explainAbsence() error {
	var pins []string
	for _, certificate := range slices.Concat(o.published, o.chain) {
		if pin := string(PinOf(certificate)); certificate.IsCA && !slices.Contains(pins, pin) {
			pins = append(pins, pin)
		}
	}
	switch {
	case o.refusesAnonymous:
		return ErrAnonymousRefused
	case len(pins) > 0:
		return fmt.Errorf("%w: the server offers %s", ErrMismatch, strings.Join(pins, ", "))
	default:
		return ErrNotPublished
	}
}

// fetchOffer collects the certificates that the server shows to an anonymous client.
func (e Endpoint) fetchOffer(ctx context.Context, config *tls.Config) (offer, error) {
	config.ServerName = e.ServerName
	transport := &http.Transport{TLSClientConfig: config, Proxy: e.Proxy}
	if e.Proxy == nil {
		transport.Proxy = http.ProxyFromEnvironment
	}
	defer transport.CloseIdleConnections()
	client := &http.Client{
		Transport:     transport,
		Timeout:       requestTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}

	var found offer
	for _, name := range []string{bootstrapapi.ConfigMapClusterInfo, PublishedName} {
		address := strings.TrimSuffix(e.URL, "/") + "/api/v1/namespaces/" + metav1.NamespacePublic + "/configmaps/" + name
		if err := found.read(ctx, client, address); err != nil {
			return offer{}, err
		}
	}
	return found, nil
}

func (o *offer) read(ctx context.Context, client *http.Client, address string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, http.NoBody)
	if err != nil {
		return err
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.TLS == nil {
		return fmt.Errorf("%s is not served over TLS", address)
	}
	o.chain = response.TLS.PeerCertificates
	o.refusesAnonymous = response.StatusCode == http.StatusUnauthorized

	for _, certificate := range authoritiesIn(response) {
		if !slices.ContainsFunc(o.published, certificate.Equal) {
			o.published = append(o.published, certificate)
		}
	}
	return nil
}

// authoritiesIn reads a ConfigMap. One that is absent, forbidden or malformed just offers nothing.
func authoritiesIn(response *http.Response) Bundle {
	if response.StatusCode != http.StatusOK {
		return nil
	}
	var configMap corev1.ConfigMap
	if err := json.NewDecoder(io.LimitReader(response.Body, largestReply)).Decode(&configMap); err != nil {
		return nil
	}
	encoded := []byte(configMap.Data[corev1.ServiceAccountRootCAKey])
	if kubeconfig, err := clientcmd.Load([]byte(configMap.Data[bootstrapapi.KubeConfigKey])); err == nil {
		for _, cluster := range kubeconfig.Clusters {
			encoded = append(encoded, cluster.CertificateAuthorityData...)
		}
	}
	bundle, _ := certutil.ParseCertsPEM(encoded)
	return bundle
}
