package diff

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/masking"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	machineshub "github.com/wheelwright-fleet/wheelwright/pkg/features/machines/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func (r *run) machinePlans(ctx context.Context) (subjects []*subject) {
	concerned := namespacesOf(changed[*elemental.MachineInventory](r), changed[*corev1.Secret](r))
	var others []*wheelwright.MachinePlan
	for namespace := range concerned {
		others = append(others, r.stored.MachinePlans.In(namespace)...)
	}
	for _, each := range withStored(r, others) {
		subjects = append(subjects, r.machinePlan(ctx, each))
	}
	for _, each := range named[*elemental.MachineInventory](r) {
		if each.after == nil {
			subjects = append(subjects, deletedMachine(each.before))
		}
	}
	return subjects
}

// deletedMachine says whether a deletion resets the host.
func deletedMachine(machine *elemental.MachineInventory) *subject {
	s := newSubject(view.RefOf(view.Machine, machine))
	deleted := machine.DeepCopy()
	deleted.DeletionTimestamp = new(metav1.Now())
	if selection.IsResetting(deleted) {
		s.note("The deletion resets the host: it runs the reset plan that selects it, or else is marked to be wiped. Nothing can undo that.")
	}
	return s
}

// planSide is a plan on one side. The zero value is one that does not exist.
type planSide struct {
	intent rollout.Intent
	// shown is the plan as people are shown it.
	shown *wheelwright.MachinePlan
	fault error
}

func (r *run) planOn(
	ctx context.Context, which side, plan *wheelwright.MachinePlan, machines []*elemental.MachineInventory,
) (found planSide) {
	if plan == nil {
		return found
	}
	inputs := r.inputsOn(ctx, which, plan.Namespace)
	var readErr error
	var checksum string
	found.intent, checksum, found.fault = machineshub.Forecast(plan, machines, func(name string) *corev1.Secret {
		secret, err := inputs.Secret(name)
		readErr = cmp.Or(readErr, err)
		return secret
	})
	found.fault = cmp.Or(readErr, found.fault)
	found.shown = &wheelwright.MachinePlan{
		TypeMeta:   metav1.TypeMeta{APIVersion: own.String(), Kind: "MachinePlan"},
		ObjectMeta: metav1.ObjectMeta{Namespace: plan.Namespace, Name: plan.Name},
		Spec:       wheelwright.MachinePlanSpec{Plan: plan.Spec.Plan},
	}
	// This changes with what the plan's Secrets hold too.
	metav1.SetMetaDataAnnotation(&found.shown.ObjectMeta, "checksum", masking.Fingerprint(r.maskKey, []byte(checksum)))
	return found
}

func (p planSide) deliveryTo(machine string) (*delivery, error) {
	if !p.intent.Wants(machine) {
		return nil, nil
	}
	stays := objects.Policy{Retains: func(apply.ID) string { return "what a plan has done to a host stays" }}
	return carriedDelivery(p.shown, stays, "A machine runs the whole of a plan that is new or has changed. Nothing can undo that.")
}

func (r *run) machinePlan(ctx context.Context, given pair[*wheelwright.MachinePlan]) *subject {
	either := cmp.Or(given.after, given.before)
	s := newSubject(view.RefOf(view.MachinePlan, either))
	if either.Spec.Reset {
		if given.isChanged {
			s.note("A reset plan runs only when one of its machines is deleted.")
		}
		return s
	}
	stored := r.stored.Machines.In(either.Namespace)
	machines := inNamespace(either.Namespace, edited(r, stored))
	was, is := r.planOn(ctx, asStored, given.before, stored), r.planOn(ctx, asEdited, given.after, machines)
	if is.fault != nil {
		if given.isNamed || was.fault == nil {
			s.fault = is.fault
		}
		return s
	}
	s.intent = is.intent
	// A machine that is deleted loses its plan.
	inInput := changed[*elemental.MachineInventory](r)
	deleted := slices.DeleteFunc(slices.Clone(stored), func(machine *elemental.MachineInventory) bool {
		return !r.Delete || !inInput.Has(cache.MetaObjectToName(machine))
	})
	for _, machine := range slices.Concat(machines, deleted) {
		t := &target{name: machine.Name, site: machineshub.SiteOf(machine.Name, machine)}
		var beforeErr, afterErr error
		t.before, beforeErr = was.deliveryTo(machine.Name)
		t.after, afterErr = is.deliveryTo(machine.Name)
		if t.before == nil && t.after == nil {
			continue
		}
		s.targets = append(s.targets, t)
		t.isTouched = t.before.key() != t.after.key()
		if err := cmp.Or(beforeErr, afterErr); err != nil {
			t.fail(err)
		} else if t.before == nil {
			r.checkRivals(t, either, machine)
		}
	}
	return s
}

// checkRivals fails a machine that would gain a plan while another one selects it.
func (r *run) checkRivals(t *target, plan *wheelwright.MachinePlan, machine *elemental.MachineInventory) {
	for _, other := range inNamespace(plan.Namespace, edited(r, r.stored.MachinePlans.In(plan.Namespace))) {
		selected, err := selection.Of(other)
		if err == nil && other.Name != plan.Name && !other.Spec.Reset && selected.Has(machine) {
			t.fail(fmt.Errorf("MachinePlan %s selects the machine too, and a machine takes one plan: narrow one of the selectors", other.Name))
			return
		}
	}
}
