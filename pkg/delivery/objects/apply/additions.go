package apply

import (
	"encoding/base64"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const pullSecretsField = "imagePullSecrets"

// restartedAt is the pod template's annotation by which `kubectl rollout restart` works.
var restartedAt = []string{"spec", "template", "metadata", "annotations", "kubectl.kubernetes.io/restartedAt"}

// keepAdditions copies from live what a cluster rightly adds, and what replacing the body would take away.
func keepAdditions(id ID, object, live *unstructured.Unstructured, ours fieldSet) {
	keepUnlessOurs := func(path ...string) {
		if !ours.has(path...) {
			keepField(object.Object, live.Object, path...)
		}
	}
	switch id.GroupResource().String() {
	case "deployments.apps", "statefulsets.apps", "daemonsets.apps":
		keepUnlessOurs(restartedAt...)
	case "services":
		keepUnlessOurs("spec", "loadBalancerClass")
	case "serviceaccounts":
		keepInjectedPullSecrets(object, live)
		keepItems(object, live, "secrets", func(item map[string]any) bool {
			name, _ := ours.member("secrets").keyOf(item)
			return name == ""
		})
	case "secrets":
		if isEmptySecret(object) {
			liveData, _ := live.Object["data"].(map[string]any)
			dropFilledInKeys(object, live, ours)
			for key := range liveData {
				keepUnlessOurs("data", key)
			}
		}
	}
}

// yieldToAdditions is keepAdditions for a server-side apply, which by itself leaves what the manifest does not name.
func yieldToAdditions(id ID, object, live *unstructured.Unstructured, ours fieldSet) {
	switch id.GroupResource().String() {
	case "serviceaccounts":
		if object.Object[pullSecretsField] != nil || len(earlierPullSecrets(live)) > 0 || ours.has(pullSecretsField) {
			keepInjectedPullSecrets(object, live)
		}
	case "secrets":
		if isEmptySecret(object) {
			dropFilledInKeys(object, live, ours)
		}
	case "clusterroles.rbac.authorization.k8s.io":
		if object.Object["aggregationRule"] != nil {
			// The cluster fills these in, and would do so again after every apply.
			delete(object.Object, "rules")
		}
	}
}

// has reports whether the set names this very field. Unlike member, it does not count the owner of a map as that of its keys.
func (s fieldSet) has(path ...string) bool {
	for _, key := range path {
		s, _ = s["f:"+key].(map[string]any)
	}
	return s != nil
}

// isEmptySecret is true of a Secret that has no keys, or only empty ones for a controller to fill in.
func isEmptySecret(secret *unstructured.Unstructured) bool {
	data, _ := secret.Object["data"].(map[string]any)
	for _, value := range data {
		if value != nil && value != "" {
			return false
		}
	}
	return true
}

// dropFilledInKeys takes out of an empty Secret the keys that others have filled in.
func dropFilledInKeys(object, live *unstructured.Unstructured, ours fieldSet) {
	data, _ := object.Object["data"].(map[string]any)
	for key := range data {
		if field(live.Object, "data", key) != nil && !ours.has("data", key) {
			delete(data, key)
		}
	}
}

// foldStringData does what the API server would. Sent as stringData, a key would have no manager and could never leave.
func foldStringData(object *unstructured.Unstructured) {
	if object.GetAPIVersion() != "v1" || object.GetKind() != "Secret" {
		return
	}
	// The API server, or checkSecret, refuses a value of another type.
	values, found, err := unstructured.NestedNullCoercingStringMap(object.Object, "stringData")
	data, isMap := object.Object["data"].(map[string]any)
	hasMalformedData := !isMap && object.Object["data"] != nil
	if !found || err != nil || hasMalformedData {
		return
	}
	delete(object.Object, "stringData")
	for key, value := range values {
		if data == nil {
			data = map[string]any{}
			object.Object["data"] = data
		}
		data[key] = base64.StdEncoding.EncodeToString([]byte(value))
	}
}

// notePullSecrets names a ServiceAccount's own pull secrets in an annotation. The list has one manager as a whole,
// so nothing else tells them from those that a platform injects.
func notePullSecrets(manifest *unstructured.Unstructured) {
	if manifest.GetAPIVersion() != "v1" || manifest.GetKind() != "ServiceAccount" {
		return
	}
	path := []string{"metadata", "annotations", wheelwright.PullSecretsAnnotation}
	unstructured.RemoveNestedField(manifest.Object, path...)
	if names := namesIn(manifest, pullSecretsField); len(names) > 0 {
		if field(manifest.Object, path[:2]...) == nil {
			unstructured.RemoveNestedField(manifest.Object, path[:2]...)
		}
		// This fails only if the manifest has a scalar on the way, which the server then refuses by name.
		_ = unstructured.SetNestedField(manifest.Object, strings.Join(names, ","), path...)
	}
}

// earlierPullSecrets are those that the last manifest had.
func earlierPullSecrets(live *unstructured.Unstructured) []string {
	if noted := live.GetAnnotations()[wheelwright.PullSecretsAnnotation]; noted != "" {
		return strings.Split(noted, ",")
	}
	return nil
}

func keepInjectedPullSecrets(object, live *unstructured.Unstructured) {
	earlier := earlierPullSecrets(live)
	keepItems(object, live, pullSecretsField, func(item map[string]any) bool {
		name, _ := item["name"].(string)
		return !slices.Contains(earlier, name)
	})
}

// keepItems adds to a list of named references those of live that pass a test. It keeps live's order, so that no repair only reorders.
func keepItems(object, live *unstructured.Unstructured, list string, isAddition func(map[string]any) bool) {
	wanted, isList := object.Object[list].([]any)
	if !isList && object.Object[list] != nil {
		return
	}
	names := namesIn(object, list)
	liveItems, _ := live.Object[list].([]any)
	for at, value := range liveItems {
		item, _ := value.(map[string]any)
		if name, _ := item["name"].(string); !slices.Contains(names, name) && isAddition(item) {
			wanted = slices.Insert(wanted, min(at, len(wanted)), value)
		}
	}
	if len(wanted) > 0 {
		object.Object[list] = wanted
	}
}

func namesIn(object *unstructured.Unstructured, list string) (names []string) {
	items, _ := object.Object[list].([]any)
	for _, value := range items {
		item, _ := value.(map[string]any)
		if name, isText := item["name"].(string); isText {
			names = append(names, name)
		}
	}
	return names
}
