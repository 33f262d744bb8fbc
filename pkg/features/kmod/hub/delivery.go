package hub

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// The names of the feedback values.
const fedStatus, fedReason, fedMessage, fedNodes = "ready", "reason", "message", workstatus.NodesFeedback

// ownWork also takes for the module's a work that Kernel Module Management's hub left.
func (h *Hub) ownWork(cluster string, module *api.ManagedClusterModule) *workv1.ManifestWork {
	if work := h.works.Get(cluster, module.Name); work != nil && work.Labels[api.NameLabel] == module.Name {
		return work
	}
	return nil
}

func (h *Hub) syncDelivery(ctx context.Context, key string) error {
	cluster, name, _ := strings.Cut(key, "/")
	err := h.deliver(ctx, cluster, h.modules.Get(name))
	var had bool
	if err == nil || apierrors.IsConflict(err) {
		_, had = h.deliveryFaults.LoadAndDelete(key)
	} else {
		h.deliveryFaults.Store(key, err)
	}
	if had || err != nil {
		h.moduleQueue.AddAfter(name, h.pace())
	}
	return err
}

// deliver leaves the work of a module that has gone past its finalizer.
func (h *Hub) deliver(ctx context.Context, clusterName string, module *api.ManagedClusterModule) error {
	// A lister fails only for a missing object, which nil stands for.
	cluster, _ := h.clusters.Lister().Get(clusterName)
	if module == nil || cluster == nil || !finalizer.Has(module, api.Finalizer) {
		return nil
	}
	work := h.ownWork(clusterName, module)
	switch {
	case work != nil && work.DeletionTimestamp != nil:
		return nil
	case work != nil && slices.ContainsFunc(work.OwnerReferences, func(owner metav1.OwnerReference) bool { return owner.UID == module.UID }):
		// With Kernel Module Management's reference, deleting the CRD would unload the fleet.
		return h.works.Disown(ctx, work)
	case work != nil && (module.DeletionTimestamp != nil || !matches(module, cluster)):
		return h.withdraw(ctx, module, cluster, work)
	case !selects(module, cluster) || !cluster.Spec.HubAcceptsClient || module.Status.ObservedGeneration != module.Generation:
		return nil
	case work == nil && h.works.Get(clusterName, module.Name) != nil:
		return fmt.Errorf("somebody else's ManifestWork has the name %s: delete or rename it", module.Name)
	}
	wanted, err := h.gated(module, cluster, work)
	if wanted == nil || h.carries(work, wanted) {
		return err
	}
	var uid types.UID
	if work != nil {
		uid = work.UID
	}
	_, err = h.works.Apply(ctx, clusterName, module.Name, uid, labels.Set{api.NameLabel: module.Name}, workSpec(wanted))
	return err
}

// moduleFor returns a cluster's Module, with the kernels that have an image. It is nil while none has. A node
// whose kernel is left out keeps what it has.
func moduleFor(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) *kmmv1beta1.Module {
	spec := module.Spec.ModuleSpec
	if mapping.Check(&spec, spokeName(module)) != nil {
		return nil
	}
	if spec.ImageRebuildTriggerGeneration = nil; spec.ModuleLoader != nil {
		loader := *spec.ModuleLoader
		loader.Container.ImageSettings, loader.Container.KernelMappings = kmmv1beta1.ImageSettings{}, nil
		platforms, _ := kernelclaims.Decode(cluster.Status.ClusterClaims)
		pins := pinsOf(module)
		for _, platform := range platforms {
			pin := pins[platform]
			if pin == nil || pin.Version != loader.Container.Version {
				continue
			}
			// A pin outlasts a rebuild. One of another image, or from before other settings, may not suit the rest of the spec.
			if resolved, err := resolve(module, platform); err == nil && isPinOf(pin, resolved.Image) && pin.Loading == loadingHash(module, resolved) {
				settings := kmmv1beta1.ImageSettings{ContainerImage: pin.Image, InTreeModulesToRemove: resolved.InTree}
				if resolved.TLS != (kmmv1beta1.TLSOptions{}) {
					settings.RegistryTLS = &resolved.TLS
				}
				loader.Container.KernelMappings = append(loader.Container.KernelMappings,
					kmmv1beta1.KernelMapping{Literal: platform.Kernel, Architecture: platform.Architecture, ImageSettings: settings})
			}
		}
		if spec.ModuleLoader = &loader; len(loader.Container.KernelMappings) == 0 {
			return nil
		}
	}
	return &kmmv1beta1.Module{
		TypeMeta:   metav1.TypeMeta{APIVersion: kmmv1beta1.SchemeGroupVersion.String(), Kind: "Module"},
		ObjectMeta: metav1.ObjectMeta{Namespace: module.Spec.SpokeNamespace, Name: module.Name}, Spec: spec,
	}
}

