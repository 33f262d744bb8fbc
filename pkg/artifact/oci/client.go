package oci

import (
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"sync"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
)

// Access is how one side of a transfer is reached.
type Access struct {
	// Keychain has the credentials. It may be nil.
	Keychain authn.Keychain
	// Authorities are trusted beside the system's.
	Authorities []*x509.Certificate
	// PlainHost is the host that the user named with http://, if any.
	PlainHost string
	// PlainNeeds tells the user what allows plain HTTP, where that is not http:// in the address.
	PlainNeeds string
	// SkipVerify accepts any certificate.
	SkipVerify bool
	// Certificates identify this client.
	Certificates []tls.Certificate
	// Proxy takes the place of the environment's. It may be nil.
	Proxy outbound.Proxy
	// Mirror is set for a client whose addresses are a mirror's.
	Mirror Mirror
	// Manifests spares a registry's pull quota. It may be nil.
	Manifests *ManifestCache
}

// Mirror is how a registry is asked for another one's images, in containerd's manner.
type Mirror struct {
	// Of is the host that the images are named after.
	Of string
	// BasePath takes the place of /v2, unless it is empty.
	BasePath string
}

// Client reaches registries for one operation. It remembers tokens and uploads, so it must not outlive that.
type Client struct {
	access    Access
	transport *http.Transport

	// repositories maps an Address to its *registryRepository.
	repositories sync.Map
	// uploaded maps a registry's host and a digest to a repository that has the blob.
	uploaded sync.Map
}

// NewClient returns a client, which the caller closes. It connects to nothing yet.
func NewClient(access Access) (*Client, error) {
	transport, err := outbound.NewTransport(access.Authorities, access.Certificates, access.Proxy)
	if err != nil {
		return nil, err
	}
	transport.TLSClientConfig.InsecureSkipVerify = access.SkipVerify
	// The transport stays on HTTP/1.1: parallel blobs go faster on connections of their own.
	transport.MaxIdleConnsPerHost = 2 * Parallelism
	return &Client{access: access, transport: transport}, nil
}

// Close ends idle connections.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// Repository returns the repository at an address.
func (c *Client) Repository(address Address) (Repository, error) {
	repository, err := c.repository(address)
	if err != nil {
		return nil, err
	}
	return repository, nil
}

// Target is Repository for one that is about to be written to, and so need not exist yet. Asking it can create it.
func (c *Client) Target(address Address) (Repository, error) {
	repository, err := c.repository(address)
	if err != nil {
		return nil, err
	}
	repository.isTarget.Store(true)
	return repository, nil
}

func (c *Client) repository(address Address) (*registryRepository, error) {
	if known, ok := c.repositories.Load(address); ok {
		return known.(*registryRepository), nil
	}
	repository, err := c.newRepository(address)
	if err != nil {
		return nil, err
	}
	known, _ := c.repositories.LoadOrStore(address, repository)
	return known.(*registryRepository), nil
}

func (c *Client) newRepository(address Address) (*registryRepository, error) {
	trustedPlain := address.Host == c.access.PlainHost || isLoopback(address.Host)
	plain := trustedPlain || address.PlainHTTP
	var naming []name.Option
	if plain {
		naming = append(naming, name.Insecure)
	}
	registry, err := name.NewRegistry(address.Host, naming...)
	if err != nil {
		return nil, err
	}
	repository := &registryRepository{
		client: c,
		name:   registry.Repo(address.Path),
		guard: &guard{
			next:       c.transport,
			host:       address.Host,
			path:       address.Path,
			plain:      plain,
			plainNeeds: c.access.PlainNeeds,
			mirror:     c.access.Mirror,
		},
		keychain: keychain(nil),
	}
	// An address from a descriptor may ask for plain HTTP, and then gets no credentials.
	mayGetCredentials := trustedPlain || !address.PlainHTTP
	if c.access.Keychain != nil && mayGetCredentials {
		repository.keychain = c.access.Keychain
	}
	repository.pusher, err = remote.NewPusher(
		remote.WithTransport(repository.guard),
		remote.WithAuthFromKeychain(repository.keychain),
		remote.WithUserAgent(userAgent()),
		remote.WithRetryStatusCodes(transientStatuses...),
		remote.WithJobs(2*Parallelism),
	)
	return repository, err
}

func isLoopback(hostAndPort string) bool {
	host, _ := splitPort(hostAndPort)
	return outbound.IsLoopback(host)
}

func splitPort(hostAndPort string) (host, port string) {
	host, port, err := net.SplitHostPort(hostAndPort)
	if err != nil {
		return hostAndPort, ""
	}
	return host, port
}
