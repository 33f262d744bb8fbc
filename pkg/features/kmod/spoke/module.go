package spoke

import (
	"cmp"
	"context"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
)

// moduleSync is one sync of one Module.
type moduleSync struct {
	*controller
	module *kmmv1beta1.Module
	id     moduleID
	// workerPods and pluginPods are the Module's pods, by the name of their node.
	workerPods map[string]*corev1.Pod
	pluginPods map[string]*corev1.Pod
	// ensureWorkerNamespace calls applyWorkerNamespace at most once in a sync, and returns the workers' pull Secrets.
	ensureWorkerNamespace func() ([]corev1.LocalObjectReference, error)
}

func (c *controller) syncModule(ctx context.Context, key string) error {
	module := c.modules.Get(key)
	if module == nil {
		return c.cleanUpAfter(ctx, parseKey(key))
	}
	isDeleting := module.DeletionTimestamp != nil
	if isDeleting && !finalizer.Has(module, kmmv1beta1.ModuleFinalizer) {
		return nil
	}
	if fault := mapping.Check(&module.Spec, idOf(module).NamespacedName); fault != nil && !isDeleting {
		return c.writeStatus(ctx, module, invalidStatus(module, fault))
	}
	module, err := c.modules.AddFinalizer(ctx, module, kmmv1beta1.ModuleFinalizer)
	if err != nil {
		return err
	}

	s := c.newModuleSync(ctx, module)
	nodes, nodesErr := s.syncNodes(ctx)
	workersErr := s.deleteWorkersOfRemovedNodes(ctx)
	pluginErr := s.syncDevicePlugins(ctx, nodes)

	err = cmp.Or(nodesErr, workersErr, pluginErr)
	if isDeleting && err == nil && !slices.ContainsFunc(nodes, nodeResult.concernsModule) {
		return s.finishDeletion(ctx)
	}
	return cmp.Or(c.writeStatus(ctx, module, statusOf(module, nodes, pluginErr)), err)
}

func (c *controller) newModuleSync(ctx context.Context, module *kmmv1beta1.Module) *moduleSync {
	s := &moduleSync{
		controller: c,
		module:     module,
		id:         idOf(module),
		workerPods: map[string]*corev1.Pod{},
		pluginPods: map[string]*corev1.Pod{},
	}
	for _, pod := range c.pods.ByIndex(byModule, s.id.String()) {
		// Anyone can give a pod the label, so its namespace decides what it is.
		switch node := pod.Spec.NodeName; {
		case pod.Namespace == workerNamespace && metav1.HasAnnotation(pod.ObjectMeta, taskAnnotation):
			s.workerPods[node] = pod
		case pod.Namespace == module.Namespace && (s.pluginPods[node] == nil || isReady(pod)):
			s.pluginPods[node] = pod
		}
	}
	s.ensureWorkerNamespace = sync.OnceValues(func() ([]corev1.LocalObjectReference, error) { return s.applyWorkerNamespace(ctx) })
	return s
}

// syncNodes goes on past a node that fails, and returns the first error.
func (s *moduleSync) syncNodes(ctx context.Context) (results []nodeResult, firstErr error) {
	names := s.nodeInformer.Keys()
	slices.Sort(names)
	for _, name := range names {
		node := s.nodes.Get(name)
		if node == nil {
			continue
		}
		result, err := s.syncNode(ctx, node)
		results = append(results, result)
		firstErr = cmp.Or(firstErr, err)
	}
	return results, firstErr
}

// deleteWorkersOfRemovedNodes gives those pods no grace period, as no kubelet is left to end them.
func (s *moduleSync) deleteWorkersOfRemovedNodes(ctx context.Context) (firstErr error) {
	for node, pod := range s.workerPods {
		if s.nodes.Get(node) != nil {
			continue
		}
		err := s.runtime.Kube.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{
			GracePeriodSeconds: new(int64(0)),
			Preconditions:      metav1.NewUIDPreconditions(string(pod.UID)),
		})
		if err == nil {
			klog.InfoS("Deleted the worker of a node that is gone", "module", s.id, "node", node, "pod", klog.KObj(pod))
		} else if !apierrors.IsNotFound(err) {
			firstErr = cmp.Or(firstErr, err)
		}
	}
	return firstErr
}

// finishDeletion removes the finalizer of a Module that no node has any more, once the API server too knows of no worker.
func (s *moduleSync) finishDeletion(ctx context.Context) error {
	kube := s.runtime.Kube.CoreV1()
	ofModule := metav1.ListOptions{LabelSelector: moduleLabel + "=" + s.id.dotted()}
	workers, err := kube.Pods(workerNamespace).List(ctx, ofModule)
	if err != nil || len(workers.Items) > 0 {
		return err
	}
	if err := kube.Secrets(workerNamespace).DeleteCollection(ctx, metav1.DeleteOptions{}, ofModule); err != nil {
		return err
	}
	if _, err := s.modules.RemoveFinalizer(ctx, s.module, kmmv1beta1.ModuleFinalizer); err != nil {
		return err
	}
	klog.InfoS("Removed the finalizer of a Module that no node has loaded", "module", s.id)
	return nil
}

// cleanUpAfter removes what is left of a Module that is gone, perhaps because somebody has removed its finalizer.
// Its kernel module then stays loaded until the node reboots, and so long the node's labels go on saying so.
func (c *controller) cleanUpAfter(ctx context.Context, id moduleID) (firstErr error) {
	for _, node := range c.nodeInformer.List() {
		if last := loadRecordsOf(node)[id]; last != nil && !last.isLoadedOn(node) {
			firstErr = cmp.Or(firstErr, c.writeNodeMetadata(ctx, node, id, nodeMetadata{}))
		}
	}
	for _, pod := range c.pods.ByIndex(byModule, id.String()) {
		if pod.Namespace == workerNamespace {
			firstErr = cmp.Or(firstErr, c.deleteWorker(ctx, pod))
		}
	}
	return firstErr
}

func (c *controller) writeStatus(ctx context.Context, module *kmmv1beta1.Module, status *kmmv1beta1.ModuleStatus) error {
	changed := *module
	changed.Status = *status
	_, err := c.modules.UpdateStatus(ctx, module, &changed)
	return err
}
