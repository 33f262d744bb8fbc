package objects

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

// Foreseen is a Step that is known from manifests alone.
type Foreseen struct {
	Step
	// Before and After are the object's manifests. One of them can be nil.
	Before, After *unstructured.Unstructured
}

// Foresee is Plan for whoever cannot reach the cluster. It takes the objects to be as their earlier manifests say, and to
// have been created by their owner. It returns the removals, and then the steps of the manifests that are new or changed.
func Foresee(ctx context.Context, before, after []Wanted, policy Policy) []Foreseen {
	cluster := &Cluster{agent: Agent{Namespace: protocol.DefaultAgentNamespace}}
	earlier, later := IndexOf(before), IndexOf(after)

	var writes []Foreseen
	for at := range after {
		if step := cluster.foreseeWrite(earlier.Get(after[at].Ref.ID), &after[at], policy); step.Action != Unchanged {
			writes = append(writes, step)
		}
	}

	var dropped []*Wanted
	for at := range before {
		if wanted := &before[at]; wanted.Identified && !wanted.IsReadOnly() && !later.MayWant(wanted.Ref.ID) {
			dropped = append(dropped, wanted)
		}
	}
	slices.SortStableFunc(dropped, func(a, b *Wanted) int { return containerRank(a.Ref.ID) - containerRank(b.Ref.ID) })
	staying := later.IDs()
	slices.SortFunc(staying, func(a, b apply.ID) int { return cmp.Compare(a.String(), b.String()) })
	var removals []Foreseen
	for _, wanted := range dropped {
		step := guard{cluster: cluster, policy: policy}.foreseeRemoval(ctx, wanted, staying)
		if step.Action != Prune {
			staying = append(staying, wanted.Ref.ID)
		}
		removals = append(removals, step)
	}
	return append(removals, writes...)
}

// Whole returns the manifest with all of its content.
func (w *Wanted) Whole() *unstructured.Unstructured {
	if w.Load != nil {
		return w.Load()
	}
	return w.Content
}

// foreseeWrite takes nil for an object that has had no manifest.
func (c *Cluster) foreseeWrite(earlier, wanted *Wanted, policy Policy) Foreseen {
	step := Foreseen{Step: Step{Identity: wanted.Identity(), Action: Unchanged}, After: apply.Normalized(wanted.Whole())}
	switch {
	case wanted.Fault != nil:
		step.Action, step.Reason = Fail, wanted.Fault.Error()
		return step
	case wanted.IsReadOnly():
		return step
	case earlier == nil:
		step.Action = Create
		return step
	}
	step.Before = apply.Normalized(earlier.Whole())
	if wanted.Strategy.Type == workv1.UpdateStrategyTypeCreateOnly || reflect.DeepEqual(step.Before, step.After) {
		return step
	}

	desired := c.desiredOf(&Input{IsWanted: policy.IsWanted}, wanted, apply.Entry{}, objectwatch.Observation{})
	fields, err := desired.ForeseeReplacement(earlier.Whole())
	switch {
	case err != nil:
		step.Action, step.Reason = Fail, err.Error()
	case fields != "":
		step.Action, step.Reason = Replace, fields+" cannot be changed in place"
	default:
		step.Action = Update
	}
	return step
}

// foreseeRemoval takes the owner's objects that are known to stay.
func (g guard) foreseeRemoval(ctx context.Context, wanted *Wanted, staying []apply.ID) Foreseen {
	step := Foreseen{Step: Step{Identity: wanted.Identity()}, Before: apply.Normalized(wanted.Whole())}
	// A manifest whose annotation has a fault counts as one to keep.
	deletion, _ := apply.DeletionOf(step.Before)
	entry := apply.Entry{Ref: wanted.Ref, Deletion: deletion}
	isInspected := isContainer(entry.ID) && deletion != wheelwright.DeletionDelete

	removal := g.removalOf(entry)
	removal.Guard = func(_ context.Context, live *apply.Summary) (string, error) {
		reason := g.reasonInItself(entry, live)
		at := slices.IndexFunc(staying, func(id apply.ID) bool {
			return IsNamespace(entry.ID) && id.Namespace == entry.Name || IsCRD(entry.ID) && id.GroupResource().String() == entry.Name
		})
		if reason == "" && isInspected && at >= 0 {
			reason = "it holds " + staying[at].String()
		}
		return reason, nil
	}
	decided, err := removal.Foresee(ctx, step.Before)
	step.Action, step.Reason = actionOfRemoval(decided.Fate, decided.Reason, err)
	switch {
	case step.Action == Prune && isInspected:
		step.Reason = "it is retained instead where it still holds objects"
	case step.Action == Prune:
		step.Reason = ""
	}
	return step
}

// RestartsPods reports whether the step has a workload replace its running pods.
func (f Foreseen) RestartsPods() bool {
	isWorkload := f.Group == appsv1.GroupName && slices.Contains([]string{"Deployment", "StatefulSet", "DaemonSet"}, f.Kind)
	if !isWorkload || f.Action != Update {
		return isWorkload && f.Action == Replace
	}
	valueOf := func(manifest *unstructured.Unstructured, path ...string) any {
		value, _, _ := unstructured.NestedFieldNoCopy(manifest.Object, path...)
		return value
	}
	keepsOldPods := valueOf(f.After, "spec", "paused") == true || valueOf(f.After, "spec", "updateStrategy", "type") == "OnDelete"
	hasPods := valueOf(f.Before, "spec", "replicas") != int64(0) && valueOf(f.After, "spec", "replicas") != int64(0)
	return hasPods && !keepsOldPods && !reflect.DeepEqual(valueOf(f.Before, "spec", "template"), valueOf(f.After, "spec", "template"))
}
