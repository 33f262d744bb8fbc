package rollout

import (
	"cmp"
	"time"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
)

// Has is what a target has been sent.
type Has int

// A target has nothing, something other than the change, or the change.
const (
	Nothing Has = iota
	Other
	Current
)

// Availability says whether a target can take a change now, and if not, why. A rollout goes on without a target that
// cannot, and comes back to it.
type Availability int

// The availabilities.
const (
	Available Availability = iota
	// Offline targets are not heard from. One that falls silent with the change in flight counts against the change.
	Offline
	// Deferred targets are held or frozen, wait for a maintenance window, or have their reconciliation switched off.
	Deferred
	// NotApplicable targets get nothing from the change, such as a cluster whose kernels a driver does not map.
	NotApplicable
)

// Target is what a feature sees of a cluster or a machine.
type Target struct {
	Name         string
	Group        Group
	Has          Has
	Availability Availability

	// Health and Message are about the change, and never about what the target had before.
	Health  wheelwright.TargetHealth
	Message string
	// Caveat says why the target's being healthy proves little.
	Caveat string
	// HasNoHealth means that nothing in the change could have been unhealthy.
	HasNoHealth bool
	// IsHealthyOnOther means that the target has something other than the change, and that this is healthy.
	IsHealthyOnOther bool
	// FailureGracePeriod, if set, replaces the time for which the target can be unhealthy without having failed.
	FailureGracePeriod time.Duration

	// Unprepared means that the change is still being made for the target. It is waited for, and not started.
	Unprepared bool
	// Leaving means that the target has left the subject and may yet come back, so that the change has not been through
	// the whole fleet. It is neither counted nor started.
	Leaving bool

	// IsPinned means that the target has a version of its own, so that its health proves nothing for the others.
	IsPinned bool
	// Deferral is why the target may not be changed now, if it may not. The Driver fills it in.
	Deferral steering.Deferral
}

// AvailabilityOf takes nil for a cluster that is gone.
func AvailabilityOf(cluster *clusterv1.ManagedCluster) Availability {
	if membership.AgentCanAct(cluster) {
		return Available
	}
	return Offline
}

// ReadHealth fills in the target's health from the work that it has, which is nil if it has nothing. Set Has first.
func (t *Target) ReadHealth(work *workv1.ManifestWork) {
	t.Health = wheelwright.TargetUnanswered
	if work == nil {
		return
	}
	workHealth, message := health.OfTarget(work)
	if !t.isCurrent() {
		t.IsHealthyOnOther = workHealth == wheelwright.TargetHealthy
		return
	}
	t.Health = workHealth
	t.Message = message
	t.Caveat = health.CaveatOf(work)
	t.HasNoHealth = !health.HasHealth(work)
}

// Fail marks the target as unhealthy because of an error on the hub's side.
func (t *Target) Fail(err error) {
	t.Health = wheelwright.TargetUnhealthy
	t.Message = err.Error()
}

func (t *Target) isCurrent() bool { return t.Has == Current }

func (t *Target) isAvailable() bool { return t.Availability == Available }

func (t *Target) isHeld() bool { return t.Deferral.Cause == steering.Held }

// withDeferral makes a target unavailable where its deferral keeps the rollout from getting it any further.
func withDeferral(target Target, isRolledBack bool) Target {
	var isStuck bool
	switch {
	case isRolledBack && target.isCurrent():
		isStuck = target.isHeld()
	case isRolledBack:
		isStuck = !target.IsHealthyOnOther
	case target.isCurrent():
		// A held target blocks nobody, even if the change has failed there.
		isStuck = target.isHeld() && target.Health != wheelwright.TargetHealthy
	default:
		isStuck = true
	}
	// A hold says more than silence, which would count against the change.
	isOverruled := target.isAvailable() || target.isHeld() && target.Availability == Offline
	if target.Deferral.Applies() && isStuck && isOverruled {
		target.Availability = Deferred
		target.Message = target.Deferral.Message
	}
	return target
}

// byTurn sorts targets in the order in which they get a change.
func byTurn(a, b Target) int { return cmp.Or(a.Group.compare(b.Group), cmp.Compare(a.Name, b.Name)) }
