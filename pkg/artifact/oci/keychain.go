package oci

import (
	"cmp"
	"path"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
)

// login is a credential for a part of one or more registries.
type login struct {
	// host may have wildcards, as in the kubelet's pull secrets.
	host, port, pathPrefix string
	anyPort                bool
	config                 authn.AuthConfig
}

// keychain picks the matching login with the longest path, and of those the one with a port.
type keychain []login

func (k keychain) Resolve(resource authn.Resource) (authn.Authenticator, error) {
	var best *login
	for _, candidate := range k {
		if candidate.matches(resource) && (best == nil || candidate.isMoreSpecificThan(*best)) {
			best = &candidate
		}
	}
	if best == nil {
		return authn.Anonymous, nil
	}
	return authn.FromConfig(best.config), nil
}

func (l login) matches(resource authn.Resource) bool {
	host, port := splitPort(resource.RegistryStr())
	repository := strings.TrimPrefix(resource.String(), resource.RegistryStr()) + "/"
	// Dots become slashes, so that a wildcard stands for one label.
	sameHost, _ := path.Match(strings.ReplaceAll(l.host, ".", "/"), strings.ReplaceAll(strings.ToLower(host), ".", "/"))
	samePort := l.anyPort || isSamePort(l.port, port)
	isWithinPath := l.pathPrefix == "" || strings.HasPrefix(repository, "/"+l.pathPrefix+"/")
	return sameHost && samePort && isWithinPath
}

// isMoreSpecificThan compares two logins that match the same repository.
func (l login) isMoreSpecificThan(other login) bool {
	if l.pathPrefix != other.pathPrefix {
		return len(l.pathPrefix) > len(other.pathPrefix)
	}
	return other.anyPort && !l.anyPort
}

// isSamePort takes no port for that of HTTPS.
func isSamePort(a, b string) bool { return cmp.Or(a, "443") == cmp.Or(b, "443") }

// newLogin reads [SCHEME://]HOST[:PORT][/PATH], which is how Docker's configuration names a registry.
func newLogin(scope string, config authn.AuthConfig) login {
	if _, rest, found := strings.Cut(scope, "://"); found {
		scope = rest
	}
	hostAndPort, prefix, _ := strings.Cut(strings.TrimRight(scope, "/"), "/")
	if prefix == "v1" || prefix == "v2" {
		prefix = ""
	}
	host, port := splitPort(strings.ToLower(hostAndPort))
	if host == "docker.io" || host == "registry-1.docker.io" {
		host = name.DefaultRegistry
	}
	return login{host: host, port: port, pathPrefix: prefix, config: config}
}
