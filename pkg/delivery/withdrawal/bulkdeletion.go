package withdrawal

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
)

// IsBulkDeletion asks the API server whether a namespace, if one is named, or one of the CRDs is being deleted. That
// deletes all of their objects, and one such command must not take from the whole fleet what those have delivered.
func IsBulkDeletion(ctx context.Context, client metadata.Interface, namespace string, crds ...string) (bool, error) {
	containers := map[string]schema.GroupVersionResource{}
	if namespace != "" {
		containers[namespace] = corev1.SchemeGroupVersion.WithResource("namespaces")
	}
	for _, crd := range crds {
		containers[crd] = apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions")
	}
	for name, resource := range containers {
		live, err := client.Resource(resource).Get(ctx, name, metav1.GetOptions{})
		if err != nil {
			return false, err
		}
		if live.DeletionTimestamp != nil {
			return true, nil
		}
	}
	return false, nil
}
