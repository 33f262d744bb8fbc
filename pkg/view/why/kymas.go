package why

import (
	"cmp"

	"k8s.io/apimachinery/pkg/util/sets"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func (e explainer) kyma(kyma *kymav1beta2.Kyma) *Node {
	ready := condition.Find(kyma.Status.Conditions, kymav1beta2.ConditionReady)
	node := byCondition(view.Kyma, kyma, ready, "Remove the cause that is named here.")

	listedWorks := sets.New[string]()
	for _, module := range kyma.Status.Modules {
		listedWorks.Insert(view.WorkNameOf(module))
		node.because(e.moduleOfKyma(kyma, module))
	}
	if node.isHealthy() {
		return node
	}
	// The works of mandatory modules are not in the Kyma's status.
	for _, work := range e.Works.In(kyma.Name) {
		if isModuleWork(work) && !listedWorks.Has(work.Name) {
			node.because(e.work(work))
		}
	}
	if len(node.Causes) == 0 {
		return node.because(e.membershipOf(kyma.Name))
	}
	// The condition's message only quotes the worst of the causes.
	node.state = cmp.Or(string(kyma.Status.State), node.state)
	node.detail = ""
	if kyma.Status.State == kymav1beta2.StateReady {
		node.detail = "The installed modules are ready, and a later change has not reached them."
	}
	return node
}

// moduleOfKyma explains one of a Kyma's modules. Where the cluster has no cause, it looks for one in the catalogue.
func (e explainer) moduleOfKyma(kyma *kymav1beta2.Kyma, status kymav1beta2.ModuleStatus) *Node {
	node := e.installation("module "+status.Name, kyma.Name, status)
	module := e.ReleaseOf(kyma.Namespace, status.Name)
	if module != nil && status.State == kymav1beta2.StateReady {
		return cmp.Or(e.stoppedRollout(module, status.Channel), node)
	}
	if node == nil || len(node.Causes) > 0 {
		return node
	}
	if module != nil {
		node.because(e.catalogueEntry(module))
		node.because(e.unfinishedRollouts(module)...)
	}
	return node.because(e.subscriptionsFor(kyma.Namespace, status.Name)...)
}
