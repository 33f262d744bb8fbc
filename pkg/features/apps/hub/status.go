package hub

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
)

// ListedFaults is how many of its clusters' faults an Application's status has room for.
const ListedFaults = 20

const (
	// These keep a status small in any fleet.
	listedBehind = 500
	faultLength  = 1024
)

func (s *applicationSync) conditionsOf(status *wheelwright.ApplicationStatus) condition.Writer {
	return condition.Writer{Conditions: &status.Conditions, Generation: s.application.Generation}
}

func (s *applicationSync) summarise(progress rollout.Progress) wheelwright.ApplicationStatus {
	status := s.application.Status.DeepCopy()
	status.ObservedGeneration = s.application.Generation
	if s.answers != nil {
		status.Revision = s.revision.Name
		status.Source.Version = s.fetched.version
		status.Source.Pins = s.fetched.pins
	}
	if s.fetched.isChecked {
		status.Source.LastHandledSync = s.fetched.syncToken
	}
	counted := s.countClusters(status, progress.SendErrors)

	conditions := s.conditionsOf(status)
	s.reportSource(conditions)
	progress.Report(conditions, wheelwright.ConditionRolledOut)
	s.withdrawals.Report(conditions)
	withdrawal.ReportSuccessors(conditions, s.successors, s.awaitedOn)
	s.deferred.Report(conditions)
	reason, message := s.conclude(status, counted)
	message = strings.Join(append([]string{message}, s.advise()...), " ")
	conditions.Set(wheelwright.ConditionReady, reason == wheelwright.ReasonReady, reason, message)
	return *status
}

// advise returns a sentence on each thing that waits for a person.
func (s *applicationSync) advise() (sentences []string) {
	if s.stoppedRollout() != nil {
		if s.hasHeldInputs {
			sentences = append(sentences, "A change to a Secret or a ConfigMap is held back, since it would send the stopped change with it.")
		}
		sentences = append(sentences, "To go on, correct the change, or run `operator rollout resume "+refOf(s.application)+"`.")
	}
	if kept := s.beyondConfinement(s.unwantedWorks()); len(kept) > 0 {
		sentences = append(sentences, s.explainKept(kept))
	}
	return sentences
}

// tally has the clusters that are not ready, in order.
type tally struct {
	failed, awaited []rollout.Target
	// held clusters keep the Application from being ready only if no other cluster is.
	held []rollout.Target
}

func (s *applicationSync) countClusters(status *wheelwright.ApplicationStatus, sendErrors map[string]error) (counted tally) {
	s.readWorks()
	status.Clusters = int32(len(s.clusters))
	status.Updated = 0
	status.Ready = 0
	status.Faults = nil
	status.Behind = nil
	subject := s.subject()
	for _, cluster := range s.clusters {
		target := s.targetOf(cluster)
		if fault := cmp.Or(s.faultOn(cluster.Name), sendErrors[cluster.Name]); fault != nil {
			target.Fail(fault)
			message := messages.Clip(fault.Error(), faultLength)
			status.Faults = append(status.Faults, wheelwright.ClusterFault{Cluster: cluster.Name, Message: message})
		}
		if target.Has == rollout.Current {
			status.Updated++
		} else if len(status.Behind) < listedBehind {
			status.Behind = append(status.Behind, cluster.Name)
		}
		target.Deferral = s.rollouts.Deferral(subject, cluster.Name)
		switch {
		case target.Health == wheelwright.TargetHealthy:
			status.Ready++
		case target.Deferral.Cause == steering.Held && target.Has != rollout.Current:
			counted.held = append(counted.held, target)
		case target.Health == wheelwright.TargetUnhealthy:
			counted.failed = append(counted.failed, target)
		default:
			counted.awaited = append(counted.awaited, target)
		}
	}
	status.Faults = status.Faults[:min(len(status.Faults), ListedFaults)]
	return counted
}

