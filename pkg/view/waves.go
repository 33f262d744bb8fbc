package view

import (
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	appshub "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/hub"
	kmodhub "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/hub"
	machineshub "github.com/wheelwright-fleet/wheelwright/pkg/features/machines/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
	moduleshub "github.com/wheelwright-fleet/wheelwright/pkg/features/modules/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/replicasets"
)

// Wave is one group of a rollout, with how far its targets have come.
type Wave struct {
	// Group has no name for the targets that are in no group.
	Group   rollout.Group
	Targets []WaveTarget
}

// WaveTarget is one cluster or machine of a Wave.
type WaveTarget struct {
	Ref  Ref
	Turn Turn
}

// Turn says where a target stands in a rollout.
type Turn string

// The turns.
const (
	TurnDone     Turn = "done"
	TurnInFlight Turn = "in flight"
	TurnFailed   Turn = "failed"
	TurnOffline  Turn = "offline"
	TurnHeld     Turn = "held"
	TurnWaiting  Turn = "waiting"
)

// Turns lists every Turn, in the order in which a bar shows them.
var Turns = []Turn{TurnDone, TurnInFlight, TurnFailed, TurnHeld, TurnOffline, TurnWaiting}

// CountsByTurn returns the rollout's own counts. A rollback is done where a target is restored.
func (r RolloutRow) CountsByTurn() map[Turn]int {
	counts := r.Counts
	turns := map[Turn]int{
		TurnDone: int(counts.Done), TurnInFlight: int(counts.InFlight), TurnFailed: int(counts.Failed),
		TurnHeld: int(counts.Held), TurnOffline: int(r.Offline()), TurnWaiting: int(counts.Waiting + r.Deferred()),
	}
	if r.State == wheelwright.RolloutRolledBack {
		turns[TurnDone] = int(counts.Restored)
		turns[TurnInFlight] = int(r.Unrestored())
		turns[TurnFailed] = 0
		turns[TurnWaiting] = int(r.Deferred())
	}
	return turns
}

// WavesOf returns the groups of one of a subject's rollouts, in their order. The rows are the subject's TargetsOf.
func (s *Snapshot) WavesOf(subject Subject, stored *wheelwright.Rollout, rows []DeliveryRow) (waves []Wave) {
	if len(rows) == 0 {
		return nil
	}
	byName := map[string]DeliveryRow{}
	for _, row := range rows {
		byName[row.Target().Name] = row
	}
	started := map[string]wheelwright.RolloutTarget{}
	for _, target := range stored.Status.Targets {
		started[target.Name] = target
	}

	part := s.intendedPart(subject, stored.Spec.Subject.Part)
	for _, planned := range part.Waves(func(string) bool { return true }) {
		wave := Wave{Group: planned.Group}
		for _, name := range planned.Targets {
			row, hasRow := byName[name]
			if !hasRow {
				row = DeliveryRow{Cluster: name}
			}
			// A rollout leaves out the machines that another plan has.
			if row.State != string(machinestate.Conflict) || row.Ref == subject.Ref {
				wave.Targets = append(wave.Targets, WaveTarget{Ref: row.Target(), Turn: turnOf(row, started[name])})
			}
		}
		waves = append(waves, wave)
	}
	return waves
}

// turnOf takes the zero RolloutTarget for a target that the rollout does not list.
func turnOf(row DeliveryRow, started wheelwright.RolloutTarget) Turn {
	hasIt := row.Running != "" && row.Running == row.Wanted && row.Health != Behind
	switch {
	case started.Failure != "", hasIt && row.Health == Failing:
		return TurnFailed
	case row.Health == Offline:
		return TurnOffline
	case row.Health == Held:
		return TurnHeld
	case started.Name != "", hasIt && row.Health == Progressing:
		return TurnInFlight
	case hasIt:
		return TurnDone
	}
	return TurnWaiting
}

// intendedPart asks the subject's feature for the group of each target.
func (s *Snapshot) intendedPart(subject Subject, name string) rollout.IntendedPart {
	// A subject with a fault has no targets here, and its condition has the fault.
	var intent rollout.Intent
	switch object := subject.object.(type) {
	case *wheelwright.Application:
		intent = appshub.Forecast(s.Fleet(), object)
	case *workv1alpha1.ManifestWorkReplicaSet:
		intent, _, _ = replicasets.Forecast(s.Fleet(), object)
	case *kymav1beta2.ModuleReleaseMeta:
		intent = moduleshub.Intent(s.Fleet(), object, s.Kymas.In(object.Namespace))
	case *kmmhubv1beta1.ManagedClusterModule:
		intent, _ = kmodhub.Forecast(s.Fleet(), object)
	case *wheelwright.MachinePlan:
		intent = machineshub.Intent(object, s.Machines.In(object.Namespace))
	}
	for _, part := range intent.Parts {
		if part.Name == name {
			return part
		}
	}
	return rollout.IntendedPart{}
}
