package why

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func template(stored *kymav1beta2.ModuleTemplate) *Node {
	ready := condition.Find(stored.Status.Conditions, kymav1beta2.ConditionReady)
	return byCondition(view.Template, stored, ready, "Correct the template, or the HubCore's spec.modules.registry.")
}

// catalogueEntry is about a module's channels and templates, and not about any cluster.
func (e explainer) catalogueEntry(module *kymav1beta2.ModuleReleaseMeta) *Node {
	ready := condition.Find(module.Status.Conditions, kymav1beta2.ConditionReady)
	node := byCondition(view.Module, module, ready, "Create the template, or correct the version.")

	versions := sets.New[string]()
	if mandatory := module.Spec.Mandatory; mandatory != nil {
		versions.Insert(string(mandatory.Version))
	}
	for _, channel := range module.Spec.Channels {
		versions.Insert(string(channel.Version))
	}
	for _, candidate := range e.Templates.In(module.Namespace) {
		if string(candidate.Spec.ModuleName) == modulename.Of(module) && versions.Has(string(candidate.Spec.Version)) {
			node.because(template(candidate))
		}
	}
	return node
}

func (e explainer) moduleAndSubscriptions(module *kymav1beta2.ModuleReleaseMeta) *Node {
	return e.module(module).because(e.subscriptionsFor(module.Namespace, modulename.Of(module))...)
}

func (e explainer) module(module *kymav1beta2.ModuleReleaseMeta) *Node {
	node := e.catalogueEntry(module)
	isOffered := node.isHealthy()
	node.besides(unfinishedWithdrawals(module.Status.Conditions)...)
	node.besides(e.unfinishedRollouts(module)...)
	// Every cluster would only repeat a fault of the catalogue.
	if isOffered {
		node.because(e.installationsOf(module)...)
	}
	return e.sumUp(node, module)
}

// installationsOf explains a module on each cluster that has it.
func (e explainer) installationsOf(module *kymav1beta2.ModuleReleaseMeta) []*Node {
	name := modulename.Of(module)
	var nodes []*Node
	for _, kyma := range e.Kymas.In(module.Namespace) {
		isListed := func(status kymav1beta2.ModuleStatus) bool { return status.Name == name }
		if i := slices.IndexFunc(kyma.Status.Modules, isListed); i >= 0 {
			nodes = append(nodes, e.installation(view.RefOf(view.Kyma, kyma).String(), kyma.Name, kyma.Status.Modules[i]))
		} else if work := e.Works.Get(kyma.Name, kymav1beta2.WorkPrefix+name); work != nil {
			// A mandatory module is not in the Kyma's status.
			nodes = append(nodes, e.work(work))
		}
	}
	return nodes
}

// installation explains one module on one cluster. It is nil if the module is ready at the catalogue's version.
func (e explainer) installation(subject, cluster string, module kymav1beta2.ModuleStatus) *Node {
	isUpToDate := module.State == kymav1beta2.StateReady && module.AwaitedVersion == ""
	if isUpToDate || module.State == kymav1beta2.StateUnmanaged || e.isLeftToCluster(cluster) {
		return nil
	}
	title := "Module " + view.Sentences(module.Name, module.Version) + " on cluster " + cluster + "."
	node := newNode(Waiting, subject, string(module.State), title).withOwnName(cluster)
	switch module.State {
	case kymav1beta2.StateError, kymav1beta2.StateWarning:
		node.Level = Fault
		node.withNext("Remove the cause that is named here, in the Kyma or in the catalogue.")
	case kymav1beta2.StateReady:
		node.state = "Behind"
	}

	if work := e.Works.Get(cluster, view.WorkNameOf(module)); work != nil {
		if cause := e.work(work); !cause.isHealthy() {
			return node.because(cause)
		}
	}
	node.addDetail(module.Message)
	if module.Message == "" && module.AwaitedVersion != "" {
		node.addDetail(view.DescribeAwaitedVersion(module))
	}
	isUnsent := module.Manifest == nil && module.State == kymav1beta2.StateProcessing
	if isUnsent || e.Clusters.Get("", cluster) == nil {
		node.because(e.membershipOf(cluster))
	}
	return node
}
