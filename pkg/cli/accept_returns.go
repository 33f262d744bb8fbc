package cli

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// confirmReturns confirms the CredentialRequests of a holder that wait for a person, and counts them. A request from another
// site than the enrolled one may be a thief's, so it is confirmed only if it is named.
func (s *Session) confirmReturns(ctx context.Context, holder, named string) (confirmed int, _ error) {
	client := s.wheelwright.WheelwrightV1alpha1()
	list, err := client.CredentialRequests("").List(ctx, metav1.ListOptions{})
	if apierrors.IsForbidden(err) || apierrors.IsNotFound(err) {
		// Accepting a new cluster takes no right to these.
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	for _, request := range list.Items {
		ready := condition.Find(request.Status.Conditions, wheelwright.ConditionReady)
		isWaiting := credential.NeedsConfirmation(ready.Reason)
		switch {
		case request.Status.Holder != holder || !isWaiting || named != "" && named != request.Name:
			continue
		case ready.Reason == wheelwright.ReasonOtherSite && named == "":
			s.Warnf("Request %s is not confirmed. %s", request.Name, ready.Message)
			continue
		}
		changed := request.DeepCopy()
		conditions := condition.Writer{Conditions: &changed.Status.Conditions, Generation: request.Generation}
		conditions.Set(wheelwright.ConditionConfirmed, true, wheelwright.ReasonConfirmedByAdministrator, "Confirmed with operator accept")
		if _, err := store.UpdateStatus(ctx, client.CredentialRequests(request.Namespace), &request, changed); err != nil {
			return confirmed, fmt.Errorf("cannot confirm request %s: %w", request.Name, err)
		}
		s.Donef("Confirmed request %s of %s", request.Name, holder)
		confirmed++
	}
	return confirmed, nil
}
