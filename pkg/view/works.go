package view

import (
	"fmt"
	"strings"

	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	kmodhub "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/replicasets"
)

// StateOfWork is the work's health, except that a ready work which lacks its subject's present revision is behind or held.
func (s *Snapshot) StateOfWork(work *workv1.ManifestWork) (_ health.WorkState, message string) {
	state, message := health.OfWork(work)
	if !state.IsReady() {
		return state, message
	}
	awaited := s.awaitedBy(work)
	if awaited == "" {
		return state, message
	}
	deferral := s.Deferral(s.SubjectOfWork(work), work.Namespace)
	if deferral.Cause == steering.Held {
		return health.WorkHeld, Sentences(awaited, deferral.Message)
	}
	return health.WorkBehind, Sentences(awaited, deferral.Message)
}

// SubjectOfWork names what a work is written for. That is the work itself if a person has written it.
func (s *Snapshot) SubjectOfWork(work *workv1.ManifestWork) Ref {
	if set, isOfSet := ReplicaSetOf(work); isOfSet {
		return set
	}
	if application, isOfApplication := ApplicationOf(work); isOfApplication {
		return application
	}
	switch work.Labels[protocol.IssuerLabel] {
	case protocol.KernelModulesIssuer:
		return Ref{Kind: Driver, Name: work.Labels[kmmhubv1beta1.NameLabel]}
	case protocol.ModulesIssuer:
		module := Ref{Kind: Module, Name: strings.TrimPrefix(work.Name, kymav1beta2.WorkPrefix)}
		for _, kyma := range s.Kymas.Named(work.Namespace) {
			module.Namespace = kyma.Namespace
		}
		return module
	}
	return RefOf(Work, work)
}

// WorksOf returns the works that are written for a subject, sorted by cluster.
func (s *Snapshot) WorksOf(subject Ref) []*workv1.ManifestWork {
	if s.worksBySubject == nil {
		s.worksBySubject = map[Ref][]*workv1.ManifestWork{}
		for _, work := range s.Works.All() {
			issuer := s.SubjectOfWork(work)
			s.worksBySubject[issuer] = append(s.worksBySubject[issuer], work)
		}
	}
	return s.worksBySubject[subject]
}

// awaitedBy returns a sentence on what the work has yet to get, or nothing.
func (s *Snapshot) awaitedBy(work *workv1.ManifestWork) string {
	if set, isOfSet := ReplicaSetOf(work); isOfSet {
		return s.awaitedRevision(work, set)
	}
	switch work.Labels[protocol.IssuerLabel] {
	case protocol.ApplicationsIssuer:
		return s.awaitedApplication(work)
	case protocol.ModulesIssuer:
		return s.awaitedVersion(work)
	case protocol.KernelModulesIssuer:
		return s.awaitedDriver(work)
	}
	return ""
}

// ReplicaSetOf names the replica set that has issued a work, if one has.
func ReplicaSetOf(work *workv1.ManifestWork) (_ Ref, isOfSet bool) {
	// The label is NAMESPACE.NAME, and a namespace's name has no dot.
	namespace, name, isOfSet := strings.Cut(work.Labels[workv1alpha1.ManifestWorkReplicaSetControllerNameLabelKey], ".")
	return Ref{Kind: ReplicaSet, Namespace: namespace, Name: name}, isOfSet
}

// awaitedRevision goes by the rollout of the work's Placement, or else by any rollout of its replica set.
func (s *Snapshot) awaitedRevision(work *workv1.ManifestWork, set Ref) string {
	placementName := work.Labels[workv1alpha1.ManifestWorkReplicaSetPlacementNameLabelKey]
	var status *wheelwright.RolloutStatus
	for _, candidate := range s.Rollouts.In(set.Namespace) {
		subject := candidate.Spec.Subject
		isOfSet := subject.Name == set.Name && subject.Kind == ReplicaSet.apiKind
		if isOfSet && (status == nil || subject.Part == placementName) {
			status = &candidate.Status
		}
	}
	if status == nil || status.Revision == "" || replicasets.IsAt(work, status.Revision) {
		return ""
	}
	return fmt.Sprintf("The cluster does not have revision %s, whose rollout is %s.", status.Revision, status.State)
}

func (s *Snapshot) awaitedVersion(work *workv1.ManifestWork) string {
	for _, kyma := range s.Kymas.Named(work.Namespace) {
		for _, module := range kyma.Status.Modules {
			if module.AwaitedVersion != "" && WorkNameOf(module) == work.Name {
				return DescribeAwaitedVersion(module)
			}
		}
		// A mandatory module is not in status.modules, and the condition has it as NAME VERSION.
		behind := condition.Find(kyma.Status.Conditions, wheelwright.ConditionBehind).Message
		if strings.Contains(behind, " "+strings.TrimPrefix(work.Name, kymav1beta2.WorkPrefix)+" ") {
			return behind
		}
	}
	return ""
}

// WorkNameOf names the work that delivers one of a Kyma's modules, or nothing if the hub has sent none.
func WorkNameOf(module kymav1beta2.ModuleStatus) string {
	if module.Manifest == nil {
		return ""
	}
	return kymav1beta2.WorkPrefix + module.Manifest.Metadata.Name
}

// DescribeAwaitedVersion says why a cluster does not have the catalogue's version of a module.
func DescribeAwaitedVersion(module kymav1beta2.ModuleStatus) string {
	if module.Maintenance {
		return fmt.Sprintf("The cluster has %s, and %s waits for a maintenance window.", module.Version, module.AwaitedVersion)
	}
	return fmt.Sprintf("The cluster has %s, and the rollout has not given it the catalogue's %s.", module.Version, module.AwaitedVersion)
}

func (s *Snapshot) awaitedDriver(work *workv1.ManifestWork) string {
	driver := s.Drivers.Get("", work.Labels[kmmhubv1beta1.NameLabel])
	cluster := s.Clusters.Get("", work.Namespace)
	if driver == nil || cluster == nil || !kmodhub.IsBehind(driver, cluster, work) {
		return ""
	}
	return "The cluster does not have the driver's present spec and images."
}
