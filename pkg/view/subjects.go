package view

import (
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
)

// SubjectKinds are the kinds that roll out.
var SubjectKinds = []*Kind{Application, ReplicaSet, Module, Driver, MachinePlan}

// Subject is an Application, a replica set, a module, a driver or a machine plan.
type Subject struct {
	Ref Ref
	// Source says where the content comes from. It has nothing of any Secret.
	Source []Fact

	object metav1.Object
	// deliveredAs names the subject in its DeliveryRows. A module's own name can differ from that of its ModuleReleaseMeta.
	deliveredAs Ref
}

// DeliveredAs is the name that works and Holds have for the subject.
func (s Subject) DeliveredAs() Ref { return s.deliveredAs }

// Version is that of an Application's source, and empty for the other kinds.
func (s Subject) Version() string {
	if application, isApplication := s.object.(*wheelwright.Application); isApplication {
		return application.Status.Source.Version
	}
	return ""
}

// Fact is one thing that is known of an object.
type Fact struct{ Name, Value string }

// factsOf leaves out the facts that have no value.
func factsOf(facts ...Fact) []Fact {
	return slices.DeleteFunc(facts, func(fact Fact) bool { return fact.Value == "" })
}

// Subjects returns those of one kind, sorted by namespace and name.
func (s *Snapshot) Subjects(kind *Kind) []Subject {
	switch kind {
	case Application:
		return subjectsOf(kind, s.Applications, sourceOfApplication)
	case ReplicaSet:
		return subjectsOf(kind, s.ReplicaSets, sourceOfReplicaSet)
	case Module:
		return subjectsOf(kind, s.Modules, sourceOfModule)
	case Driver:
		return subjectsOf(kind, s.Drivers, sourceOfDriver)
	case MachinePlan:
		return subjectsOf(kind, s.MachinePlans, sourceOfMachinePlan)
	}
	return nil
}

// ErrOf says why the subjects of a kind could not be read.
func (s *Snapshot) ErrOf(kind *Kind) error {
	return map[*Kind]func() error{
		Application: s.Applications.Err, ReplicaSet: s.ReplicaSets.Err, Module: s.Modules.Err,
		Driver: s.Drivers.Err, MachinePlan: s.MachinePlans.Err,
	}[kind]()
}

func subjectsOf[T Object](kind *Kind, objects Objects[T], sourceOf func(T) []Fact) (subjects []Subject) {
	for _, object := range objects.All() {
		subject := Subject{Ref: RefOf(kind, object), Source: factsOf(sourceOf(object)...), object: object}
		subject.deliveredAs = subject.Ref
		if module, isModule := any(object).(*kymav1beta2.ModuleReleaseMeta); isModule {
			subject.deliveredAs.Name = modulename.Of(module)
		}
		subjects = append(subjects, subject)
	}
	return subjects
}

// FindSubject takes a complete Ref. For a module, that can have either of its names.
func (s *Snapshot) FindSubject(ref Ref) (_ Subject, isFound bool) {
	for _, subject := range s.Subjects(ref.Kind) {
		if subject.Ref == ref || subject.deliveredAs == ref {
			return subject, true
		}
	}
	return Subject{}, false
}

// RolloutsOf returns a subject's Rollouts, one for each part.
func (s *Snapshot) RolloutsOf(subject Subject) []*wheelwright.Rollout {
	return s.RolloutsOwnedBy(subject.object)
}

// RolloutsOwnedBy is RolloutsOf for the subject's own object.
func (s *Snapshot) RolloutsOwnedBy(owner metav1.Object) (owned []*wheelwright.Rollout) {
	for _, stored := range s.Rollouts.All() {
		if metav1.IsControlledBy(stored, owner) {
			owned = append(owned, stored)
		}
	}
	return owned
}

// TargetsOf returns a row for each cluster or machine that has a subject, or is meant to. It is nil, without an error, for a
// user who may not see them.
func (s *Snapshot) TargetsOf(subject Subject) (rows []DeliveryRow, err error) {
	if plan, isPlan := subject.object.(*wheelwright.MachinePlan); isPlan {
		rows, err = s.machinesOf(plan)
	} else {
		delivered := subject.deliveredAs
		rows, err = s.deliveries(s.WorksOf(delivered), s.awaiting(delivered), func(ref Ref, _ string) bool { return ref == delivered })
	}
	if apierrors.IsForbidden(err) {
		return nil, nil
	}
	return rows, err
}

// TallyOf counts a subject's healthy targets. An Application's own counts need no right to see the clusters.
func (s *Snapshot) TallyOf(subject Subject) (tally Tally, _ error) {
	if application, isApplication := subject.object.(*wheelwright.Application); isApplication {
		return Tally{Ready: int(application.Status.Ready), Total: int(application.Status.Clusters)}, nil
	}
	rows, err := s.TargetsOf(subject)
	for _, row := range rows {
		tally.add(row.Health == Healthy)
	}
	return tally, err
}

func (s *Snapshot) machinesOf(plan *wheelwright.MachinePlan) ([]DeliveryRow, error) {
	// A broken selector is in the plan's condition.
	selected, _ := selection.Of(plan)
	rows, err := s.MachineDeliveries("")
	return slices.DeleteFunc(rows, func(row DeliveryRow) bool {
		namespace, name, _ := strings.Cut(row.Machine, "/")
		return namespace != plan.Namespace || !selected.Has(s.Machines.Get(namespace, name))
	}), err
}

// Target names the row's cluster or machine.
func (r DeliveryRow) Target() Ref {
	if namespace, name, isMachine := strings.Cut(r.Machine, "/"); isMachine {
		return Ref{Kind: Machine, Namespace: namespace, Name: name}
	}
	return Ref{Kind: Cluster, Name: r.Cluster}
}
