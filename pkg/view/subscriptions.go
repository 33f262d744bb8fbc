package view

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// SubscriptionRow is one ComponentSubscription.
type SubscriptionRow struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Ready     bool   `json:"ready"`
	Reason    string `json:"reason,omitempty"`
	Version   string `json:"version,omitempty"`
	Message   string `json:"message,omitempty"`
}

// subscriptionRows puts the subscriptions that are not ready first.
func (s *Snapshot) subscriptionRows() []SubscriptionRow {
	var readyRows, otherRows []SubscriptionRow
	for _, subscription := range s.Subscriptions.All() {
		ready := condition.Find(subscription.Status.Conditions, deliveryv1alpha1.ConditionReady)
		row := SubscriptionRow{
			Namespace: subscription.Namespace,
			Name:      subscription.Name,
			Ready:     ready.Status == metav1.ConditionTrue,
			Reason:    ready.Reason,
			Version:   subscription.Status.LastAppliedVersion,
		}
		if row.Ready {
			readyRows = append(readyRows, row)
			continue
		}
		row.Message = ready.Message
		otherRows = append(otherRows, row)
	}
	return append(otherRows, readyRows...)
}
