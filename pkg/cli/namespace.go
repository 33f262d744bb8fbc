package cli

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

func newNamespace(name string) *corev1.Namespace {
	return &corev1.Namespace{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: render.OursLabels()},
	}
}

// ensureNamespace creates the namespace, and leaves one that exists as it is.
func (s *Session) ensureNamespace(ctx context.Context, name string) error {
	namespaces := s.kube.CoreV1().Namespaces()
	return s.Wait(ctx, func(ctx context.Context) (*console.Pending, error) {
		namespace, err := namespaces.Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			namespace, err = namespaces.Create(ctx, newNamespace(name), metav1.CreateOptions{})
		}
		if err == nil && namespace.DeletionTimestamp != nil {
			return console.Pendingf("the old namespace %s to finish deleting", name), nil
		} else if apierrors.IsAlreadyExists(err) {
			return nil, nil
		}
		return nil, err
	})
}
