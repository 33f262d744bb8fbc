package hub

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	deliveryrender "github.com/wheelwright-fleet/wheelwright/pkg/delivery/render"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
)

// The hub marks what it writes, so that it can tell another writer's plan from its own.
const (
	writerAnnotation  = wheelwright.GroupName + "/machine-plan"
	writtenAnnotation = wheelwright.GroupName + "/plan-checksum"
)

// shownOutput is how much of a failed step's output a condition has.
const shownOutput = 1024

// planSecret is what the hub keeps of a plan's Secret, so that its memory does not grow with the plans' size.
type planSecret struct {
	metav1.ObjectMeta
	checksum string
	isEmpty  bool
	settings settings
	state    elemental.PlanState
	reporter string
	// hasPlanState means that the plan runs only on request.
	hasPlanState bool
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

func newPlanSecret(secret *corev1.Secret) *planSecret {
	data := plan.Data(secret.Data)
	s := &planSecret{
		ObjectMeta: secret.ObjectMeta,
		checksum:   plan.Checksum(data[plan.Key]),
		isEmpty:    data.IsEmpty(),
		settings:   settings{maxFailures: data.Number(plan.MaxFailuresKey), probePeriod: data.Number(plan.ProbePeriodKey)},
		reporter:   messages.Clip(data.Text(plan.ReporterKey), 64),
	}
	s.ManagedFields = nil
	delete(s.Annotations, corev1.LastAppliedConfigAnnotation)
	s.hasPlanState = data.Text(plan.StateKey) != ""
	s.isHeld = data.Text(plan.HeldPlanKey) == s.checksum
	// A held plan's result is as old as the plan, and the machine has run others since.
	if !s.isHeld {
		s.state = data.State(s.checksum)
	}
	s.readPlan(data)
	return s
}

// readPlan keeps what the status tells of the plan's content, and of its results.
func (s *planSecret) readPlan(data plan.Data) {
	parsed, unknown, parseErr := plan.Parse(data[plan.Key])
	if err := cmp.Or(parseErr, data.CheckSettings()); err != nil {
		s.malformed = messages.Clip(fmt.Sprintf("The plan in Secret %s is malformed: %v.", s.Name, err), condition.MessageLimit)
		return
	}
	for _, field := range unknown {
		s.unknownFields = append(s.unknownFields, "the plan's "+field)
	}
	if s.state == elemental.PlanFailed {
		s.failure = describeFailure(data, parsed, s.secretFilesIn(parsed))
	}
	s.hasProbes = len(parsed.Probes) > 0
	statuses := data.Probes()
	for _, name := range slices.Sorted(maps.Keys(parsed.Probes)) {
		if !statuses[name].Healthy {
			s.unhealthy = append(s.unhealthy, name)
		}
	}
}

// secretFilesAnnotation has the indexes of the plan's files that come from Secrets, with spaces between.
const secretFilesAnnotation = wheelwright.GroupName + "/secret-files"

// secretFilesIn returns their contents. Of a MachinePlan that the hub has written without the annotation, any file may be one.
func (s *planSecret) secretFilesIn(p *plan.Plan) (contents []string) {
	indexes, isMarked := s.Annotations[secretFilesAnnotation]
	for at, file := range p.Files {
		if s.writer() != "" && (!isMarked || slices.Contains(strings.Fields(indexes), strconv.Itoa(at))) {
			contents = append(contents, string(file.Content))
		}
	}
	return contents
}

// describeFailure passes on a machine's words, which must not steer the terminal of whoever reads them with kubectl.
func describeFailure(data plan.Data, p *plan.Plan, secrets []string) string {
	step, output := data.Failure(p)
	message := fmt.Sprintf("The plan has failed at %s: %s.", messages.Clip(step.Step, 300), messages.Clip(step.Error, 500))
	if limit := data.Number(plan.MaxFailuresKey); limit > 0 && data.Number(plan.FailureCountKey) >= limit {
		message += " It is not tried again until it changes."
	}
	// An inventory has more readers than the plan's Secret, and a step can print what it was given.
	output = bytes.TrimSpace(output)
	switch {
	case len(output) == 0:
	case p.SavesOutputOf(step.Output):
		redacted := deliveryrender.Redact(string(output), secrets)
		message += " Its output ends:\n" + string(plan.Tail([]byte(redacted), shownOutput))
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
	hasSameMarks := s.isOurs() && s.writer() == c.writer && s.Annotations[elemental.PlanTypeAnnotation] == c.planType
	return hasSameMarks && s.checksum == c.checksum && s.settings == c.settings
}

// content is what the hub writes to a Secret.
type content struct {
	writer, planType, checksum string
	text                       []byte
	settings                   settings
	// secretFiles are for the secretFilesAnnotation.
	secretFiles []string
}

func newContent(writer, planType string, text []byte, s settings) *content {
	return &content{writer: writer, planType: planType, checksum: plan.Checksum(text), text: text, settings: s}
}

func (c *content) annotations() map[string]string {
	return map[string]string{
		elemental.PlanTypeAnnotation: c.planType, writerAnnotation: c.writer, writtenAnnotation: c.checksum,
		secretFilesAnnotation: strings.Join(c.secretFiles, " "),
	}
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
	metadata := metav1.ObjectMeta{UID: s.UID, ResourceVersion: s.ResourceVersion, Annotations: c.annotations()}
	return json.Marshal(corev1.Secret{ObjectMeta: metadata, Data: data})
}

// seenBy leaves out the results of a host that had the inventory before this one.
func (s *planSecret) seenBy(machine *elemental.MachineInventory) *planSecret {
	if s == nil || plan.IsReporter(s.reporter, machine.Spec.AgentKey) && !selection.IsRevoked(machine) {
		return s
	}
	unanswered := *s
	unanswered.state = ""
	unanswered.isHeld = s.isHeld && !selection.IsRevoked(machine)
	return &unanswered
}

// writeSecret creates the Secret if there is none, and otherwise changes it if need be. It returns the Secret as it now is.
func (h *Hub) writeSecret(
	ctx context.Context, secrets *namespaceSecrets, machine *elemental.MachineInventory, has *planSecret, wanted *content,
) (*planSecret, error) {
	if has != nil && (wanted == nil || has.holds(wanted)) {
		return has, nil
	}
	var written *corev1.Secret
	var err error
	if has == nil {
		written, err = h.createSecret(ctx, machine, wanted)
	} else {
		written, err = h.patchSecret(ctx, has, wanted)
	}
	if errors.As(err, new(store.ForeignError)) {
		return nil, err
	}
	if err != nil {
		return has, fmt.Errorf("cannot write Secret %s: %w", machine.Name, err)
	}
	stored := newPlanSecret(written)
	secrets.plans.Record(stored)
	if stored.holds(wanted) {
		klog.InfoS("Gave a machine a plan", "machineInventory", klog.KObj(machine), "type", wanted.planType, "machinePlan", wanted.writer)
	}
	return stored, nil
}

// createSecret returns the Secret that is there already, if the cache has missed one.
func (h *Hub) createSecret(ctx context.Context, machine *elemental.MachineInventory, wanted *content) (*corev1.Secret, error) {
	secret := &corev1.Secret{ObjectMeta: ownedBy(machine, machineKind, machine.Name), Type: elemental.PlanSecretType, Data: wanted.data()}
	secret.Labels = map[string]string{elemental.ManagedLabel: "true"}
	secret.Annotations = wanted.annotations()

	client := h.runtime.Kube.CoreV1().Secrets(machine.Namespace)
	created, err := client.Create(ctx, secret, metav1.CreateOptions{})
	if !apierrors.IsAlreadyExists(err) {
		return created, err
	}
	// The cache has no Secret of another type, and perhaps not yet one of ours.
	existing, err := client.Get(ctx, machine.Name, metav1.GetOptions{})
	if err == nil && existing.Type != elemental.PlanSecretType {
		return nil, store.ForeignError{Kind: "Secret", Name: machine.Name}
	}
	h.machineQueue.Add(caches.KeyOf(machine))
	return existing, err
}

func (h *Hub) patchSecret(ctx context.Context, has *planSecret, wanted *content) (*corev1.Secret, error) {
	patch, err := wanted.patchFor(has)
	if err != nil {
		return nil, err
	}
	return h.runtime.Kube.CoreV1().Secrets(has.Namespace).Patch(ctx, has.Name, types.MergePatchType, patch, metav1.PatchOptions{})
}
