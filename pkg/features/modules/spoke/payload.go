package spoke

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// payloadSource is all that a payload depends on.
type payloadSource struct {
	blob   api.Source
	images []string
}

func payloadSourceOf(spec api.ManifestSpec) payloadSource {
	return payloadSource{blob: spec.Install.Source, images: spec.LocalizedImages}
}

func (s payloadSource) equals(other payloadSource) bool {
	return s.blob == other.blob && slices.Equal(s.images, other.images)
}

// payload is the objects of one version of a module.
type payload struct {
	source payloadSource
	// revision stands for the source.
	revision string
	// documents are in the order in which they are applied.
	documents []rawmanifest.Object
	// ownKinds are those of the module's own CRDs, which the cluster may not serve yet.
	ownKinds map[schema.GroupVersionKind]apply.Mapping
}

func newPayload(source payloadSource, documents []rawmanifest.Object) *payload {
	objects.Sort(documents, func(document rawmanifest.Object) schema.GroupKind { return document.Kind.GroupKind() })
	ownKinds := map[schema.GroupVersionKind]apply.Mapping{}
	for _, document := range documents {
		if document.Kind.GroupKind() == apiextensionsv1.Kind("CustomResourceDefinition") {
			maps.Copy(ownKinds, objects.DefinedKinds(document.Decode()))
		}
	}
	revision := fmt.Sprintf("%#v", source)
	return &payload{source: source, revision: revision, documents: documents, ownKinds: ownKinds}
}

// mapKind knows the module's own kinds before the cluster does.
func (p *payload) mapKind(cluster objects.MapFunc) objects.MapFunc {
	return func(kind schema.GroupVersionKind) (apply.Mapping, error) {
		if mapping, isOwn := p.ownKinds[kind]; isOwn {
			return mapping, nil
		}
		return cluster(kind)
	}
}

// wanted returns the objects as the object engine takes them. Of one that is listed twice it takes the last, as kubectl does.
func (p *payload) wanted(cluster objects.MapFunc, owner apply.Owner) []objects.Wanted {
	strategy := workv1.UpdateStrategy{
		Type:            workv1.UpdateStrategyTypeServerSideApply,
		ServerSideApply: &workv1.ServerSideApplyConfig{Force: true, FieldManager: owner.FieldManager()},
	}
	mapKind := p.mapKind(cluster)
	positions := make(map[apply.ID]int, len(p.documents))
	all := make([]objects.Wanted, 0, len(p.documents))
	for at := range p.documents {
		document := &p.documents[at]
		manifest := identify(document, mapKind)
		namespace := manifest.Ref.Namespace
		wanted := objects.Wanted{
			Manifest: manifest,
			Load:     func() *unstructured.Unstructured { return p.decode(document, namespace) },
			Revision: p.revision,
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
func identify(document *rawmanifest.Object, mapKind objects.MapFunc) objects.Manifest {
	apiVersion, kind := document.Kind.ToAPIVersionAndKind()
	stub := objects.Stub(apiVersion, kind, document.Namespace, document.Name)
	if document.Deletion != "" {
		stub.SetAnnotations(map[string]string{wheelwright.DeletionAnnotation: document.Deletion})
	}
	manifest := objects.Identify(stub, metav1.NamespaceDefault, mapKind)
	if document.Fault != nil {
		manifest.Fault = faultyDocumentError{error: cmp.Or(manifest.Fault, document.Fault)}
	}
	return manifest
}

// faultyDocumentError is the fault of a document that no cluster would take, such as one that gives a field twice.
type faultyDocumentError struct{ error }

func (p *payload) decode(document *rawmanifest.Object, namespace string) *unstructured.Unstructured {
	object := document.Decode()
	object.SetNamespace(namespace)
	apply.Sanitize(object)
	rawmanifest.Localize(object, p.source.images)
	return object
}
