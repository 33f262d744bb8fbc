package hub

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// moduleFor returns a cluster's Module, with the kernels that have an image. It is nil while none has. A node
// whose kernel is left out keeps what it has.
func moduleFor(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) *kmmv1beta1.Module {
	spec := module.Spec.ModuleSpec
	if mapping.Check(&spec, spokeName(module)) != nil {
		return nil
	}
	spec.ImageRebuildTriggerGeneration = nil
	if spec.ModuleLoader != nil {
		mappings := pinnedMappings(module, cluster)
		if len(mappings) == 0 {
			return nil
		}
		spec.ModuleLoader = new(*spec.ModuleLoader)
		spec.ModuleLoader.Container.ImageSettings = kmmv1beta1.ImageSettings{}
		spec.ModuleLoader.Container.KernelMappings = mappings
	}
	return &kmmv1beta1.Module{
		TypeMeta:   metav1.TypeMeta{APIVersion: kmmv1beta1.SchemeGroupVersion.String(), Kind: "Module"},
		ObjectMeta: metav1.ObjectMeta{Namespace: module.Spec.SpokeNamespace, Name: module.Name},
		Spec:       spec,
	}
}

// pinnedMappings maps each of a cluster's kernels that has a usable image to that image.
func pinnedMappings(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) (mappings []kmmv1beta1.KernelMapping) {
	platforms, _ := kernelclaims.Decode(cluster.Status.ClusterClaims)
	pins := pinsOf(module)
	for _, platform := range platforms {
		pin := pins[platform]
		if pin == nil || pin.Version != module.Spec.ModuleSpec.ModuleLoader.Container.Version {
			continue
		}
		// A pin outlasts a rebuild. One of another image, or from before other settings, may not suit the rest of the spec.
		resolved, err := resolve(module, platform)
		if err != nil || !isPinOf(pin, resolved.Image) || pin.Loading != loadingHash(module, resolved) {
			continue
		}
		settings := kmmv1beta1.ImageSettings{ContainerImage: pin.Image, InTreeModulesToRemove: resolved.InTree}
		if resolved.TLS != (kmmv1beta1.TLSOptions{}) {
			settings.RegistryTLS = &resolved.TLS
		}
		mappings = append(mappings,
			kmmv1beta1.KernelMapping{Literal: platform.Kernel, Architecture: platform.Architecture, ImageSettings: settings})
	}
	return mappings
}

// loadingHash stands for the settings with which a node loads an image.
func loadingHash(module *api.ManagedClusterModule, resolved *mapping.Resolved) string {
	// It holds only strings.
	modprobe, _ := utiljson.Marshal(module.Spec.ModuleSpec.ModuleLoader.Container.Modprobe)
	return hash(string(modprobe), fmt.Sprint(resolved.InTree))
}

func isPinOf(pin *api.Pin, image string) bool {
	named, _, _ := strings.Cut(image, "@")
	return strings.HasPrefix(pin.Image, named+"@")
}

// carries reports whether a work, which can be nil, needs no write to deliver a Module.
func carries(work *workv1.ManifestWork, wanted *kmmv1beta1.Module) bool {
	return reportsOn(work, watching(wanted)) && hasModule(work, wanted)
}

// reportsOn reports whether a work, which can be nil, is this feature's and has its cluster report as wanted.
func reportsOn(work *workv1.ManifestWork, config workv1.ManifestConfigOption) bool {
	return work != nil && issuer.IsIssuedBy(protocol.KernelModulesIssuer, work) && workstatus.IsWatching(work, config)
}

func hasModule(work *workv1.ManifestWork, wanted *kmmv1beta1.Module) bool {
	return equality.Semantic.DeepEqual(carriedModule(work), wanted)
}

// carriedModule returns nil for no work, and for one whose first manifest cannot be read.
func carriedModule(work *workv1.ManifestWork) *kmmv1beta1.Module {
	module := &kmmv1beta1.Module{}
	if utiljson.Unmarshal(issuer.FirstManifest(work), module) != nil {
		return nil
	}
	return module
}

func watching(module *kmmv1beta1.Module) workv1.ManifestConfigOption {
	const ready = `.status.conditions[?(@.type=="Ready")]`
	object := workv1.ResourceIdentifier{Group: kmmv1beta1.GroupName, Resource: "modules", Namespace: module.Namespace, Name: module.Name}
	return workstatus.Watching(object,
		workv1.JsonPath{Name: workstatus.ReadyFeedback, Path: ready + ".status"},
		workv1.JsonPath{Name: workstatus.ReasonFeedback, Path: ready + ".reason"},
		workv1.JsonPath{Name: workstatus.MessageFeedback, Path: ready + ".message"},
		workv1.JsonPath{Name: workstatus.NodesFeedback, Path: ".status.nodeReport"})
}

// workSpec creates the Module's namespace if it is missing, and never changes or deletes it.
func workSpec(module *kmmv1beta1.Module) workv1.ManifestWorkSpec {
	namespace := &metav1.PartialObjectMetadata{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"},
		ObjectMeta: metav1.ObjectMeta{Name: module.Namespace},
	}
	if module.Spec.DevicePlugin != nil {
		namespace.Labels = podspec.Privileged()
	}
	identifier := workv1.ResourceIdentifier{Resource: "namespaces", Name: module.Namespace}
	return workv1.ManifestWorkSpec{
		Workload: workv1.ManifestsTemplate{Manifests: []workv1.Manifest{
			{RawExtension: runtime.RawExtension{Object: module}},
			{RawExtension: runtime.RawExtension{Object: namespace}},
		}},
		ManifestConfigs: []workv1.ManifestConfigOption{
			watching(module),
			{ResourceIdentifier: identifier, UpdateStrategy: &workv1.UpdateStrategy{Type: workv1.UpdateStrategyTypeCreateOnly}},
		},
		DeleteOption: &workv1.DeleteOption{
			PropagationPolicy: workv1.DeletePropagationPolicyTypeSelectivelyOrphan,
			SelectivelyOrphan: &workv1.SelectivelyOrphan{OrphaningRules: []workv1.OrphaningRule{workv1.OrphaningRule(identifier)}},
		},
	}
}
