package spoke

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
)

const (
	// nodePrefix starts the keys of a Module's labels and annotations on a node. It is Kernel Module Management's.
	nodePrefix = "kmm.node.kubernetes.io/"
	// moduleLabel has NAMESPACE.NAME of the Module that a pod, DaemonSet or Secret is for.
	moduleLabel = "nucleus.open-cluster-management.io/kernel-module"
)

// moduleID names a Module. Its String is the Module's key in queues and indexes.
type moduleID struct {
	types.NamespacedName
}

func newModuleID(namespace, name string) moduleID {
	return moduleID{NamespacedName: types.NamespacedName{Namespace: namespace, Name: name}}
}

func idOf(module *kmmv1beta1.Module) moduleID { return newModuleID(module.Namespace, module.Name) }

func parseKey(key string) moduleID {
	namespace, name, _ := strings.Cut(key, "/")
	return newModuleID(namespace, name)
}

func parseDotted(text string) moduleID {
	namespace, name, _ := strings.Cut(text, ".")
	return newModuleID(namespace, name)
}

// moduleKeyOf returns the key of the Module that an object with the moduleLabel is for.
func moduleKeyOf(object metav1.Object) string {
	return parseDotted(object.GetLabels()[moduleLabel]).String()
}

// dotted is the form that fits into labels. A namespace has no dot, so it is unambiguous.
func (m moduleID) dotted() string { return m.Namespace + "." + m.Name }

// nodeKey returns the key of one of the Module's labels or annotations on a node.
func (m moduleID) nodeKey(suffix string) string { return nodePrefix + m.dotted() + "." + suffix }

// wantedVersionLabel is the label that people set, node by node, to choose the Module's version.
func (m moduleID) wantedVersionLabel() string { return nodePrefix + "version-module." + m.dotted() }
