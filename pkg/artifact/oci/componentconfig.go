package oci

import (
	"errors"
	"fmt"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// componentConfigKey is the key of a Secret that holds a configuration of the Open Component Model's tools.
const componentConfigKey = ".ocmcredentialconfig"

// componentConfig is the part of that configuration which concerns registries.
type componentConfig struct {
	Configurations []componentConfig   `json:"configurations"`
	Consumers      []componentConsumer `json:"consumers"`
}

// componentConsumer gives credentials to whatever matches an identity.
type componentConsumer struct {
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
}

// componentLogins returns a configuration's logins, and adds its certificate authorities to the access.
func (a *Access) componentLogins(text []byte) (keychain, error) {
	config, err := parseComponentConfig(text)
	if err != nil {
		// The parser's error could quote a password.
		return nil, errors.New(componentConfigKey +
			" is not the YAML of a credentials.config.ocm.software, or its aliases make it too large: correct it")
	}
	consumers := config.registryConsumers()
	if len(consumers) == 0 {
		return nil, errors.New(componentConfigKey + " has no consumer of type OCIRegistry: add one")
	}
	var logins keychain
	for _, consumer := range consumers {
		logins = append(logins, consumer.login())
		if text := consumer.Credentials[0].Properties.CertificateAuthority; text != "" {
			authorities, err := usertext.Certificates(text)
			if err != nil {
				return nil, fmt.Errorf("certificateAuthority: %w", err)
			}
			a.Authorities = append(a.Authorities, authorities...)
		}
	}
	return logins, nil
}

func parseComponentConfig(text []byte) (config componentConfig, err error) {
	if err := usertext.CheckAliases(text); err != nil {
		return config, err
	}
	err = yaml.Unmarshal(text, &config)
	return config, err
}

// registryConsumers returns the consumers that are registries and have credentials, those of nested configurations first.
func (c componentConfig) registryConsumers() (consumers []componentConsumer) {
	for _, nested := range c.Configurations {
		consumers = append(consumers, nested.registryConsumers()...)
	}
	for _, consumer := range c.Consumers {
		kind, _, _ := strings.Cut(consumer.Identity.Type, "/")
		if kind == "OCIRegistry" && len(consumer.Credentials) > 0 {
			consumers = append(consumers, consumer)
		}
	}
	return consumers
}

// login takes the first of the consumer's credentials. An identity without a port matches any.
func (c componentConsumer) login() login {
	given := c.Credentials[0].Properties
	result := newLogin(c.Identity.Hostname, authn.AuthConfig{
		Username:      given.Username,
		Password:      given.Password,
		IdentityToken: given.IdentityToken,
	})
	if c.Identity.Port != nil {
		result.port = c.Identity.Port.String()
	}
	result.anyPort = result.port == ""
	result.pathPrefix = strings.Trim(c.Identity.PathPrefix, "/")
	return result
}
