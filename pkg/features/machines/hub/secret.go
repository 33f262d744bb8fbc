package hub

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

// The hub marks what it writes, so that it can tell another writer's plan from its own.
const (
	writerAnnotation  = wheelwright.GroupName + "/machine-plan"
	writtenAnnotation = wheelwright.GroupName + "/plan-checksum"
)

// shownOutput is how much of a failed step's output a condition has.
const shownOutput = 1024

// planSecret is what the hub keeps of one, so that its memory does not grow with the plans' size.
type planSecret struct {
	metav1.ObjectMeta
	checksum string
	isEmpty  bool
	settings settings
	state    elemental.PlanState
	reporter string
	// isHeld means that the agent does not run the plan, as it seems to come from a backup.
	isHeld bool
	// malformed and failure are sentences.
	malformed, failure string
	unknownFields      []string
	hasProbes          bool
	unhealthy          []string
}

// settings are 0 where they are absent.
type settings struct{ maxFailures, probePeriod int }

func digest(secret *corev1.Secret) *planSecret {
	data := plan.Data(secret.Data)
	s := &planSecret{
		ObjectMeta: secret.ObjectMeta, checksum: plan.Checksum(data[plan.Key]), isEmpty: data.IsEmpty(),
		settings: settings{data.Number(plan.MaxFailuresKey), data.Number(plan.ProbePeriodKey)}, reporter: messages.Clip(data.Text(plan.ReporterKey), 64),
	}
	s.ManagedFields, s.state = nil, data.State(s.checksum)
	s.isHeld = data.Text(plan.HeldPlanKey) == s.checksum
	if s.isHeld {
		// The result is as old as the plan, and the machine has run others since.
		s.state = ""
	}
	delete(s.Annotations, corev1.LastAppliedConfigAnnotation)
	p, unknown, err := plan.Parse(data[plan.Key])
	if err = cmp.Or(err, data.CheckSettings()); err != nil {
		s.malformed = messages.Clip(fmt.Sprintf("The plan in Secret %s is malformed: %v.", s.Name, err), condition.MessageLimit)
		return s
	}
	for _, field := range unknown {
		s.unknownFields = append(s.unknownFields, "the plan's "+field)
	}
	if s.state == elemental.PlanFailed {
		s.failure = describeFailure(data, p)
	}
	statuses := data.Probes()
	for _, name := range slices.Sorted(maps.Keys(p.Probes)) {
		if s.hasProbes = true; !statuses[name].Healthy {
			s.unhealthy = append(s.unhealthy, name)
		}
	}
	return s
}

// describeFailure passes on a machine's words, which must not steer the terminal of whoever reads them with kubectl.
func describeFailure(data plan.Data, p *plan.Plan) string {
	step, output := data.Failure(p)
	message := fmt.Sprintf("The plan has failed at %s: %s.", messages.Clip(step.Step, 300), messages.Clip(step.Error, 500))
	if limit := data.Number(plan.MaxFailuresKey); limit > 0 && data.Number(plan.FailureCountKey) >= limit {
		message += " It is not tried again until it changes."
	}
	// An inventory has more readers than the plan's Secret, and a step can print what it was given.
	switch end := plan.Tail(bytes.TrimSpace(output), shownOutput); {
	case len(end) == 0:
	case p.SavesOutputOf(step.Output):
		message += " Its output ends:\n" + string(end)
	default:
		message += " `operator machine output` shows its output."
	}
	return messages.Clip(message, condition.MessageLimit)
}

// isOurs is false for a plan that someone has put in place of the hub's.
func (s *planSecret) isOurs() bool { return s.Annotations[writtenAnnotation] == s.checksum }

// writer names the MachinePlan whose plan it holds, if any.
func (s *planSecret) writer() string {
	if !s.isOurs() {
		return ""
	}
	return s.Annotations[writerAnnotation]
}

// holdsReset is also true of one that Elemental began.
func (s *planSecret) holdsReset() bool {
	return s.Annotations[elemental.PlanTypeAnnotation] == elemental.PlanTypeReset
}

