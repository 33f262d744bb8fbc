package hostimage

import (
	"bufio"
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// registriesFiles are those of the system-agent, RKE2 and K3s. The first that exists counts.
var registriesFiles = []string{"/etc/rancher/agent/registries.yaml", "/etc/rancher/rke2/registries.yaml", "/etc/rancher/k3s/registries.yaml"}

var linePattern = regexp.MustCompile(`line \d+`)

// registries is such a file. Both maps go by a registry's host, or by "*".
type registries struct {
	Mirrors map[string]mirror       `json:"mirrors"`
	Configs map[string]hostSettings `json:"configs"`
}

type mirror struct {
	Endpoints []string `json:"endpoint"`
	// Rewrites maps a regular expression for a repository's path to its replacement.
	Rewrites map[string]string `json:"rewrite"`
}

type hostSettings struct {
	Auth *struct {
		Username      string `json:"username"`
		Password      string `json:"password"`
		Auth          string `json:"auth"`
		IdentityToken string `json:"identity_token"`
	} `json:"auth"`
	TLS struct {
		CAFile     string `json:"ca_file"`
		CertFile   string `json:"cert_file"`
		KeyFile    string `json:"key_file"`
		SkipVerify bool   `json:"insecure_skip_verify"`
	} `json:"tls"`
}

// endpoint is one place to ask for an image.
type endpoint struct {
	// name is the image's there.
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
	for at, address := range mirror.Endpoints {
		mirrored, err := mirror.endpointAt(address, image)
		if err != nil {
			return nil, fmt.Errorf("%s, endpoint %d for %s: %w", file, at+1, image.Host, err)
		}
		endpoints = append(endpoints, mirrored)
	}
	endpoints = append(endpoints, endpoint{name: image})
	for at := range endpoints {
		endpoints[at].settings = entryFor(config.Configs, endpoints[at].name.Host)
	}
	return endpoints, nil
}

func readRegistries(root string) (config registries, file string, _ error) {
	for _, file := range registriesFiles {
		text, err := os.ReadFile(filepath.Join(root, file))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return config, file, err
		}
		if err := config.read(text); err != nil {
			// The rest of the parser's error could quote a password, and this one goes to the hub.
			place := cmp.Or(linePattern.FindString(err.Error()), "it")
			return config, file, fmt.Errorf("%s is not YAML with the maps mirrors and configs: correct %s, and indent with plain spaces", file, place)
		}
		return config, file, nil
	}
	return config, "", nil
}

// read takes every document, so that an empty one at the top hides nothing.
func (r *registries) read(text []byte) error {
	documents := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(usertext.Decode(text))))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = yaml.Unmarshal(document, r)
		}
		if err != nil {
			return err
		}
	}
}

func entryFor[T any](entries map[string]T, host string) (none T) {
	for _, key := range []string{host, usualName(host), host + ":443", host + ":80", "*"} {
		if entry, found := entries[key]; found {
			return entry
		}
	}
	return none
}

func usualName(host string) string {
	if host == name.DefaultRegistry {
		return "docker.io"
	}
	return host
}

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
		if repository, err = m.rewrite(repository); err != nil {
			return endpoint{}, err
		}
	}
	mirrored.name.Address, err = place.Join(repository)
	return mirrored, err
}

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
		text, err := os.ReadFile(settings.CAFile)
		if err == nil {
			access.Authorities, err = usertext.Certificates(usertext.Decode(text))
		}
		if err != nil {
			return access, fmt.Errorf("ca_file: %w", err)
		}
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

// oneLogin is the keychain of a client that reaches one endpoint.
type oneLogin authn.AuthConfig

func (l oneLogin) Resolve(authn.Resource) (authn.Authenticator, error) {
	return authn.FromConfig(authn.AuthConfig(l)), nil
}
