package hostimage

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// registriesFiles are those of the system-agent, RKE2 and K3s. The first that exists counts.
var registriesFiles = []string{
	"/etc/rancher/agent/registries.yaml",
	"/etc/rancher/rke2/registries.yaml",
	"/etc/rancher/k3s/registries.yaml",
}

var linePattern = regexp.MustCompile(`line \d+`)

// registries is the content of a registries.yaml. Both maps go by a registry's host, or by "*".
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
			err = fmt.Errorf("%s is not YAML with the maps mirrors and configs: correct %s, and indent with plain spaces", file, place)
			return config, file, usertext.PointAtOddSpace([]byte(usertext.Decode(text)), err)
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

// entryFor returns the entry for a host under any of its spellings, or else that for all hosts.
func entryFor[T any](entries map[string]T, host string) (none T) {
	for _, key := range []string{host, usualName(host), host + ":443", host + ":80", "*"} {
		if entry, found := entries[key]; found {
			return entry
		}
	}
	return none
}

// usualName returns docker.io for Docker Hub, which the library calls index.docker.io.
func usualName(host string) string {
	if host == name.DefaultRegistry {
		return "docker.io"
	}
	return host
}
