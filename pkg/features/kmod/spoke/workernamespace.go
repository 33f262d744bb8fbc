package spoke

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// prepareNamespace makes the workers' namespace, and copies their pull Secrets into it. A copy outlasts
// its source, which goes first when the Module's namespace is deleted.
func (p *pass) prepareNamespace(ctx context.Context) (copies []corev1.LocalObjectReference, err error) {
	kube := p.runtime.Kube.CoreV1()
	namespace := corev1ac.Namespace(workerNamespace).WithLabels(protocol.OursLabels()).WithLabels(podspec.Privileged())
	if _, err := kube.Namespaces().Apply(ctx, namespace, asAgent); err != nil {
		return nil, fmt.Errorf("cannot make the namespace %s: %w", workerNamespace, err)
	}
	// The cluster makes this one too, but refuses pods until it has.
	if _, err := kube.ServiceAccounts(workerNamespace).Apply(ctx, corev1ac.ServiceAccount("default", workerNamespace), asAgent); err != nil {
		return nil, err
	}
	quota := criticalPodsQuota("critical-pods", workerNamespace).WithLabels(protocol.OursLabels())
	if _, err := kube.ResourceQuotas(workerNamespace).Apply(ctx, quota, asAgent); err != nil {
		return nil, fmt.Errorf("cannot write the workers' ResourceQuota: %w", err)
	}
	for at, source := range []types.NamespacedName{
		{Namespace: p.runtime.Namespace, Name: p.options.PullSecret},
		{Namespace: p.id.Namespace, Name: ptr.Deref(p.module.Spec.ImageRepoSecret, corev1.LocalObjectReference{}).Name},
	} {
		if source.Name == "" {
			continue
		}
		name := fmt.Sprintf("%s-%d", p.id.dotted(), at)
		copies = append(copies, corev1.LocalObjectReference{Name: name})
		secret, err := kube.Secrets(source.Namespace).Get(ctx, source.Name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			// As the kubelet does, go on without it. A pull that needs it then fails by name.
			continue
		} else if err != nil {
			return nil, err
		}
		text := secret.Data[corev1.DockerConfigJsonKey]
		if text == nil {
			return nil, fmt.Errorf("the Secret %s needs the key %s: make it with `kubectl create secret docker-registry`", source, corev1.DockerConfigJsonKey)
		}
		copied := corev1ac.Secret(name, workerNamespace).WithLabels(map[string]string{moduleLabel: p.id.dotted()}).
			WithType(corev1.SecretTypeDockerConfigJson).WithData(map[string][]byte{corev1.DockerConfigJsonKey: []byte(usertext.Decode(text))})
		if _, err := kube.Secrets(workerNamespace).Apply(ctx, copied, asAgent); err != nil {
			return nil, fmt.Errorf("cannot copy the Secret %s: %w", source, err)
		}
	}
	return copies, nil
}
