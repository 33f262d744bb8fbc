package replicasets

import (
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
)

// withHealthRules returns a template on whose workloads any agent reports, Open Cluster Management's too.
func withHealthRules(template *workv1.ManifestWorkSpec) *workv1.ManifestWorkSpec {
	spec := template.DeepCopy()
	covered := sets.New[schema.GroupKind]()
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
		// An agent takes the rules of the first configuration that has any, so the user's need ours as well.
		for at, config := range spec.ManifestConfigs {
			about := config.ResourceIdentifier
			if about.Group == kind.Group && about.Resource == resource && len(config.ConditionRules) > 0 {
				spec.ManifestConfigs[at].ConditionRules = mergeRules(rules, config.ConditionRules)
			}
		}
		spec.ManifestConfigs = append(spec.ManifestConfigs, workv1.ManifestConfigOption{
			ResourceIdentifier: workv1.ResourceIdentifier{Group: kind.Group, Resource: resource, Namespace: "*", Name: "*"},
			ConditionRules:     rules,
		})
	}
	return spec
}

// mergeRules lets a user's rule for a condition replace ours.
func mergeRules(ours, users []workv1.ConditionRule) (merged []workv1.ConditionRule) {
	for _, rule := range ours {
		isReplaced := slices.ContainsFunc(users, func(own workv1.ConditionRule) bool { return own.Condition == rule.Condition })
		if !isReplaced {
			merged = append(merged, rule)
		}
	}
	return append(merged, users...)
}
