package cli

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// SubscriptionReport is one ComponentSubscription.
type SubscriptionReport struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	Ready     bool   `json:"ready"`
	Reason    string `json:"reason,omitempty"`
	Version   string `json:"version,omitempty"`
	Message   string `json:"message,omitempty"`
}

// subscriptionReports puts trouble first.
func subscriptionReports(subscriptions []*deliveryv1alpha1.ComponentSubscription) []SubscriptionReport {
	var ready, others []SubscriptionReport
	for _, s := range subscriptions {
		verdict := condition.Find(s.Status.Conditions, deliveryv1alpha1.ConditionReady)
		report := SubscriptionReport{s.Namespace, s.Name, verdict.Status == metav1.ConditionTrue, verdict.Reason, s.Status.LastAppliedVersion, ""}
		if report.Ready {
			ready = append(ready, report)
		} else {
			report.Message = verdict.Message
			others = append(others, report)
		}
	}
	return append(others, ready...)
}

func subscriptionRows(subscriptions []SubscriptionReport) [][]string {
	rows := [][]string{{"SUBSCRIPTION", "STATE", "VERSION", "MESSAGE"}}
	for _, s := range subscriptions[:min(len(subscriptions), shownRows)] {
		rows = append(rows, []string{s.Namespace + "/" + s.Name, cmp.Or(s.Reason, "-"), cmp.Or(s.Version, "-"), messages.Clip(s.Message, shownMessage)})
	}
	return rows
}
