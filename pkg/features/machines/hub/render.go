package hub

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
)

// rendering is a MachinePlan as its machines get it.
type rendering struct {
	namespace, name string
	// The rest is made from one generation of the plan, and these versions of its sources.
	uid        types.UID
	generation int64
	sources    []wheelwright.RolloutInput
	selection.Selection
	// There is either content or a fault.
	content *content
	fault   error
	// waitReason, with neither, says why one machine does not get the content yet.
	waitReason string
}

// sourceLookup returns a Secret that MachinePlans can read, or nil.
type sourceLookup func(name string) *corev1.Secret

func (r *rendering) isOf(p *wheelwright.MachinePlan) bool {
	return r.uid == p.UID && r.generation == p.Generation
}

func sourceVersions(p *wheelwright.MachinePlan, source sourceLookup) (inputs []wheelwright.RolloutInput) {
	for _, file := range p.Spec.Plan.Files {
		if file.ContentFrom != nil {
			secret := cmp.Or(source(file.ContentFrom.SecretKeyRef.Name), &corev1.Secret{})
			inputs = append(inputs, rollout.InputOf(corev1.SchemeGroupVersion.WithResource("secrets"), secret))
		}
	}
	return slices.Compact(inputs)
}

func render(p *wheelwright.MachinePlan, source sourceLookup) *rendering {
	r := &rendering{namespace: p.Namespace, name: p.Name, uid: p.UID, generation: p.Generation, sources: sourceVersions(p, source)}
	r.Selection, r.fault = selection.Of(p)
	if r.fault != nil {
		return r
	}
	text, err := encode(p.Spec.Plan, source)
	if err != nil {
		r.fault = err
		return r
	}
	planType := elemental.PlanTypeBootstrap
	if r.Reset {
		planType = elemental.PlanTypeReset
	}
	limits := settings{maxFailures: int(p.Spec.MaxFailures), probePeriod: int(p.Spec.ProbePeriodSeconds)}
	r.content = newContent(p.Name, planType, text, limits)
	for at, file := range p.Spec.Plan.Files {
		if file.ContentFrom != nil {
			r.content.secretFiles = append(r.content.secretFiles, strconv.Itoa(at))
		}
	}
	return r
}

// encode must give the same bytes in every release, since other bytes run again on every machine.
func encode(spec wheelwright.Plan, source sourceLookup) ([]byte, error) {
	whole := plan.Plan{Steps: spec.Steps}
	size := 0
	for at, file := range spec.Files {
		body := []byte(file.Content)
		if from := file.ContentFrom; from != nil {
			var err error
			body, err = source.read(from.SecretKeyRef.Name, from.SecretKeyRef.Key)
			if err != nil {
				return nil, fmt.Errorf("files[%d]: %w", at, err)
			}
		}
		whole.Files = append(whole.Files, plan.File{FileAttributes: file.FileAttributes, Content: body})
		size += len(body)
		if size > plan.MaxSize {
			// That is enough for Parse to refuse the plan.
			break
		}
	}
	text, err := json.Marshal(whole)
	if err == nil {
		_, _, err = plan.Parse(text)
	}
	return text, err
}

func (source sourceLookup) read(name, key string) ([]byte, error) {
	secret := source(name)
	if secret == nil {
		return nil, fmt.Errorf("the Secret %q is missing, or lacks the label %s=true", name, wheelwright.PlanSourceLabel)
	}
	body, found := secret.Data[key]
	if !found {
		return nil, fmt.Errorf("the Secret %q has no key %q", name, key)
	}
	return body, nil
}

// rendered renders once for each change, and then wakes the machines that it gains, keeps or loses.
func (h *Hub) rendered(secrets *namespaceSecrets, p *wheelwright.MachinePlan) *rendering {
	// One reading of each source makes its version match the content.
	read := map[string]*corev1.Secret{}
	source := func(name string) *corev1.Secret {
		if _, known := read[name]; !known {
			read[name] = secrets.sources.Get(keyBeside(p, name))
		}
		return read[name]
	}
	if last := h.lastRendering(p); last != nil && slices.Equal(last.sources, sourceVersions(p, source)) {
		return last
	}
	r := render(p, source)
	last, known := h.renderings.Swap(caches.KeyOf(p), r)
	h.wakeMachines(r)
	if known {
		h.wakeMachines(last.(*rendering))
	}
	return r
}

// lastRendering is nil unless it is of the plan's present spec.
func (h *Hub) lastRendering(p *wheelwright.MachinePlan) *rendering {
	if last, known := h.renderings.Load(caches.KeyOf(p)); known && last.(*rendering).isOf(p) {
		return last.(*rendering)
	}
	return nil
}

func (h *Hub) wakeMachines(r *rendering) {
	for _, machine := range h.machinesIn(r.namespace) {
		if r.mayConcern(machine) {
			h.machineQueue.Add(caches.KeyOf(machine))
		}
	}
}

// wakePlans passes over a plan that is not rendered yet, whose count is still to come.
func (h *Hub) wakePlans(machine metav1.Object) {
	for key, last := range h.renderings.Range {
		if r := last.(*rendering); r.namespace == machine.GetNamespace() && r.mayConcern(machine) {
			h.planQueue.AddAfter(key.(string), burstDelay)
		}
	}
}

func (r *rendering) mayConcern(machine metav1.Object) bool {
	return r.hasBrokenSelector() || r.Selector.Matches(labels.Set(machine.GetLabels()))
}

func (r *rendering) hasBrokenSelector() bool {
	_, selectable := r.Selector.Requirements()
	return !selectable
}

// claimsOn returns the plans, or the reset plans, that select a machine.
// One with a broken selector keeps the machines that it has, and as a reset plan holds up every reset.
func (h *Hub) claimsOn(
	secrets *namespaceSecrets, machine *elemental.MachineInventory, secret *planSecret, reset bool,
) (claims []*rendering) {
	for _, p := range h.planInformer.InNamespace(machine.Namespace) {
		// The last rendering spares a look at the sources of each plan that is for other machines.
		last := h.lastRendering(p)
		if p.Spec.Reset != reset || last != nil && !last.mayConcern(machine) {
			continue
		}
		r := h.rendered(secrets, p)
		hasMachine := secret != nil && secret.writer() == r.name
		if r.mayConcern(machine) && (!r.hasBrokenSelector() || reset || hasMachine) {
			claims = append(claims, h.assigned(p, r, machine, secret))
		}
	}
	return claims
}
