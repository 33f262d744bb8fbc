package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	appshub "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/hub"
)

// ApplicationRow is one Application.
type ApplicationRow struct {
	// Subject is app/NAMESPACE/NAME, as the commands take it.
	Subject string `json:"subject"`
	Ready   bool   `json:"ready"`
	// State is the reason of the condition Ready, or Pending while the hub has yet to report on the present spec, or Deleting.
	State    string `json:"state"`
	Clusters Tally  `json:"clusters"`
	Revision string `json:"revision,omitempty"`
	// Version is the source's.
	Version string `json:"version,omitempty"`
	Message string `json:"message,omitempty"`
}

// applicationRows puts the Applications that are not ready first.
func (s *Snapshot) applicationRows() []ApplicationRow {
	var readyRows, otherRows []ApplicationRow
	for _, application := range s.Applications.All() {
		status := application.Status
		ready := condition.Find(status.Conditions, wheelwright.ConditionReady)
		row := ApplicationRow{
			Subject:  RefOf(Application, application).String(),
			State:    ready.Reason,
			Clusters: Tally{Ready: int(status.Ready), Total: int(status.Clusters)},
			Revision: status.Revision,
			Version:  status.Source.Version,
		}
		switch {
		case application.DeletionTimestamp != nil:
			row.State = "Deleting"
		case ready.ObservedGeneration != application.Generation:
			row.State = "Pending"
		case ready.Status == metav1.ConditionTrue:
			row.Ready = true
			readyRows = append(readyRows, row)
			continue
		default:
			row.Message = ready.Message
		}
		otherRows = append(otherRows, row)
	}
	return append(otherRows, readyRows...)
}

// ApplicationOf names the Application that has issued a work, if one has.
func ApplicationOf(work *workv1.ManifestWork) (_ Ref, isOfApplication bool) {
	// A namespace's name has no dot.
	namespace, name, _ := strings.Cut(strings.TrimPrefix(work.Name, wheelwright.ApplicationWorkPrefix), ".")
	return Ref{Kind: Application, Namespace: namespace, Name: name}, work.Labels[protocol.IssuerLabel] == protocol.ApplicationsIssuer
}

// IsSyncPending reports whether somebody has asked for a check of an Application's source that the hub has yet to finish.
func IsSyncPending(application *wheelwright.Application) bool {
	return application.Annotations[wheelwright.SyncAnnotation] != application.Status.Source.LastHandledSync
}

// awaitedApplication names a revision that a cluster surely lacks.
func (s *Snapshot) awaitedApplication(work *workv1.ManifestWork) string {
	ref, _ := ApplicationOf(work)
	application := s.Applications.Get(ref.Namespace, ref.Name)
	if application == nil || !isBehind(application, work) {
		return ""
	}
	if fault := s.faultsOf(application)[work.Namespace]; fault != "" {
		return fmt.Sprintf("The cluster cannot be sent revision %s: %s", application.Status.Revision, fault)
	}
	for _, stored := range s.Rollouts.In(ref.Namespace) {
		if metav1.IsControlledBy(stored, application) {
			return fmt.Sprintf("The cluster does not have revision %s, whose rollout is %s.", stored.Status.Revision, stored.Status.State)
		}
	}
	return ""
}

// faultsOf says, by cluster, why an Application cannot be sent. Its status has room for the first few, and its rollout knows of all
// whose turn has come.
func (s *Snapshot) faultsOf(application *wheelwright.Application) map[string]string {
	if faults, isKnown := s.faults[application]; isKnown {
		return faults
	}
	faults := map[string]string{}
	s.faults[application] = faults
	for _, fault := range application.Status.Faults {
		faults[fault.Cluster] = fault.Message
	}
	if len(faults) < appshub.ListedFaults {
		return faults
	}
	workName := wheelwright.ApplicationWorkPrefix + wheelwright.InstallationName(application.Namespace, application.Name)
	for _, stored := range s.RolloutsOwnedBy(application) {
		for _, target := range stored.Status.Targets {
			work := s.Works.Get(target.Name, workName)
			if target.Failure != "" && (work == nil || isBehind(application, work)) {
				faults[target.Name] = cmp.Or(faults[target.Name], target.Failure)
			}
		}
	}
	return faults
}

// isBehind goes by the Application's status first. A work can name an earlier revision, since one that gives the cluster the
// same is not written.
func isBehind(application *wheelwright.Application, work *workv1.ManifestWork) bool {
	status := application.Status
	isListCut := len(status.Behind) < int(status.Clusters-status.Updated)
	return slices.Contains(status.Behind, work.Namespace) || isListCut && workstatus.SentRevision(work) != status.Revision
}

// withSource checks an Application's rollout against its source, which can change while the spec does not.
func (s *Snapshot) withSource(row RolloutRow, stored *wheelwright.Rollout) (RolloutRow, error) {
	application := s.Applications.Get(row.Ref.Namespace, row.Ref.Name)
	if err := s.Applications.Err(); err != nil {
		return row, err
	}
	if application == nil || application.Status.ObservedGeneration != application.Generation || IsSyncPending(application) {
		return staleRow(stored), nil
	}
	ready := condition.Find(application.Status.Conditions, wheelwright.ConditionReady)
	// A spec of which no revision can be made has a rollout under a name of its own, which never completes.
	hasFault := ready.Reason == wheelwright.ReasonInvalid || ready.Reason == wheelwright.ReasonSourceFailed
	isComplete := row.State == wheelwright.RolloutComplete
	if application.Status.Revision != row.Revision && (isComplete || !hasFault) || ready.Reason == wheelwright.ReasonFetching {
		return staleRow(stored), nil
	}
	if ready.Reason == wheelwright.ReasonSourceFailed && isComplete {
		row.IsSourceUnknown = true
		row.Caveats = append(slices.Clip(row.Caveats), ready.Message)
	}
	return row, nil
}
