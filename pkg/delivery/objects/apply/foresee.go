package apply

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// This file applies the package's decisions to manifests alone. It takes each object to be as its last manifest says, and to
// have been created by its owner.

// immutableFields has the fields of Kubernetes' own resources that people change most often, and that an API server refuses to.
var immutableFields = map[string][]string{
	"deployments.apps":  {"spec.selector"},
	"daemonsets.apps":   {"spec.selector"},
	"replicasets.apps":  {"spec.selector"},
	"statefulsets.apps": {"spec.selector", "spec.serviceName", "spec.podManagementPolicy", "spec.volumeClaimTemplates"},
	"services":          {"spec.clusterIP"},
	"secrets":           {"type"},

	"persistentvolumeclaims":        {"spec.accessModes", "spec.selector", "spec.storageClassName", "spec.volumeMode", "spec.volumeName"},
	"storageclasses.storage.k8s.io": {"parameters", "provisioner", "reclaimPolicy", "volumeBindingMode"},

	"rolebindings.rbac.authorization.k8s.io":         {"roleRef"},
	"clusterrolebindings.rbac.authorization.k8s.io":  {"roleRef"},
	"customresourcedefinitions.apiextensions.k8s.io": {"spec.scope"},
	"ingressclasses.networking.k8s.io":               {"spec.controller"},
	"priorityclasses.scheduling.k8s.io":              {"value"},
	"runtimeclasses.node.k8s.io":                     {"handler"},
}

// ForeseeReplacement names the changed fields that need a new object, or nothing. It fails if the object may not be made again.
func (d *Desired) ForeseeReplacement(earlier *unstructured.Unstructured) (fields string, _ error) {
	d.Recorded.Run.Content = (&Desired{Ref: d.Ref, Manifest: earlier}).RunContent()
	live := liveObject{object: earlier, origin: wheelwright.OriginCreated}
	fields = cmp.Or(d.fieldThatNeedsNewObject(live), messages.List(d.changedImmutableFields(earlier)))
	if fields == "" {
		return "", nil
	}
	if obstacle := d.obstacleToReplacing(earlier, live.origin); obstacle != "" {
		return fields, fmt.Errorf("%s cannot be changed in place, and %s", fields, obstacle)
	}
	return fields, nil
}

// changedImmutableFields passes over a field that one of the manifests leaves out, since its default may be the other's value.
func (d *Desired) changedImmutableFields(earlier *unstructured.Unstructured) (changed []string) {
	candidates := immutableFields[d.GroupResource().String()]
	if d.Group == "" && earlier.Object["immutable"] == true {
		candidates = slices.Concat(candidates, []string{"data", "binaryData", "stringData", "immutable"})
	}
	for _, candidate := range candidates {
		path := strings.Split(candidate, ".")
		was, is := field(earlier.Object, path...), field(d.Manifest.Object, path...)
		if was != nil && is != nil && !equality.Semantic.DeepEqual(was, is) {
			changed = append(changed, candidate)
		}
	}
	return changed
}

// Foresee is DecideRemoval for the object of a manifest.
func (r Removal) Foresee(ctx context.Context, manifest *unstructured.Unstructured) (RemovalDecision, error) {
	r.Unmarked = true
	decision := RemovalDecision{Live: Summarize(manifest)}
	decision.Fate, decision.Reason = r.fate(decision.Live, wheelwright.OriginCreated)
	return r.askGuard(ctx, decision)
}

// Normalized returns a copy of a manifest in which a Secret has all of its values in data, as the API server stores it.
func Normalized(manifest *unstructured.Unstructured) *unstructured.Unstructured {
	normalized := manifest.DeepCopy()
	foldStringData(normalized)
	return normalized
}
