package objects

import (
	"cmp"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// This file sums the outcomes up, for an owner that reports on all of its objects at once.

// Faults names each object that could not be written, with the cause.
func (a *Applied) Faults() (faults []string) {
	for at := range a.Outcomes {
		if outcome := &a.Outcomes[at]; outcome.Err != nil {
			faults = append(faults, outcome.Identity.String()+": "+outcome.Err.Error())
		}
	}
	return faults
}

// Contested names each object that something keeps rewriting, with the field managers that are known to.
func (a *Applied) Contested() (contested []string) {
	for at := range a.Outcomes {
		outcome := &a.Outcomes[at]
		if outcome.Object == nil {
			continue
		}
		if managers, isContested := outcome.Object.Contest(); isContested {
			contested = append(contested, fmt.Sprintf("%s (by %s)", outcome.Identity, cmp.Or(messages.List(managers), "something")))
		}
	}
	return contested
}

// Health gathers that of the applied objects.
func (a *Applied) Health() (summary health.Summary) {
	for at := range a.Outcomes {
		if outcome := &a.Outcomes[at]; outcome.Err == nil {
			summary.Add(&outcome.Identity, outcome.Object.RequiredHealth())
		}
	}
	return summary
}

// NewlyAdopted returns the objects that are adopted, and of which the inventory did not say so.
func (a *Applied) NewlyAdopted() (adopted []Identity) {
	for at := range a.Outcomes {
		if outcome := &a.Outcomes[at]; outcome.IsNewlyAdopted {
			adopted = append(adopted, outcome.Identity)
		}
	}
	return adopted
}

// IsManifestsOwnFault reports whether a write was refused for what its manifest says, so that no webhook's start can mend it.
func IsManifestsOwnFault(err error) bool {
	return errors.As(err, new(faultyDocumentError)) || IsUnknownKind(err) || apierrors.IsInvalid(err) || apply.IsUnknownField(err)
}
