package view

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
)

// Health sums up a target, or one subject on a target, for people who look at many at once.
type Health string

// The healths.
const (
	Failing Health = "failing"
	// Offline is not heard from, so nobody knows how it does.
	Offline Health = "offline"
	// Unaccepted has asked to join.
	Unaccepted Health = "unaccepted"
	// Progressing lacks something, and nothing is wrong with it.
	Progressing Health = "progressing"
	Held        Health = "held"
	// Behind is healthy at an earlier revision, and waits for its turn. A cluster as a whole is then Healthy.
	Behind  Health = "behind"
	Healthy Health = "healthy"
)

// Healths lists every Health, with the most pressing first.
var Healths = []Health{Failing, Offline, Unaccepted, Progressing, Held, Behind, Healthy}

// CompareHealth sorts the more pressing first.
func CompareHealth(a, b Health) int {
	return cmp.Compare(slices.Index(Healths, a), slices.Index(Healths, b))
}

func worseOf(a, b Health) Health { return slices.MinFunc([]Health{a, b}, CompareHealth) }

// HealthOfWork takes the work's state, and does not ask whether its cluster is online.
func HealthOfWork(work *workv1.ManifestWork, state health.WorkState) Health {
	switch state {
	case health.WorkReady, health.WorkComplete:
		return Healthy
	case health.WorkHeld:
		return Held
	case health.WorkBehind:
		return Behind
	case health.WorkPending, health.WorkProgressing, health.WorkPruning:
		return Progressing
	case health.WorkDeleting:
		if workstatus.Condition(work, workstatus.DeletionStalled).Status != metav1.ConditionTrue {
			return Progressing
		}
	case health.WorkUnavailable:
		// An Application, a module or a driver is unavailable while it starts. Of any other work, an object that was applied is missing.
		isReported := workstatus.Condition(work, workv1.WorkAvailable).ObservedGeneration == work.Generation
		if slices.Contains(carryingIssuers, work.Labels[protocol.IssuerLabel]) || !isReported {
			return Progressing
		}
	}
	return Failing
}

var carryingIssuers = []string{protocol.ApplicationsIssuer, protocol.ModulesIssuer, protocol.KernelModulesIssuer}

// onCluster returns the health of something on a cluster. What a cluster last said counts only while its agents can act.
func onCluster(cluster *clusterv1.ManagedCluster, reported Health) Health {
	switch membership.Of(cluster) {
	case membership.Available:
		return reported
	case membership.Pending:
		return Unaccepted
	case membership.Unreachable:
		return Offline
	case membership.Joining, membership.Deleting:
		return Progressing
	}
	return Failing
}

// HealthOfMachine takes the machine's state.
func HealthOfMachine(state machinestate.State) Health {
	switch state {
	case machinestate.Applied:
		return Healthy
	case machinestate.Waiting, machinestate.Deleting:
		return Progressing
	case machinestate.Silent, machinestate.Revoked, machinestate.Unconfirmed:
		return Offline
	}
	return Failing
}

// Health is Held for a rollout that waits for a person, although nothing has failed.
func (r RolloutRow) Health() Health {
	switch {
	case rollout.IsStopped(r.State):
		return Failing
	case r.State == wheelwright.RolloutComplete:
		return Healthy
	case r.State == wheelwright.RolloutProgressing:
		return Progressing
	}
	return Held
}
