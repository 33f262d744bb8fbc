package resolve

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

type secretCopy struct{ name, targetName field }

// copySecrets does not read a Secret whose copy a later one replaces.
func (s *resolution) copySecrets() error {
	sources := map[string]field{}
	for _, l := range s.matching {
		for _, copied := range l.secrets {
			target, err := copied.targetName.name(s.scope, validation.IsDNS1123Subdomain)
			if err != nil {
				return err
			}
			sources[target] = copied.name
		}
	}
	for _, target := range slices.Sorted(maps.Keys(sources)) {
		secret, name, err := s.readSecret(sources[target])
		if err != nil {
			return err
		}
		if secret == nil {
			return s.absent(sources[target].where, secretKind, name)
		}
		s.result.HasSecrets = true
		s.result.Settings.Secrets = append(s.result.Settings.Secrets, render.Secret{Name: target, Type: secret.Type, Data: secret.Data})
		for _, value := range secret.Data {
			s.markSensitive(string(value))
		}
	}
	return nil
}

// readSecret returns nil for a Secret that does not exist, and refuses one that must stay on the hub.
func (s *resolution) readSecret(reference field) (_ *corev1.Secret, name string, _ error) {
	name, err := reference.name(s.scope, validation.IsDNS1123Subdomain)
	if err != nil {
		return nil, "", err
	}
	if decryption := s.subject.Settings.Decryption; decryption != nil && decryption.SecretRef.Name == name {
		return nil, "", fmt.Errorf("%s names the Secret %s, whose keys open every cluster's files and so stay on the hub: name another",
			reference.where, name)
	}
	secret, err := s.objects.Secret(name)
	if err != nil || secret == nil {
		return nil, name, err
	}
	if secret.Type == corev1.SecretTypeServiceAccountToken || secret.Type == corev1.SecretTypeBootstrapToken {
		return nil, "", fmt.Errorf("%s names the Secret %s of type %s, which is a credential for the hub and stays there: name another",
			reference.where, name, secret.Type)
	}
	return secret, name, nil
}

func (r *Resolver) absent(where, kind, name string) error {
	return fmt.Errorf("%s names the %s %s, which does not exist: create it in namespace %s", where, kind, name, r.subject.Namespace)
}
