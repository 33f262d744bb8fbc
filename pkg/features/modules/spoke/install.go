package spoke

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
)

// findings are what a pass learned of a module that is to run.
type findings struct {
	// pulled means that the rest is about the spec's version, and not about the one before it.
	pulled  bool
	pullErr error
	objects int
	// faults name what could not be written. Early ones may only be waiting for the module's own webhook.
	faults []string
	early  bool
	workloads
	leftovers
	contested []string
}

func (p *pass) install(ctx context.Context) error {
	if p.report.Remove(api.ConditionRemoved) {
		// This is stored first: once an object is written again, no later removal may go by the earlier one's progress.
		p.report.Conclude(api.StateProcessing, "The removal is taken back.")
		if err := p.writeStatus(ctx); err != nil {
			return err
		}
	}
	f, err := p.keep(ctx, true)
	if err != nil {
		return err
	}
	stored := p.manifest.Status
	if !f.pulled && f.pullErr == nil && stored.ObservedGeneration == p.manifest.Generation && !meta.IsStatusConditionTrue(stored.Conditions, api.ConditionPaused) {
		// Neither a restart nor a retry is news, until its pull ends. A retry keeps its back-off.
		if p.status.State == api.StateError {
			return errReported
		}
		return nil
	}
	p.reportFindings(f)
	if f.pullErr != nil || len(f.faults) > 0 {
		return errReported
	}
	return nil
}

// keep brings the module's objects to the spec's version. Until that is pulled, it repairs those of the one before.
func (p *pass) keep(ctx context.Context, withResource bool) (f findings, err error) {
	if f.pulled, f.pullErr = p.load(ctx); p.payload == nil {
		return f, nil
	}
	entries := p.payload.plan(p.cluster.MapKinds(ctx))
	unwanted := entries.recall(p.status.Synced)
	if err := p.record(ctx, slices.Concat(entries.inventory(), unwanted)); err != nil {
		return f, err
	}
	p.converge(ctx, entries)
	p.status.Synced = slices.Concat(entries.inventory(), unwanted)
	p.announceAdoption(entries.newlyAdopted())

	f.objects, f.early = len(entries), true
	for _, e := range entries.failed() {
		f.faults = append(f.faults, describe(lineOf(e.Manifest))+": "+e.Fault.Error())
		f.early = f.early && apply.IsCustom(e.object.Kind.GroupKind()) && !objectset.IsUnknownKind(e.Fault) && !isRefusal(e)
	}
	watched := sets.New[apply.ID]()
	for _, e := range entries {
		if e.state == nil {
			continue
		}
		watched.Insert(e.Ref.ID)
		if managers, contested := e.state.Contest(); contested {
			f.contested = append(f.contested, describe(lineOf(e.Manifest))+" (by "+cmp.Or(messages.List(managers), "something")+")")
		}
	}
	f.workloads = p.judgeWorkloads(ctx, entries, watched)
	p.Keep(watched.Has)
	if p.starting && len(f.starting) == 0 && len(f.faults) > 0 {
		p.StartOver()
	}
	p.starting = len(f.starting) > 0

	// An object that fails may be the successor of one that has left, so nothing is pruned until all are in place.
	if f.pulled && len(f.faults) == 0 {
		if withResource {
			if err := p.createResource(ctx); err != nil {
				f.faults, f.early = append(f.faults, "the default resource: "+err.Error()), !apierrors.IsInvalid(err) && !apply.IsUnknownField(err) && !objectset.IsUnknownKind(err)
			}
		}
		f.leftovers, err = p.prune(ctx, unwanted)
	}
	p.hasHome = p.hasHome && len(f.faults) == 0
	return f, err
}

// isRefusal reports whether an object's fault is its manifest's own, which no webhook's start would mend.
func isRefusal(e *entry) bool {
	return e.object.Fault != nil || apierrors.IsInvalid(e.Fault) || apply.IsUnknownField(e.Fault)
}

func (p *pass) announceAdoption(names []string) {
	if len(names) == 0 {
		return
	}
	klog.InfoS("Adopted objects that were there before", "manifest", p.manifest.Name, "objects", messages.List(names))
	p.event(corev1.EventTypeNormal, "Adopted", "Adopted "+messages.List(names)+". The module does not delete what it has not created.")
}

// record stores new lines of the inventory before their objects are written, so that no crash can lose one.
func (p *pass) record(ctx context.Context, lines []api.Object) error {
	grown := len(lines) > len(p.status.Synced)
	if p.status.Synced = lines; !grown {
		return nil
	}
	p.report.Conclude(api.StateProcessing, "Applying "+messages.Count(len(lines), "object")+".")
	return p.writeStatus(ctx)
}

