package view

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
)

// SteeringRow is a Hold, a Freeze or an Exemption that is in force, or a cluster's Suspensions.
type SteeringRow struct {
	Kind string `json:"kind"`
	// Name is NAME or NAMESPACE/NAME, and is empty for Suspensions.
	Name string `json:"name,omitempty"`
	// Targets is a cluster, a machine or a label selector. It is empty for all.
	Targets  string       `json:"targets,omitempty"`
	Subjects []string     `json:"subjects,omitempty"`
	Until    *metav1.Time `json:"until,omitempty"`
	Reason   string       `json:"reason"`

	// Hold is set for that kind.
	Hold *wheelwright.Hold `json:"-"`
}

// Deferral says why a subject may not be changed on a cluster now, by the hub's own rule.
func (s *Snapshot) Deferral(subject Ref, cluster string) steering.Deferral {
	if s.rules == nil {
		s.rules = steering.NewRules(steering.Objects{
			Holds: s.Holds.All(), Windows: s.Windows.All(), Freezes: s.Freezes.All(), Exemptions: s.Exemptions.All(),
		})
	}
	return s.rules.Check(subject.String(), steering.ClusterSite(cluster, s.Clusters.Get("", cluster)), time.Now())
}

// HoldsOn returns a cluster's Holds that have not ended.
func (s *Snapshot) HoldsOn(cluster string) []*wheelwright.Hold {
	return slices.DeleteFunc(slices.Clone(s.Holds.All()), func(hold *wheelwright.Hold) bool {
		return hold.Spec.Cluster != cluster || !isInForce(hold)
	})
}

func isInForce(hold *wheelwright.Hold) bool {
	return !steering.HasEnded(hold.Spec.Until, time.Now()) && !meta.IsStatusConditionFalse(hold.Status.Conditions, wheelwright.ConditionActive)
}

// holdRows leaves out the Holds that keep nothing from changes.
func holdRows(holds []*wheelwright.Hold) (rows []SteeringRow) {
	for _, hold := range holds {
		if !isInForce(hold) {
			continue
		}
		row := SteeringRow{
			Kind: "Hold", Name: hold.Namespace + "/" + hold.Name, Targets: hold.Spec.Cluster, Until: hold.Spec.Until, Reason: hold.Spec.Reason,
			Hold: hold,
		}
		if hold.Spec.Machine != "" {
			row.Targets = Ref{Kind: Machine, Namespace: hold.Namespace, Name: hold.Spec.Machine}.String()
		}
		if hold.Spec.Subject != "" {
			row.Subjects = []string{string(hold.Spec.Subject)}
		}
		rows = append(rows, row)
	}
	return rows
}

// steeringRows has the Holds and the Suspensions of the given clusters. Unless those are all, it has no machine's Holds.
func (s *Snapshot) steeringRows(clusters []ClusterRow, isNarrowed bool) []SteeringRow {
	names := sets.New[string]()
	for _, cluster := range clusters {
		names.Insert(cluster.Name)
	}
	rows := slices.DeleteFunc(holdRows(s.Holds.All()), func(row SteeringRow) bool { return isNarrowed && !names.Has(row.Targets) })

	now := time.Now()
	for _, freeze := range s.Freezes.All() {
		spec := freeze.Spec
		if (spec.From == nil || steering.HasEnded(spec.From, now)) && !steering.HasEnded(spec.Until, now) {
			rows = append(rows, scopedRow("Freeze", freeze.Name, spec.SteeringScope, spec.Until, spec.Reason))
		}
	}
	for _, exemption := range s.Exemptions.All() {
		if spec := exemption.Spec; !steering.HasEnded(&spec.Until, now) {
			row := scopedRow("Exemption", exemption.Name, spec.SteeringScope, &spec.Until, spec.Reason)
			row.Targets = Sentences(spec.Cluster, row.Targets)
			rows = append(rows, row)
		}
	}
	for _, cluster := range s.Clusters.All() {
		if suspended := condition.Find(cluster.Status.Conditions, wheelwright.ConditionRepairSuspended); suspended.Message != "" {
			rows = append(rows, SteeringRow{Kind: "Suspension", Targets: cluster.Name, Reason: suspended.Message})
		}
	}
	return rows
}

func scopedRow(kind, name string, scope wheelwright.SteeringScope, until *metav1.Time, reason string) SteeringRow {
	row := SteeringRow{Kind: kind, Name: name, Until: until, Reason: reason}
	if len(scope.Selector.MatchLabels)+len(scope.Selector.MatchExpressions) > 0 {
		row.Targets = metav1.FormatLabelSelector(&scope.Selector)
	}
	for _, subject := range scope.Subjects {
		row.Subjects = append(row.Subjects, string(subject))
	}
	return row
}

// SteeringOn returns the Holds and the Suspensions of one cluster.
func (s *Snapshot) SteeringOn(cluster string) []SteeringRow {
	return slices.DeleteFunc(s.Steering(), func(row SteeringRow) bool { return row.Targets != cluster })
}

// Steering returns all that is in force in the Scope.
func (s *Snapshot) Steering() []SteeringRow {
	if s.scope.Namespace != "" {
		return holdRows(s.OwnHolds.All())
	}
	return s.steeringRows(nil, false)
}