func loadingHash(module *api.ManagedClusterModule, resolved *mapping.Resolved) string {
	// It holds only strings.
	modprobe, _ := utiljson.Marshal(module.Spec.ModuleSpec.ModuleLoader.Container.Modprobe)
	return hash(string(modprobe), fmt.Sprint(resolved.InTree))
}

func isPinOf(pin *api.Pin, image string) bool {
	named, _, _ := strings.Cut(image, "@")
	return strings.HasPrefix(pin.Image, named+"@")
}

func (h *Hub) carries(work *workv1.ManifestWork, wanted *kmmv1beta1.Module) bool {
	return work != nil && h.works.Owns(work) && workstatus.IsWatching(work, watching(wanted)) && hasModule(work, wanted)
}

func hasModule(work *workv1.ManifestWork, wanted *kmmv1beta1.Module) bool {
	var carried kmmv1beta1.Module
	manifests := work.Spec.Workload.Manifests
	return len(manifests) > 0 && utiljson.Unmarshal(manifests[0].Raw, &carried) == nil && equality.Semantic.DeepEqual(&carried, wanted)
}

func watching(module *kmmv1beta1.Module) workv1.ManifestConfigOption {
	const ready = `.status.conditions[?(@.type=="Ready")]`
	return workstatus.Watching(workv1.ResourceIdentifier{Group: kmmv1beta1.GroupName, Resource: "modules", Namespace: module.Namespace, Name: module.Name},
		workv1.JsonPath{Name: fedStatus, Path: ready + ".status"}, workv1.JsonPath{Name: fedReason, Path: ready + ".reason"},
		workv1.JsonPath{Name: fedMessage, Path: ready + ".message"}, workv1.JsonPath{Name: fedNodes, Path: ".status.nodeReport"})
}

// workSpec creates the Module's namespace if it is missing, and never changes or deletes it.
func workSpec(module *kmmv1beta1.Module) workv1.ManifestWorkSpec {
	namespace := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"}, ObjectMeta: metav1.ObjectMeta{Name: module.Namespace}}
	if module.Spec.DevicePlugin != nil {
		namespace.Labels = podspec.Privileged()
	}
	identifier := workv1.ResourceIdentifier{Resource: "namespaces", Name: module.Namespace}
	return workv1.ManifestWorkSpec{
		Workload: workv1.ManifestsTemplate{Manifests: []workv1.Manifest{{RawExtension: runtime.RawExtension{Object: module}}, {RawExtension: runtime.RawExtension{Object: namespace}}}},
		ManifestConfigs: []workv1.ManifestConfigOption{
			watching(module), {ResourceIdentifier: identifier, UpdateStrategy: &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeCreateOnly}},
		},
		DeleteOption: &workv1.DeleteOption{
			PropagationPolicy: workv1.DeletePropagationPolicyTypeSelectivelyOrphan,
			SelectivelyOrphan: &workv1.SelectivelyOrphan{OrphaningRules: []workv1.OrphaningRule{workv1.OrphaningRule(identifier)}},
		},
	}
}
