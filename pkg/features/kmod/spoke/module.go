package spoke

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
)

// pass is one sync of one Module.
type pass struct {
	*controller
	module *kmmv1beta1.Module
	id     moduleID
	// workers and pluginPods are by node.
	workers, pluginPods map[string]*corev1.Pod
	// prepare readies the workers' namespace, once.
	prepare func() ([]corev1.LocalObjectReference, error)
}

func (c *controller) syncModule(ctx context.Context, key string) (err error) {
	module := c.modules.Get(key)
	if module == nil {
		return c.forget(ctx, parseDotted(strings.Replace(key, "/", ".", 1)))
	}
	deleted := module.DeletionTimestamp != nil
	if deleted && !finalizer.Has(module, kmmv1beta1.ModuleFinalizer) {
		return nil
	}
	status := module.Status.DeepCopy()
	status.ObservedGeneration = module.Generation
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: module.Generation}
	conditions.FlagUnsupported(mapping.Unsupported(&module.Spec, false))
	if fault := mapping.Check(&module.Spec, idOf(module).NamespacedName); fault != nil && !deleted {
		conditions.Set(kmmv1beta1.ConditionReady, false, kmmv1beta1.ReasonInvalid, "Nothing is changed, as "+fault.Error()+".")
		return c.writeStatus(ctx, module, status)
	}
	if !finalizer.Has(module, kmmv1beta1.ModuleFinalizer) {
		if module, err = c.patch(ctx, module, finalizer.Add(module, kmmv1beta1.ModuleFinalizer)); err != nil {
			return err
		}
		c.modules.Record(module)
	}

	p := c.newPass(ctx, module)
	var results []nodeResult
	for _, name := range slices.Sorted(slices.Values(c.nodeInformer.GetStore().ListKeys())) {
		if node := c.nodes.Get(name); node != nil {
			results = append(results, p.syncNode(ctx, node))
			err = cmp.Or(err, results[len(results)-1].err)
		}
	}
	for name, pod := range p.workers {
		if c.nodes.Get(name) == nil {
			// No kubelet is left to end it.
			gone := c.runtime.Kube.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{GracePeriodSeconds: new(int64(0)), Preconditions: metav1.NewUIDPreconditions(string(pod.UID))})
			if !apierrors.IsNotFound(gone) {
				err = cmp.Or(err, gone)
			}
		}
	}
	pluginErr := p.syncPlugins(ctx, results)
	if err = cmp.Or(err, pluginErr); deleted && err == nil && !slices.ContainsFunc(results, func(r nodeResult) bool { return r.State != "" }) {
		return p.release(ctx)
	}
	p.summarise(status, results, pluginErr)
	return cmp.Or(c.writeStatus(ctx, module, status), err)
}

func (c *controller) newPass(ctx context.Context, module *kmmv1beta1.Module) *pass {
	p := &pass{controller: c, module: module, id: idOf(module), workers: map[string]*corev1.Pod{}, pluginPods: map[string]*corev1.Pod{}}
	for _, pod := range caches.Indexed[*corev1.Pod](c.pods, byModule, p.id.String()) {
		// Anyone can give a pod the label, so its namespace decides.
		switch {
		case pod.Namespace == workerNamespace && metav1.HasAnnotation(pod.ObjectMeta, taskAnnotation):
			p.workers[pod.Spec.NodeName] = pod
		case pod.Namespace == module.Namespace && (p.pluginPods[pod.Spec.NodeName] == nil || isReady(pod)):
			p.pluginPods[pod.Spec.NodeName] = pod
		}
	}
	p.prepare = sync.OnceValues(func() ([]corev1.LocalObjectReference, error) { return p.prepareNamespace(ctx) })
	return p
}

// release lets a deleted Module go, once the API server too knows of no worker.
func (p *pass) release(ctx context.Context) error {
	kube, selector := p.runtime.Kube.CoreV1(), metav1.ListOptions{LabelSelector: moduleLabel + "=" + p.id.dotted()}
	if pods, err := kube.Pods(workerNamespace).List(ctx, selector); err != nil || len(pods.Items) > 0 {
		return err
	}
	if err := kube.Secrets(workerNamespace).DeleteCollection(ctx, metav1.DeleteOptions{}, selector); err != nil {
		return err
	}
	_, err := p.patch(ctx, p.module, finalizer.Remove(p.module, kmmv1beta1.ModuleFinalizer))
	return err
}

// forget tidies up after a Module that went past its finalizer. Its module stays loaded, and says so, until a reboot.
func (c *controller) forget(ctx context.Context, id moduleID) (failures error) {
	for _, node := range caches.Items[*corev1.Node](c.nodeInformer) {
		if last := recordsOf(node)[id]; last != nil && !last.isLoadedOn(node) {
			failures = cmp.Or(failures, c.writeMarks(ctx, node, id, marks{}))
		}
	}
	for _, pod := range caches.Indexed[*corev1.Pod](c.pods, byModule, id.String()) {
		if pod.Namespace == workerNamespace {
			failures = cmp.Or(failures, c.deletePod(ctx, pod))
		}
	}
	return failures
}

func (c *controller) patch(ctx context.Context, module *kmmv1beta1.Module, patch []byte) (*kmmv1beta1.Module, error) {
	return c.client.Modules(module.Namespace).Patch(ctx, module.Name, types.MergePatchType, patch, metav1.PatchOptions{})
}

func (c *controller) writeStatus(ctx context.Context, module *kmmv1beta1.Module, status *kmmv1beta1.ModuleStatus) error {
	if equality.Semantic.DeepEqual(&module.Status, status) {
		return nil
	}
	changed := *module
	changed.Status = *status
	return c.modules.RecordResult(c.client.Modules(module.Namespace).UpdateStatus(ctx, &changed, metav1.UpdateOptions{}))
}
