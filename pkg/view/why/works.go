package why

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

func isModuleWork(work *workv1.ManifestWork) bool {
	return work.Labels[protocol.IssuerLabel] == protocol.ModulesIssuer
}

func isDriverWork(work *workv1.ManifestWork) bool {
	return work.Labels[protocol.IssuerLabel] == protocol.KernelModulesIssuer
}

func isApplicationWork(work *workv1.ManifestWork) bool {
	return work.Labels[protocol.IssuerLabel] == protocol.ApplicationsIssuer
}

// subjectOfWork names an Application's work after the Application, which is all that its user has written.
func subjectOfWork(work *workv1.ManifestWork) string {
	if application, isOfApplication := view.ApplicationOf(work); isOfApplication {
		return onCluster(application, work.Namespace)
	}
	return view.RefOf(view.Work, work).String()
}

// work is nil where the explainer leaves the work to its cluster.
func (e explainer) work(work *workv1.ManifestWork) *Node {
	if e.isLeftToCluster(work.Namespace) {
		return nil
	}
	state, message := e.StateOfWork(work)
	node := newNode(levelOfWork(work, state), subjectOfWork(work), string(state), "").withOwnName(work.Namespace)

	cluster := e.membershipOf(work.Namespace)
	if cluster != nil && !membership.AgentCanAct(e.Clusters.Get("", work.Namespace)) {
		node.state += ", as far as the hub knows"
		return node.because(cluster)
	}
	if state.IsReady() {
		node.addDetail(message)
		return node.because(ineffectiveRules(work))
	}
	if isApplicationWork(work) && (state == health.WorkDegraded || state == health.WorkProgressing) {
		node.addDetail(message)
		return node.withNext(nextForApplicationWork(work, state))
	}
	if objects := troubledObjects(work, state, message); len(objects) > 0 {
		return node.because(objects...)
	}
	node.addDetail(message)
	return node.withNext(nextForWork(work, state))
}

func levelOfWork(work *workv1.ManifestWork, state health.WorkState) Level {
	switch view.HealthOfWork(work, state) {
	case view.Healthy:
		return Healthy
	case view.Failing:
		return Fault
	}
	return Waiting
}

// ineffectiveRules is nil unless a work has a rule that does nothing.
func ineffectiveRules(work *workv1.ManifestWork) *Node {
	found := workstatus.Condition(work, workstatus.IneffectiveRules)
	if found.Status != metav1.ConditionTrue {
		return nil
	}
	return newNode(Fault, "rules", "Ineffective", found.Message).withNext("Correct the rules, or remove them.")
}

// symptom is the condition by which one manifest is the cause of its work's state.
type symptom struct {
	conditionType string
	whenTrue      bool
}

var symptoms = map[health.WorkState]symptom{
	health.WorkFailed:      {conditionType: workv1.ManifestApplied, whenTrue: false},
	health.WorkUnavailable: {conditionType: workv1.ManifestAvailable, whenTrue: false},
	health.WorkContested:   {conditionType: workstatus.Contested, whenTrue: true},
	health.WorkDegraded:    {conditionType: workv1.WorkDegraded, whenTrue: true},
	health.WorkProgressing: {conditionType: workv1.WorkProgressing, whenTrue: true},
}

// troubledObjects explains the objects that give a work its state. The message is the work's own.
func troubledObjects(work *workv1.ManifestWork, state health.WorkState, message string) []*Node {
	manifests := work.Status.ResourceStatus.Manifests
	sought := symptoms[state]
	var nodes []*Node
	for _, manifest := range manifests {
		found := meta.FindStatusCondition(manifest.Conditions, sought.conditionType)
		if found != nil && (found.Status == metav1.ConditionTrue) == sought.whenTrue {
			nodes = append(nodes, objectNode(work, state, manifest.ResourceMeta, found.Message))
		}
	}

	// The health of a module's or a driver's work comes from the feedback of its first object, and not from a condition.
	comesFromFeedback := (isModuleWork(work) || isDriverWork(work)) && (state == health.WorkDegraded || state == health.WorkUnavailable)
	if len(nodes) == 0 && comesFromFeedback && len(manifests) > 0 {
		nodes = append(nodes, objectNode(work, state, manifests[0].ResourceMeta, message))
	}
	return nodes
}

