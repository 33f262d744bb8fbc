package objects

import (
	"maps"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/kustomize/kyaml/openapi"
	kyaml "sigs.k8s.io/kustomize/kyaml/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// GuessKinds stands in for Cluster.MapKinds where there is no cluster to ask. It knows Kubernetes' own kinds, and those that
// the manifests define. Of any other kind, isNamespaced decides.
func GuessKinds(manifests []*unstructured.Unstructured, isNamespaced func(schema.GroupVersionKind) bool) MapFunc {
	defined := map[schema.GroupVersionKind]apply.Mapping{}
	for _, manifest := range manifests {
		if manifest.GroupVersionKind().GroupKind() == apiextensionsv1.Kind("CustomResourceDefinition") {
			maps.Copy(defined, DefinedKinds(manifest))
		}
	}
	return func(kind schema.GroupVersionKind) (apply.Mapping, error) {
		if mapping, isDefined := defined[kind]; isDefined {
			return mapping, nil
		}
		resource, _ := meta.UnsafeGuessKindToResource(kind)
		namespaced, isKnown := openapi.IsNamespaceScoped(kyaml.TypeMeta{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind})
		return apply.Mapping{Resource: resource.Resource, Namespaced: namespaced || !isKnown && isNamespaced(kind)}, nil
	}
}

// LooksNamespaced goes by the names that projects usually give to kinds without a namespace.
func LooksNamespaced(kind schema.GroupVersionKind) bool {
	isClusterKind := kind.Kind != "Cluster" && strings.HasPrefix(kind.Kind, "Cluster") || strings.HasSuffix(kind.Kind, "Class")
	return !isClusterKind && kind.Group != admissionv1.GroupName && kind.Group != "flowcontrol.apiserver.k8s.io"
}
