// Package registryaccess opens registries with the credentials, authorities and mirrors that a HubCore or SpokeCore gives.
// It must not know what is read from them.
package registryaccess

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
)

// Settings say how a server reaches registries. They come from its flags.
type Settings struct {
	// Home is the registry that the settings are for, if there is just one.
	Home *oci.Address
	// SecretName names a Secret in the process's namespace.
	SecretName string
	// CA is PEM text.
	CA      []byte
	Mirrors []Mirror
}

// Opener makes registry clients that have the latest content of the Secret.
type Opener struct {
	Settings
	namespace string
	manifests *oci.ManifestCache
	// secret is nil if none is named.
	secret cache.SharedIndexInformer
}

// New watches the Secret until the context ends, and calls changed when it changes.
func New(ctx context.Context, process *server.Runtime, settings Settings, changed func()) *Opener {
	o := &Opener{Settings: settings, namespace: process.Namespace, manifests: oci.NewManifestCache()}
	if settings.SecretName != "" {
		o.secret = hubcredential.NewSecretInformer(process.Kube, process.Namespace, settings.SecretName)
		caches.OnChange(o.secret, func(metav1.Object) { changed() })
		go o.secret.RunWithContext(ctx)
	}
	return o
}

// Open returns a client, which the caller closes, and the address to use in place of the given one.
func (o *Opener) Open(ctx context.Context, address oci.Address) (*oci.Client, oci.Address, error) {
	access := oci.Access{Manifests: o.manifests}
	address, mirrored := o.redirect(address)
	// Only an address that the administrator gave gets a bare login, or any login over plain HTTP.
	home := ptr.Deref(o.Home, oci.Address{})
	if mirrored {
		home = address
	}
	if home.PlainHTTP {
		access.PlainHost = home.Host
	}
	if len(o.CA) > 0 {
		authorities, err := usertext.Certificates(usertext.Decode(o.CA))
		if err != nil {
			return nil, address, fmt.Errorf("the registry's caBundle: %w", err)
		}
		access.Authorities = authorities
	}
	if o.secret != nil {
		if err := o.addCredentials(ctx, &access, home.Host); err != nil {
			return nil, address, err
		}
	}
	client, err := oci.NewClient(access)
	return client, address, err
}

// addCredentials adds those of the Secret. A bare username and password go only to the home host.
func (o *Opener) addCredentials(ctx context.Context, access *oci.Access, homeHost string) error {
	if !cache.WaitForCacheSync(ctx.Done(), o.secret.HasSynced) {
		return fmt.Errorf("cannot read the Secret %s: %w", o.SecretName, context.Cause(ctx))
	}
	secret := caches.Item[*corev1.Secret](o.secret, cache.NewObjectName(o.namespace, o.SecretName).String())
	if secret == nil {
		return fmt.Errorf("the registry's Secret %s does not exist: create it in the namespace %s", o.SecretName, o.namespace)
	}
	isBareLogin := secret.Data[corev1.BasicAuthPasswordKey] != nil && secret.Data[corev1.DockerConfigJsonKey] == nil
	namesNoHost := o.Home == nil && len(o.Mirrors) == 0
	if isBareLogin && namesNoHost {
		return fmt.Errorf("the registry's Secret %s does not say which host its password is for: "+
			"make it with `kubectl create secret docker-registry`", o.SecretName)
	}
	if err := access.AddSecret(secret.Data, homeHost); err != nil {
		return fmt.Errorf("the registry's Secret %s: %w", o.SecretName, err)
	}
	return nil
}
