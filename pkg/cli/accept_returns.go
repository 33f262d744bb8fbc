package cli

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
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
		isWaiting := ready.Reason == wheelwright.ReasonReturnUnconfirmed || ready.Reason == wheelwright.ReasonOtherSite
		switch {
		case request.Status.Holder != holder || !isWaiting || named != "" && named != request.Name:
			continue
		case ready.Reason == wheelwright.ReasonOtherSite && named == "":
			s.Warnf("Request %s is not confirmed. %s", request.Name, ready.Message)
			continue
		}
		conditions := condition.Writer{Conditions: &request.Status.Conditions, Generation: request.Generation}
		conditions.Set(wheelwright.ConditionConfirmed, true, wheelwright.ReasonConfirmedByAdministrator, "Confirmed with operator accept")
		if _, err := client.CredentialRequests(request.Namespace).UpdateStatus(ctx, &request, metav1.UpdateOptions{}); err != nil {
			return confirmed, fmt.Errorf("cannot confirm request %s: %w", request.Name, err)
		}
		s.Donef("Confirmed request %s of %s", request.Name, holder)
		confirmed++
	}
	return confirmed, nil
}
