package spoke

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/rawmanifest"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// webhookGracePeriod is how long post hooks wait for a webhook of the chart's own that may start without them.
const webhookGracePeriod = 2 * time.Minute

// runPostHooks waits for the objects to be applied, and not for the workloads, as Helm does by default. A workload may need the
// hook, as when that sets up its database. So may a webhook of the chart's own, which Helm writes after the objects that it checks.
func (s *installationSync) runPostHooks(ctx context.Context, applied objects.Applied) error {
	current := s.status.Current
	hasOtherFault := slices.ContainsFunc(applied.Outcomes, func(outcome objects.Outcome) bool {
		return outcome.Err != nil && !s.outputOf(current).awaitsOwnWebhook(&outcome)
	})
	mayStartByItself := !applied.MayPrune() && len(applied.Health().Progressing) > 0
	if hasOtherFault || !mayStartByItself {
		s.awaitsWebhookSince = time.Time{}
	} else if s.awaitsWebhookSince.IsZero() {
		s.awaitsWebhookSince = time.Now()
	}
	if hasOtherFault || time.Since(s.awaitsWebhookSince) < webhookGracePeriod {
		return nil
	}
	return s.runHooks(ctx, current, postEventOf(current))
}

// awaitsOwnWebhook reports whether an object, on which no workload rests, is refused because one of the output's webhooks is down.
func (o *output) awaitsOwnWebhook(outcome *objects.Outcome) bool {
	isUncalled := func(webhook string) bool {
		// The API server's refusal has no cause or reason of its own.
		return strings.Contains(outcome.Err.Error(), "failed calling webhook "+strconv.Quote(webhook))
	}
	return apply.IsCustom(schema.GroupKind{Group: outcome.Group, Kind: outcome.Kind}) && slices.ContainsFunc(o.webhooks, isUncalled)
}

func webhooksIn(documents []rawmanifest.Object) (names []string) {
	for _, document := range documents {
		if document.Kind.Group != admissionv1.GroupName {
			continue
		}
		var configuration struct{ Webhooks []struct{ Name string } }
		// The API server refuses one that cannot be read.
		_ = json.Unmarshal(document.JSON, &configuration)
		for _, webhook := range configuration.Webhooks {
			names = append(names, webhook.Name)
		}
	}
	return names
}

func isAtPostHooks(rendering *wheelwright.Rendering) bool {
	return rendering.Hooks != nil && rendering.Hooks.Event == postEventOf(rendering)
}

// recordPostHooks follows the current rendering's post hooks to their end, once they have begun. That end decides whether the
// next revision is an installation or an upgrade.
func (s *installationSync) recordPostHooks(ctx context.Context) error {
	current := s.status.Current
	if s.outputOf(current) == nil || s.status.Next != nil || !isAtPostHooks(current) {
		return nil
	}
	if err := s.runHooks(ctx, current, postEventOf(current)); !isObstacle(err) {
		return err
	}
	return nil
}
