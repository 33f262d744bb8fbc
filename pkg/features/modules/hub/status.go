package hub

import (
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulestatus"
)

var worstFirst = []api.State{api.StateError, api.StateWarning, api.StateDeleting, api.StateProcessing, api.StateReady, api.StateUnmanaged}

func worse(a, b api.State) bool { return slices.Index(worstFirst, a) < slices.Index(worstFirst, b) }

// summarise fills in a Kyma's status.
func (s *kymaSync) summarise(status *api.KymaStatus, modules []moduleSync) {
	listed, mandatory := s.rowsOf(modules)
	status.ActiveChannel = activeChannel(s.kyma)
	status.Modules = listed

	summary := modulestatus.Report{Summary: &status.Summary}
	var unsupported []string
	for _, m := range modules {
		unsupported = append(unsupported, m.unsupported()...)
	}
	summary.FlagUnsupported(unsupported)
	s.reportPostponed(summary, modules)
	s.deferred.Report(summary.Writer())
	awaited := awaitedVersions(slices.Concat(listed, mandatory))
	summary.Flag(wheelwright.ConditionBehind, awaited != "", wheelwright.ReasonVersionAwaited, awaited)

	state, message := reportModules(summary, listed, mandatory)
	switch {
	case s.kyma.DeletionTimestamp != nil:
		state = api.StateDeleting
	case !s.isJoined && !worse(state, api.StateProcessing):
		state = api.StateProcessing
		message = notJoined(s.kyma)
	}
	summary.Conclude(state, strings.TrimSpace(message+" "+awaited))
}

// rowsOf returns the rows of status.modules, and those of the mandatory modules, which only a condition tells of.
func (s *kymaSync) rowsOf(modules []moduleSync) (listed, mandatory []api.ModuleStatus) {
	isDeleted := s.kyma.DeletionTimestamp != nil
	for _, m := range modules {
		isListed := m.entry != nil && !isDeleted
		isWanted := isListed || m.mandatory && !isDeleted
		if m.work == nil && !isWanted {
			continue
		}
		if !m.mandatory {
			listed = append(listed, m.row(s.isJoined))
			continue
		}
		mandatory = append(mandatory, m.row(s.isJoined))
		if isListed {
			const message = "The module is mandatory, and is installed without this entry. Remove it from spec.modules."
			listed = append(listed, api.ModuleStatus{Name: m.module, State: api.StateWarning, Message: message})
		}
	}
	return listed, mandatory
}

// reportModules sets the conditions on both kinds of module, and returns the state that they add up to.
func reportModules(summary modulestatus.Report, listed, mandatory []api.ModuleStatus) (api.State, string) {
	state, message := aggregate(listed)
	summary.Set(api.ConditionModules, state == api.StateReady, string(state), message)
	if len(mandatory) == 0 {
		summary.Remove(api.ConditionMandatoryModules)
		return state, message
	}
	mandatoryState, mandatoryMessage := aggregate(mandatory)
	summary.Set(api.ConditionMandatoryModules, mandatoryState == api.StateReady, string(mandatoryState), mandatoryMessage)
	if state == api.StateReady && mandatoryState != api.StateReady {
		return api.StateProcessing, mandatoryMessage
	}
	return state, message
}

// awaitedVersions is a sentence, or nothing if every module has the catalogue's version.
func awaitedVersions(rows []api.ModuleStatus) string {
	var awaited []string
	for _, row := range rows {
		if row.AwaitedVersion != "" {
			awaited = append(awaited, row.Name+" "+row.AwaitedVersion)
		}
	}
	if len(awaited) == 0 {
		return ""
	}
	return "The cluster has yet to get " + messages.List(awaited) + "."
}

func notJoined(kyma *api.Kyma) string {
	return "Waiting for a ManagedCluster named " + kyma.Name + " to be accepted."
}

// aggregate quotes the module that is worst off.
func aggregate(rows []api.ModuleStatus) (api.State, string) {
	worst := api.ModuleStatus{State: api.StateReady}
	ready := 0
	for _, row := range rows {
		if row.State == api.StateReady {
			ready++
		}
		if worse(row.State, worst.State) {
			worst = row
		}
	}
	message := fmt.Sprintf("Ready: %d of %s.", ready, messages.Count(len(rows), "module"))
	if worst.State != api.StateReady {
		message += fmt.Sprintf(" %s is in state %s: %s", worst.Name, worst.State, worst.Message)
	}
	if worst.State == api.StateDeleting {
		return api.StateProcessing, message
	}
	return worst.State, message
}

func (m *moduleSync) unsupported() (fields []string) {
	if m.entry != nil && m.entry.ControllerName != "" {
		fields = append(fields, "controller of module "+m.module)
	}
	if m.entry != nil && m.entry.RemoteModuleTemplateRef != "" {
		fields = append(fields, "remoteModuleTemplateRef of module "+m.module)
	}
	if m.offer != nil {
		for _, field := range m.offer.unsupported() {
			fields = append(fields, field+" of ModuleTemplate "+m.offer.template.Name)
		}
	}
	return fields
}

