package spoke

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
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
	*objects.Bundle
}

func newPayload(source payloadSource, documents []rawmanifest.Object) *payload {
	return &payload{source: source, Bundle: objects.NewBundle(documents, objects.BundleOptions{
		Revision:  fmt.Sprintf("%#v", source),
		Namespace: metav1.NamespaceDefault,
		Edit:      func(object *unstructured.Unstructured) { rawmanifest.Localize(object, source.images) },
	})}
}

// Forecast returns the objects that a cluster would apply for a spec, as far as that can be told without the cluster.
func Forecast(spec api.ManifestSpec, documents []rawmanifest.Object) []objects.Wanted {
	return newPayload(payloadSourceOf(spec), documents).Wanted(objects.GuessKinds(nil, objects.LooksNamespaced), apply.Owner{})
}
