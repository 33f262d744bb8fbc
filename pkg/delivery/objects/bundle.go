package objects

import (
	"cmp"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Bundle is the manifests of an owner that may have thousands. It decodes one only when its object must be compared.
type Bundle struct {
	options BundleOptions
	// documents are in the order in which they are applied.
	documents []rawmanifest.Object
	// ownKinds are those of the bundle's own CRDs, which the cluster may not serve yet.
	ownKinds map[schema.GroupVersionKind]apply.Mapping
}

// BundleOptions say how a bundle's documents become manifests.
type BundleOptions struct {
	// Revision stands for the documents and the options.
	Revision string
	// Namespace is that of the objects which name none.
	Namespace string
	// Edit has the last word on each manifest. It may be nil.
	Edit func(*unstructured.Unstructured)
}

// NewBundle sorts the documents in place, and keeps them.
func NewBundle(documents []rawmanifest.Object, options BundleOptions) *Bundle {
	Sort(documents, func(document rawmanifest.Object) schema.GroupKind { return document.Kind.GroupKind() })
	ownKinds := map[schema.GroupVersionKind]apply.Mapping{}
	for _, document := range documents {
		if document.Kind.GroupKind() == apiextensionsv1.Kind("CustomResourceDefinition") {
			maps.Copy(ownKinds, DefinedKinds(document.Decode()))
		}
	}
	return &Bundle{options: options, documents: documents, ownKinds: ownKinds}
}

// OwnKinds returns the kinds that the bundle's CRDs define.
func (b *Bundle) OwnKinds() []schema.GroupVersionKind { return slices.Collect(maps.Keys(b.ownKinds)) }

// MapKinds knows the bundle's own kinds before the cluster does.
func (b *Bundle) MapKinds(cluster MapFunc) MapFunc {
	return func(kind schema.GroupVersionKind) (apply.Mapping, error) {
		if mapping, isOwn := b.ownKinds[kind]; isOwn {
			return mapping, nil
		}
		return cluster(kind)
	}
}

// Wanted returns the objects for a forced server-side apply. Of one that is listed twice it takes the last, as kubectl does.
func (b *Bundle) Wanted(cluster MapFunc, owner apply.Owner) []Wanted {
	strategy := workv1.UpdateStrategy{
		Type:            workv1.UpdateStrategyTypeServerSideApply,
		ServerSideApply: &workv1.ServerSideApplyConfig{Force: true, FieldManager: owner.FieldManager()},
	}
	mapKind := b.MapKinds(cluster)
	positions := make(map[apply.ID]int, len(b.documents))
	all := make([]Wanted, 0, len(b.documents))
	for at := range b.documents {
		document := &b.documents[at]
		manifest := b.identify(document, mapKind)
		namespace := manifest.Ref.Namespace
		wanted := Wanted{
			Manifest: manifest,
			Load:     func() *unstructured.Unstructured { return b.decode(document, namespace) },
			Revision: b.options.Revision,
			Strategy: strategy,
		}
		if earlier, isRepeated := positions[manifest.Ref.ID]; isRepeated && manifest.Identified {
			all[earlier] = wanted
			continue
		}
		positions[manifest.Ref.ID] = len(all)
		all = append(all, wanted)
	}
	return all
}

// identify decodes nothing, as few syncs need more than an object's kind and names.
func (b *Bundle) identify(document *rawmanifest.Object, mapKind MapFunc) Manifest {
	apiVersion, kind := document.Kind.ToAPIVersionAndKind()
	stub := Stub(apiVersion, kind, document.Namespace, document.Name)
	if document.Deletion != "" {
		stub.SetAnnotations(map[string]string{wheelwright.DeletionAnnotation: document.Deletion})
	}
	manifest := Identify(stub, b.options.Namespace, mapKind)
	if document.Fault != nil {
		manifest.Fault = faultyDocumentError{error: cmp.Or(manifest.Fault, document.Fault)}
	}
	return manifest
}

// faultyDocumentError is the fault of a document that no cluster would take, such as one that gives a field twice.
type faultyDocumentError struct{ error }

func (b *Bundle) decode(document *rawmanifest.Object, namespace string) *unstructured.Unstructured {
	object := document.Decode()
	object.SetNamespace(namespace)
	apply.Sanitize(object)
	if b.options.Edit != nil {
		b.options.Edit(object)
	}
	return object
}
