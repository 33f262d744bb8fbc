package hub

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"k8s.io/utils/ptr"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/maintenance"
)

// situation is all that the decision on one module of one cluster depends on.
type situation struct {
	catalogue *catalogue
	kyma      *api.Kyma
	module    string
	// entry is nil if the Kyma does not list the module, and installed if no work carries it.
	entry     *api.Module
	installed *api.Manifest
	// lastVersion is the one in the Kyma's status.
	lastVersion   string
	clusterCanAct bool
	// isScheduled means that a MaintenanceWindow or an Exemption takes the place of the catalogue's maintenance policy.
	isScheduled bool
	now         time.Time
	// rollouts is nil for a decision that is to take no notice of them.
	rollouts *rollout.Driver[api.Manifest]
}

// decision is what a module's work is to carry.
type decision struct {
	// manifest is nil only if there is no work, and is to be none.
	manifest  *api.Manifest
	mandatory bool
	// offer is the manifest's, unless that stays as installed.
	offer *offer
	// state and message say what keeps the module from the version that is asked for.
	state   api.State
	message string
	// maintenance means that the module waits for a maintenance window, which opens at windowOpens if that is known.
	maintenance bool
	windowOpens time.Time
	// isOnItsWay means that the module only waits for its turn in a rollout, or for its component to be read.
	isOnItsWay bool
	// awaitedVersion waits for its turn in a rollout, or for a maintenance window.
	awaitedVersion string
	// byCatalogue means that it is the catalogue, and not the Kyma, that removes the module.
	byCatalogue bool
}

// request is a channel or a version.
type request struct {
	channel, version string
}

// decide writes nothing.
func (s situation) decide() decision {
	isMandatoryHere, mandatoryOffer, fault := s.catalogue.mandatoryFor(s.kyma, s.module)
	isWanted := s.kyma.DeletionTimestamp == nil && (isMandatoryHere || s.entry != nil)

	var d decision
	switch {
	case s.isUnmanaged(isMandatoryHere, isWanted):
		d = decision{manifest: s.installed, state: api.StateUnmanaged}
	case !isWanted && s.installed == nil:
	case isMandatoryHere:
		d = s.move(mandatoryOffer, fault, "", true)
	case s.entry != nil:
		d = s.follow(request{channel: channelOf(s.kyma, s.entry), version: string(s.entry.Version)})
	case isMandatory(s.installed):
		d = decision{manifest: s.installed, byCatalogue: true}
	default:
		// A removal can wait for months, and the module must not go stale meanwhile.
		d = s.follow(request{channel: s.installed.Annotations[channelAnnotation]})
	}
	d.mandatory = isMandatoryHere || s.entry == nil && isMandatory(s.installed)

	removal := d.removal(isWanted)
	if !isWanted && removal == api.Uninstall {
		// What keeps a module from its next version is of no interest while it is being removed.
		d.state = ""
		d.message = ""
	}
	if d.manifest != nil {
		d.manifest = new(*d.manifest)
		d.manifest.Spec.CustomResourcePolicy = s.customResourcePolicy(isMandatoryHere)
		d.manifest.Spec.Removal = removal
	}
	return d
}

// isUnmanaged holds for an entry with `managed: false`, and goes on holding once that entry has left the spec.
func (s situation) isUnmanaged(isMandatoryHere, isWanted bool) bool {
	if s.entry != nil && !ptr.Deref(s.entry.Managed, true) && !isMandatoryHere {
		return true
	}
	return !isWanted && s.installed != nil && s.installed.Spec.Removal == api.Release
}

// removal is empty for a module that stays.
func (d decision) removal(isWanted bool) api.Removal {
	switch {
	case d.state == api.StateUnmanaged:
		return api.Release
	case isWanted && !d.byCatalogue:
		return ""
	}
	return api.Uninstall
}

// customResourcePolicy outlasts the Kyma's entry, since it says what the removal does.
func (s situation) customResourcePolicy(isMandatoryHere bool) api.CustomResourcePolicy {
	switch {
	case s.entry != nil:
		return cmp.Or(s.entry.CustomResourcePolicy, api.CreateAndDelete)
	case s.installed != nil && !isMandatoryHere:
		return s.installed.Spec.CustomResourcePolicy
	}
	return api.CreateAndDelete
}

func channelOf(kyma *api.Kyma, entry *api.Module) string {
	return cmp.Or(string(entry.Channel), activeChannel(kyma))
}

