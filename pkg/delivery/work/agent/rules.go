package agent

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// rule is an entry of manifestConfigs, or an orphaning rule, whose resource has been looked up.
type rule struct {
	// field reads like "manifestConfigs[2]".
	field      string
	identifier workv1.ResourceIdentifier
	resources  resourceMatcher
	// fault is why resources is not known. Nothing can be said of what such a rule was meant to protect.
	fault error
	// config is empty for an orphaning rule.
	config workv1.ManifestConfigOption
}

func (r rule) matches(id apply.ID) bool {
	return r.resources.matches(id.GroupResource()) &&
		matchesWildcard(r.identifier.Namespace, id.Namespace) &&
		matchesWildcard(r.identifier.Name, id.Name)
}

func (r rule) resourceName() resourceName {
	return resourceName{Group: r.identifier.Group, Resource: r.identifier.Resource}.normalized()
}

// rules are all of one work's.
type rules struct {
	configs, orphaning []rule
	policy             workv1.DeletePropagationPolicyType
}

// unknownResourceError means that a rule names a resource which the cluster does not serve.
type unknownResourceError struct {
	field    string
	resource resourceName
}

func (e *unknownResourceError) Error() string {
	return fmt.Sprintf("%s names the resource %q, which the cluster does not serve: "+
		"correct the rule, or install the CustomResourceDefinition", e.field, schema.GroupResource(e.resource))
}

func newRules(spec *workv1.ManifestWorkSpec, manifests manifests, resolve resolveFunc) rules {
	served, expected := manifests.resources()
	newRule := func(field string, identifier workv1.ResourceIdentifier) rule {
		r := rule{field: field, identifier: identifier}
		var found bool
		r.resources, found, r.fault = lookUp(r.resourceName(), served, expected, resolve)
		if !found && r.fault == nil {
			r.fault = &unknownResourceError{field: field, resource: r.resourceName()}
		}
		return r
	}

	option := ptr.Deref(spec.DeleteOption, workv1.DeleteOption{})
	all := rules{policy: option.PropagationPolicy}
	for at, config := range spec.ManifestConfigs {
		r := newRule(fmt.Sprintf("manifestConfigs[%d]", at), config.ResourceIdentifier)
		r.config = config
		all.configs = append(all.configs, r)
	}
	// These count under any policy: the API server fills in Foreground where the author has given none.
	for at, orphaning := range ptr.Deref(option.SelectivelyOrphan, workv1.SelectivelyOrphan{}).OrphaningRules {
		all.orphaning = append(all.orphaning, newRule(fmt.Sprintf("orphaningRules[%d]", at), workv1.ResourceIdentifier(orphaning)))
	}
	return all
}

// lookUp asks the cluster only if the work's own manifests cannot tell what a name stands for.
func lookUp(name resourceName, served, expected []metav1.APIResource, resolve resolveFunc) (resourceMatcher, bool, error) {
	if !strings.Contains(name.Resource, "*") {
		inGroup := slices.DeleteFunc(slices.Clone(served), func(resource metav1.APIResource) bool { return resource.Group != name.Group })
		if matcher, found := name.among(inGroup); found {
			return matcher, true, nil
		}
	}
	if matcher, found, err := resolve(name); found || err != nil {
		return matcher, found, err
	}
	matcher, found := name.among(slices.Concat(served, expected))
	return matcher, found, nil
}

// resources returns those of the work's manifests that the cluster serves, and those that the work expects it to:
// the resources of the work's own CRDs, and a guess for each unknown kind.
func (all manifests) resources() (served, expected []metav1.APIResource) {
	seen := sets.New[schema.GroupKind]()
	for _, manifest := range all {
		if objects.IsCRD(manifest.Ref.ID) {
			expected = append(expected, definedBy(manifest.Content))
		}
		kind := manifest.Content.GroupVersionKind()
		if seen.Has(kind.GroupKind()) {
			continue
		}
		if manifest.Ref.Resource != "" {
			seen.Insert(kind.GroupKind())
			served = append(served, metav1.APIResource{Group: kind.Group, Name: manifest.Ref.Resource, Kind: kind.Kind})
		} else if objects.IsUnknownKind(manifest.Fault) {
			guess, _ := meta.UnsafeGuessKindToResource(kind)
			expected = append(expected, metav1.APIResource{Group: kind.Group, Name: guess.Resource, Kind: kind.Kind})
		}
	}
	return served, expected
}

