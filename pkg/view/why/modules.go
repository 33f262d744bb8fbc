package why

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
)

var nextForSubscription = map[string]string{
	deliveryv1alpha1.ReasonAuthenticationFailed:       "Correct the Secret with the registry's credentials.",
	deliveryv1alpha1.ReasonPullingLatestVersionFailed: "Check spec.component, spec.source.url and spec.semver.",
	deliveryv1alpha1.ReasonVerificationFailed:         "Confirm the key and the release with its publisher.",
	deliveryv1alpha1.ReasonSuspended:                  "Set spec.suspend to false.",
}

func supply(s *deliveryv1alpha1.ComponentSubscription) *Node {
	ready := condition.Find(s.Status.Conditions, deliveryv1alpha1.ConditionReady)
	return byCondition(Subscription, s, ready, cmp.Or(nextForSubscription[ready.Reason], "Remove the cause that it names. It is then tried again."))
}

func (h *hub) releaseOf(namespace, module string) *kymav1beta2.ModuleReleaseMeta {
	for _, release := range h.releases.in(namespace) {
		if modulename.Of(release) == module {
			return release
		}
	}
	return nil
}

func (h *hub) subscription(s *deliveryv1alpha1.ComponentSubscription) *Node {
	node := supply(s)
	if s.Spec.Module != nil {
		if release := h.releaseOf(s.Namespace, s.Spec.Module.Name); release != nil {
			// Trouble further on does not explain its own.
			next := node.Next
			node.because(h.module(release)).Next = next
		}
	}
	return node
}

func (h *hub) supplyFor(namespace, module string) (nodes []*Node) {
	for _, s := range h.subscriptions.in(namespace) {
		if s.Spec.Module != nil && s.Spec.Module.Name == module {
			nodes = append(nodes, supply(s))
		}
	}
	return nodes
}

func (h *hub) supplyOf(release *kymav1beta2.ModuleReleaseMeta) []*Node {
	return h.supplyFor(release.Namespace, modulename.Of(release))
}

func template(t *kymav1beta2.ModuleTemplate) *Node {
	return byCondition(Template, t, condition.Find(t.Status.Conditions, kymav1beta2.ConditionReady), "Correct the template, or the HubCore's spec.modules.registry.")
}

// channels is about the catalogue, and not about any cluster.
func (h *hub) channels(release *kymav1beta2.ModuleReleaseMeta) *Node {
	node := byCondition(Module, release, condition.Find(release.Status.Conditions, kymav1beta2.ConditionReady), "Create the template, or correct the version.")
	versions := sets.New(string(ptr.Deref(release.Spec.Mandatory, kymav1beta2.Mandatory{}).Version))
	for _, assigned := range release.Spec.Channels {
		versions.Insert(string(assigned.Version))
	}
	for _, t := range h.templates.in(release.Namespace) {
		if string(t.Spec.ModuleName) == modulename.Of(release) && versions.Has(string(t.Spec.Version)) {
			node.because(template(t))
		}
	}
	return node
}

func (h *hub) module(release *kymav1beta2.ModuleReleaseMeta) *Node {
	node := h.channels(release)
	isOffered, next := node.Healthy, node.Next
	h.withCaveats(node, release).because(leaving(release.Status.Conditions)...).because(h.rolloutsOf(release)...)
	if !isOffered {
		node.Next = next
		return node
	}
	for _, kyma := range h.kymas.in(release.Namespace) {
		if at := slices.IndexFunc(kyma.Status.Modules, func(row kymav1beta2.ModuleStatus) bool { return row.Name == modulename.Of(release) }); at >= 0 {
			node.because(h.installation(refOf(Kyma, kyma).String(), kyma, kyma.Status.Modules[at]))
		} else if work := h.works.get(kyma.Name, kymav1beta2.WorkPrefix+modulename.Of(release)); work != nil {
			// A mandatory module has no row.
			node.because(h.work(work))
		}
	}
	return node
}

// installation is nil for a module that is ready at the catalogue's version.
func (h *hub) installation(subject string, kyma *kymav1beta2.Kyma, row kymav1beta2.ModuleStatus) *Node {
	if row.State == kymav1beta2.StateReady && row.AwaitedVersion == "" || row.State == kymav1beta2.StateUnmanaged {
		return nil
	}
	state := fmt.Sprintf("%s is in state %s.", strings.TrimSpace(row.Name+" "+row.Version), row.State)
	if row.Manifest != nil {
		if work := h.works.get(kyma.Name, kymav1beta2.WorkPrefix+row.Manifest.Metadata.Name); work != nil {
			if cause := h.work(work); !cause.Healthy {
				return trouble(subject, state, "").at(kyma.Name).because(cause)
			}
		}
	}
	node := trouble(subject, state+" "+row.Message, "Do as it says, in the Kyma or the catalogue.").at(kyma.Name)
	if h.clusters.get("", kyma.Name) == nil || row.Manifest == nil && row.State == kymav1beta2.StateProcessing {
		node.because(h.link(kyma.Name))
	}
	return node
}

func (h *hub) kyma(kyma *kymav1beta2.Kyma) *Node {
	node := byCondition(Kyma, kyma, condition.Find(kyma.Status.Conditions, kymav1beta2.ConditionReady), "Do as it says.")
	rows := sets.New[string]()
	for _, row := range kyma.Status.Modules {
		if row.Manifest != nil {
			rows.Insert(kymav1beta2.WorkPrefix + row.Manifest.Metadata.Name)
		}
		cause := h.installation("module "+row.Name, kyma, row)
		if release := h.releaseOf(kyma.Namespace, row.Name); row.State == kymav1beta2.StateReady && release != nil {
			cause = cmp.Or(h.heldBy(Module, release, row.Channel), cause)
		} else if cause != nil && len(cause.Causes) == 0 {
			if release != nil {
				cause.because(h.channels(release)).because(h.rolloutsOf(release)...)
			}
			cause.because(h.supplyFor(kyma.Namespace, row.Name)...)
		}
		node.because(cause)
	}
	for _, work := range h.works.in(kyma.Name) {
		if !node.Healthy && work.Labels[protocol.IssuerLabel] == protocol.ModulesIssuer && !rows.Has(work.Name) {
			node.because(h.work(work))
		}
	}
	if !node.Healthy && len(node.Causes) == 0 {
		node.because(h.link(kyma.Name))
	} else if len(node.Causes) > 0 {
		// Its message only quotes the worst of them.
		node.Finding = fmt.Sprintf("It is in state %s.", kyma.Status.State)
	}
	return node
}
