package hub

import (
	"cmp"
	"fmt"
	"slices"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/plan"
)

var (
	emptyPlan = newContent("", elemental.PlanTypeEmpty, []byte(plan.Empty), settings{})
	// markerPlan is Elemental's reset of a host whose operating system it does not manage.
	markerPlan = newContent("", elemental.PlanTypeReset, []byte(`{"files":[{"path":"/var/lib/elemental/.unmanaged_reset"}]}`), settings{})
)

// choice is what is to become of a machine's Secret.
type choice struct {
	// content is nil if the Secret stays as it is.
	content *content
	// conflict and obstacle are sentences. An obstacle is why a machine does not get the plan that is meant for it.
	conflict, obstacle string
}

// choose takes the MachinePlans that select a machine, and its Secret or nil. No plan ever displaces another writer's.
func choose(claims []*rendering, secret *planSecret) choice {
	// present is the MachinePlan whose plan the Secret has, if any.
	var present string
	if secret != nil {
		present = secret.writer()
	}
	var c choice
	if secret == nil || present != "" {
		c.content = emptyPlan
	}
	if len(claims) > 1 {
		c.conflict = describeRivals(claims)
	}

	at := slices.IndexFunc(claims, func(claim *rendering) bool { return claim.name == present })
	switch {
	case at >= 0:
		// One that cannot be rendered now leaves its last plan in place.
		c.content = claims[at].content
	case len(claims) != 1:
	case mayWrite(claims[0], secret):
		c.content = cmp.Or(claims[0].content, c.content)
	default:
		c.conflict = fmt.Sprintf("MachinePlan %s selects this machine, whose Secret has a plan from another writer. "+
			"That plan stays. Set the Secret's plan to {} to give it up.", claims[0].name)
	}

	getsNoPlan := c.content == emptyPlan || c.content == nil && secret.isEmpty
	if len(claims) > 0 && getsNoPlan {
		c.obstacle = cmp.Or(c.conflict, claims[0].describeAbsence())
	}
	return c
}

// mayWrite is false for a Secret that has another writer's plan, unless that is the very same plan.
func mayWrite(claim *rendering, secret *planSecret) bool {
	if secret == nil || secret.isOurs() || secret.isEmpty {
		return true
	}
	return claim.content != nil && claim.content.checksum == secret.checksum
}

// chooseReset takes the reset plans that select a machine. A reset displaces any plan.
func chooseReset(claims []*rendering, secret *planSecret) (c choice) {
	switch {
	case len(claims) > 1:
		c.conflict = describeRivals(claims)
		c.obstacle = c.conflict
	case len(claims) == 1 && claims[0].fault != nil:
		c.obstacle = claims[0].describeAbsence()
	case len(claims) == 1:
		c.content = claims[0].content
	case secret == nil || !secret.holdsReset():
		c.content = markerPlan
	}
	if secret == nil {
		c.content = cmp.Or(c.content, emptyPlan)
	}
	return c
}

func (r *rendering) describeAbsence() string {
	if r.waitReason != "" {
		return fmt.Sprintf("MachinePlan %s selects this machine. %s", r.name, r.waitReason)
	}
	return fmt.Sprintf("MachinePlan %s is invalid: %v.", r.name, r.fault)
}

func describeRivals(claims []*rendering) string {
	names := make([]string, len(claims))
	for at, claim := range claims {
		names[at] = claim.name
	}
	slices.Sort(names)
	return fmt.Sprintf("The MachinePlans %s all select this machine, which runs one plan. Narrow their selectors.", messages.List(names))
}
