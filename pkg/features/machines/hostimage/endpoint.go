package hostimage

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// endpoint is one place to ask for an image.
type endpoint struct {
	// name is the image's name at this endpoint.
	name     oci.Reference
	mirror   oci.Mirror
	settings hostSettings
	// isConfigured is true for an address from the file, which may get credentials over plain HTTP.
	isConfigured bool
}

// endpointsFor returns the mirrors, and then the image's own registry.
func endpointsFor(root string, image oci.Reference) (endpoints []endpoint, _ error) {
	config, file, err := readRegistries(root)
	if err != nil {
		return nil, err
	}
	mirror := entryFor(config.Mirrors, image.Host)
	for i, address := range mirror.Endpoints {
		mirrored, err := mirror.endpointAt(address, image)
		if err != nil {
			return nil, fmt.Errorf("%s, endpoint %d for %s: %w", file, i+1, image.Host, err)
		}
		endpoints = append(endpoints, mirrored)
	}
	endpoints = append(endpoints, endpoint{name: image})
	for i := range endpoints {
		endpoints[i].settings = entryFor(config.Configs, endpoints[i].name.Host)
	}
	return endpoints, nil
}

// endpointAt returns the endpoint for one of the mirror's addresses, which is [SCHEME://]HOST[/PATH].
func (m mirror) endpointAt(address string, image oci.Reference) (endpoint, error) {
	scheme, rest, hasScheme := strings.Cut(address, "://")
	if !hasScheme {
		scheme, rest = "https", address
	}
	host, basePath, _ := strings.Cut(rest, "/")
	place, err := oci.ParseAddress(scheme + "://" + host)
	if err != nil {
		return endpoint{}, err
	}
	mirrored := endpoint{name: image, isConfigured: true, mirror: oci.Mirror{Of: usualName(image.Host)}}
	if basePath != "" {
		mirrored.mirror.BasePath = path.Clean("/" + basePath)
	}
	repository := image.Path
	if place.Host != image.Host {
		repository, err = m.rewrite(repository)
		if err != nil {
			return endpoint{}, err
		}
	}
	mirrored.name.Address, err = place.Join(repository)
	return mirrored, err
}

// rewrite applies the first pattern, in sorted order, that changes a repository's path.
func (m mirror) rewrite(repository string) (string, error) {
	for _, pattern := range slices.Sorted(maps.Keys(m.Rewrites)) {
		expression, err := regexp.Compile(pattern)
		if err != nil {
			return "", fmt.Errorf("rewrite: %w", err)
		}
		if rewritten := expression.ReplaceAllString(repository, m.Rewrites[pattern]); rewritten != repository {
			return rewritten, nil
		}
	}
	return repository, nil
}

func (e endpoint) access() (oci.Access, error) {
	settings := e.settings.TLS
	access := oci.Access{Keychain: authn.DefaultKeychain, SkipVerify: settings.SkipVerify, Mirror: e.mirror}
	if e.isConfigured && e.name.PlainHTTP {
		access.PlainHost = e.name.Host
	}
	if auth := e.settings.Auth; auth != nil {
		access.Keychain = oneLogin{Username: auth.Username, Password: auth.Password, Auth: auth.Auth, IdentityToken: auth.IdentityToken}
	}
	if settings.CAFile != "" {
		authorities, err := readCertificates(settings.CAFile)
		if err != nil {
			return access, fmt.Errorf("ca_file: %w", err)
		}
		access.Authorities = authorities
	}
	if settings.CertFile != "" || settings.KeyFile != "" {
		pair, err := tls.LoadX509KeyPair(settings.CertFile, settings.KeyFile)
		if err != nil {
			return access, fmt.Errorf("cert_file and key_file: %w", err)
		}
		access.Certificates = []tls.Certificate{pair}
	}
	return access, nil
}

func readCertificates(file string) ([]*x509.Certificate, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return usertext.Certificates(usertext.Decode(text))
}

// oneLogin is the keychain of a client that reaches one endpoint.
type oneLogin authn.AuthConfig

func (l oneLogin) Resolve(authn.Resource) (authn.Authenticator, error) {
	return authn.FromConfig(authn.AuthConfig(l)), nil
}

func (e endpoint) walk(ctx context.Context, begin func() (containerimage.Visitor, error)) error {
	access, err := e.access()
	if err != nil {
		return fmt.Errorf("the settings for %s: %w", e.name.Host, err)
	}
	client, err := oci.NewClient(access)
	if err != nil {
		return err
	}
	defer client.Close()
	repository, err := client.Repository(e.name.Address)
	if err != nil {
		return err
	}
	image, err := containerimage.FindNamed(ctx, repository, e.name, runtime.GOARCH)
	if image == nil {
		return cmp.Or(err, fmt.Errorf("%s: the registry has no such image for %s", e.name.Host, runtime.GOARCH))
	}
	visit, err := begin()
	if err != nil {
		return err
	}
	return image.Walk(ctx, repository, visit)
}
