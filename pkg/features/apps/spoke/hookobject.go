package spoke

import (
	"encoding/json"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// shortTTL is the ttlSecondsAfterFinished below which a Job could go while the agent is away, and take its outcome along.
const shortTTL = time.Hour

// hook is an object that is made at certain events, and is not repaired.
type hook struct {
	bundle         *objects.Bundle
	events         []string
	deletePolicies []string
	// isShortLived is true of a Job with a short TTL. It is made without that, and the agent deletes it once it has succeeded.
	isShortLived bool
}

func newHook(rendered render.Hook, options objects.BundleOptions) (hook, error) {
	documents, err := documentsOf(rendered.Object)
	if err != nil {
		return hook{}, err
	}
	ttlField := []string{"spec", "ttlSecondsAfterFinished"}
	ttl, hasTTL, _ := unstructured.NestedInt64(documents[0].Decode().Object, ttlField...)
	isJob := documents[0].Kind.GroupKind() == schema.GroupKind{Group: batchv1.GroupName, Kind: "Job"}
	isShortLived := isJob && hasTTL && ttl < int64(shortTTL/time.Second)
	if isShortLived {
		options.Edit = func(job *unstructured.Unstructured) { unstructured.RemoveNestedField(job.Object, ttlField...) }
	}
	return hook{
		bundle: objects.NewBundle(documents, options),
		events: rendered.Events, deletePolicies: rendered.DeletePolicies, isShortLived: isShortLived,
	}, nil
}

// nameHooks names the hooks that have a generateName, as the API server would. A restart must find the same objects.
func nameHooks(hooks []render.Hook, random func(length int) string) {
	const randomLength = 5
	for at := range hooks {
		object := rawmanifest.Object{JSON: hooks[at].Object}.Decode()
		if object.GetName() != "" {
			continue
		}
		prefix := object.GetGenerateName()
		object.SetName(prefix[:min(len(prefix), validation.DNS1123LabelMaxLength-randomLength)] + random(randomLength))
		// It was read from JSON, so it encodes.
		hooks[at].Object, _ = json.Marshal(object.Object)
	}
}

func isHook(object metav1.Object) bool { return object.GetAnnotations()["helm.sh/hook"] != "" }
