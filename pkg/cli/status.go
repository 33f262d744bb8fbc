package cli

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	nucleusinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions"
	deliveryinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/delivery/v1alpha1"
	elementalinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/elemental/v1beta1"
	kmmhubinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kmmhub/v1beta1"
	kymainformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kyma/v1beta2"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// redrawPause gathers a burst of changes into one report.
const redrawPause = 250 * time.Millisecond

// StatusOptions say what to report.
type StatusOptions struct {
	// Cluster, if set, is the only one to report, with all of its works.
	Cluster string
	// Selector is over the labels of clusters and machines.
	Selector string
	Format   console.Format
	Watch    bool
}

// Status reports the hub's fleet, or on a cluster that is no hub, its SpokeCores.
func (s *Session) Status(ctx context.Context, o StatusOptions) error {
	sources, err := s.statusSources(ctx, o.Cluster, o.Selector)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	changed := make(chan struct{}, 1)
	if err := sources.start(ctx, changed); err != nil {
		return err
	}

	var shown *Report
	for {
		report := sources.report(o)
		if o.Cluster != "" && len(report.Clusters) == 0 && !o.Watch {
			return console.Advise(fmt.Errorf("the hub has no cluster %s", o.Cluster), "`operator status` lists the clusters.")
		}
		if !reflect.DeepEqual(shown, report) {
			if err := s.printStatus(report, o, shown != nil); err != nil || !o.Watch {
				return err
			}
			shown = report
		}
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
			time.Sleep(redrawPause)
		}
	}
}

// statusSources are the caches behind a Report. Those of kinds that the cluster lacks are nil.
type statusSources struct {
	hubCores, spokeCores, clusters, works, machines, rollouts, withdrawals, subscriptions, kymas, drivers cache.SharedIndexInformer
}

// statusSources tries each list first, as an informer would retry a refused one for ever.
func (s *Session) statusSources(ctx context.Context, cluster, selector string) (statusSources, error) {
	var refused error
	readable := func(resource schema.GroupVersionResource, namespace string) bool {
		_, err := s.metadata.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{Limit: 1})
		refused = cmp.Or(refused, ignoreNotFound(err))
		return err == nil
	}
	var sources statusSources
	if readable(clusterResource, "") && readable(workResource, cluster) {
		sources.clusters = clusterv1informers.NewFilteredManagedClusterInformer(s.clusters, 0, nil, func(options *metav1.ListOptions) {
			if options.LabelSelector = selector; cluster != "" {
				options.FieldSelector = "metadata.name=" + cluster
			}
		})
		sources.works = workv1informers.NewManifestWorkInformer(s.works, cluster, 0, nil)
		refused = sources.works.SetTransform(func(item any) (any, error) {
			if work, ok := item.(*workv1.ManifestWork); ok {
				issuer.Trim(work)
				work.Status.ResourceStatus = workv1.ManifestResourceStatus{}
			}
			return item, nil
		})
	}
	if refused != nil {
		return sources, refused
	}
	// Whoever may read the fleet and not its installation gets the fleet alone.
	cores := nucleusinformers.NewSharedInformerFactory(s.nucleus, 0).Nucleus().V1()
	if cluster == "" && readable(nucleusv1.SchemeGroupVersion.WithResource("hubcores"), "") {
		sources.hubCores = cores.HubCores().Informer()
	}
	if cluster == "" && readable(nucleusv1.SchemeGroupVersion.WithResource("spokecores"), "") {
		sources.spokeCores = cores.SpokeCores().Informer()
	}
	if cluster == "" && readable(elemental.SchemeGroupVersion.WithResource("machineinventories"), "") {
		sources.machines = elementalinformers.NewFilteredMachineInventoryInformer(s.nucleus, "", 0, nil, func(options *metav1.ListOptions) { options.LabelSelector = selector })
	}
	if readable(wheelwright.SchemeGroupVersion.WithResource("rollouts"), "") {
		sources.rollouts = wheelwrightinformers.NewRolloutInformer(s.nucleus, "", 0, nil)
	}
	if readable(wheelwright.SchemeGroupVersion.WithResource("withdrawals"), "") {
		sources.withdrawals = wheelwrightinformers.NewWithdrawalInformer(s.nucleus, "", 0, nil)
	}
	if sources.works != nil && readable(why.Kyma.Resource, "") {
		sources.kymas = kymainformers.NewKymaInformer(s.nucleus, "", 0, nil)
	}
	if sources.works != nil && readable(why.Driver.Resource, "") {
		sources.drivers = kmmhubinformers.NewManagedClusterModuleInformer(s.nucleus, 0, nil)
	}
	if cluster+selector == "" && readable(deliveryv1alpha1.SchemeGroupVersion.WithResource("componentsubscriptions"), "") {
		sources.subscriptions = deliveryinformers.NewComponentSubscriptionInformer(s.nucleus, "", 0, nil)
	}
	if sources == (statusSources{}) {
		return sources, cmp.Or(refused, s.notAHub())
	}
	return sources, nil
}

