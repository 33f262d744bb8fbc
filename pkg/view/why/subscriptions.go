package why

import (
	"cmp"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

var nextForSubscription = map[string]string{
	deliveryv1alpha1.ReasonAuthenticationFailed:       "Correct the Secret with the registry's credentials.",
	deliveryv1alpha1.ReasonPullingLatestVersionFailed: "Check spec.component, spec.source.url and spec.semver.",
	deliveryv1alpha1.ReasonVerificationFailed:         "Confirm the key and the release with its publisher.",
}

// subscriptionAlone is about the subscription, and not about the module that it feeds.
func subscriptionAlone(subscription *deliveryv1alpha1.ComponentSubscription) *Node {
	ready := condition.Find(subscription.Status.Conditions, deliveryv1alpha1.ConditionReady)
	next := cmp.Or(nextForSubscription[ready.Reason], "Remove the cause that is named here. The hub then tries again.")
	node := byCondition(view.Subscription, subscription, ready, next)
	if subscription.Spec.Suspend {
		node.withNext("Set spec.suspend to false.")
	}
	return node
}

func (e explainer) subscription(subscription *deliveryv1alpha1.ComponentSubscription) *Node {
	node := subscriptionAlone(subscription)
	if subscription.Spec.Module == nil {
		return node
	}
	if module := e.ReleaseOf(subscription.Namespace, subscription.Spec.Module.Name); module != nil {
		node.besides(e.module(module))
	}
	return node
}

// subscriptionsFor explains the subscriptions that feed a module.
func (e explainer) subscriptionsFor(namespace, module string) []*Node {
	var nodes []*Node
	for _, subscription := range e.Subscriptions.In(namespace) {
		if subscription.Spec.Module != nil && subscription.Spec.Module.Name == module {
			nodes = append(nodes, subscriptionAlone(subscription))
		}
	}
	return nodes
}
