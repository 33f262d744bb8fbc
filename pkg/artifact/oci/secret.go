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

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// AddSecret adds the credentials of a Secret in one of three formats, behind those added before. A bare
// username and password go only to the given host. No error quotes the Secret, as a parser's would.
func (a *Access) AddSecret(data map[string][]byte, host string) (err error) {
	var logins keychain
	switch {
	case data[corev1.DockerConfigJsonKey] != nil:
		logins, err = dockerLogins(usertext.Decode(data[corev1.DockerConfigJsonKey]))
	case data[componentConfigKey] != nil:
		logins, err = a.componentLogins([]byte(usertext.Decode(data[componentConfigKey])))
	case data[corev1.BasicAuthUsernameKey] != nil && data[corev1.BasicAuthPasswordKey] != nil:
		config := authn.AuthConfig{Username: oneLine(data[corev1.BasicAuthUsernameKey]), Password: oneLine(data[corev1.BasicAuthPasswordKey])}
		logins = keychain{newLogin(host, config)}
	default:
		err = fmt.Errorf("the Secret's data needs the key %s, the key %s, or the keys username and password",
			corev1.DockerConfigJsonKey, componentConfigKey)
	}
	if err != nil {
		return err
	}
	a.addLogins(logins)
	return nil
}

// AddToken adds a bearer token that goes only to the given host, behind the credentials added before.
func (a *Access) AddToken(token, host string) {
	a.addLogins(keychain{newLogin(host, authn.AuthConfig{RegistryToken: token})})
}

func (a *Access) addLogins(logins keychain) {
	if a.Keychain == nil {
		a.Keychain = logins
	} else {
		a.Keychain = authn.NewMultiKeychain(a.Keychain, logins)
	}
}

// oneLine drops the line break that ends a file which was written with echo or an editor.
func oneLine(value []byte) string {
	return strings.TrimRight(usertext.Decode(value), "\r\n")
}

func dockerLogins(text string) (logins keychain, err error) {
	var config struct {
		Auths map[string]authn.AuthConfig `json:"auths"`
	}
	if err := json.Unmarshal([]byte(text), &config); err != nil || len(config.Auths) == 0 {
		return nil, errors.New(corev1.DockerConfigJsonKey + " holds no Docker configuration with valid auths: " +
			"make the Secret with `kubectl create secret docker-registry`")
	}
	for _, scope := range slices.Sorted(maps.Keys(config.Auths)) {
		logins = append(logins, newLogin(scope, config.Auths[scope]))
	}
	return logins, nil
}
