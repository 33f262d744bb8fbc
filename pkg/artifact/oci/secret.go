package oci

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

const componentConfigKey = ".ocmcredentialconfig"

// AddSecret adds the credentials of a Secret in one of three formats, behind those added before. A bare
// username and password go only to the given host. No error quotes the Secret, as a parser's would.
func (a *Access) AddSecret(data map[string][]byte, host string) (err error) {
	var logins keychain
	switch {
	case data[corev1.DockerConfigJsonKey] != nil:
		logins, err = dockerLogins(usertext.Decode(data[corev1.DockerConfigJsonKey]))
	case data[componentConfigKey] != nil:
		var config componentConfig
		if text := []byte(usertext.Decode(data[componentConfigKey])); usertext.CheckAliases(text) != nil || yaml.Unmarshal(text, &config) != nil {
			return errors.New(componentConfigKey + " is not the YAML of a credentials.config.ocm.software, or its aliases make it too large: correct it")
		}
		if logins, err = a.appendComponentLogins(nil, config); err == nil && len(logins) == 0 {
			err = errors.New(componentConfigKey + " has no consumer of type OCIRegistry: add one")
		}
	case data[corev1.BasicAuthUsernameKey] != nil && data[corev1.BasicAuthPasswordKey] != nil:
		// A file that was written with echo or an editor ends in a line break.
		line := func(key string) string { return strings.TrimRight(usertext.Decode(data[key]), "\r\n") }
		logins = keychain{newLogin(host, authn.AuthConfig{Username: line(corev1.BasicAuthUsernameKey), Password: line(corev1.BasicAuthPasswordKey)})}
	default:
		err = fmt.Errorf("it needs the key %s, the key %s, or the keys username and password", corev1.DockerConfigJsonKey, componentConfigKey)
	}
	if err != nil {
		return err
	}
	if a.Keychain == nil {
		a.Keychain = logins
	} else {
		a.Keychain = authn.NewMultiKeychain(a.Keychain, logins)
	}
	return nil
}

func dockerLogins(text string) (logins keychain, err error) {
	var config struct {
		Auths map[string]authn.AuthConfig `json:"auths"`
	}
	if json.Unmarshal([]byte(text), &config) != nil || len(config.Auths) == 0 {
		return nil, errors.New("it holds no Docker configuration with valid auths: make one with `kubectl create secret docker-registry`")
	}
	for _, scope := range slices.Sorted(maps.Keys(config.Auths)) {
		logins = append(logins, newLogin(scope, config.Auths[scope]))
	}
	return logins, nil
}

// componentConfig is the part of the Open Component Model's configuration that concerns registries.
type componentConfig struct {
	Configurations []componentConfig `json:"configurations"`
	Consumers      []struct {
		Identity struct {
			Type       string              `json:"type"`
			Hostname   string              `json:"hostname"`
			Port       *intstr.IntOrString `json:"port"`
			PathPrefix string              `json:"pathprefix"`
		} `json:"identity"`
		Credentials []struct {
			Properties struct {
				Username             string `json:"username"`
				Password             string `json:"password"`
				IdentityToken        string `json:"identityToken"`
				CertificateAuthority string `json:"certificateAuthority"`
			} `json:"properties"`
		} `json:"credentials"`
	} `json:"consumers"`
}

func (a *Access) appendComponentLogins(logins keychain, config componentConfig) (_ keychain, err error) {
	for _, nested := range config.Configurations {
		if logins, err = a.appendComponentLogins(logins, nested); err != nil {
			return nil, err
		}
	}
	for _, consumer := range config.Consumers {
		identity := consumer.Identity
		if kind, _, _ := strings.Cut(identity.Type, "/"); kind != "OCIRegistry" || len(consumer.Credentials) == 0 {
			continue
		}
		given := consumer.Credentials[0].Properties
		l := newLogin(identity.Hostname, authn.AuthConfig{Username: given.Username, Password: given.Password, IdentityToken: given.IdentityToken})
		if identity.Port != nil {
			l.port = identity.Port.String()
		}
		l.anyPort, l.pathPrefix = l.port == "", strings.Trim(identity.PathPrefix, "/")
		logins = append(logins, l)
		if given.CertificateAuthority != "" {
			authorities, err := usertext.Certificates(given.CertificateAuthority)
			if err != nil {
				return nil, fmt.Errorf("certificateAuthority: %w", err)
			}
			a.Authorities = append(a.Authorities, authorities...)
		}
	}
	return logins, nil
}