func objectNode(work *workv1.ManifestWork, state health.WorkState, object workv1.ManifestResourceMeta, message string) *Node {
	subject := cmp.Or(view.Sentences(object.Kind, path.Join(object.Namespace, object.Name)), fmt.Sprint("manifest ", object.Ordinal))
	node := newNode(levelOfWork(work, state), subject, "", message).withOwnName(object.Name)
	node.withNext(view.Sentences(nextForObject(work, state, object), describeHint(work.Namespace, state, object)))
	if isDriverWork(work) && object.Ordinal == 0 {
		node.because(troubledKubernetesNodes(work)...)
	}
	return node
}

func nextForObject(work *workv1.ManifestWork, state health.WorkState, object workv1.ManifestResourceMeta) string {
	runsPods := object.Group == appsv1.GroupName || object.Group == batchv1.GroupName
	switch {
	case runsPods && state == health.WorkDegraded:
		return "Remove the cause that is named here. If none is, describe its pods."
	case runsPods && state == health.WorkProgressing:
		return "If this lasts, describe its pods."
	}
	return nextForWork(work, state)
}

// describeHint gives the command that shows an object. One that could not be applied may not exist, and gets none.
func describeHint(cluster string, state health.WorkState, object workv1.ManifestResourceMeta) string {
	if state == health.WorkFailed || object.Resource == "" || object.Name == "" {
		return ""
	}
	words := []string{"kubectl", "describe"}
	if object.Namespace != "" {
		words = append(words, "--namespace="+object.Namespace)
	}
	// The cluster has written these names, so the two dashes keep one from passing for a flag.
	resource := schema.GroupResource{Group: object.Group, Resource: object.Resource}.String()
	if strings.HasPrefix(resource, "-") {
		words = append(words, "--")
	}
	return fmt.Sprintf("Against cluster %s, run `%s`.", cluster, shell.Command(append(words, resource+"/"+object.Name)...))
}

func nextForWork(work *workv1.ManifestWork, state health.WorkState) string {
	switch {
	case isApplicationWork(work) && state == health.WorkUnavailable:
		return nextForApplicationWork(work, state)
	case isModuleWork(work) && state == health.WorkDegraded:
		return "Repair what the module's error names, or publish a corrected version."
	case isModuleWork(work) && state == health.WorkUnavailable:
		return "If this lasts, repair what the module waits for, or publish a corrected version."
	case isDriverWork(work) && (state == health.WorkDegraded || state == health.WorkUnavailable):
		return "If this lasts, look at the driver's Module and its worker pods."
	}
	switch state {
	case health.WorkPending:
		return "If this lasts, check the work agent: run `operator status` against cluster " + work.Namespace + "."
	case health.WorkFailed:
		return "Correct the manifest, or give the cluster what it lacks."
	case health.WorkContested:
		return "Stop the other writer, or leave its fields out of the manifest."
	case health.WorkDegraded:
		return "Repair the object that has failed, or correct its manifest."
	case health.WorkProgressing:
		return "If this lasts, look at the object that is not ready."
	case health.WorkUnavailable:
		return "If this lasts, find out what removes the object."
	case health.WorkBehind:
		return "To see the rollout that the cluster waits for, run `" + rolloutStatusCommand(work) + "`."
	case health.WorkHeld:
		return "To let the cluster catch up, delete that Hold, or run `operator unhold " + work.Namespace + "`."
	case health.WorkRewound:
		return "Apply your current YAML again, or accept the work as it is."
	case health.WorkPruning, health.WorkDeleting:
		return "Look at the named objects' finalizers on cluster " + work.Namespace + "."
	}
	return ""
}

// rolloutStatusCommand names the work's subject where the work's labels do.
func rolloutStatusCommand(work *workv1.ManifestWork) string {
	subject := "--all-namespaces"
	if set, isOfSet := view.ReplicaSetOf(work); isOfSet {
		subject = set.String()
	} else if application, isOfApplication := view.ApplicationOf(work); isOfApplication {
		subject = application.String()
	} else if isDriverWork(work) {
		subject = view.Ref{Kind: view.Driver, Name: work.Labels[kmmhubv1beta1.NameLabel]}.String()
	}
	return shell.Command("operator", "rollout", "status", subject)
}