func activeChannel(kyma *api.Kyma) string {
	return cmp.Or(string(kyma.Spec.Channel), api.DefaultChannel)
}

// follow decides on a module that is not mandatory.
func (s situation) follow(r request) decision {
	target, err := s.catalogue.inChannel(s.module, r.channel)
	if r.version != "" {
		r.channel = api.NoChannel
		target, err = s.catalogue.atVersion(s.module, r.version)
	}
	if err == nil && target.template.Spec.Mandatory {
		err = fmt.Errorf("%w for module %s that a Kyma can choose: %s is marked mandatory", errNoTemplate, s.module, target.template.Name)
	}
	var hidden string
	if err == nil {
		hidden, err = s.catalogue.hides(target, s.kyma)
	}
	if hidden == "" {
		return s.move(target, err, r.channel, false)
	}
	d := s.stay(api.StateWarning, hidden)
	if s.installed != nil {
		// A channel that moves on to a hidden version takes away nothing that the Kyma may still see.
		isInstalled := func(o *offer) bool { return o.template.Name == s.installed.Annotations[templateAnnotation] }
		for _, present := range where(s.catalogue.offers, isInstalled) {
			hidden, _ = s.catalogue.hides(present, s.kyma)
			d.byCatalogue = hidden != ""
		}
	}
	return d
}

// move decides whether the module goes to a version now.
func (s situation) move(target *offer, err error, channel string, mandatory bool) decision {
	current := s.lastVersion
	if s.installed != nil {
		current = s.installed.Spec.Version
	}
	switch {
	case errors.Is(err, errNoTemplate):
		return s.stay(api.StateWarning, "The catalogue has "+err.Error()+".")
	case err != nil:
		return s.stay(api.StateError, "The catalogue is at fault: "+err.Error()+".")
	case errors.Is(target.err, errUnpinned):
		d := s.stay(api.StateProcessing, fmt.Sprintf("Waiting for ModuleTemplate %s: %v.", target.template.Name, target.err))
		d.isOnItsWay = true
		return d
	case target.err != nil:
		return s.stay(api.StateError, fmt.Sprintf("ModuleTemplate %s cannot be used: %v", target.template.Name, target.err))
	case !mandatory && current != "" && isDowngrade(current, target.version):
		return s.stay(api.StateWarning, fmt.Sprintf("Version %s stays, as a downgrade to %s is refused. "+
			"Choose a version that is not lower, or remove the module and add it again.", current, target.version))
	}
	wanted := target.manifest(s.module, channel, mandatory)
	if d, mustWait := s.awaitTurn(wanted, target); mustWait {
		return d
	}
	needsDowntime := current != "" && current != target.version && target.template.Spec.RequiresDowntime
	if needsDowntime && !s.kyma.Spec.SkipMaintenanceWindows && !s.isScheduled {
		if d := s.awaitWindow(target.version); d.maintenance {
			return d
		}
	}
	return decision{manifest: wanted, offer: target}
}

func (s situation) stay(state api.State, message string) decision {
	return decision{manifest: s.installed, state: state, message: message}
}

// awaitWindow returns the zero decision while a window is open.
func (s situation) awaitWindow(version string) (d decision) {
	const orSkip = ", or set spec.skipMaintenanceWindows."
	waits := "Version " + version + " requires downtime, and waits for a maintenance window"
	var opens time.Time
	found := false
	if s.catalogue.policy != nil && s.catalogue.policyErr == nil {
		opens, found = s.catalogue.policy.Next(s.kyma.Labels, s.now)
	}
	switch {
	case s.catalogue.policyErr != nil:
		d = s.stay(api.StateError, fmt.Sprintf("%s. Correct the ConfigMap %s: %v", waits, maintenance.ConfigMap, s.catalogue.policyErr))
	case !found:
		d = s.stay(api.StateWarning, waits+". There is none: add one to the ConfigMap "+maintenance.ConfigMap+orSkip)
	case opens.After(s.now):
		d = s.stay("", waits+", which opens at "+opens.UTC().Format(time.RFC3339)+".")
		d.windowOpens = opens
	case !s.clusterCanAct:
		// The cluster would take the version whenever it returns.
		d = s.stay("", waits+" in which the cluster is available.")
	default:
		return d
	}
	d.maintenance = true
	d.awaitedVersion = version
	return d
}
