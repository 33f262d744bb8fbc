package hub

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/keyutil"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

const (
	signingKeyPrefix = "component-signing-key-"
	signingKeyKey    = "private.key"
	signingKeyBits   = 4096
)

// signingKey returns the key for the subscription's namespace, and makes it the first time. With one key
// for the whole hub, whoever can subscribe anywhere could have anything signed as if for everyone.
func (c *subscriptionCheck) signingKey(ctx context.Context) (*rsa.PrivateKey, error) {
	namespace := c.runtime.Namespace
	name := signingKeyPrefix + c.subscription.Namespace
	secret, err := c.secrets.secret(ctx, namespace, name)
	if errors.Is(err, errAbsent) {
		// If another check was faster, its Secret wakes this one.
		secret, err = c.createSigningKey(ctx, namespace, name)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot get the signing key: %w", err)
	}
	key, err := signature.ParsePrivateKey(usertext.Decode(secret.Data[signingKeyKey]))
	if err != nil {
		return nil, fmt.Errorf("the key %s of the Secret %s/%s: %w", signingKeyKey, namespace, name, err)
	}
	return key, nil
}

func (c *subscriptionCheck) createSigningKey(ctx context.Context, namespace, name string) (*corev1.Secret, error) {
	key, err := rsa.GenerateKey(rand.Reader, signingKeyBits)
	if err != nil {
		return nil, err
	}
	text, err := keyutil.MarshalPrivateKeyToPEM(key)
	if err != nil {
		return nil, err
	}
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string][]byte{signingKeyKey: text}}
	created, err := c.runtime.Kube.CoreV1().Secrets(namespace).Create(ctx, secret, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	klog.InfoS("Created a key to sign components", "secret", klog.KObj(created))
	return created, nil
}
