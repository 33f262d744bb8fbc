package integration

import (
	"testing"

	apiextensionsclient "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/wheelwright-fleet/wheelwright/test/compat"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// The cluster has the CRDs and no controller, which would act on the objects and rewrite their status.
func TestStoredObjectsLoadWhole(t *testing.T) {
	t.Parallel()
	cluster := bareCluster(t, fleet)
	definitions, plurals := fixture.Must(apiextensionsclient.NewForConfig(cluster.Config))(t).ApiextensionsV1().CustomResourceDefinitions(), map[string]string{}
	for _, crd := range compat.CRDs(t) {
		plurals[crd.Spec.Names.Kind] = crd.Spec.Names.Plural
		fixture.Must(definitions.Create(t.Context(), crd, metav1.CreateOptions{}))(t)
	}
	// Open Cluster Management converts these to the stored version by webhook. docs/reference/compatibility.md states the loss.
	unconverted := map[string][]string{
		"addon.open-cluster-management.io/v1beta1": {".status.registrations.0.customSigner", ".status.registrations.0.kubeClient", ".status.registrations.0.type"},
	}
	for _, document := range compat.Documents(t, "objects/*") {
		stored := &unstructured.Unstructured{}
		fixture.Check(t, stored.UnmarshalJSON(document))
		version := stored.GroupVersionKind().GroupVersion()
		t.Run(stored.GetKind()+"/"+stored.GetName(), func(t *testing.T) {
			client := cluster.Dynamic.Resource(version.WithResource(plurals[stored.GetKind()])).Namespace(stored.GetNamespace())
			sandbox.Eventually(t, func() error { return second(client.List(t.Context(), metav1.ListOptions{})) })
			created := fixture.Must(client.Create(t.Context(), stored, metav1.CreateOptions{}))(t)
			if status, has := stored.Object["status"]; has {
				created.Object["status"] = status
				fixture.Must(client.UpdateStatus(t.Context(), created, metav1.UpdateOptions{}))(t)
			}
			read := fixture.Must(client.Get(t.Context(), stored.GetName(), metav1.GetOptions{}))(t)
			fixture.Equal(t, "what is lost", compat.Lost(stored.Object, read.Object), unconverted[version.String()])
		})
	}
}
