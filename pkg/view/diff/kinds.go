package diff

import (
	"encoding/json"
	"fmt"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"
	strictjson "sigs.k8s.io/json"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// kind is one whose objects bear on what the fleet runs.
type kind struct {
	resource        schema.GroupVersionResource
	isClusterScoped bool
	// empty is an object of the kind's Go type.
	empty view.Object
}

var (
	clusterSets = schema.GroupVersion(clusterv1beta2.GroupVersion)
	own         = wheelwright.SchemeGroupVersion

	kinds = []kind{
		{resource: view.Application.Resource, empty: &wheelwright.Application{}},
		{resource: view.ReplicaSet.Resource, empty: &workv1alpha1.ManifestWorkReplicaSet{}},
		{resource: view.Work.Resource, empty: &workv1.ManifestWork{}},
		{resource: view.Module.Resource, empty: &kymav1beta2.ModuleReleaseMeta{}},
		{resource: view.Template.Resource, empty: &kymav1beta2.ModuleTemplate{}},
		{resource: view.Kyma.Resource, empty: &kymav1beta2.Kyma{}},
		{resource: view.Driver.Resource, empty: &kmmhubv1beta1.ManagedClusterModule{}, isClusterScoped: true},
		{resource: view.MachinePlan.Resource, empty: &wheelwright.MachinePlan{}},
		{resource: view.Machine.Resource, empty: &elemental.MachineInventory{}},

		{resource: view.Cluster.Resource, empty: &clusterv1.ManagedCluster{}, isClusterScoped: true},
		{resource: view.Placement.Resource, empty: &clusterv1beta1.Placement{}},
		{resource: clusterSets.WithResource("managedclustersets"), empty: &clusterv1beta2.ManagedClusterSet{}, isClusterScoped: true},
		{resource: clusterSets.WithResource("managedclustersetbindings"), empty: &clusterv1beta2.ManagedClusterSetBinding{}},

		{resource: own.WithResource("holds"), empty: &wheelwright.Hold{}},
		{resource: own.WithResource("maintenancewindows"), empty: &wheelwright.MaintenanceWindow{}, isClusterScoped: true},
		{resource: own.WithResource("freezes"), empty: &wheelwright.Freeze{}, isClusterScoped: true},
		{resource: own.WithResource("exemptions"), empty: &wheelwright.Exemption{}, isClusterScoped: true},

		{resource: corev1.SchemeGroupVersion.WithResource("namespaces"), empty: &corev1.Namespace{}, isClusterScoped: true},
		{resource: corev1.SchemeGroupVersion.WithResource("secrets"), empty: &corev1.Secret{}},
		{resource: corev1.SchemeGroupVersion.WithResource("configmaps"), empty: &corev1.ConfigMap{}},
	}
)

// name is that of the Go type, as for every kind of Kubernetes.
func (k *kind) name() string { return reflect.TypeOf(k.empty).Elem().Name() }

// kindOf returns nil for a document that plays no part.
func kindOf(document *unstructured.Unstructured) (*kind, error) {
	given := document.GroupVersionKind()
	for at := range kinds {
		known := &kinds[at]
		if known.resource.Group != given.Group || known.name() != given.Kind {
			continue
		}
		if known.resource.Version != given.Version {
			return nil, fmt.Errorf("the hub does not serve its apiVersion: use %s", known.resource.GroupVersion())
		}
		return known, nil
	}
	return nil, nil
}

// decode returns, beside the object, an error for each field that the kind does not have.
func (k *kind) decode(content map[string]any) (_ view.Object, unknown []error, _ error) {
	text, err := json.Marshal(content)
	if err != nil {
		return nil, nil, err
	}
	object := k.empty.DeepCopyObject().(view.Object)
	unknown, err = strictjson.UnmarshalStrict(text, object)
	return object, unknown, err
}
