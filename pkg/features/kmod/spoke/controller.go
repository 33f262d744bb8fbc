// Package spoke publishes the cluster's kernels, and loads its Modules on their nodes.
package spoke

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	appsv1informers "k8s.io/client-go/informers/apps/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	clusterv1alpha1client "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1alpha1"
	clusterv1alpha1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1alpha1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	kmmclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/kmm/v1beta1"
	kmminformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// Options are the agent's settings.
type Options struct {
	Enabled bool
	// Image is the workers', and PullSecret names the Secret in the agent's namespace that pulls it.
	Image, PullSecret string
	FirmwareHostPath  string
}

type controller struct {
	runtime  *server.Runtime
	options  Options
	client   kmmclient.KmmV1beta1Interface
	claims   clusterv1alpha1client.ClusterClaimInterface
	modules  *store.Cache[*kmmv1beta1.Module]
	nodes    *store.Cache[*corev1.Node]
	warnings *podspec.Warnings

	moduleInformer, nodeInformer, claimInformer, pods, daemonSets cache.SharedIndexInformer
	// queue has NAMESPACE/NAME as keys.
	queue, inventoryQueue server.Queue
	// plugins has what was last written for each device plugin's DaemonSet.
	plugins map[types.NamespacedName]appliedPlugin
}

const byModule = "module"

// Run works until the context ends. It needs no hub.
func Run(ctx context.Context, process *server.Runtime, options Options) error {
	if !options.Enabled {
		return nil
	}
	client, err := versioned.NewForConfig(process.Config)
	if err != nil {
		return err
	}
	clusters, err := clusterclient.NewForConfig(process.Config)
	if err != nil {
		return err
	}
	ours := func(options *metav1.ListOptions) { options.LabelSelector = moduleLabel }
	indexers := func() cache.Indexers {
		return cache.Indexers{byModule: func(item any) ([]string, error) { return []string{moduleKeyOf(item.(metav1.Object))}, nil }}
	}
	c := &controller{
		runtime: process, options: options, client: client.KmmV1beta1(), claims: clusters.ClusterV1alpha1().ClusterClaims(),
		queue: process.NewQueue("Module"), inventoryQueue: process.NewQueue("KernelInventory"), plugins: map[types.NamespacedName]appliedPlugin{},
		moduleInformer: kmminformers.NewModuleInformer(client, "", 0, nil),
		nodeInformer:   corev1informers.NewNodeInformer(process.Kube, 0, nil),
		claimInformer:  clusterv1alpha1informers.NewClusterClaimInformer(clusters, 0, nil),
		pods:           corev1informers.NewFilteredPodInformer(process.Kube, "", 0, indexers(), ours),
		daemonSets:     appsv1informers.NewFilteredDaemonSetInformer(process.Kube, "", 0, indexers(), ours),
	}
	c.warnings = podspec.NewWarnings(ctx, process.Kube, c.wakeModules)
	if err := c.watch(); err != nil {
		return err
	}
	if !server.StartInformers(ctx, []cache.SharedIndexInformer{c.nodeInformer, c.claimInformer, c.moduleInformer, c.pods, c.daemonSets}) {
		return nil
	}
	server.RunControllers(ctx,
		c.inventoryQueue.Controller(1, c.syncInventory),
		// One worker, since whether a module is unloaded depends on the node's other Modules.
		c.queue.Controller(1, c.syncModule),
	)
	return nil
}

func (c *controller) watch() error {
	caches.DropManagedFields(c.moduleInformer, c.pods, c.daemonSets)
	caches.OnChange(c.claimInformer, func(metav1.Object) { c.inventoryQueue.Add(inventoryKey) })
	for _, informer := range []cache.SharedIndexInformer{c.pods, c.daemonSets} {
		caches.OnChange(informer, func(object metav1.Object) { c.queue.Add(moduleKeyOf(object)) })
	}
	caches.OnTransition(c.nodeInformer, c.nodeChanged)
	var errs [3]error
	errs[0] = c.nodeInformer.SetTransform(func(item any) (any, error) { return trimNode(item.(*corev1.Node)), nil })
	c.nodes = store.NewOverlay(c.nodeInformer, func(node *corev1.Node) { c.nodeChanged(node, nil) })
	c.modules = store.NewCache[*kmmv1beta1.Module](c.moduleInformer, "", c.queue.Add)
	return errors.Join(errs[:]...)
}

// wakeModules lets a burst of warnings make one pass.
func (c *controller) wakeModules() {
	for _, key := range c.moduleInformer.GetStore().ListKeys() {
		c.queue.AddAfter(key, time.Second)
	}
}

// nodeChanged passes over a change to what trimNode drops.
func (c *controller) nodeChanged(was, is *corev1.Node) {
	if was != nil && is != nil {
		before := *was
		if before.ResourceVersion = is.ResourceVersion; equality.Semantic.DeepEqual(&before, is) {
			return
		}
	}
	c.inventoryQueue.Add(inventoryKey)
	for _, key := range c.moduleInformer.GetStore().ListKeys() {
		c.queue.Add(key)
	}
	for module := range recordsOf(cmp.Or(is, was)) {
		c.queue.Add(module.String())
	}
}

// trimNode keeps nothing that a heartbeat changes.
func trimNode(node *corev1.Node) *corev1.Node {
	maps.DeleteFunc(node.Annotations, func(key, _ string) bool { return !strings.HasPrefix(key, nodePrefix) })
	info := node.Status.NodeInfo
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: node.Name, UID: node.UID, ResourceVersion: node.ResourceVersion, Labels: node.Labels, Annotations: node.Annotations},
		Spec:       corev1.NodeSpec{Taints: node.Spec.Taints},
		Status: corev1.NodeStatus{NodeInfo: corev1.NodeSystemInfo{
			BootID: info.BootID, KernelVersion: info.KernelVersion, Architecture: info.Architecture, OperatingSystem: info.OperatingSystem,
		}},
	}
}

func platformOf(node *corev1.Node) kernelclaims.Platform {
	return kernelclaims.Platform{Kernel: node.Status.NodeInfo.KernelVersion, Architecture: node.Status.NodeInfo.Architecture}
}

// runsLinux is false too for a node that has not reported yet.
func runsLinux(node *corev1.Node) bool {
	return node.Status.NodeInfo.KernelVersion != "" && node.Status.NodeInfo.OperatingSystem != string(corev1.Windows)
}
