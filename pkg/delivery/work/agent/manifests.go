package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workcheck"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// workSpec is a work's spec as this cluster understands it.
type workSpec struct {
	manifests manifests
	rules     rules
	// wanted has the manifests as the object engine takes them, in the same order, and index finds them.
	wanted []objects.Wanted
	index  objects.Index
}

// manifest is one manifest of a work, with all that the work says about it.
type manifest struct {
	// ordinal is the index in spec.workload.manifests.
	ordinal int
	objects.Manifest
	settings
}

// manifests are a work's, in the order in which they are applied.
type manifests []manifest

func (c *controller) readSpec(ctx context.Context, spec *workv1.ManifestWorkSpec) workSpec {
	all := identifyAll(spec, c.engine.MapKinds(ctx))
	rules := newRules(spec, all, c.resources.forOneSync())
	all.follow(rules)
	wanted := all.wanted()
	return workSpec{manifests: all, rules: rules, wanted: wanted, index: objects.IndexOf(wanted)}
}

// identifyAll returns manifests that have no settings yet.
func identifyAll(spec *workv1.ManifestWorkSpec, mapKind objects.MapFunc) manifests {
	all := make(manifests, len(spec.Workload.Manifests))
	firstOrdinal := make(map[apply.ID]int, len(all))
	// An oversized work fails as a whole, because a part of what its author meant could do harm by itself.
	tooLarge := workcheck.Size(spec.Workload.Manifests)
	for ordinal, document := range spec.Workload.Manifests {
		identified := identify(document.Raw, mapKind)
		earlier, isRepeated := firstOrdinal[identified.Ref.ID]
		switch {
		case !identified.Identified:
		case isRepeated:
			identified.Identified = false
			identified.Fault = fmt.Errorf("%s is already manifest %d: remove one of the two", identified.Identity(), earlier)
		default:
			firstOrdinal[identified.Ref.ID] = ordinal
		}
		identified.Fault = cmp.Or(identified.Fault, tooLarge)
		all[ordinal] = manifest{ordinal: ordinal, Manifest: identified}
	}
	objects.Sort(all, manifest.kind)
	return all
}

func identify(raw []byte, mapKind objects.MapFunc) objects.Manifest {
	content := &unstructured.Unstructured{}
	if err := utiljson.Unmarshal(raw, &content.Object); err != nil {
		return objects.Manifest{Content: content, Fault: errors.New("the manifest is not an object: give it apiVersion, kind and metadata")}
	}
	return objects.Identify(content, "", mapKind)
}

func (m manifest) kind() schema.GroupKind { return m.Content.GroupVersionKind().GroupKind() }

// stoppedByRuleError is a manifest's fault that is really a rule's, and so may end without a change to the work.
type stoppedByRuleError struct{ fault error }

func (e stoppedByRuleError) Error() string { return "not applied, since " + e.fault.Error() }

func (e stoppedByRuleError) Unwrap() error { return e.fault }

// follow gives each manifest its settings, or stops it if a faulty rule may have been meant for it.
func (all manifests) follow(rules rules) {
	awaited := all.awaitedGroups()
	for at := range all {
		manifest := &all[at]
		if !manifest.Identified {
			continue
		}
		manifest.settings = rules.settingsFor(manifest.Ref.ID, manifest.kind())
		if fault := rules.faultFor(manifest.Ref.ID, awaited); fault != nil && manifest.Fault == nil {
			manifest.Fault = stoppedByRuleError{fault: fault}
		}
	}
}

func (all manifests) wanted() []objects.Wanted {
	wanted := make([]objects.Wanted, len(all))
	for at, manifest := range all {
		wanted[at] = objects.Wanted{
			Manifest:     manifest.Manifest,
			Strategy:     manifest.strategy,
			Orphan:       manifest.orphan,
			KeepsContent: manifest.needsContent(),
		}
	}
	return wanted
}

// awaitedGroups are those of the manifests whose kind the cluster does not serve.
func (all manifests) awaitedGroups() sets.Set[string] {
	groups := sets.New[string]()
	for _, manifest := range all {
		if objects.IsUnknownKind(manifest.Fault) {
			groups.Insert(manifest.Ref.Group)
		}
	}
	return groups
}

// ineffectiveRulesCondition returns the condition IneffectiveRules, or nothing if every rule has an effect.
func (s workSpec) ineffectiveRulesCondition() []metav1.Condition {
	// A rule may be meant for a manifest that has a fault of its own, and a faulty rule is reported as the cause of failures.
	if s.index.HasUnidentified() || s.rules.firstFault() != nil {
		return nil
	}
	findings := s.rules.ineffective(s.index.IDs())
	if len(findings) == 0 {
		return nil
	}
	message := "These settings do nothing: " + messages.List(findings) +
		". Correct each one's group, resource, namespace and name, or remove it."
	return []metav1.Condition{newCondition(workstatus.IneffectiveRules, metav1.ConditionTrue, workstatus.ReasonNoEffect, message)}
}
