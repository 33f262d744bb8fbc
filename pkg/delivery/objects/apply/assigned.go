package apply

import (
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// keepAssignedFields copies from live the fields that the cluster fills in, where the manifest is silent.
// Replacing the body without them would be refused, or would unbind a volume, scale a workload to one
// or cut off a webhook.
func keepAssignedFields(id ID, object, live *unstructured.Unstructured) {
	keep := func(paths ...string) {
		for _, path := range paths {
			keepField(object.Object, live.Object, strings.Split(path, ".")...)
		}
	}
	switch id.GroupResource().String() {
	case "namespaces":
		// Its spec has only the finalizers of Kubernetes, which no update can change.
		object.Object["spec"] = live.Object["spec"]
	case "persistentvolumeclaims":
		keep("spec.volumeName", "spec.storageClassName")
	case "persistentvolumes":
		keep("spec.claimRef", "spec.nodeAffinity")
		if reflect.DeepEqual(field(object.Object, "spec", "claimRef", "name"), field(live.Object, "spec", "claimRef", "name")) {
			keepMembers(object.Object, live.Object, "spec", "claimRef")
		}
	case "deployments.apps", "statefulsets.apps", "replicasets.apps", "replicationcontrollers":
		keep("spec.replicas")
	case "jobs.batch":
		keep("spec.selector")
		keepMembers(object.Object, live.Object, "spec", "template", "metadata", "labels")
	case "secrets":
		if live.Object["type"] == string(corev1.SecretTypeServiceAccountToken) && object.Object["type"] == live.Object["type"] {
			keepMembers(object.Object, live.Object, "data")
		}
	case "configmaps":
		keepOpenShiftCABundles(object, live)
	case "clusterroles.rbac.authorization.k8s.io":
		if object.Object["aggregationRule"] != nil {
			object.Object["rules"] = live.Object["rules"]
		}
	case "apiservices.apiregistration.k8s.io":
		if skip, _, _ := unstructured.NestedBool(object.Object, "spec", "insecureSkipTLSVerify"); !skip {
			keep("spec.caBundle")
		}
	case "customresourcedefinitions.apiextensions.k8s.io":
		if field(object.Object, "spec", "conversion", "webhook") != nil {
			keep("spec.conversion.webhook.clientConfig.caBundle")
		}
	case "mutatingwebhookconfigurations.admissionregistration.k8s.io", "validatingwebhookconfigurations.admissionregistration.k8s.io":
		keepWebhookCABundles(object, live)
	}
}

// keepOpenShiftCABundles keeps the keys that OpenShift injects into a ConfigMap which asks for them.
func keepOpenShiftCABundles(object, live *unstructured.Unstructured) {
	if object.GetLabels()["config.openshift.io/inject-trusted-cabundle"] == "true" {
		keepField(object.Object, live.Object, "data", "ca-bundle.crt")
	}
	if object.GetAnnotations()["service.beta.openshift.io/inject-cabundle"] == "true" {
		keepField(object.Object, live.Object, "data", "service-ca.crt")
	}
}

func keepWebhookCABundles(object, live *unstructured.Unstructured) {
	webhooks, _ := object.Object["webhooks"].([]any)
	liveWebhooks, _ := live.Object["webhooks"].([]any)
	for at, item := range webhooks {
		if webhook, isObject := item.(map[string]any); isObject {
			keepField(webhook, counterpart(webhook, at, liveWebhooks), "clientConfig", "caBundle")
		}
	}
}

// keepField copies a field from live, unless the object has it.
func keepField(object, live map[string]any, path ...string) {
	if value := field(live, path...); value != nil && field(object, path...) == nil {
		// This fails only if the manifest has a scalar on the way, which the server then refuses by name.
		_ = unstructured.SetNestedField(object, value, path...)
	}
}

// keepMembers is keepField for each member of a map.
func keepMembers(object, live map[string]any, path ...string) {
	members, _ := field(live, path...).(map[string]any)
	for key := range members {
		keepField(object, live, append(slices.Clip(path), key)...)
	}
}

// field returns nil for a path that the object lacks.
func field(object map[string]any, path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(object, path...)
	return value
}

// counterpart finds a list's element in another revision of the list: by name if it has one, else by position.
func counterpart(element map[string]any, position int, others []any) map[string]any {
	name, isNamed := element["name"].(string)
	for at, item := range others {
		other, isObject := item.(map[string]any)
		isCounterpart := isNamed && other["name"] == name || !isNamed && at == position
		if isObject && isCounterpart {
			return other
		}
	}
	return nil
}