func (m *moduleSync) row(isJoined bool) api.ModuleStatus {
	row := m.installation()
	row.Name = m.module
	row.Maintenance = m.maintenance
	row.AwaitedVersion = m.awaitedVersion
	if m.isRetracting {
		row.CustomResourcePolicy = ""
	}
	state, message := m.overallState(isJoined)
	if state == api.StateUnmanaged && m.state != api.StateUnmanaged {
		// The cluster speaks of an earlier spec, and the hub manages the module again.
		state = api.StateProcessing
	}
	row.State = state
	row.Message = messages.Clip(message, condition.MessageLimit)
	return row
}

const awaitingWrite = "Waiting to write the module's ManifestWork."

// reportedState is what the cluster says of the module.
func (m *moduleSync) reportedState(isJoined bool) (api.State, string) {
	switch {
	case m.work != nil:
		reported := progressOf(m.work, m.clusterCanAct)
		return reported.state, reported.message
	case isJoined:
		return api.StateProcessing, awaitingWrite
	}
	return api.StateProcessing, notJoined(m.kyma)
}

// overallState combines what the cluster says with what the hub has decided.
func (m *moduleSync) overallState(isJoined bool) (api.State, string) {
	state, message := m.reportedState(isJoined)
	var sentRemoval api.Removal
	if m.installed != nil {
		sentRemoval = m.installed.Spec.Removal
	}
	isUnmanaged := m.state == api.StateUnmanaged
	switch {
	case m.isRetracting:
		return api.StateProcessing, awaitingWrite
	case m.err != nil && !apierrors.IsConflict(m.err):
		return api.StateError, m.err.Error()
	case isUnmanaged && m.work == nil:
		return api.StateUnmanaged, "What is installed runs on, and is not looked after."
	case isUnmanaged && sentRemoval == api.Release:
		// An admission policy lets the entry leave the spec on this word, so it is given only once the work says Release.
		return api.StateUnmanaged, message
	case sentRemoval == api.Uninstall:
		return worseOf(state, api.StateDeleting), strings.TrimSpace(m.message + " " + message)
	case m.state != "" && !isUnmanaged && !worse(state, m.state):
		return m.state, m.message
	case m.message != "" && m.work == nil && isJoined:
		return state, m.message
	case m.message != "":
		return state, message + " " + m.message
	}
	return state, message
}

func worseOf(a, b api.State) api.State {
	if worse(a, b) {
		return a
	}
	return b
}

// installation describes what was last sent to the cluster.
func (m *moduleSync) installation() api.ModuleStatus {
	manifest := m.installed
	if manifest == nil {
		row := api.ModuleStatus{
			FQDN:             m.previous.FQDN,
			OCMComponentName: m.previous.OCMComponentName,
			Channel:          m.previous.Channel,
			Version:          m.previous.Version,
		}
		if m.entry != nil && m.work == nil {
			row.CustomResourcePolicy = m.entry.CustomResourcePolicy
		}
		return row
	}
	track := func(kind, namespace, name string, generation int64) *api.TrackingObject {
		return &api.TrackingObject{
			TypeMeta: metav1.TypeMeta{APIVersion: api.SchemeGroupVersion.String(), Kind: kind},
			Metadata: api.PartialMeta{Namespace: namespace, Name: name, Generation: generation},
		}
	}
	feedback := workstatus.FeedbackOf(m.work)
	component := manifest.Spec.Install.Source.Name
	row := api.ModuleStatus{
		FQDN:                 component,
		OCMComponentName:     component,
		Channel:              manifest.Annotations[channelAnnotation],
		Version:              manifest.Spec.Version,
		CustomResourcePolicy: manifest.Spec.CustomResourcePolicy,
		Manifest:             track("Manifest", "", manifest.Name, feedback.Generation()),
		Template:             track("ModuleTemplate", m.kyma.Namespace, manifest.Annotations[templateAnnotation], 0),
	}
	if name := row.Template.Metadata.Name; m.offer != nil && m.offer.template.Name == name {
		row.Template.Metadata.Generation = m.offer.template.Generation
	} else if m.previous.Template != nil && m.previous.Template.Metadata.Name == name {
		row.Template = m.previous.Template
	}
	if resource := manifest.Spec.Resource; resource != nil && manifest.Spec.CustomResourcePolicy != api.Ignore {
		row.Resource = track(resource.GetKind(), resource.GetNamespace(), resource.GetName(), 0)
		row.Resource.APIVersion = resource.GetAPIVersion()
		// Only the cluster knows for sure whether the kind has namespaces.
		if feedback.Text(resourceNameFeedback) != "" {
			row.Resource.Metadata.Name = messages.Clip(feedback.Text(resourceNameFeedback), validation.DNS1123SubdomainMaxLength)
			row.Resource.Metadata.Namespace = messages.Clip(feedback.Text(resourceNamespaceFeedback), validation.DNS1123LabelMaxLength)
		}
	}
	return row
}
