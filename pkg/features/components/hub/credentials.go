package hub

import (
	"context"
	"crypto/rsa"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// readAccess gathers the credentials and certificate authorities that a subscription names for its source or its destination.
func (c *subscriptionCheck) readAccess(ctx context.Context, address oci.Address, side api.Repository) (oci.Access, error) {
	var access oci.Access
	if address.PlainHTTP {
		access.PlainHost = address.Host
	}
	if side.SecretRef != nil {
		addLogins := func(data map[string][]byte) error { return access.AddSecret(data, address.Host) }
		if err := c.withSecret(ctx, side.SecretRef.Name, addLogins); err != nil {
			return oci.Access{}, err
		}
	}
	if err := c.addPullSecrets(ctx, &access); err != nil {
		return oci.Access{}, err
	}
	if side.CertSecretRef != nil {
		authorities, err := parseSecretKey(ctx, c, side.CertSecretRef.Name, corev1.ServiceAccountRootCAKey, usertext.Certificates)
		if err != nil {
			return oci.Access{}, err
		}
		access.Authorities = append(access.Authorities, authorities...)
	}
	return access, nil
}

// addPullSecrets adds the image pull Secrets of the subscription's ServiceAccount, if it names one.
func (c *subscriptionCheck) addPullSecrets(ctx context.Context, access *oci.Access) error {
	name := c.subscription.Spec.ServiceAccountName
	if name == "" {
		return nil
	}
	account, err := c.secrets.serviceAccount(ctx, c.subscription.Namespace, name)
	if err != nil {
		return err
	}
	addLogins := func(data map[string][]byte) error {
		if data[corev1.DockerConfigJsonKey] == nil {
			return errors.New("a pull secret needs the key " + corev1.DockerConfigJsonKey)
		}
		return access.AddSecret(data, "")
	}
	for _, pullSecret := range account.ImagePullSecrets {
		if err := c.withSecret(ctx, pullSecret.Name, addLogins); err != nil {
			return fmt.Errorf("ServiceAccount %s: %w", name, err)
		}
	}
	return nil
}

func (c *subscriptionCheck) readPublicKey(ctx context.Context, wanted api.Signature) (*rsa.PublicKey, error) {
	switch key := wanted.PublicKey; {
	case key.Value != "":
		unwrapped := strings.Join(strings.Fields(key.Value), "")
		text, err := base64.StdEncoding.DecodeString(unwrapped)
		if err != nil {
			return nil, errors.New("value must be the PEM text in base64, as `base64 key.pub` prints it")
		}
		return signature.ParsePublicKey(usertext.Decode(text))
	case key.SecretRef != nil:
		return parseSecretKey(ctx, c, key.SecretRef.Name, wanted.Name, signature.ParsePublicKey)
	}
	return nil, errors.New("give the key as value, or name its Secret in secretRef")
}

// withSecret calls use with the data of a Secret in the subscription's namespace, and names the Secret in the error of use.
func (c *subscriptionCheck) withSecret(ctx context.Context, name string, use func(data map[string][]byte) error) error {
	secret, err := c.secrets.secret(ctx, c.subscription.Namespace, name)
	if err != nil {
		return err
	}
	if err := use(secret.Data); err != nil {
		return fmt.Errorf("the Secret %s: %w", name, err)
	}
	return nil
}

// parseSecretKey parses the text under one key of a Secret in the subscription's namespace.
func parseSecretKey[T any](ctx context.Context, c *subscriptionCheck, name, key string, parse func(text string) (T, error)) (T, error) {
	var none T
	secret, err := c.secrets.secret(ctx, c.subscription.Namespace, name)
	if err != nil {
		return none, err
	}
	if secret.Data[key] == nil {
		return none, fmt.Errorf("the Secret %s needs the key %q", name, key)
	}
	parsed, err := parse(usertext.Decode(secret.Data[key]))
	if err != nil {
		return none, fmt.Errorf("the Secret %s: %w", name, err)
	}
	return parsed, nil
}