func (s statusSources) start(ctx context.Context, changed chan<- struct{}) error {
	var synced []cache.InformerSynced
	for _, informer := range []cache.SharedIndexInformer{s.hubCores, s.spokeCores, s.clusters, s.works, s.machines, s.rollouts, s.withdrawals, s.subscriptions, s.kymas, s.drivers} {
		if informer == nil {
			continue
		}
		caches.OnChange(informer, func(metav1.Object) {
			select {
			case changed <- struct{}{}:
			default:
			}
		})
		// The report can be over before a watch has begun, whose end is then no error.
		err := informer.SetWatchErrorHandlerWithContext(func(ctx context.Context, reflector *cache.Reflector, err error) {
			if ctx.Err() == nil {
				cache.DefaultWatchErrorHandler(ctx, reflector, err)
			}
		})
		if err != nil {
			return err
		}
		synced = append(synced, informer.HasSynced)
		go informer.RunWithContext(ctx)
	}
	if !cache.WaitForCacheSync(ctx.Done(), synced...) {
		return context.Cause(ctx)
	}
	return nil
}

func (s statusSources) report(o StatusOptions) *Report {
	allWorks := o.Cluster != ""
	judged := view.NewWorks(view.Sources{
		Rollouts: itemsOf[*wheelwright.Rollout](s.rollouts), Kymas: itemsOf[*kymav1beta2.Kyma](s.kymas),
		Drivers: itemsOf[*kmmhubv1beta1.ManagedClusterModule](s.drivers), Clusters: itemsOf[*clusterv1.ManagedCluster](s.clusters),
	})
	report := &Report{isHub: s.clusters != nil, isFiltered: o.Selector != "", Clusters: clusterReports(
		caches.Items[*clusterv1.ManagedCluster](s.clusters), caches.Items[*workv1.ManifestWork](s.works), judged, allWorks)}
	report.Machines = machineReports(caches.Items[*elemental.MachineInventory](s.machines))
	report.Subscriptions = subscriptionReports(caches.Items[*deliveryv1alpha1.ComponentSubscription](s.subscriptions))
	report.addRollouts(caches.Items[*wheelwright.Rollout](s.rollouts), o.Cluster+o.Selector != "")
	report.addWithdrawals(caches.Items[*wheelwright.Withdrawal](s.withdrawals), o.Cluster+o.Selector != "")
	for _, core := range caches.Items[*nucleusv1.HubCore](s.hubCores) {
		report.Cores = append(report.Cores, CoreReport{Kind: "HubCore", Name: core.Name, Conditions: core.Status.Conditions})
	}
	for _, core := range caches.Items[*nucleusv1.SpokeCore](s.spokeCores) {
		report.Cores = append(report.Cores, CoreReport{Kind: "SpokeCore", Name: core.Name, ClusterName: core.Status.ClusterName, Conditions: core.Status.Conditions})
	}
	return report
}

func itemsOf[T metav1.Object](informer cache.SharedIndexInformer) func() []T {
	return func() []T { return caches.Items[T](informer) }
}
