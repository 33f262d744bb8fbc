package hub

import (
	"cmp"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/pkg/notify"
)

// rendering is a MachinePlan as its machines get it.
type rendering struct {
	name  string
	reset bool
	// inputs changes with anything that the rest is made from.
	inputs   string
	selector labels.Selector
	// There is either content or a fault.
	content *content
	fault   error
}

// sourceLookup returns a Secret that MachinePlans can read, or nil.
type sourceLookup func(name string) *corev1.Secret

func inputsOf(p *wheelwright.MachinePlan, source sourceLookup) string {
	inputs := fmt.Appendf(nil, "%s %d", p.UID, p.Generation)
	for _, file := range p.Spec.Plan.Files {
		if file.ContentFrom != nil {
			inputs = fmt.Appendf(inputs, " %q", cmp.Or(source(file.ContentFrom.SecretKeyRef.Name), &corev1.Secret{}).ResourceVersion)
		}
	}
	return string(inputs)
}

func render(p *wheelwright.MachinePlan, source sourceLookup) *rendering {
	r := &rendering{name: p.Name, reset: p.Spec.Reset}
	if r.selector, r.fault = metav1.LabelSelectorAsSelector(&p.Spec.Selector); r.fault != nil {
		r.selector, r.fault = labels.Nothing(), fmt.Errorf("selector: %w", r.fault)
		return r
	}
	text, err := encode(p.Spec.Plan, source)
	if r.fault = err; err == nil {
		planType := elemental.PlanTypeBootstrap
		if r.reset {
			planType = elemental.PlanTypeReset
		}
		r.content = newContent(p.Name, planType, text, settings{int(p.Spec.MaxFailures), int(p.Spec.ProbePeriodSeconds)})
	}
	return r
}

// encode must give the same bytes in every release, since other bytes run again on every machine.
func encode(spec wheelwright.Plan, source sourceLookup) ([]byte, error) {
	p, size := plan.Plan{Steps: spec.Steps}, 0
	for at, file := range spec.Files {
		body := []byte(file.Content)
		if file.ContentFrom != nil {
			ref, found := file.ContentFrom.SecretKeyRef, false
			secret := source(ref.Name)
			if secret == nil {
				return nil, fmt.Errorf("files[%d]: Secret %q is missing, or lacks the label %s=true", at, ref.Name, wheelwright.PlanSourceLabel)
			}
			if body, found = secret.Data[ref.Key]; !found {
				return nil, fmt.Errorf("files[%d]: Secret %q has no key %q", at, ref.Name, ref.Key)
			}
		}
		p.Files = append(p.Files, plan.File{FileAttributes: file.FileAttributes, Content: body})
		// That is enough for Parse to refuse.
		if size += len(body); size > plan.MaxSize {
			break
		}
	}
	text, err := json.Marshal(p)
	if err == nil {
		_, _, err = plan.Parse(text)
	}
	return text, err
}

// rendered renders once for each change, and then wakes the machines that it gains, keeps or loses.
func (h *Hub) rendered(p *wheelwright.MachinePlan) *rendering {
	// One reading of each source makes the inputs match the content.
	read := map[string]*corev1.Secret{}
	source := func(name string) *corev1.Secret {
		if _, known := read[name]; !known {
			read[name] = notify.Item[*corev1.Secret](h.sources, beside(p, name))
		}
		return read[name]
	}
	inputs := inputsOf(p, source)
	if last, known := h.renderings.Load(keyOf(p)); known && last.(*rendering).inputs == inputs {
		return last.(*rendering)
	}
	r := render(p, source)
	r.inputs = inputs
	last, known := h.renderings.Swap(keyOf(p), r)
	if h.wakeMachines(p.Namespace, r); known {
		h.wakeMachines(p.Namespace, last.(*rendering))
	}
	return r
}

func (h *Hub) wakeMachines(namespace string, r *rendering) {
	for _, machine := range h.machinesIn(namespace) {
		if r.hasBrokenSelector() || r.selector.Matches(labels.Set(machine.Labels)) {
			h.machineQueue.Add(keyOf(machine))
		}
	}
}

func (r *rendering) hasBrokenSelector() bool {
	_, selectable := r.selector.Requirements()
	return !selectable
}

// claimsOn returns the plans, or the reset plans, that select a machine. One with a broken selector keeps the machines that it has.
func (h *Hub) claimsOn(machine *elemental.MachineInventory, secret *planSecret, reset bool) (claims []*rendering) {
	for _, p := range notify.Indexed[*wheelwright.MachinePlan](h.planInformer, cache.NamespaceIndex, machine.Namespace) {
		r := h.rendered(p)
		if r.reset == reset && (r.selector.Matches(labels.Set(machine.Labels)) || r.hasBrokenSelector() && secret != nil && secret.writer() == r.name) {
			claims = append(claims, r)
		}
	}
	return claims
}
