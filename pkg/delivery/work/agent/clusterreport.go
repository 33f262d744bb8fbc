package agent

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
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
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/servedapis"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/suspension"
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

// clusterReporter tells the hub, in conditions of the ManagedCluster, of what stays on the cluster without a work, of its
// Suspensions, and of the APIs that it serves. It also takes a person's request to evict.
type clusterReporter struct {
	*controller
	reports  server.Queue
	clusters clusterv1client.ManagedClusterInterface
	// ownCluster has the agent's own ManagedCluster.
	ownCluster caches.Informer[*clusterv1.ManagedCluster]
	// retained has an informer for each of retainedKinds.
	retained    map[string]caches.Informer[metav1.Object]
	apiServices caches.Informer[metav1.Object]
}

func newClusterReporter(works *controller, hubConfig *rest.Config) (*clusterReporter, error) {
	clusterClient, err := clusterclient.NewForConfig(hubConfig)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(works.runtime.Config)
	if err != nil {
		return nil, err
	}
	ownCluster := clusterv1informers.NewFilteredManagedClusterInformer(clusterClient, 0, nil, func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", works.options.ClusterName).String()
	})
	r := &clusterReporter{
		controller: works,
		reports:    works.runtime.NewQueue("ClusterReport"),
		clusters:   clusterClient.ClusterV1().ManagedClusters(),
		ownCluster: caches.Of[*clusterv1.ManagedCluster](ownCluster),
		retained:   map[string]caches.Informer[metav1.Object]{},
	}
	onlyRetained := func(options *metav1.ListOptions) { options.LabelSelector = wheelwright.RetainedLabel }
	for kind, resource := range retainedKinds {
		informer := metadatainformer.NewFilteredMetadataInformer(metadataClient, resource, metav1.NamespaceAll, 0, nil, onlyRetained)
		r.retained[kind] = caches.Of[metav1.Object](informer.Informer())
	}

	apiServices := metadatainformer.NewFilteredMetadataInformer(metadataClient, servedapis.Resource, metav1.NamespaceAll, 0, nil, nil)
	r.apiServices = caches.Of[metav1.Object](apiServices.Informer())
	caches.DropManagedFields(r.ownInformers()...)
	followed := append(r.ownInformers(), works.appliedWorks.informer, works.hub.informer)
	if suspensions := works.options.Agent.Suspensions; suspensions != nil {
		followed = append(followed, suspensions.Informer)
	}
	for _, informer := range followed {
		r.reports.Await(informer)
		caches.OnChange(informer, func(metav1.Object) { r.reports.AddAfter(server.OnlyKey, reportDelay) })
	}
	return r, nil
}

// ownInformers are those that the reporter does not share with the controller of works.
func (r *clusterReporter) ownInformers() []cache.SharedIndexInformer {
	informers := []cache.SharedIndexInformer{r.ownCluster, r.apiServices}
	for _, informer := range r.retained {
		informers = append(informers, informer)
	}
	return informers
}

func (r *clusterReporter) run(ctx context.Context) {
	for _, informer := range r.ownInformers() {
		go informer.RunWithContext(ctx)
	}
	r.reports.Run(ctx, 1, r.report)
}

func (r *clusterReporter) report(ctx context.Context, _ string) error {
	unknown := r.unknownWorks()
	r.metrics.pendingEvictions.Set(float64(len(unknown)))
	cluster := r.ownCluster.Get(r.options.ClusterName)
	if cluster == nil || cluster.DeletionTimestamp != nil || !cluster.Spec.HubAcceptsClient {
		return nil
	}
	report := reportOn(unknown)
	evictionErr := r.startEvictions(ctx, eviction.RequestOf(cluster), report, unknown)
	return errors.Join(evictionErr, r.writeConditions(ctx, cluster, report))
}

