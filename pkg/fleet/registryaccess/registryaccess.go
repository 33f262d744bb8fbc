// Package registryaccess opens registries with the credentials, authorities and mirrors that a HubCore or SpokeCore gives.
package registryaccess

import (
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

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

// Settings are a server's flags.
type Settings struct {
	// Home is the registry that the settings are for, if there is just one.
	Home *oci.Address
	// SecretName names a Secret in the process's namespace.
	SecretName string
	// CA is PEM text.
	CA      []byte
	Mirrors []Mirror
}

// Mirror stands in for all that is at or below its source.
type Mirror struct {
	Source, Mirror oci.Address
}

// ParseMirror reads SOURCE=MIRROR.
func ParseMirror(text string) (mirror Mirror, err error) {
	source, replacement, found := strings.Cut(text, "=")
	if !found {
		return mirror, errors.New("write SOURCE=MIRROR, like registry.example.com=cache.example.com/example")
	}
	if mirror.Source, err = oci.ParseAddress(source); err == nil {
		mirror.Mirror, err = oci.ParseAddress(replacement)
	}
	return mirror, err
}

// redirect applies the mirror with the longest source that matches.
func (s Settings) redirect(address oci.Address) (_ oci.Address, mirrored bool) {
	result, longest := address, -1
	for _, m := range s.Mirrors {
		rest, within := strings.CutPrefix(path.Join("/", address.Path)+"/", strings.TrimSuffix("/"+m.Source.Path, "/")+"/")
		if within && strings.EqualFold(address.Host, m.Source.Host) && len(m.Source.Path) > longest {
			result, longest = m.Mirror, len(m.Source.Path)
			result.Path = path.Join(result.Path, rest)
		}
	}
	return result, longest >= 0
}

// Opener makes clients.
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
		var err error
		if access.Authorities, err = usertext.Certificates(usertext.Decode(o.CA)); err != nil {
			return nil, address, fmt.Errorf("the registry's caBundle: %w", err)
		}
	}
	if o.secret != nil {
		if !cache.WaitForCacheSync(ctx.Done(), o.secret.HasSynced) {
			return nil, address, fmt.Errorf("cannot read the Secret %s: %w", o.SecretName, context.Cause(ctx))
		}
		secrets := caches.Items[*corev1.Secret](o.secret)
		if len(secrets) == 0 {
			return nil, address, fmt.Errorf("the registry's Secret %s does not exist: create it in the namespace %s", o.SecretName, o.namespace)
		}
		if data := secrets[0].Data; data[corev1.BasicAuthPasswordKey] != nil && data[corev1.DockerConfigJsonKey] == nil && o.Home == nil && len(o.Mirrors) == 0 {
			return nil, address, fmt.Errorf("the registry's Secret %s does not say which host its password is for: make it with `kubectl create secret docker-registry`", o.SecretName)
		}
		if err := access.AddSecret(secrets[0].Data, home.Host); err != nil {
			return nil, address, fmt.Errorf("the registry's Secret %s: %w", o.SecretName, err)
		}
	}
	client, err := oci.NewClient(access)
	return client, address, err
}
