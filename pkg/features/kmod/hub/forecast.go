package hub

import (
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// Forecast returns the clusters that a sync would send a driver to, and why none could take it. It writes nothing.
func Forecast(fleet *hubcache.Caches, module *api.ManagedClusterModule) (_ rollout.Intent, fault error) {
	part := rollout.IntendedPart{Strategy: strategyOf(module), Groups: map[string]rollout.Group{}}
	for _, cluster := range fleet.Clusters.List() {
		if selects(module, cluster) {
			part.Groups[cluster.Name] = part.Strategy.GroupOf(cluster.Labels)
		}
	}
	keeps := func(name string) bool {
		cluster := fleet.Clusters.Get(name)
		return cluster == nil || cluster.DeletionTimestamp != nil || matches(module, cluster)
	}
	return rollout.Intent{Parts: []rollout.IntendedPart{part}, Keeps: keeps}, mapping.Check(&module.Spec.ModuleSpec, spokeName(module))
}

// ForecastModule returns a cluster's Module, with each image named as the driver names it, since its digest is not known before
// it is built. The driver's spec must have no fault. The error is for a cluster none of whose kernels would get an image.
func ForecastModule(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) (*kmmv1beta1.Module, error) {
	spec := module.Spec.ModuleSpec.DeepCopy()
	forecast := &kmmv1beta1.Module{
		TypeMeta:   metav1.TypeMeta{APIVersion: kmmv1beta1.SchemeGroupVersion.String(), Kind: "Module"},
		ObjectMeta: metav1.ObjectMeta{Namespace: module.Spec.SpokeNamespace, Name: module.Name},
	}
	if spec.ModuleLoader == nil {
		forecast.Spec = *spec
		return forecast, nil
	}
	container := &spec.ModuleLoader.Container
	container.ImageSettings = kmmv1beta1.ImageSettings{}
	container.KernelMappings = nil
	obstacle := errors.New("the cluster has reported no kernel")
	platforms, _ := kernelclaims.Decode(cluster.Status.ClusterClaims)
	for _, platform := range platforms {
		resolved, err := resolve(module, platform)
		if err != nil {
			obstacle = err
			continue
		}
		container.KernelMappings = append(container.KernelMappings, kmmv1beta1.KernelMapping{
			Literal:      platform.Kernel,
			Architecture: platform.Architecture,
			ImageSettings: kmmv1beta1.ImageSettings{
				ContainerImage: resolved.Image, Build: resolved.Build, Sign: resolved.Sign, InTreeModulesToRemove: resolved.InTree,
			},
		})
	}
	if len(container.KernelMappings) == 0 {
		return nil, obstacle
	}
	forecast.Spec = *spec
	return forecast, nil
}