func definedBy(crd *unstructured.Unstructured) metav1.APIResource {
	text := func(path ...string) string {
		// The API server names the fault of a CRD that cannot be read.
		value, _, _ := unstructured.NestedString(crd.Object, path...)
		return value
	}
	return metav1.APIResource{
		Group: text("spec", "group"), Name: text("spec", "names", "plural"),
		SingularName: text("spec", "names", "singular"), Kind: text("spec", "names", "kind"),
	}
}

// orphans reports whether the object is to outlive its work, or its place in the work.
func (r rules) orphans(id apply.ID) bool {
	isNamed := slices.ContainsFunc(r.orphaning, func(rule rule) bool { return rule.matches(id) })
	return isNamed || r.policy == workv1.DeletePropagationPolicyTypeOrphan
}

// orphansAny reports whether the work asks for any object to outlive it.
func (r rules) orphansAny() bool {
	return r.policy == workv1.DeletePropagationPolicyTypeOrphan || len(r.orphaning) > 0
}

// firstFault returns nil if the resource of every rule is known.
func (r rules) firstFault() error { return r.faultFor(apply.ID{}, nil) }

// faultFor returns the fault of a rule that may have been meant for an object. That is any faulty rule, but for one
// about an API group that the work is waiting for: the work itself may bring the operator that installs that group.
func (r rules) faultFor(id apply.ID, awaitedGroups sets.Set[string]) error {
	for _, rule := range slices.Concat(r.configs, r.orphaning) {
		group := rule.resourceName().Group
		isAboutOthers := group != "" && group != id.Group && awaitedGroups.Has(group)
		if rule.fault != nil && !isAboutOthers {
			return rule.fault
		}
	}
	return nil
}

// ineffective names the rules that do nothing for any of the objects.
func (r rules) ineffective(ids []apply.ID) (findings []string) {
	for _, rule := range r.orphaning {
		if !slices.ContainsFunc(ids, rule.matches) {
			findings = append(findings, rule.field+" matches no manifest")
		}
	}
	if r.policy == workv1.DeletePropagationPolicyTypeSelectivelyOrphan && len(r.orphaning) == 0 {
		findings = append(findings, "SelectivelyOrphan has no orphaningRules")
	}
	for at, rule := range r.configs {
		strategy := rule.config.UpdateStrategy
		decides := func(id apply.ID) bool { return r.strategyRuleFor(id) == at }
		switch {
		case !slices.ContainsFunc(ids, rule.matches):
			findings = append(findings, rule.field+" matches no manifest")
		case strategy == nil:
		case !slices.ContainsFunc(ids, decides):
			findings = append(findings, rule.field+" matches only manifests that take their updateStrategy from an earlier entry")
		case strategy.Type != workv1.UpdateStrategyTypeServerSideApply && hasIgnoreFields(strategy):
			findings = append(findings, rule.field+" has ignoreFields, which need the type ServerSideApply")
		}
	}
	return findings
}

func hasIgnoreFields(strategy *workv1.UpdateStrategy) bool {
	return strategy.ServerSideApply != nil && len(strategy.ServerSideApply.IgnoreFields) > 0
}

// strategyRuleFor returns the index of the config that gives an object its strategy, or -1.
func (r rules) strategyRuleFor(id apply.ID) int {
	return slices.IndexFunc(r.configs, func(rule rule) bool { return rule.config.UpdateStrategy != nil && rule.matches(id) })
}
