package cli

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

func newNamespace(name string) *corev1.Namespace {
	return &corev1.Namespace{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: protocol.OursLabels()},
	}
}

// ensureNamespace creates the namespace, and leaves one that exists as it is.
func (s *Session) ensureNamespace(ctx context.Context, name string) error {
	namespaces := s.kube.CoreV1().Namespaces()
	return s.Wait(ctx, func(ctx context.Context) (*terminal.Pending, error) {
		namespace, err := namespaces.Get(ctx, name, metav1.GetOptions{})
		if apierrors.IsNotFound(err) {
			namespace, err = namespaces.Create(ctx, newNamespace(name), metav1.CreateOptions{})
		}
		switch {
		case apierrors.IsAlreadyExists(err):
			return nil, nil
		case err != nil:
			return nil, err
		case namespace.DeletionTimestamp != nil:
			return terminal.Pendingf("the old namespace %s to finish deleting", name), nil
		}
		return nil, nil
	})
}

// removeEmptyNamespaces deletes the namespaces that Wheelwright made, unless anything lives in them.
func (s *Session) removeEmptyNamespaces(ctx context.Context) error {
	namespaces, err := s.kube.CoreV1().Namespaces().List(ctx, metav1.ListOptions{LabelSelector: protocol.OursSelector})
	if err != nil {
		return err
	}
	for _, namespace := range namespaces.Items {
		occupant, err := s.occupantOf(ctx, namespace.Name)
		if err != nil {
			s.Warnf("Namespace %s stays, as it cannot be shown to be empty: %v", namespace.Name, err)
			continue
		}
		if occupant != "" {
			s.Notef("Namespace %s stays, as it holds %s.", namespace.Name, occupant)
			continue
		}
		if err := s.removeOurs(ctx, corev1.SchemeGroupVersion.WithResource("namespaces"), &namespace); err != nil {
			return err
		}
	}
	return nil
}

// occupantOf names an object in the namespace, other than those that Kubernetes puts into every one and the drivers' quota.
func (s *Session) occupantOf(ctx context.Context, namespace string) (string, error) {
	lists, err := discovery.ServerPreferredNamespacedResources(s.kube.Discovery())
	if err != nil {
		return "", err
	}
	deletable := discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "delete"}}, lists)
	resources, err := discovery.GroupVersionResources(deletable)
	if err != nil {
		return "", err
	}
	for resource := range resources {
		if resource.Resource == "events" {
			continue
		}
		objects, err := s.metadata.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{Limit: 10})
		if err != nil {
			return "", err
		}
		for _, object := range objects.Items {
			name := resource.Resource + "/" + object.Name
			isOurQuota := resource.Resource == "resourcequotas" && protocol.IsOurs(&object)
			if name != "serviceaccounts/default" && name != "configmaps/kube-root-ca.crt" && !isOurQuota {
				return name, nil
			}
		}
	}
	return "", nil
}
