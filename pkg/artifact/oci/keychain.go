package oci

import (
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
	host, port := splitPort(resource.RegistryStr())
	repository := strings.TrimPrefix(resource.String(), resource.RegistryStr()) + "/"
	var best *login
	for _, l := range k {
		// Dots become slashes, so that a wildcard stands for one label.
		sameHost, _ := path.Match(strings.ReplaceAll(l.host, ".", "/"), strings.ReplaceAll(strings.ToLower(host), ".", "/"))
		samePort := l.anyPort || l.port == port || isDefaultPort(l.port) && isDefaultPort(port)
		within := l.pathPrefix == "" || strings.HasPrefix(repository, "/"+l.pathPrefix+"/")
		if sameHost && samePort && within && (best == nil || len(l.pathPrefix) > len(best.pathPrefix) || l.pathPrefix == best.pathPrefix && best.anyPort && !l.anyPort) {
			best = &l
		}
	}
	if best == nil {
		return authn.Anonymous, nil
	}
	return authn.FromConfig(best.config), nil
}

func isDefaultPort(port string) bool { return port == "" || port == "443" }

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
