package steering

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// syncHold reports on a Hold. Once that says Active, every later decision takes notice of the Hold.
func (s *Store) syncHold(ctx context.Context, key string) error {
	hold := s.holdStore.Get(key)
	if hold == nil {
		return nil
	}
	// The handler that does the same may have yet to run.
	s.forgetRules()

	reason, message := s.describeHold(hold)
	changed := hold.DeepCopy()
	conditions := condition.Writer{Conditions: &changed.Status.Conditions, Generation: hold.Generation}
	conditions.Set(wheelwright.ConditionActive, reason == wheelwright.ReasonHolding, reason, message)
	if until := hold.Spec.Until; until != nil && reason != wheelwright.ReasonExpired {
		s.holdQueue.AddAfter(key, time.Until(until.Time))
	}
	written, err := s.holdStore.UpdateStatus(ctx, hold, changed)
	if err == nil && written != hold {
		klog.InfoS("A hold has changed its state", "hold", key, "state", reason, "target", cmp.Or(hold.Spec.Cluster, hold.Spec.Machine))
	}
	return err
}

func (s *Store) describeHold(hold *wheelwright.Hold) (reason, message string) {
	spec := hold.Spec
	subject := parseSubject(string(spec.Subject))
	isElsewhere := subject.kind == "driver" || subject.namespace != "" && subject.namespace != hold.Namespace
	switch {
	case HasEnded(spec.Until, time.Now()):
		return wheelwright.ReasonExpired, "The hold has ended, and can be deleted."
	case spec.Cluster != "" && s.clusters.Get(spec.Cluster) == nil:
		return wheelwright.ReasonNoSuchCluster, "The hub has no cluster " + spec.Cluster + ". Correct spec.cluster."
	case spec.Subject != "" && (subject.kind == "machineplan") != (spec.Machine != ""):
		return wheelwright.ReasonOutOfReach, "Only a machine has a machineplan, and only a cluster has the other kinds. Correct spec.subject."
	case isElsewhere && hold.Namespace != spec.Cluster:
		return wheelwright.ReasonOutOfReach, fmt.Sprintf(
			"A Hold in namespace %s cannot reach %s. Put the Hold into the namespace of the subject, or of the cluster.",
			hold.Namespace, spec.Subject)
	case hold.Namespace == spec.Cluster:
		return wheelwright.ReasonHolding, fmt.Sprintf("%s takes no change of %s.", spec.Cluster, cmp.Or(string(spec.Subject), "any subject"))
	}
	held := cmp.Or(string(spec.Subject), "any subject of namespace "+hold.Namespace)
	return wheelwright.ReasonHolding, fmt.Sprintf("%s takes no change of %s.", cmp.Or(spec.Cluster, spec.Machine), held)
}
