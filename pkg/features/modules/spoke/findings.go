package spoke

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// findings are what a sync has learned of a module that is to run.
type findings struct {
	// isPulled means that the rest is about the spec's version, and not about the one before it.
	isPulled bool
	pullErr  error

	objectCount int
	// faults name what could not be written, each with the cause.
	faults []string
	// hasLastingFault means that some fault would not end with the start of the module's own webhook.
	hasLastingFault bool
	// contested name the objects that something keeps rewriting.
	contested []string

	health    health.Summary
	remaining remaining
}

func (f *findings) hasFailure() bool { return f.pullErr != nil || len(f.faults) > 0 }

func (f *findings) noteOutcomes(applied objects.Applied) {
	f.objectCount = len(applied.Outcomes)
	f.faults = applied.Faults()
	f.contested = applied.Contested()
	f.hasLastingFault = slices.ContainsFunc(applied.Outcomes, func(outcome objects.Outcome) bool {
		isCustom := apply.IsCustom(schema.GroupKind{Group: outcome.Group, Kind: outcome.Kind})
		return outcome.Err != nil && (!isCustom || objects.IsManifestsOwnFault(outcome.Err))
	})
}

// noteDefaultResource takes the result of creating the default resource.
func (f *findings) noteDefaultResource(err error) {
	if err != nil {
		f.faults = append(f.faults, "the default resource: "+err.Error())
		f.hasLastingFault = f.hasLastingFault || objects.IsManifestsOwnFault(err)
	}
}

// conclusion is a module's state, with the reason and the message of its conditions.
type conclusion struct {
	state           api.State
	reason, message string
}

func concluding(state api.State, reason, format string, args ...any) conclusion {
	return conclusion{state: state, reason: reason, message: strings.TrimSpace(fmt.Sprintf(format, args...))}
}

// conclude names the worst finding.
func (f *findings) conclude(spec api.ManifestSpec) conclusion {
	blob := spec.Install.Source.Name + "@" + spec.Install.Source.Ref
	faults, starting := messages.List(f.faults), messages.List(f.health.Progressing)
	switch {
	case f.pullErr != nil:
		return concluding(api.StateError, api.ReasonPullFailed, "Cannot use %s, so nothing is changed or removed: %v", blob, f.pullErr)
	case !f.isPulled:
		return concluding(api.StateProcessing, api.ReasonPulling, "Pulling %s.", blob)
	case faults != "" && !f.hasLastingFault && starting != "":
		return concluding(api.StateProcessing, api.ReasonApplying, "Waiting for %s. Not applied yet: %s", starting, faults)
	case faults != "":
		return concluding(api.StateError, api.ReasonApplyFailed, "Cannot apply %s: %s", messages.Count(len(f.faults), "object"), faults)
	case len(f.health.Failed) > 0:
		return concluding(api.StateError, api.ReasonWorkloadsFailed,
			"Failed: %s. See the pods and Events on the cluster.", messages.List(f.health.Failed))
	case len(f.remaining.inUse) > 0:
		return concluding(api.StateWarning, api.ReasonObjectsRemain,
			"This version drops a CRD, which stays until these objects are deleted: %s.", messages.List(f.remaining.inUse))
	case starting != "":
		return concluding(api.StateProcessing, api.ReasonWorkloadsStarting, "Waiting for %s.", starting)
	case f.remaining.postponed != "":
		return concluding(api.StateProcessing, api.ReasonObjectsRemain, "%s", f.remaining.postponed)
	case len(f.remaining.blockers) > 0:
		return concluding(api.StateProcessing, api.ReasonObjectsRemain,
			"Waiting for objects of an earlier version to go: %s.", messages.List(f.remaining.blockers))
	}
	return concluding(api.StateReady, api.ReasonWorkloadsReady,
		"Applied %s, and every workload is ready. %s", messages.Count(f.objectCount, "object"), f.health.Caveat)
}

func (s *moduleSync) reportFindings(found findings) {
	result := found.conclude(s.manifest.Spec)
	isReady := result.state == api.StateReady

	if found.isPulled && len(found.faults) == 0 {
		s.report.Set(api.ConditionResources, true, api.ReasonApplied, "Every object is applied.")
	} else {
		s.report.Set(api.ConditionResources, false, result.reason, result.message)
	}
	s.report.Set(api.ConditionInstallation, isReady, result.reason, result.message)
	s.report.Flag(api.ConditionModuleCR, s.status.Resource != nil, api.ReasonCreated, "The default resource was created, and is not updated.")
	s.report.Flag(api.ConditionContested, len(found.contested) > 0, api.ReasonRewritten,
		"Something keeps rewriting these objects, so they are repaired less and less often: "+messages.List(found.contested)+
			". Leave the rewritten fields out of the module.")
	reason, doubt := found.health.Unproven("the module")
	s.report.Flag(wheelwright.ConditionUnproven, isReady && reason != "", reason, doubt)
	s.report.Conclude(result.state, result.message)
}
