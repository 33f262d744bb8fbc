// Package why follows an object's trouble to its causes, in a view.Snapshot. It makes no request of its own, and leaves
// the drawing of the tree to its caller.
package why

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	appshub "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// ScopeOf narrows a Snapshot to what an object can depend on.
func ScopeOf(ref view.Ref) view.Scope {
	scope := view.Scope{Namespace: ref.Namespace, Subject: ref}
	switch ref.Kind {
	case view.Cluster, view.Kyma:
		scope.Cluster = ref.Name
	case view.Work:
		// A work's namespace is its cluster, and its subject can be in any namespace.
		scope.Cluster = ref.Namespace
		scope.Namespace = ""
	case view.ReplicaSet:
		scope.WorkSelector = workv1alpha1.ManifestWorkReplicaSetControllerNameLabelKey
	case view.Application:
		scope.WorkSelector = appshub.SelectWorks(ref.Namespace, ref.Name)
	case view.Driver:
		scope.WorkSelector = kmmhubv1beta1.NameLabel
	}
	return scope
}

// explainer makes the nodes of one tree. Each of its methods that is named after a kind explains an object of that kind.
type explainer struct {
	*view.Snapshot
	// ctx bounds the evaluation of a Placement's expressions.
	ctx context.Context
	// isOfFleet leaves out what runs on a cluster that is out of reach, since that cluster is explained by itself.
	isOfFleet bool
}

// Explain returns the tree of one object. Its error is NotFound if the cluster does not serve the object's kind.
func Explain(ctx context.Context, fleet *view.Snapshot, ref view.Ref) (*Node, error) {
	return explainer{Snapshot: fleet, ctx: ctx}.treeOf(ref)
}

func (e explainer) treeOf(ref view.Ref) (*Node, error) {
	tree, err := e.explain(ref)
	if err != nil {
		return nil, err
	}
	if err := e.Err(); err != nil {
		return nil, err
	}
	if refused := e.Refused(); len(refused) > 0 {
		return finish(tree, notSeen(refused)), nil
	}
	return finish(tree), nil
}

func (e explainer) explain(ref view.Ref) (*Node, error) {
	switch ref.Kind {
	case view.Application:
		return explainOne(ref, e.Applications, e.application)
	case view.Cluster:
		return explainOne(ref, e.Clusters, e.cluster)
	case view.Work:
		return explainOne(ref, e.Works, e.work)
	case view.ReplicaSet:
		return explainOne(ref, e.ReplicaSets, e.replicaSet)
	case view.Placement:
		return explainOne(ref, e.Placements, e.placement)
	case view.Subscription:
		return explainOne(ref, e.Subscriptions, e.subscription)
	case view.Module:
		return explainOne(ref, e.Modules, e.moduleAndSubscriptions)
	case view.Template:
		return explainOne(ref, e.Templates, template)
	case view.Kyma:
		return explainOne(ref, e.Kymas, e.kyma)
	case view.Driver:
		return explainOne(ref, e.Drivers, e.driver)
	case view.Machine:
		return explainOne(ref, e.Machines, e.machine)
	case view.MachinePlan:
		return explainOne(ref, e.MachinePlans, e.machinePlan)
	}
	return nil, fmt.Errorf("%s has no kind: use one of %s", ref, view.KindNames())
}

// explainOne finds the object that a Ref names, and describes it.
func explainOne[T view.Object](ref view.Ref, objects view.Objects[T], describe func(T) *Node) (*Node, error) {
	found, err := view.FindOne(ref, objects)
	if err != nil {
		return nil, err
	}
	return describe(found), nil
}

func notSeen(resources []string) *Node {
	detail := "You may not list " + messages.List(resources) + ", so any cause that lies there is missing."
	return newNode(Unknown, "not seen", "", detail).withNext("To see the rest, ask the hub's administrator for the right to list those.")
}

// waitingReasons are the reasons for which a condition is not True although nothing is wrong.
var waitingReasons = sets.New(
	deliveryv1alpha1.ReasonProgressing,
	deliveryv1alpha1.ReasonSuspended,
	wheelwright.ReasonWaiting,
	wheelwright.ReasonWaitingForAccess,
	wheelwright.ReasonFetching,
	workv1alpha1.ReasonProcessing,
	// A Placement that is missing or broken is a fault of its own.
	workv1alpha1.ReasonPlacementDecisionNotFound,
	string(kymav1beta2.StateProcessing),
	string(kymav1beta2.StateDeleting),
	string(kmmhubv1beta1.ClusterWaiting),
	string(kmmhubv1beta1.ClusterLoading),
	string(kmmhubv1beta1.ClusterRemoving),
)

// byCondition describes an object by a condition that should be True. The next step is for a fault.
func byCondition(kind *view.Kind, object metav1.Object, ready metav1.Condition, next string) *Node {
	subject := view.RefOf(kind, object).String()
	switch {
	case ready.ObservedGeneration != object.GetGeneration():
		return newNode(Waiting, subject, "Pending", "The hub has not reported on the present spec yet.").
			withNext("If this lasts, check the hub's controller and its features with `kubectl describe hubcore`.")
	case ready.Status == metav1.ConditionTrue:
		return newNode(Healthy, subject, stateReady, ready.Message)
	case waitingReasons.Has(ready.Reason):
		return newNode(Waiting, subject, ready.Reason, ready.Message)
	}
	return newNode(Fault, subject, ready.Reason, ready.Message).withNext(next)
}
