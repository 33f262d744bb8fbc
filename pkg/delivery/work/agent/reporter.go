package agent

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	clusterv1client "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/eviction"
)

// reportDelay gathers the changes of a burst into one write.
const reportDelay = 500 * time.Millisecond

// retainedKinds are those that the agent watches for retained objects: the ones that hold data.
var retainedKinds = map[string]schema.GroupVersionResource{
	"CustomResourceDefinition": apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions"),
	"Namespace":                corev1.SchemeGroupVersion.WithResource("namespaces"),
	"PersistentVolume":         corev1.SchemeGroupVersion.WithResource("persistentvolumes"),
	"PersistentVolumeClaim":    corev1.SchemeGroupVersion.WithResource("persistentvolumeclaims"),
}

// reporter tells the hub, in conditions of the ManagedCluster, of what stays on the cluster without a work.
// It also takes a person's order to evict.
type reporter struct {
	*controller
	reports  server.Queue
	clusters clusterv1client.ManagedClusterInterface
	// own has the agent's own ManagedCluster.
	own cache.SharedIndexInformer
	// retained has an informer for each of retainedKinds.
	retained map[string]cache.SharedIndexInformer
}

func newReporter(c *controller, hubConfig *rest.Config) (*reporter, error) {
	clusters, err := clusterclient.NewForConfig(hubConfig)
	if err != nil {
		return nil, err
	}
	objects, err := metadata.NewForConfig(c.runtime.Config)
	if err != nil {
		return nil, err
	}
	r := &reporter{
		controller: c, reports: c.runtime.NewQueue("ClusterReport"), clusters: clusters.ClusterV1().ManagedClusters(),
		retained: map[string]cache.SharedIndexInformer{},
	}
	r.own = clusterv1informers.NewFilteredManagedClusterInformer(clusters, 0, nil, func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", c.options.ClusterName).String()
	})
	onlyRetained := func(options *metav1.ListOptions) { options.LabelSelector = wheelwright.RetainedLabel }
	for kind, resource := range retainedKinds {
		r.retained[kind] = metadatainformer.NewFilteredMetadataInformer(objects, resource, metav1.NamespaceAll, 0, nil, onlyRetained).Informer()
	}
	caches.DropManagedFields(r.informers()...)
	for _, informer := range append(r.informers(), c.records.informer, c.hub.informer) {
		r.reports.Await(informer)
		caches.OnChange(informer, func(metav1.Object) { r.reports.AddAfter(server.OnlyKey, reportDelay) })
	}
	return r, nil
}

func (r *reporter) informers() []cache.SharedIndexInformer {
	return append(slices.Collect(maps.Values(r.retained)), r.own)
}

func (r *reporter) run(ctx context.Context) {
	for _, informer := range r.informers() {
		go informer.RunWithContext(ctx)
	}
	r.reports.Run(ctx, 1, r.report)
}

func (r *reporter) report(ctx context.Context, _ string) error {
	unknown := r.unknownRecords()
	r.metrics.pendingEvictions.Set(float64(len(unknown)))
	cluster := caches.Item[*clusterv1.ManagedCluster](r.own, r.options.ClusterName)
	if cluster == nil || cluster.DeletionTimestamp != nil || !cluster.Spec.HubAcceptsClient {
		return nil
	}
	report := reportOn(unknown)
	orderErr := r.carryOut(ctx, eviction.OrderOf(cluster), report, unknown)

	changed := cluster.DeepCopy()
	retained := r.retainedObjects()
	flag(changed, wheelwright.ConditionUnknownWorks, len(unknown) > 0, wheelwright.ReasonNotOnHub, report.Message(cluster.Name))
	flag(changed, wheelwright.ConditionObjectsRetained, len(retained) > 0, wheelwright.ReasonNoLongerDelivered, describeRetained(retained))
	if equality.Semantic.DeepEqual(cluster.Status, changed.Status) {
		return orderErr
	}
	return errors.Join(orderErr, r.hub.call(ctx, 0, func(ctx context.Context) error {
		_, err := r.clusters.UpdateStatus(ctx, changed, metav1.UpdateOptions{})
		if apierrors.IsConflict(err) {
			// The winning write wakes the reporter.
			return nil
		}
		return err
	}))
}