func (r *clusterReporter) writeConditions(ctx context.Context, cluster *clusterv1.ManagedCluster, report eviction.Report) error {
	changed := cluster.DeepCopy()
	retained := r.retainedObjects()
	// These conditions are about no generation. With one, every edit of the ManagedCluster would cost a write.
	conditions := condition.Writer{Conditions: &changed.Status.Conditions, Limit: eviction.MessageLimit}
	conditions.Flag(wheelwright.ConditionUnknownWorks, report.Count > 0, wheelwright.ReasonNotOnHub, report.Message(cluster.Name))
	conditions.Flag(wheelwright.ConditionObjectsRetained, len(retained) > 0, wheelwright.ReasonNoLongerDelivered, describeRetained(retained))
	r.reportSuspensions(conditions)
	servedapis.Report(&changed.Status.Conditions, r.apiServices.Keys())
	if equality.Semantic.DeepEqual(cluster.Status, changed.Status) {
		// With nothing to write, it is no failure that the hub is away.
		return nil
	}
	return r.hub.call(ctx, 0, func(ctx context.Context) error {
		_, err := store.UpdateStatus(ctx, r.clusters, cluster, changed)
		if apierrors.IsConflict(err) {
			// The winning write wakes the reporter.
			return nil
		}
		return err
	})
}

func (r *clusterReporter) reportSuspensions(conditions condition.Writer) {
	var described []string
	for _, active := range r.options.Agent.Suspensions.Active() {
		described = append(described, suspension.Describe(active.Spec))
		r.reports.AddAfter(server.OnlyKey, time.Until(active.Spec.Until.Time))
	}
	conditions.Flag(wheelwright.ConditionRepairSuspended, len(described) > 0, wheelwright.ReasonSuspended,
		"Drift is not repaired for "+messages.List(described)+".")
}

// unknownWorks are the AppliedManifestWorks without a work on the hub: the agent's own, and those that `operator unjoin` has released.
func (r *clusterReporter) unknownWorks() []*workv1.AppliedManifestWork {
	var unknown []*workv1.AppliedManifestWork
	for _, appliedWork := range r.appliedWorks.informer.List() {
		isMarkedUnknown := r.appliedWorks.isOurs(appliedWork) && appliedWork.Status.EvictionStartTime != nil
		if (isMarkedUnknown || isReleased(appliedWork)) && r.hub.workOf(appliedWork.Name) == nil {
			unknown = append(unknown, appliedWork)
		}
	}
	return unknown
}

func reportOn(unknown []*workv1.AppliedManifestWork) eviction.Report {
	hash := sha256.New()
	works := sets.New[string]()
	for _, appliedWork := range unknown {
		works.Insert(appliedWork.Spec.ManifestWorkName)
		// The time tells a work that has gone missing again from the one that an earlier request was for.
		fmt.Fprintln(hash, appliedWork.UID, ptr.Deref(appliedWork.Status.EvictionStartTime, metav1.Time{}).Unix())
	}
	return eviction.Report{ID: fmt.Sprintf("%.6x", hash.Sum(nil)), Works: sets.List(works), Count: works.Len()}
}

// startEvictions deletes the AppliedManifestWorks that a request covers. Each one's own sync then evicts its objects.
func (r *clusterReporter) startEvictions(
	ctx context.Context, request eviction.Request, report eviction.Report, unknown []*workv1.AppliedManifestWork,
) (failures error) {
	for _, appliedWork := range unknown {
		if appliedWork.DeletionTimestamp == nil && request.Covers(report, appliedWork.Spec.ManifestWorkName) {
			failures = errors.Join(failures, r.startEviction(ctx, appliedWork, request.Keep))
		}
	}
	return failures
}

func (r *clusterReporter) startEviction(ctx context.Context, appliedWork *workv1.AppliedManifestWork, keepsObjects bool) error {
	klog.InfoS("Evicting a work, as `operator evict` has asked", "appliedManifestWork", appliedWork.Name, "keepObjects", keepsObjects)
	deletion := wheelwright.DeletionDelete
	if keepsObjects {
		deletion = wheelwright.DeletionKeep
	}
	marked, err := r.appliedWorks.annotate(ctx, appliedWork, wheelwright.DeletionAnnotation, string(deletion))
	if err != nil {
		return err
	}
	if err := r.appliedWorks.client.Delete(ctx, marked.Name, *metav1.NewPreconditionDeleteOptions(string(marked.UID))); err != nil {
		return err
	}
	message := fmt.Sprintf("Evicted from the cluster by `operator evict`, with --keep=%t.", keepsObjects)
	r.hub.event(r.standInFor(appliedWork), corev1.EventTypeNormal, "Evicted", message)
	return nil
}

func (r *clusterReporter) retainedObjects() (names []string) {
	for kind, informer := range r.retained {
		for _, object := range informer.List() {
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
