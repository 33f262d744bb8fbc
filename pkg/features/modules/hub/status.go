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

func (p *pass) summarise(status *api.KymaStatus, outcomes []outcome) {
	var mandatory []api.ModuleStatus
	var unsupported []string
	status.ActiveChannel, status.Modules = activeChannel(p.kyma), nil
	for _, o := range outcomes {
		unsupported = append(unsupported, o.unsupported()...)
		listed := o.entry != nil && p.kyma.DeletionTimestamp == nil
		if o.work == nil && !listed && (!o.mandatory || p.kyma.DeletionTimestamp != nil) {
			continue
		}
		row := o.row(p.joined)
		if o.mandatory {
			if mandatory = append(mandatory, row); !listed {
				continue
			}
			row = api.ModuleStatus{Name: o.module, State: api.StateWarning, Message: "The module is mandatory, and is installed without this entry. Remove it from spec.modules."}
		}
		status.Modules = append(status.Modules, row)
	}

	summary := modulestatus.Report{Summary: &status.Summary}
	summary.FlagUnsupported(unsupported)
	p.reportPostponed(summary, outcomes)
	awaited := awaitedVersions(slices.Concat(status.Modules, mandatory))
	summary.Flag(wheelwright.ConditionBehind, awaited != "", wheelwright.ReasonVersionAwaited, awaited)
	state, message := aggregate(status.Modules)
	summary.Set(api.ConditionModules, state == api.StateReady, string(state), message)
	if len(mandatory) == 0 {
		summary.Remove(api.ConditionMandatoryModules)
	} else {
		theirs, why := aggregate(mandatory)
		summary.Set(api.ConditionMandatoryModules, theirs == api.StateReady, string(theirs), why)
		if state == api.StateReady && theirs != api.StateReady {
			state, message = api.StateProcessing, why
		}
	}
	switch {
	case p.kyma.DeletionTimestamp != nil:
		state = api.StateDeleting
	case !p.joined && !worse(state, api.StateProcessing):
		state, message = api.StateProcessing, notJoined(p.kyma)
	}
	summary.Conclude(state, strings.TrimSpace(message+" "+awaited))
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
	worst, ready := api.ModuleStatus{State: api.StateReady}, 0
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

func (o outcome) unsupported() (fields []string) {
	if o.entry != nil && o.entry.ControllerName != "" {
		fields = append(fields, "controller of module "+o.module)
	}
	if o.entry != nil && o.entry.RemoteModuleTemplateRef != "" {
		fields = append(fields, "remoteModuleTemplateRef of module "+o.module)
	}
	if o.offer != nil {
		for _, field := range o.offer.unsupported() {
			fields = append(fields, field+" of ModuleTemplate "+o.offer.template.Name)
		}
	}
	return fields
}

func (o outcome) row(joined bool) api.ModuleStatus {
	row := o.installation()
	row.Name, row.Maintenance = o.module, o.maintenance
	row.AwaitedVersion = o.awaitedVersion
	var removal api.Removal
	if row.State, row.Message = api.StateProcessing, notJoined(o.kyma); o.work != nil {
		reported := progressOf(o.work, o.clusterCanAct)
		row.State, row.Message = reported.state, reported.message
	} else if joined {
		row.Message = "Waiting to write its ManifestWork."
	}
	if o.installed != nil {
		removal = o.installed.Spec.Removal
	}
	switch {
	case o.retracting:
		row.State, row.Message, row.CustomResourcePolicy = api.StateProcessing, "Waiting to write its ManifestWork.", ""
	case o.err != nil && !apierrors.IsConflict(o.err):
		row.State, row.Message = api.StateError, o.err.Error()
	case o.state == api.StateUnmanaged && (o.work == nil || removal == api.Release):
		// A policy lets the entry leave the spec on this word, so it is given only once the work has the order.
		if row.State = api.StateUnmanaged; o.work == nil {
			row.Message = "What is installed runs on, and is not looked after."
		}
	case removal == api.Uninstall:
		if row.Message = strings.TrimSpace(o.message + " " + row.Message); !worse(row.State, api.StateDeleting) {
			row.State = api.StateDeleting
		}
	case o.state != "" && o.state != api.StateUnmanaged && !worse(row.State, o.state):
		row.State, row.Message = o.state, o.message
	case o.message != "" && o.work == nil && joined:
		row.Message = o.message
	case o.message != "":
		row.Message += " " + o.message
	}
	if row.State == api.StateUnmanaged && o.state != api.StateUnmanaged {
		// The cluster's word on an earlier order is none of the hub's.
		row.State = api.StateProcessing
	}
	row.Message = messages.Clip(row.Message, condition.MessageLimit)
	return row
}

// installation describes what was last sent to the cluster.
func (o outcome) installation() api.ModuleStatus {
	manifest := o.installed
	if manifest == nil {
		row := api.ModuleStatus{FQDN: o.previous.FQDN, OCMComponentName: o.previous.OCMComponentName, Channel: o.previous.Channel, Version: o.previous.Version}
		if o.entry != nil && o.work == nil {
			row.CustomResourcePolicy = o.entry.CustomResourcePolicy
		}
		return row
	}
	track := func(kind, namespace, name string, generation int64) *api.TrackingObject {
		return &api.TrackingObject{
			TypeMeta: metav1.TypeMeta{APIVersion: api.SchemeGroupVersion.String(), Kind: kind}, Metadata: api.PartialMeta{Namespace: namespace, Name: name, Generation: generation},
		}
	}
	fed, component := workstatus.FeedbackOf(o.work), manifest.Spec.Install.Source.Name
	row := api.ModuleStatus{
		FQDN: component, OCMComponentName: component, Channel: manifest.Annotations[channelAnnotation], Version: manifest.Spec.Version,
		CustomResourcePolicy: manifest.Spec.CustomResourcePolicy,
		Manifest:             track("Manifest", "", manifest.Name, fed.Generation()),
		Template:             track("ModuleTemplate", o.kyma.Namespace, manifest.Annotations[templateAnnotation], 0),
	}
	if name := row.Template.Metadata.Name; o.offer != nil && o.offer.template.Name == name {
		row.Template.Metadata.Generation = o.offer.template.Generation
	} else if o.previous.Template != nil && o.previous.Template.Metadata.Name == name {
		row.Template = o.previous.Template
	}
	if resource := manifest.Spec.Resource; resource != nil && manifest.Spec.CustomResourcePolicy != api.Ignore {
		row.Resource = track(resource.GetKind(), resource.GetNamespace(), resource.GetName(), 0)
		row.Resource.APIVersion = resource.GetAPIVersion()
		// Only the cluster knows for sure whether the kind has namespaces.
		if fed.Text(fedResourceName) != "" {
			row.Resource.Metadata.Name = messages.Clip(fed.Text(fedResourceName), validation.DNS1123SubdomainMaxLength)
			row.Resource.Metadata.Namespace = messages.Clip(fed.Text(fedResourceNamespace), validation.DNS1123LabelMaxLength)
		}
	}
	return row
}
