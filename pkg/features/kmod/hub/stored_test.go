package hub

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

const storedDriver = "formats/driver.yaml"

func informerOfStored[T any](t *testing.T) cache.SharedIndexInformer {
	informer := cache.NewSharedIndexInformer(&cache.ListWatch{}, nil, 0, nil)
	compat.Check(t, informer.GetStore().Add(compat.Objects[T](t, storedDriver)[0]))
	return informer
}

// Another hash would build every image again, and reload the driver on every node.
func TestAStoredDriverIsNeitherBuiltNorSentAgain(t *testing.T) {
	module, cluster := compat.Objects[api.ManagedClusterModule](t, storedDriver)[0], compat.Objects[clusterv1.ManagedCluster](t, storedDriver)[0]
	platforms, _ := kernelclaims.Decode(cluster.Status.ClusterClaims)
	compat.Same(t, "the claims", kernelclaims.Encode(platforms)[0].Value, "6.1.0 amd64")
	h := &Hub{
		configMaps: caches.Of[*corev1.ConfigMap](informerOfStored[corev1.ConfigMap](t)),
		secrets:    caches.Of[*corev1.Secret](informerOfStored[corev1.Secret](t)),
	}
	image, err := h.newImageSpec(module, platforms[0], nil)
	compat.Check(t, err)
	compat.Same(t, "the hash of the image's inputs", image.inputs, module.Status.Kernels[0].Pin.Inputs)

	work, wanted := compat.Objects[workv1.ManifestWork](t, storedDriver)[0], moduleFor(module, cluster)
	sent := compat.Read[kmmv1beta1.Module](t, work.Spec.Workload.Manifests[0].Raw)
	compat.Same(t, "the cluster's Module", wanted, &sent)
	compat.Same(t, "whether the work reports on it", workstatus.IsWatching(work, watching(&sent)), true)

	stored, earlier := compat.Objects[wheelwright.Rollout](t, storedDriver)[0], delivered{}
	compat.Same(t, "the revision", RevisionOf(module), stored.Status.Revision)
	stored.Status.Fallback = stored.Status.Revision
	compat.Check(t, rollout.NewGate(stored, stored.Status.Revision).Fallback(&earlier))
	module.Spec.ModuleSpec, module.Status.Kernels = earlier.ModuleSpec, earlier.Kernels
	compat.Same(t, "what a rollback sends", moduleFor(module, cluster), &sent)
}
