package spoke

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// applyWorkerNamespace makes the workers' namespace with all that their pods need there, and returns their pull Secrets.
func (s *moduleSync) applyWorkerNamespace(ctx context.Context) ([]corev1.LocalObjectReference, error) {
	kube := s.runtime.Kube.CoreV1()
	namespace := corev1ac.Namespace(workerNamespace).WithLabels(protocol.OursLabels()).WithLabels(podspec.Privileged())
	if _, err := kube.Namespaces().Apply(ctx, namespace, asAgent); err != nil {
		return nil, fmt.Errorf("cannot make the namespace %s: %w", workerNamespace, err)
	}
	// The cluster makes this ServiceAccount too, but refuses pods until it has.
	account := corev1ac.ServiceAccount("default", workerNamespace)
	if _, err := kube.ServiceAccounts(workerNamespace).Apply(ctx, account, asAgent); err != nil {
		return nil, fmt.Errorf("cannot write the workers' ServiceAccount: %w", err)
	}
	quota := criticalPodsQuota("critical-pods", workerNamespace).WithLabels(protocol.OursLabels())
	if _, err := kube.ResourceQuotas(workerNamespace).Apply(ctx, quota, asAgent); err != nil {
		return nil, fmt.Errorf("cannot write the workers' ResourceQuota: %w", err)
	}
	return s.copyPullSecrets(ctx)
}

// copyPullSecrets copies the Secrets for the workers' image and for the module's image into the workers' namespace.
// A copy outlasts its source, which goes first when the Module's namespace is deleted.
func (s *moduleSync) copyPullSecrets(ctx context.Context) ([]corev1.LocalObjectReference, error) {
	sources := []types.NamespacedName{
		{Namespace: s.runtime.Namespace, Name: s.options.PullSecret},
		{Namespace: s.id.Namespace, Name: ptr.Deref(s.module.Spec.ImageRepoSecret, corev1.LocalObjectReference{}).Name},
	}
	var copies []corev1.LocalObjectReference
	for i, source := range sources {
		if source.Name == "" {
			continue
		}
		name := fmt.Sprintf("%s-%d", s.id.dotted(), i)
		if err := s.copyPullSecret(ctx, source, name); err != nil {
			return nil, err
		}
		copies = append(copies, corev1.LocalObjectReference{Name: name})
	}
	return copies, nil
}

func (s *moduleSync) copyPullSecret(ctx context.Context, source types.NamespacedName, name string) error {
	kube := s.runtime.Kube.CoreV1()
	secret, err := kube.Secrets(source.Namespace).Get(ctx, source.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		// The kubelet too goes on without a missing Secret. A pull that needs it then fails, and names it.
		return nil
	}
	if err != nil {
		return err
	}
	const key = corev1.DockerConfigJsonKey
	if secret.Data[key] == nil {
		return fmt.Errorf("the Secret %s needs the key %s: make it with `kubectl create secret docker-registry`", source, key)
	}
	copied := corev1ac.Secret(name, workerNamespace).
		WithLabels(map[string]string{moduleLabel: s.id.dotted()}).
		WithType(corev1.SecretTypeDockerConfigJson).
		WithData(map[string][]byte{key: []byte(usertext.Decode(secret.Data[key]))})
	if _, err := kube.Secrets(workerNamespace).Apply(ctx, copied, asAgent); err != nil {
		return fmt.Errorf("cannot copy the Secret %s: %w", source, err)
	}
	klog.V(1).InfoS("Copied a pull Secret for the workers", "module", s.id, "source", source, "copy", klog.KRef(workerNamespace, name))
	return nil
}
