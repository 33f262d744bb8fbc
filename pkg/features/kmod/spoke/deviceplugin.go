package spoke

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
)

// appliedPlugin has the generations of a Module and of the DaemonSet that was written for it.
type appliedPlugin struct {
	moduleGeneration    int64
	daemonSetGeneration int64
}

// syncDevicePlugins keeps the DaemonSet of the spec's version, and those of earlier versions for as long as a node has one.
func (s *moduleSync) syncDevicePlugins(ctx context.Context, nodes []nodeResult) error {
	if s.module.Spec.DevicePlugin == nil || s.module.DeletionTimestamp != nil {
		return s.deleteDaemonSetsExcept(ctx, nil)
	}
	wanted := pluginDaemonSet(s.module)
	kept := sets.New(wanted.Name)
	for _, node := range nodes {
		if record := node.metadata.record; record != nil {
			kept.Insert(s.id.daemonSetName(record.Version))
		}
	}
	applyErr := s.applyDaemonSet(ctx, wanted)
	deleteErr := s.deleteDaemonSetsExcept(ctx, kept)
	return cmp.Or(applyErr, deleteErr)
}

func (s *moduleSync) applyDaemonSet(ctx context.Context, wanted *appsv1.DaemonSet) error {
	name := cache.MetaObjectToName(wanted).AsNamespacedName()
	last := s.appliedPlugins[name]
	present := s.daemonSets.Get(name.String())
	isUnchanged := present != nil && last.moduleGeneration == s.module.Generation && last.daemonSetGeneration == present.Generation
	if isUnchanged && s.pluginRefusal() == "" {
		return nil
	}

	if err := s.admitPlugin(ctx); err != nil {
		return err
	}
	written, changed, err := resourceapply.ApplyDaemonSet(ctx, s.runtime.Kube.AppsV1(), s.runtime.Recorder, wanted, last.daemonSetGeneration)
	if err != nil {
		return fmt.Errorf("cannot write the device plugin's DaemonSet: %w", err)
	}
	if changed {
		klog.InfoS("Applied a device plugin", "module", s.id, "daemonSet", name)
	}
	s.appliedPlugins[name] = appliedPlugin{moduleGeneration: s.module.Generation, daemonSetGeneration: written.Generation}
	return nil
}

func (s *moduleSync) deleteDaemonSetsExcept(ctx context.Context, kept sets.Set[string]) (firstErr error) {
	for _, present := range s.daemonSets.ByIndex(byModule, s.id.String()) {
		if kept.Has(present.Name) || !metav1.IsControlledBy(present, s.module) {
			continue
		}
		name := cache.MetaObjectToName(present).AsNamespacedName()
		delete(s.appliedPlugins, name)
		options := metav1.NewPreconditionDeleteOptions(string(present.UID))
		err := s.runtime.Kube.AppsV1().DaemonSets(name.Namespace).Delete(ctx, name.Name, *options)
		if err == nil {
			klog.InfoS("Deleted a device plugin", "module", s.id, "daemonSet", name)
		} else if !apierrors.IsNotFound(err) {
			firstErr = cmp.Or(firstErr, err)
		}
	}
	return firstErr
}

// describePlugin says why a node's device plugin is not ready. The pod is nil if the node has none yet.
func (s *moduleSync) describePlugin(node *corev1.Node, pod *corev1.Pod) nodeReport {
	if pod != nil {
		return s.describePod(node, pod, kmmv1beta1.NodeLoading, "The device plugin")
	}
	if refusal := s.pluginRefusal(); refusal != "" {
		return reportf(kmmv1beta1.NodeFailed, "The cluster refuses the device plugin's pod: %s", refusal)
	}
	return reportf(kmmv1beta1.NodeLoading, "The device plugin is starting.")
}

// pluginRefusal says why a DaemonSet lacks pods, if admission has refused a pod since it last admitted one.
func (s *moduleSync) pluginRefusal() string {
	var lastAdmitted time.Time
	for _, pod := range s.pluginPods {
		if pod.CreationTimestamp.After(lastAdmitted) {
			lastAdmitted = pod.CreationTimestamp.Time
		}
	}
	for _, daemonSet := range s.daemonSets.ByIndex(byModule, s.id.String()) {
		if !lacksPods(daemonSet) {
			continue
		}
		if refusal := s.warnings.Refusal(daemonSet, lastAdmitted); refusal != "" {
			return refusal
		}
	}
	return ""
}

// lacksPods is true too for a DaemonSet whose very first pod is refused, which has no status yet.
func lacksPods(daemonSet *appsv1.DaemonSet) bool {
	status := daemonSet.Status
	return status.ObservedGeneration < daemonSet.Generation || status.CurrentNumberScheduled < status.DesiredNumberScheduled
}