// defaultResource identifies the spec's default resource. It returns nil if the policy leaves that to the users.
func (p *pass) defaultResource(ctx context.Context) *objectset.Manifest {
	if spec := p.manifest.Spec; spec.Resource != nil && spec.CustomResourcePolicy != api.Ignore {
		return new(objectset.Identify(spec.Resource.DeepCopy(), api.ModuleNamespace, p.cluster.MapKinds(ctx)))
	}
	return nil
}

// createResource creates the default resource once. From then on it is the users' to change or delete.
func (p *pass) createResource(ctx context.Context) error {
	if p.manifest.Spec.CustomResourcePolicy == api.Ignore {
		p.status.Resource = nil
	}
	resource := p.defaultResource(ctx)
	if resource == nil {
		return nil
	}
	// A version that renames it must not put a second one beside the one that users have set up.
	if resource.Fault != nil || p.status.Resource != nil && apply.RefOf(*p.status.Resource).GroupResource() == resource.Ref.GroupResource() {
		return resource.Fault
	}
	if err := p.ensureHome(ctx, resource.Ref); err != nil {
		return err
	}
	present, err := p.cluster.CreateIfMissing(ctx, resource.Ref, resource.Content)
	if err != nil {
		return err
	}
	line := lineOf(*resource)
	line.UID, line.Origin = present.UID, present.Origin
	p.status.Resource = &line
	if line.Origin == wheelwright.OriginAdopted {
		p.announceAdoption([]string{describe(line)})
	}
	return nil
}

func (p *pass) reportFindings(f findings) {
	state, reason, message := f.verdict(p.manifest.Spec)
	if f.pulled && len(f.faults) == 0 {
		p.report.Set(api.ConditionResources, true, api.ReasonApplied, "Every object is applied.")
	} else {
		p.report.Set(api.ConditionResources, false, reason, message)
	}
	p.report.Set(api.ConditionInstallation, state == api.StateReady, reason, message)
	p.report.Flag(api.ConditionModuleCR, p.status.Resource != nil, api.ReasonCreated, "The default resource was created, and is not updated.")
	p.report.Flag(api.ConditionContested, len(f.contested) > 0, api.ReasonRewritten,
		"Repaired less and less often, as they keep being rewritten: "+messages.List(f.contested)+". Leave those fields out of the module.")
	if state == api.StateReady && !f.hasHealth {
		p.report.Set(wheelwright.ConditionUnproven, true, wheelwright.ReasonNoHealth, "None of the module's objects has a health.")
	} else {
		p.report.Flag(wheelwright.ConditionUnproven, state == api.StateReady && f.caveat() != "", wheelwright.ReasonNotExercised, f.caveat())
	}
	p.report.Conclude(state, message)
}

// verdict names the worst finding.
func (f findings) verdict(spec api.ManifestSpec) (state api.State, reason, message string) {
	blob := spec.Install.Source.Name + "@" + spec.Install.Source.Ref
	switch {
	case f.pullErr != nil:
		return api.StateError, api.ReasonPullFailed, fmt.Sprintf("Cannot use %s, so nothing is changed or removed: %v", blob, f.pullErr)
	case !f.pulled:
		return api.StateProcessing, api.ReasonPulling, "Pulling " + blob + "."
	case len(f.faults) > 0 && f.early && len(f.starting) > 0:
		return api.StateProcessing, api.ReasonApplying, fmt.Sprintf("Waiting for %s. Not applied yet: %s", messages.List(f.starting), messages.List(f.faults))
	case len(f.faults) > 0:
		return api.StateError, api.ReasonApplyFailed, fmt.Sprintf("Cannot apply %s: %s", messages.Count(len(f.faults), "object"), messages.List(f.faults))
	case len(f.failed) > 0:
		return api.StateError, api.ReasonWorkloadsFailed, "Failed: " + messages.List(f.failed) + ". See its pods and Events on the cluster."
	case len(f.inUse) > 0:
		return api.StateWarning, api.ReasonObjectsRemain, "This version drops a CRD, which stays until these objects are deleted: " + messages.List(f.inUse) + "."
	case len(f.starting) > 0:
		return api.StateProcessing, api.ReasonWorkloadsStarting, "Waiting for " + messages.List(f.starting) + "."
	case f.postponed != "":
		return api.StateProcessing, api.ReasonObjectsRemain, f.postponed
	case len(f.terminating) > 0:
		return api.StateProcessing, api.ReasonObjectsRemain, "Waiting for objects of an earlier version to go: " + messages.List(f.terminating) + "."
	}
	return api.StateReady, api.ReasonWorkloadsReady, strings.TrimSpace(
		fmt.Sprintf("Applied %s, and every workload is ready. %s", messages.Count(f.objects, "object"), f.caveat()))
}
