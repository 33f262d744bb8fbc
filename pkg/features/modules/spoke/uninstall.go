package spoke

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
)

// uninstall keeps the module running, and up to date, for as long as anything needs its operator.
// Only then does it tear it down.
func (p *pass) uninstall(ctx context.Context) error {
	removed := meta.FindStatusCondition(p.status.Conditions, api.ConditionRemoved)
	if removed == nil || removed.Reason == api.ReasonObjectsRemain {
		waiting, err := p.awaitUsers(ctx)
		if err != nil || waiting != "" {
			f, keepErr := p.keep(ctx, false)
			if len(f.faults) > 0 || f.pullErr != nil {
				_, _, trouble := f.verdict(p.manifest.Spec)
				waiting, keepErr = waiting+" "+trouble, errReported
			}
			p.reportRemoval(api.ReasonObjectsRemain, waiting)
			return cmp.Or(err, keepErr)
		}
		// From here on nothing is repaired, whichever process goes on.
		p.reportRemoval(api.ReasonTearingDown, "Deleting the module's objects.")
		if err := p.writeStatus(ctx); err != nil {
			return err
		}
	}
	p.Keep(nil)
	p.dropPayload()
	if postponed := p.awaitNeighbours(); postponed != "" && len(p.status.Synced) > 0 {
		p.reportRemoval(api.ReasonTearingDown, postponed)
		return nil
	}
	left, err := p.remove(ctx, p.status.Synced, p.policy())
	switch {
	case err != nil:
	case len(left.inUse)+len(left.terminating) > 0:
		p.reportRemoval(api.ReasonTearingDown, "Waiting for these to go: "+messages.List(slices.Concat(left.inUse, left.terminating))+".")
	default:
		p.status.Resource = nil
		retained := condition.Find(p.status.Conditions, api.ConditionRetained).Message
		p.reportRemoved(api.StateDeleting, api.ReasonUninstalled, strings.TrimSpace("The module is uninstalled. "+retained))
	}
	return err
}

// awaitUsers says what the module's operator is still needed for: a successor that has yet to arrive, the users' objects,
// and then the default resource, which it deletes.
func (p *pass) awaitUsers(ctx context.Context) (waiting string, err error) {
	if len(p.status.Synced) > 0 {
		if postponed := p.awaitNeighbours(); postponed != "" {
			return postponed, nil
		}
	}
	own := withoutAdopted(slices.Concat(p.status.Synced, p.neighbours().leaving))
	resource := p.ownResource(ctx)
	if resource == nil {
		return p.describeUsers(ctx, own)
	}
	if waiting, err := p.describeUsers(ctx, append(slices.Clip(own), *resource)); waiting != "" || err != nil {
		return waiting, err
	}

	if err := p.confirm(ctx); err != nil {
		return "", err
	}
	terminating, err := p.letGo(ctx, []api.Object{*resource}, p.policyForResource(*resource))
	if err != nil {
		return "", err
	}
	// Should the removal be taken back, it is created again.
	p.status.Resource = nil
	if len(terminating) > 0 {
		return "Waiting for " + terminating[0] + " to go.", nil
	}
	// A default resource that the module has not created is still there, as its users'.
	return p.describeUsers(ctx, own)
}

func (p *pass) describeUsers(ctx context.Context, own []api.Object) (string, error) {
	instances, err := p.instancesOf(ctx, p.status.Synced)
	users := p.await(ctx, usersOwn(instances, own))
	if len(users) == 0 {
		return "", err
	}
	return fmt.Sprintf("The module stays until its users delete %s: %s.", messages.Count(len(users), "object"), messages.List(users)), nil
}

// policyForResource is for the default resource, which names no owner.
func (p *pass) policyForResource(resource api.Object) objectset.Policy {
	policy := p.policy()
	policy.Unmarked = true
	policy.IsWanted = func(id apply.ID) bool { return p.neighbours().objects.Has(id) || p.neighbours().wantResource(resource) }
	return policy
}

// ownResource returns the default resource, if it is the module's to delete.
func (p *pass) ownResource(ctx context.Context) *api.Object {
	if p.manifest.Spec.CustomResourcePolicy == api.Ignore {
		return nil
	}
	// A module that has applied nothing has made nothing.
	if resource := p.defaultResource(ctx); p.status.Resource == nil && len(p.status.Synced) > 0 && resource != nil && resource.Identified {
		return new(lineOf(*resource))
	}
	return p.status.Resource
}

// release takes the module's marks off its objects, and leaves them running.
func (p *pass) release(ctx context.Context) error {
	p.Keep(nil)
	p.dropPayload()
	// The mark stays on what another module has too, so that that one's removal spares it.
	others := p.neighbours()
	p.status.Synced = slices.DeleteFunc(slices.Clone(p.status.Synced), func(line api.Object) bool { return others.objects.Has(apply.RefOf(line).ID) })
	policy := objectset.Policy{Owner: apply.OwnerOfModule(p.manifest), Orphans: func(apply.ID) bool { return true }}
	_, err := p.letGo(ctx, p.status.Synced, policy)
	if resource := p.status.Resource; resource != nil && err == nil {
		policy.Unmarked = true
		_, err = p.letGo(ctx, []api.Object{*resource}, policy)
	}
	if err == nil {
		p.reportRemoved(api.StateUnmanaged, api.ReasonReleased, "The module's objects run on, and are no longer looked after.")
	}
	return err
}

func (p *pass) reportRemoval(reason, message string) {
	p.report.Set(api.ConditionRemoved, false, reason, message)
	p.report.Conclude(api.StateDeleting, message)
}

func (p *pass) reportRemoved(state api.State, reason, message string) {
	p.status.Conditions = slices.DeleteFunc(p.status.Conditions, func(c metav1.Condition) bool {
		return c.Type != api.ConditionReady && c.Type != api.ConditionRemoved
	})
	p.report.Set(api.ConditionRemoved, true, reason, message)
	p.report.Conclude(state, message)
}
