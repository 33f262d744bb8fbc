package spoke

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
)

// Planner answers previews of Installations, once the controller runs. The zero value is ready for use.
type Planner struct {
	controller atomic.Pointer[controller]
}

// Plan says what a sync would do if an Installation had this spec, or with nil, if it were deleted. It renders as a sync
// does, with the same identity, and writes nothing. No answer quotes a secret.
func (p *Planner) Plan(ctx context.Context, name string, spec *wheelwright.InstallationSpec) ([]objects.Step, error) {
	c := p.controller.Load()
	if c == nil || !c.informer.HasSynced() {
		return nil, errors.New("the agent does not install Applications: check the SpokeCore's features.applications")
	}
	installation := cmp.Or(c.installations.Get(name).DeepCopy(), &wheelwright.Installation{
		ObjectMeta: metav1.ObjectMeta{Name: name, UID: uuid.NewUUID(), CreationTimestamp: metav1.Now()},
	})
	installation.Spec = *cmp.Or(spec, &installation.Spec)
	// The memory is the preview's own, since the Installation's belongs to its worker.
	s := newInstallationSync(c, &memory{outputs: map[string]*output{}}, installation)
	if err := s.loadOutputs(ctx); err != nil {
		return nil, err
	}
	if spec == nil {
		return s.planWith(ctx, nil, s.status.Inventory)
	}

	rendered, err := s.renderTrial(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.checkConfinement(ctx, rendered); err != nil {
		return nil, err
	}
	implied := objects.NamespaceRef(spec.Namespace).ID
	listed := s.inventory.where(func(object wheelwright.InventoryObject) bool {
		return !object.Hook && (idOf(object) != implied || !object.Unmarked)
	})
	steps, err := s.planWith(ctx, s.wantedOf(ctx, rendered), listed)
	sensitive := slices.Concat(rendered.sensitive, s.secretsOf(ctx, rendered))
	for at := range steps {
		if steps[at].Action == objects.Fail {
			steps[at].Reason = render.Redact(steps[at].Reason, sensitive)
		}
		steps[at].Name = render.Redact(steps[at].Name, rendered.sensitive)
	}
	return steps, err
}

// renderTrial returns the spec's output, which is the present one if the inputs are the same.
func (s *installationSync) renderTrial(ctx context.Context) (*output, error) {
	if s.spec.Confined {
		if err := s.executorOf(s.spec.Namespace).CheckSetUp(ctx); err != nil {
			return nil, err
		}
	}
	result := (&renderer{controller: s.controller, assignment: s.assignment(), isTrial: true}).attempt(ctx)
	if result.obstacle != nil {
		return nil, result.obstacle
	}
	for _, known := range s.outputs {
		if known != nil && known.inputs == result.inputs {
			return known, nil
		}
	}
	return result.output, nil
}

func (s *installationSync) planWith(
	ctx context.Context, wanted []objects.Wanted, listed []wheelwright.InventoryObject,
) ([]objects.Step, error) {
	input := objects.Input{
		Owner: s.owner(), Objects: wanted, Inventory: entriesOf(listed), IsWanted: s.isWantedByOthers(), ImpliedNamespace: s.spec.Namespace,
	}
	if s.spec.Confined {
		input.Authorize = s.executorOf(s.spec.Namespace).Authorize
	}
	index := objects.IndexOf(wanted)
	dropped := slices.DeleteFunc(slices.Clone(listed), func(object wheelwright.InventoryObject) bool { return index.Has(idOf(object)) })
	policy, err := s.withinRights(ctx, dropped, s.pruningPolicy())
	if err != nil {
		return nil, err
	}
	return s.engine.Plan(ctx, input, policy), nil
}
