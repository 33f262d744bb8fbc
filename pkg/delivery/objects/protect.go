package objects

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Protect keeps the garbage collector from the guarded and adopted objects among those of an earlier agent, which gave every
// object an owner reference. Apply does that too, but a work that is stopped, Complete or unknown to the hub gets none.
func (s *Set) Protect(ctx context.Context, entries []apply.Entry, owner apply.Owner) (failures error) {
	for _, entry := range entries {
		if entry.Origin != "" || s.protected.Has(entry.UID) {
			continue
		}
		if err := s.engine.client.Protect(ctx, entry, owner, s.engine.isGuarded(entry.ID)); err != nil {
			failures = errors.Join(failures, fmt.Errorf("cannot record the origin of %s: %w", s.engine.IdentityOf(ctx, entry.Ref), err))
			continue
		}
		klog.V(1).InfoS("Recorded the origin of an earlier agent's object", "object", entry.String(), "owner", owner.String())
		s.protected.Insert(entry.UID)
	}
	return failures
}