// flag keeps a condition present, and True, only while it holds.
func flag(cluster *clusterv1.ManagedCluster, conditionType string, holds bool, reason, message string) {
	if holds {
		meta.SetStatusCondition(&cluster.Status.Conditions, condition(conditionType, metav1.ConditionTrue, reason, message))
	} else {
		meta.RemoveStatusCondition(&cluster.Status.Conditions, conditionType)
	}
}

// unknownRecords are those without a work on the hub: the agent's own, and those that `operator unjoin` has released.
func (r *reporter) unknownRecords() []*workv1.AppliedManifestWork {
	return slices.DeleteFunc(caches.Items[*workv1.AppliedManifestWork](r.records.informer), func(record *workv1.AppliedManifestWork) bool {
		isKept := r.records.isOurs(record) && record.Status.EvictionStartTime != nil
		return r.hub.workOf(record.Name) != nil || !isKept && !isReleased(record)
	})
}

func isReleased(record *workv1.AppliedManifestWork) bool {
	return record.DeletionTimestamp == nil && !finalizer.Has(record, workv1.AppliedManifestWorkFinalizer)
}

func reportOn(unknown []*workv1.AppliedManifestWork) eviction.Report {
	hash, works := sha256.New(), sets.New[string]()
	for _, record := range unknown {
		works.Insert(record.Spec.ManifestWorkName)
		// The time tells a work that has gone missing again from the one that an earlier order was for.
		fmt.Fprintln(hash, record.UID, ptr.Deref(record.Status.EvictionStartTime, metav1.Time{}).Unix())
	}
	return eviction.Report{ID: fmt.Sprintf("%.6x", hash.Sum(nil)), Works: sets.List(works), Count: works.Len()}
}

// carryOut deletes the records that an order covers. Each one's own sync then evicts its objects.
func (r *reporter) carryOut(ctx context.Context, order eviction.Order, report eviction.Report, unknown []*workv1.AppliedManifestWork) (failures error) {
	deletion := wheelwright.DeletionDelete
	if order.Keep {
		deletion = wheelwright.DeletionKeep
	}
	for _, record := range unknown {
		if record.DeletionTimestamp != nil || !order.Covers(report, record.Spec.ManifestWorkName) {
			continue
		}
		klog.InfoS("Evicting a work by order", "appliedManifestWork", record.Name, "keepObjects", order.Keep)
		marked, err := r.records.annotate(ctx, record, wheelwright.DeletionAnnotation, string(deletion))
		if err == nil {
			err = r.records.client.Delete(ctx, marked.Name, *metav1.NewPreconditionDeleteOptions(string(marked.UID)))
		}
		if err == nil {
			about := reference.To(&metav1.ObjectMeta{Namespace: r.options.ClusterName, Name: record.Spec.ManifestWorkName}, workKind)
			r.hub.events.Eventf(about, corev1.EventTypeNormal, "Evicted", "Evicted from the cluster by `operator evict`, with --keep=%t.", order.Keep)
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func (r *reporter) retainedObjects() (names []string) {
	for kind, informer := range r.retained {
		for _, object := range caches.Items[metav1.Object](informer) {
			names = append(names, kind+" "+path.Join(object.GetNamespace(), object.GetName()))
		}
	}
	slices.Sort(names)
	return names
}

func describeRetained(names []string) string {
	return fmt.Sprintf("The cluster keeps %s that nothing delivers any more: %s. To see all: kubectl get pvc,pv,namespaces,crds -A -l %s",
		messages.Count(len(names), "object"), messages.List(names), wheelwright.RetainedLabel)
}
