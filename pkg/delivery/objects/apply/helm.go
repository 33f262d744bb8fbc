package apply

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The marks that Helm goes by. An Installation takes Helm's place for a chart's objects, so it goes by them too.
const (
	// HelmManager is the field manager of the helm command.
	HelmManager = "helm"
	// HelmReleaseAnnotation and HelmNamespaceAnnotation name the release that an object belongs to.
	HelmReleaseAnnotation   = "meta.helm.sh/release-name"
	HelmNamespaceAnnotation = "meta.helm.sh/release-namespace"
)

// IsKeptByHelm reports whether an object has the annotation helm.sh/resource-policy: keep.
func IsKeptByHelm(object metav1.Object) bool {
	return strings.EqualFold(strings.TrimSpace(object.GetAnnotations()["helm.sh/resource-policy"]), "keep")
}

// isHelms reports whether an entry of managedFields stems from a Helm release. A program that has Helm built in writes under
// its own name, and is known by having set the release's annotation. People set that with kubectl too, for Helm to adopt an object.
func isHelms(entry metav1.ManagedFieldsEntry) bool {
	hasAnnotated := fieldsOf(entry).has("metadata", "annotations", HelmReleaseAnnotation)
	return entry.Manager == HelmManager || hasAnnotated && !strings.HasPrefix(entry.Manager, "kubectl")
}
