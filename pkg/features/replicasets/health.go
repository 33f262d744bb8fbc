package replicasets

import (
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
)

// withHealthRules returns a template on whose workloads any agent reports. Its own rule for a condition replaces ours.
func withHealthRules(template *workv1.ManifestWorkSpec) *workv1.ManifestWorkSpec {
	spec, covered := template.DeepCopy(), sets.New[schema.GroupKind]()
	for _, manifest := range template.Workload.Manifests {
		var object metav1.TypeMeta
		// The agent reports a manifest that cannot be read.
		_ = json.Unmarshal(manifest.Raw, &object)
		kind := object.GroupVersionKind().GroupKind()
		resource, rules := health.FallbackRules(kind)
		if len(rules) == 0 || covered.Has(kind) {
			continue
		}
		covered.Insert(kind)
		for at, config := range spec.ManifestConfigs {
			if about := config.ResourceIdentifier; about.Group == kind.Group && about.Resource == resource && len(config.ConditionRules) > 0 {
				spec.ManifestConfigs[at].ConditionRules = append(slices.DeleteFunc(slices.Clone(rules), func(ours workv1.ConditionRule) bool {
					return slices.ContainsFunc(config.ConditionRules, func(theirs workv1.ConditionRule) bool { return theirs.Condition == ours.Condition })
				}), config.ConditionRules...)
			}
		}
		spec.ManifestConfigs = append(spec.ManifestConfigs, workv1.ManifestConfigOption{
			ResourceIdentifier: workv1.ResourceIdentifier{Group: kind.Group, Resource: resource, Namespace: "*", Name: "*"}, ConditionRules: rules,
		})
	}
	return spec
}

// healthOf judges a work at its present spec.
func healthOf(work *workv1.ManifestWork) (wheelwright.TargetHealth, string) {
	state, message := health.OfWork(work)
	return state.TargetHealth(), message
}
