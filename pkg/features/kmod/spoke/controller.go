// Package spoke loads a cluster's Modules on their nodes, runs their device plugins, and publishes the cluster's kernels
// as ClusterClaims. It decides which worker pod a node needs, and package worker does the work there. It knows nothing of
// the hub, and builds and signs no image.
package spoke

import (
	"cmp"
	"context"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	appsv1informers "k8s.io/client-go/informers/apps/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	clusterv1alpha1client "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1alpha1"
	clusterv1alpha1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1alpha1"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	kmmclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/kmm/v1beta1"
	kmminformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// Options are the settings of the kernel module controllers.
type Options struct {
	Enabled bool
	// Image is the image of the worker pods.
	Image string
	// PullSecret names the Secret in the agent's namespace that pulls Image.
	PullSecret string
	// FirmwareHostPath is the folder on each node that gets the modules' firmware.
	FirmwareHostPath string
}

type controller struct {
	runtime      *server.Runtime
	options      Options
	moduleClient kmmclient.KmmV1beta1Interface
	claimClient  clusterv1alpha1client.ClusterClaimInterface

	moduleInformer caches.Informer[*kmmv1beta1.Module]
	nodeInformer   caches.Informer[*corev1.Node]
	claims         caches.Informer[*clusterv1alpha1.ClusterClaim]
	pods           caches.Informer[*corev1.Pod]
	daemonSets     caches.Informer[*appsv1.DaemonSet]
	// Unlike their informers, modules and nodes show this controller's own writes at once.
	modules  *store.Store[*kmmv1beta1.Module]
	nodes    *store.Cache[*corev1.Node]
	warnings *podspec.Warnings

	// moduleQueue has NAMESPACE/NAME as keys.
	moduleQueue server.Queue
	claimsQueue server.Queue
	// appliedPlugins has what was last written for each device plugin's DaemonSet.
	appliedPlugins map[types.NamespacedName]appliedPlugin
}

// byModule indexes pods and DaemonSets by the key of the Module that they are for.
const byModule = "module"

// Run runs the controllers until the context ends. They need no hub.
func Run(ctx context.Context, process *server.Runtime, options Options) error {
	if !options.Enabled {
		return nil
	}
	c, err := newController(process, options)
	if err != nil {
		return err
	}
	if err := c.watch(ctx); err != nil {
		return err
	}
	informers := []cache.SharedIndexInformer{c.nodeInformer, c.claims, c.moduleInformer, c.pods, c.daemonSets}
	if !server.StartInformers(ctx, informers) {
		return nil
	}
	server.RunControllers(ctx,
		c.claimsQueue.Controller(1, c.syncKernelClaims),
		// Modules are synced one at a time, since whether a module is unloaded depends on the node's other Modules.
		c.moduleQueue.Controller(1, c.syncModule),
	)
	return nil
}

func newController(process *server.Runtime, options Options) (*controller, error) {
	client, err := versioned.NewForConfig(process.Config)
	if err != nil {
		return nil, err
	}
	clusters, err := clusterclient.NewForConfig(process.Config)
	if err != nil {
		return nil, err
	}
	labelled := func(options *metav1.ListOptions) { options.LabelSelector = moduleLabel }
	return &controller{
		runtime:      process,
		options:      options,
		moduleClient: client.KmmV1beta1(),
		claimClient:  clusters.ClusterV1alpha1().ClusterClaims(),

		moduleInformer: caches.Of[*kmmv1beta1.Module](kmminformers.NewModuleInformer(client, "", 0, nil)),
		nodeInformer:   caches.Of[*corev1.Node](corev1informers.NewNodeInformer(process.Kube, 0, nil)),
		claims:         caches.Of[*clusterv1alpha1.ClusterClaim](clusterv1alpha1informers.NewClusterClaimInformer(clusters, 0, nil)),
		pods:           caches.Of[*corev1.Pod](corev1informers.NewFilteredPodInformer(process.Kube, "", 0, moduleIndex(), labelled)),
		daemonSets: caches.Of[*appsv1.DaemonSet](
			appsv1informers.NewFilteredDaemonSetInformer(process.Kube, "", 0, moduleIndex(), labelled)),

		moduleQueue:    process.NewQueue("Module"),
		claimsQueue:    process.NewQueue("KernelInventory"),
		appliedPlugins: map[types.NamespacedName]appliedPlugin{},
	}, nil
}

func moduleIndex() cache.Indexers {
	return cache.Indexers{byModule: func(item any) ([]string, error) {
		return []string{moduleKeyOf(item.(metav1.Object))}, nil
	}}
}

// watch connects the informers, which have not started yet, to the queues.
func (c *controller) watch(ctx context.Context) error {
	caches.DropManagedFields(c.moduleInformer, c.pods, c.daemonSets)
	c.warnings = podspec.NewWarnings(ctx, c.runtime.Kube, c.warningsChanged)
	c.modules = store.New(store.NewCache[*kmmv1beta1.Module](c.moduleInformer, "", c.moduleQueue.Add), c.moduleClient.Modules)
	c.nodes = store.NewOverlay(c.nodeInformer, func(node *corev1.Node) { c.nodeChanged(node, nil) })

	syncOwner := func(object metav1.Object) { c.moduleQueue.Add(moduleKeyOf(object)) }
	caches.OnChange(c.pods, syncOwner)
	caches.OnChange(c.daemonSets, syncOwner)
	caches.OnChange(c.claims, func(metav1.Object) { c.claimsQueue.Wake() })
	caches.OnTransition(c.nodeInformer, c.nodeChanged)
	return c.nodeInformer.SetTransform(func(item any) (any, error) { return trimNode(item.(*corev1.Node)), nil })
}

// warningsChanged waits for a second, so that a burst of warnings causes one sync of each Module.
func (c *controller) warningsChanged() {
	for _, key := range c.moduleInformer.Keys() {
		c.moduleQueue.AddAfter(key, time.Second)
	}
}

func (c *controller) nodeChanged(was, is *corev1.Node) {
	if was != nil && is != nil && differOnlyInVersion(was, is) {
		return
	}
	c.claimsQueue.Wake()
	for _, key := range c.moduleInformer.Keys() {
		c.moduleQueue.Add(key)
	}
	// A node can still have the record of a Module that is gone.
	for module := range loadRecordsOf(cmp.Or(is, was)) {
		c.moduleQueue.Add(module.String())
	}
}
