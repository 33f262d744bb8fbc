package spoke

import (
	"path"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/wheelwright-fleet/wheelwright/pkg/oci"
)

// podSpecPaths has the kinds that run pods.
var podSpecPaths = map[string][]string{
	"Pod":                   {"spec"},
	"ReplicationController": {"spec", "template", "spec"},
	"Deployment.apps":       {"spec", "template", "spec"},
	"StatefulSet.apps":      {"spec", "template", "spec"},
	"DaemonSet.apps":        {"spec", "template", "spec"},
	"ReplicaSet.apps":       {"spec", "template", "spec"},
	"Job.batch":             {"spec", "template", "spec"},
	"CronJob.batch":         {"spec", "jobTemplate", "spec", "template", "spec"},
}

// localize points a workload at the component's images: its containers, and the variables by which an
// operator learns what to run.
func localize(object *unstructured.Unstructured, images []string) {
	at := podSpecPaths[object.GroupVersionKind().GroupKind().String()]
	if at == nil {
		return
	}
	found, _, _ := unstructured.NestedFieldNoCopy(object.Object, at...)
	pod, _ := found.(map[string]any)
	for _, container := range slices.Concat(members(pod, "initContainers"), members(pod, "containers")) {
		if image, ok := container["image"].(string); ok {
			container["image"] = localized(image, images)
		}
		for _, variable := range members(container, "env") {
			// Any word is an image's name, and so is any host with a port.
			if value, _ := variable["value"].(string); strings.Contains(value, "/") && strings.Contains(path.Base(value), ":") && !strings.Contains(value, "://") {
				variable["value"] = localized(value, images)
			}
		}
	}
}

func members(object map[string]any, list string) (all []map[string]any) {
	items, _ := object[list].([]any)
	for _, item := range items {
		if member, ok := item.(map[string]any); ok {
			all = append(all, member)
		}
	}
	return all
}

// localized returns the image of the same digest, or for a name without one, of the same last name and tag.
// Among several, it takes the one whose path ends most alike.
func localized(name string, images []string) string {
	wanted, err := oci.ParseReference(name)
	if err != nil {
		return name
	}
	best := -1
	for _, image := range images {
		candidate, err := oci.ParseReference(image)
		if err != nil {
			continue
		}
		alike := commonEnding(wanted.Path, candidate.Path)
		same := candidate.Digest == wanted.Digest
		if wanted.Digest == (v1.Hash{}) {
			same = alike > 0 && candidate.Tag == wanted.Tag
		}
		if same && alike > best {
			name, best = image, alike
		}
	}
	return name
}

// commonEnding counts the last segments that two paths share.
func commonEnding(a, b string) (count int) {
	for a != "." && b != "." && path.Base(a) == path.Base(b) {
		a, b, count = path.Dir(a), path.Dir(b), count+1
	}
	return count
}