func (s *planSecret) holds(c *content) bool {
	return s.checksum == c.checksum && s.settings == c.settings && s.isOurs() && s.writer() == c.writer && s.Annotations[elemental.PlanTypeAnnotation] == c.planType
}

// content is what the hub writes to a Secret.
type content struct {
	writer, planType, checksum string
	text                       []byte
	settings                   settings
}

func newContent(writer, planType string, text []byte, s settings) *content {
	return &content{writer: writer, planType: planType, checksum: plan.Checksum(text), text: text, settings: s}
}

func (c *content) annotations() map[string]string {
	return map[string]string{elemental.PlanTypeAnnotation: c.planType, writerAnnotation: c.writer, writtenAnnotation: c.checksum}
}

func (c *content) data() plan.Data {
	data := plan.Data{plan.Key: c.text}
	for key, number := range map[string]int{plan.MaxFailuresKey: c.settings.maxFailures, plan.ProbePeriodKey: c.settings.probePeriod} {
		if number != 0 {
			data[key] = []byte(strconv.Itoa(number))
		}
	}
	return data
}

// patchFor changes exactly one revision. A new plan starts with no result, no failures to its name, and in checksum mode.
func (c *content) patchFor(s *planSecret) ([]byte, error) {
	data := plan.Data{plan.MaxFailuresKey: nil, plan.ProbePeriodKey: nil}
	if s.checksum != c.checksum {
		for _, key := range []string{
			plan.StateKey, plan.AppliedChecksumKey, plan.FailedChecksumKey, plan.FailureCountKey, plan.FailedStepKey,
			plan.AppliedOutputKey, plan.FailedOutputKey, plan.PeriodicOutputKey, plan.ProbeStatusesKey, plan.ReporterKey,
		} {
			data[key] = nil
		}
	}
	maps.Copy(data, c.data())
	return json.Marshal(corev1.Secret{ObjectMeta: metav1.ObjectMeta{UID: s.UID, ResourceVersion: s.ResourceVersion, Annotations: c.annotations()}, Data: data})
}

// seenBy leaves out the results of a host that had the inventory before this one.
func (s *planSecret) seenBy(agentKey string) *planSecret {
	if s == nil || plan.IsReporter(s.reporter, agentKey) {
		return s
	}
	unanswered := *s
	unanswered.state = ""
	return &unanswered
}

// writeSecret creates the Secret if there is none, and otherwise changes it if need be.
func (h *Hub) writeSecret(ctx context.Context, machine *elemental.MachineInventory, has *planSecret, wants *content) (_ *planSecret, err error) {
	secrets := h.runtime.Kube.CoreV1().Secrets(machine.Namespace)
	var written *corev1.Secret
	switch {
	case has == nil:
		secret := &corev1.Secret{ObjectMeta: ownedBy(machine, machineKind, machine.Name), Type: elemental.PlanSecretType, Data: wants.data()}
		secret.Labels, secret.Annotations = map[string]string{elemental.ManagedLabel: "true"}, wants.annotations()
		if written, err = secrets.Create(ctx, secret, metav1.CreateOptions{}); apierrors.IsAlreadyExists(err) {
			// The cache has no Secret of another type, and perhaps not yet one of ours.
			if written, err = secrets.Get(ctx, machine.Name, metav1.GetOptions{}); err == nil && written.Type != elemental.PlanSecretType {
				return nil, foreignError{"Secret", machine.Name}
			}
			h.machineQueue.Add(keyOf(machine))
		}
	case wants == nil || has.holds(wants):
		return has, nil
	default:
		var patch []byte
		if patch, err = wants.patchFor(has); err == nil {
			written, err = secrets.Patch(ctx, machine.Name, types.MergePatchType, patch, metav1.PatchOptions{})
		}
	}
	if err != nil {
		return has, fmt.Errorf("cannot write Secret %s: %w", machine.Name, err)
	}
	has = digest(written)
	h.secrets.Record(has)
	return has, nil
}
