package installer

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// pullSecretCopy has a fixed name, so that the operators' rights to Secrets can be narrowed to it.
const pullSecretCopy = "wheelwright-image-pull"

// ApplyPullSecret copies the settings' pull Secret from the operator's namespace, if it is there,
// and returns settings that name the Secret which pods in the given namespace can use.
func (i *Installer) ApplyPullSecret(ctx context.Context, namespace string, settings nucleusv1.PodSettings) (nucleusv1.PodSettings, error) {
	if namespace == i.runtime.Namespace {
		return settings, nil
	}
	source := i.pullSecrets.Get(cache.NewObjectName(i.runtime.Namespace, settings.ImagePullSecret).String())
	copied := PullSecretIn(namespace)
	if source == nil {
		// The name then means a Secret in the pods' own namespace, and an earlier copy stays only if it is that one.
		if settings.ImagePullSecret == pullSecretCopy {
			return settings, nil
		}
		_, err := i.Remove(ctx, []render.Object{copied}, nil)
		return settings, err
	}
	// Anyone who can edit a core could otherwise read any Secret of the operator's namespace.
	if source.Type != corev1.SecretTypeDockerConfigJson && source.Type != corev1.SecretTypeDockercfg {
		return settings, fmt.Errorf("the image pull Secret %s has type %s: create it with `kubectl create secret docker-registry`",
			source.Name, source.Type)
	}
	copied.Type = source.Type
	copied.Data = source.Data
	settings.ImagePullSecret = pullSecretCopy
	return settings, i.Apply(ctx, []render.Object{copied}, nil)
}

// PullSecretIn names the copy that ApplyPullSecret makes.
func PullSecretIn(namespace string) *corev1.Secret {
	return render.Secret(namespace, pullSecretCopy)
}
