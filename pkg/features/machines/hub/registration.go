package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/facts"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

var registrationKind = elemental.SchemeGroupVersion.WithKind("MachineRegistration")

// syncRegistration keeps the account whose tokens let hosts enrol.
func (h *Hub) syncRegistration(ctx context.Context, key string) error {
	registration := h.registrations.Get(key)
	if registration == nil || registration.DeletionTimestamp != nil {
		return nil
	}
	account, accessErr := h.grantEnrolment(ctx, registration)
	if grant.IsMissing(accessErr, registration.Namespace) {
		return accessErr
	}

	changed := registration.DeepCopy()
	changed.Status.ObservedGeneration = registration.Generation
	changed.Status.ServiceAccountRef = account
	conditions := condition.Writer{Conditions: &changed.Status.Conditions, Generation: registration.Generation}
	conditions.FlagUnsupported(unsupportedOf(registration.Spec))
	switch fault := checkTemplates(registration.Spec); {
	case accessErr != nil:
		conditions.Set(elemental.ConditionReady, false, elemental.ReasonRBACFailure, "No machine can enrol: "+accessErr.Error()+".")
	case fault != nil:
		conditions.Set(elemental.ConditionReady, false, elemental.ReasonInvalidTemplate, "No machine can enrol: "+fault.Error()+".")
	default:
		conditions.Set(elemental.ConditionReady, true, elemental.ReasonCreated,
			"`operator machine token "+key+"` prints the command that enrols a machine.")
	}
	_, statusErr := h.registrations.UpdateStatus(ctx, registration, changed)
	return errors.Join(accessErr, statusErr)
}

// grantEnrolment returns a registration's ServiceAccount once that may ask to enrol.
func (h *Hub) grantEnrolment(ctx context.Context, registration *elemental.MachineRegistration) (*corev1.ObjectReference, error) {
	account := ownedBy(registration, registrationKind, machineid.Account(registration.Name))
	role := ownedBy(registration, registrationKind, "wheelwright:machine-enrolment:"+registration.Name)
	if err := h.letEnrol(ctx, role, account); err != nil {
		return nil, err
	}
	return &corev1.ObjectReference{Kind: rbacv1.ServiceAccountKind, Namespace: account.Namespace, Name: account.Name}, nil
}

func unsupportedOf(spec elemental.MachineRegistrationSpec) []string {
	config := spec.Config
	reset := config.Elemental.Reset
	registration := config.Elemental.Registration
	return slices.Concat(
		setFields("spec.", map[string]bool{
			"token":                         spec.Token != "",
			"config.cloud-config":           isSet(config.CloudConfig),
			"config.network":                isSet(config.Network),
			"config.elemental.install":      isSet(config.Elemental.Install),
			"config.elemental.system-agent": isSet(config.Elemental.SystemAgent),
		}),
		setFields("spec.config.elemental.registration.", map[string]bool{
			"url":               registration.URL != "",
			"ca-cert":           registration.CACert != "",
			"auth":              registration.Auth != "",
			"emulate-tpm":       registration.EmulateTPM,
			"emulated-tpm-seed": registration.EmulatedTPMSeed != 0,
			"no-smbios":         registration.NoSMBIOS,
			"no-toolkit":        registration.NoToolkit,
		}),
		setFields("spec.config.elemental.reset.", map[string]bool{
			"reset-persistent":   reset.ResetPersistent,
			"reset-oem":          reset.ResetOEM,
			"config-urls":        len(reset.ConfigURLs) > 0,
			"system-uri":         reset.SystemURI != "",
			"debug":              reset.Debug,
			"poweroff":           reset.PowerOff,
			"reboot":             reset.Reboot,
			"disable-boot-entry": reset.DisableBootEntry,
		}),
	)
}

func labelTemplates(spec elemental.MachineRegistrationSpec) map[string]string {
	templates := map[string]string{}
	prefix := cmp.Or(spec.LabelPrefix, elemental.GroupName) + "/"
	if spec.LabelPrefix == "-" {
		prefix = ""
	}
	for key, template := range spec.Config.Elemental.Registration.Labels {
		templates[prefix+key] = template
	}
	maps.Copy(templates, spec.MachineInventoryLabels)
	return templates
}

func checkTemplates(spec elemental.MachineRegistrationSpec) error {
	if err := facts.Check(spec.MachineName); err != nil {
		return fmt.Errorf("machineName: %w", err)
	}
	for _, templates := range []map[string]string{labelTemplates(spec), spec.MachineInventoryAnnotations} {
		for _, key := range slices.Sorted(maps.Keys(templates)) {
			if faults := validation.IsQualifiedName(key); len(faults) > 0 {
				return fmt.Errorf("the key %q: %s", key, faults[0])
			}
			if err := facts.Check(templates[key]); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		}
	}
	return nil
}

// newMachine fills the templates. Its name is raw text. A label or an annotation whose fact the host lacks is left out.
func newMachine(registration *elemental.MachineRegistration, host facts.Facts, fingerprint string) *elemental.MachineInventory {
	spec := registration.Spec
	missing := sets.New[string]()
	expand := func(template, key string) (_ string, whole bool) {
		text, lacking := host.Expand(template, fingerprint+key)
		missing.Insert(lacking...)
		return text, len(lacking) == 0
	}
	machine := &elemental.MachineInventory{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:   registration.Namespace,
			Labels:      map[string]string{},
			Annotations: map[string]string{},
			Finalizers:  []string{elemental.InventoryFinalizer},
		},
		Spec: elemental.MachineInventorySpec{AgentKey: fingerprint, MachineHash: host.Hash()},
	}
	machine.Name, _ = expand(cmp.Or(spec.MachineName, "${Runtime/Hostname}"), "")
	for key, template := range labelTemplates(spec) {
		if text, whole := expand(template, key); whole {
			machine.Labels[key] = labelValue(template, text)
		}
	}
	for key, template := range spec.MachineInventoryAnnotations {
		if text, whole := expand(template, key); whole {
			machine.Annotations[key] = messages.Printable(text)
		}
	}
	machine.Annotations[wheelwright.RegistrationAnnotation] = registration.Name
	if spec.Config.Elemental.Reset.Enabled {
		machine.Annotations[elemental.ResettableAnnotation] = "true"
	}
	if len(missing) > 0 {
		machine.Annotations[wheelwright.MissingFactsAnnotation] = strings.Join(sets.List(missing), ", ")
	}
	return machine
}

// labelValue makes a template's text fit for a label. A plain value comes through whole, as selectors name it.
func labelValue(template, text string) string {
	if text == template && len(validation.IsValidLabelValue(text)) == 0 {
		return text
	}
	return facts.Label(text)
}