func (s *applicationSync) reportSource(conditions condition.Writer) {
	last := condition.Find(*conditions.Conditions, wheelwright.ConditionSourceReady)
	switch fetched := s.fetched; {
	case fetched.key == "":
		conditions.Set(wheelwright.ConditionSourceReady, false, wheelwright.ReasonFetching, "The hub is fetching the source.")
	case !fetched.isChecked && last.Reason == wheelwright.ReasonSourceFailed:
		// A restart is no news, until its first check ends.
		conditions.Set(wheelwright.ConditionSourceReady, false, last.Reason, last.Message)
	case fetched.err != nil:
		conditions.Set(wheelwright.ConditionSourceReady, false, wheelwright.ReasonSourceFailed,
			fmt.Sprintf("The source cannot be used, so the clusters keep what they have: %v.", fetched.err))
	default:
		conditions.Set(wheelwright.ConditionSourceReady, true, wheelwright.ReasonFetched, "The hub has fetched "+fetched.version+".")
	}
}

// conclude gives the reason and the message of the condition Ready. It goes by the status's other conditions.
func (s *applicationSync) conclude(status *wheelwright.ApplicationStatus, counted tally) (reason, message string) {
	source := condition.Find(status.Conditions, wheelwright.ConditionSourceReady)
	rolledOut := condition.Find(status.Conditions, wheelwright.ConditionRolledOut)
	clusters := messages.Count(int(status.Clusters), "cluster")
	switch {
	case source.Status != metav1.ConditionTrue:
		return source.Reason, source.Message
	case s.fault != nil:
		return wheelwright.ReasonInvalid, fmt.Sprintf("Nothing is sent, as %v.", s.fault)
	case s.choice.obstacle != "":
		return wheelwright.ReasonNoClusters, s.choice.obstacle + " Nothing is sent or withdrawn meanwhile."
	case status.Clusters == 0:
		return wheelwright.ReasonNoClusters, s.explainNoClusters()
	case len(counted.failed) > 0:
		first := counted.failed[0]
		return wheelwright.ReasonFailed,
			fmt.Sprintf("Revision %s has failed on %d of %s. %s: %s", status.Revision, len(counted.failed), clusters, first.Name, first.Message)
	case len(counted.awaited) == 0 && len(counted.held) > 0 && status.Ready > 0:
		return wheelwright.ReasonReady, fmt.Sprintf("Revision %s is ready on %d of %s. The others are held, such as %s.",
			status.Revision, status.Ready, clusters, counted.held[0].Name)
	case len(counted.awaited)+len(counted.held) == 0:
		return wheelwright.ReasonReady, fmt.Sprintf("Revision %s is ready on %s.", status.Revision, clusters)
	case rolledOut.Reason == string(wheelwright.RolloutInvalid):
		return wheelwright.ReasonInvalid, rolledOut.Message
	case rollout.IsStopped(wheelwright.RolloutState(rolledOut.Reason)):
		return wheelwright.ReasonFailed, rolledOut.Message
	}
	first := slices.Concat(counted.awaited, counted.held)[0]
	if first.Has != rollout.Current {
		first.Message = first.Deferral.Message
	}
	return wheelwright.ReasonProgressing, strings.TrimSpace(fmt.Sprintf("Revision %s is ready on %d of %s. Waiting for %s%s. %s",
		status.Revision, status.Ready, clusters, first.Name, describeAvailability(first), first.Message))
}

func describeAvailability(target rollout.Target) string {
	if target.Availability == rollout.Offline {
		return ", which is offline"
	}
	return ""
}

func (s *applicationSync) explainNoClusters() string {
	if len(s.choice.bound) == 0 {
		return "No cluster set is bound to namespace " + s.application.Namespace + ". An administrator binds one with a ManagedClusterSetBinding."
	}
	chooser := "clusterSelector matches"
	if named := s.application.Spec.Placement; named != nil {
		chooser = "Placement " + named.Name + " has chosen"
	}
	return fmt.Sprintf("The %s no accepted cluster of the sets that are bound to this namespace: %s.",
		chooser, messages.List(slices.Sorted(maps.Keys(s.choice.bound))))
}
