package hubcredential

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
)

// NewSecretInformer watches one Secret. A watch sees a renewal at once; a mounted volume can lag by minutes.
func NewSecretInformer(client kubernetes.Interface, namespace, name string) cache.SharedIndexInformer {
	return corev1informers.NewFilteredSecretInformer(client, namespace, 0, cache.Indexers{}, func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", name).String()
	})
}
