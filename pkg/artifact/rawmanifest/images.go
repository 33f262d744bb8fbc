package rawmanifest

import (
	"fmt"
	"path"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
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

// isWorkload reports whether objects of a kind run pods.
func isWorkload(kind schema.GroupKind) bool { return podSpecPaths[kind.String()] != nil }

// Localize points a workload at the component's images: its containers, and the variables by which an
// operator learns what to run.
func Localize(object *unstructured.Unstructured, images []string) {
	rewriteImages(object, func(name string, _ bool) string { return localized(name, images) })
}

// CheckImages refuses a module that leaves one of its component's images unused, and runs another by a tag
// alone. No signature covers an image's name, so that is what a forged one looks like.
func CheckImages(objects []Object, images []string) error {
	unused := sets.New(images...)
	unpinned := sets.New[string]()
	note := func(name string, isContainer bool) string {
		local := localized(name, images)
		unused.Delete(local)
		if isContainer && !strings.Contains(local, "@") {
			unpinned.Insert(name)
		}
		return name
	}
	for _, object := range objects {
		if isWorkload(object.Kind.GroupKind()) {
			rewriteImages(object.Decode(), note)
		}
	}
	if len(unused) > 0 && len(unpinned) > 0 {
		return fmt.Errorf("the module's workloads run %s, and the component has %s: "+
			"name each image by its digest, or by the name and tag that it has in the component",
			messages.List(sets.List(unpinned)), messages.List(sets.List(unused)))
	}
	return nil
}

// rewriteImages replaces the image of each of a workload's containers, and each of their variables that looks like an image.
func rewriteImages(object *unstructured.Unstructured, rewrite func(name string, isContainer bool) string) {
	at := podSpecPaths[object.GroupVersionKind().GroupKind().String()]
	if at == nil {
		return
	}
	found, _, _ := unstructured.NestedFieldNoCopy(object.Object, at...)
	pod, _ := found.(map[string]any)
	for _, container := range slices.Concat(members(pod, "initContainers"), members(pod, "containers")) {
		if image, ok := container["image"].(string); ok {
			container["image"] = rewrite(image, true)
		}
		for _, variable := range members(container, "env") {
			if value, _ := variable["value"].(string); looksLikeImage(value) {
				variable["value"] = rewrite(value, false)
			}
		}
	}
}

// looksLikeImage demands a path and a tag or a digest, since any word is a valid image name, and so is any host with a port.
func looksLikeImage(value string) bool {
	return strings.Contains(value, "/") && strings.Contains(path.Base(value), ":") && !strings.Contains(value, "://")
}

// members returns the objects in one of an object's lists.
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
	best := name
	bestAlike := -1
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
		if same && alike > bestAlike {
			best = image
			bestAlike = alike
		}
	}
	return best
}

// commonEnding counts the last segments that two paths share.
func commonEnding(a, b string) (count int) {
	for a != "." && b != "." && path.Base(a) == path.Base(b) {
		a, b = path.Dir(a), path.Dir(b)
		count++
	}
	return count
}
