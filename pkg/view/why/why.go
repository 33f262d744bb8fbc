// Package why follows an object's trouble to its causes, from what the hub has. It lists each kind at most once.
package why

import (
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Explain returns the tree for one object.
func Explain(ctx context.Context, clients Clients, ref Ref) (*Node, error) {
	switch h := newHub(ctx, clients, ref); ref.Kind {
	case Cluster:
		return explain(h, ref, h.clusters, h.cluster)
	case Work:
		return explain(h, ref, h.works, h.work)
	case ReplicaSet:
		return explain(h, ref, h.replicaSets, h.replicaSet)
	case Placement:
		return explain(h, ref, h.placements, placing)
	case Subscription:
		return explain(h, ref, h.subscriptions, h.subscription)
	case Module:
		return explain(h, ref, h.releases, func(release *kymav1beta2.ModuleReleaseMeta) *Node {
			return h.module(release).because(h.supplyOf(release)...)
		})
	case Template:
		return explain(h, ref, h.templates, template)
	case Kyma:
		return explain(h, ref, h.kymas, h.kyma)
	case Driver:
		return explain(h, ref, h.drivers, h.driver)
	case Machine:
		return explain(h, ref, h.machines, h.machine)
	default:
		return explain(h, ref, h.plans, h.plan)
	}
}

func explain[T metav1.Object](h *hub, ref Ref, objects source[T], describe func(T) *Node) (*Node, error) {
	var found []T
	var namespaces []string
	for _, object := range objects.all() {
		if object.GetName() == ref.Name {
			found, namespaces = append(found, object), append(namespaces, object.GetNamespace())
		}
	}
	switch {
	case h.failed != nil || len(h.refused) > 0:
		return nil, errors.Join(append(h.refused, h.failed)...)
	case len(found) == 0:
		return nil, fmt.Errorf("the hub has no %s; `kubectl get %s -A` lists them", ref, ref.Kind.Resource.Resource)
	case len(found) > 1:
		return nil, fmt.Errorf("%s is in the namespaces %s: choose one with --namespace", ref, messages.List(namespaces))
	}
	tree := describe(found[0]).condense()
	for _, err := range h.refused {
		tree.Causes = append(tree.Causes, trouble("not seen", err.Error(), "Have someone with that right run the command, to see the rest."))
	}
	return tree, h.failed
}

// byCondition judges an object by a condition that should be True.
func byCondition(kind *Kind, object metav1.Object, verdict metav1.Condition, next string) *Node {
	switch ref := refOf(kind, object); {
	case verdict.ObservedGeneration != object.GetGeneration():
		return trouble(ref.String(), "The hub has not reported on its present spec.", "If this lasts, check the controller and its features: kubectl describe hubcore")
	case verdict.Status == metav1.ConditionTrue:
		return healthy(ref, verdict.Message)
	default:
		return trouble(ref.String(), verdict.Reason+". "+verdict.Message, next)
	}
}
