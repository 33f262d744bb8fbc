package agent

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// appliedWorks are the cluster's AppliedManifestWorks. Each is the inventory of one work, and the owner of its objects.
type appliedWorks struct {
	*store.Store[*workv1.AppliedManifestWork]
	client   workv1client.AppliedManifestWorkInterface
	informer caches.Informer[*workv1.AppliedManifestWork]
	agentID  string
	// orphaned has, by name, the UID of one that was deleted with --cascade=orphan.
	orphaned sync.Map
}

func newAppliedWorks(config *rest.Config, agentID string, wake func(key string)) (*appliedWorks, error) {
	clientset, err := workclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	informer := workv1informers.NewAppliedManifestWorkInformer(clientset, 0, nil)
	if err := informer.SetTransform(trim); err != nil {
		return nil, err
	}
	a := &appliedWorks{
		client:   clientset.WorkV1().AppliedManifestWorks(),
		informer: caches.Of[*workv1.AppliedManifestWork](informer),
		agentID:  agentID,
	}
	caches.OnChange(informer, a.noteOrphaning)
	a.Store = store.NewWithClient(store.NewCache[*workv1.AppliedManifestWork](informer, "", wake), a.client).InvalidatingOnError()
	return a, nil
}

// isOurs reports whether this agent looks after the AppliedManifestWork.
func (a *appliedWorks) isOurs(appliedWork *workv1.AppliedManifestWork) bool {
	return appliedWork.Spec.AgentID == a.agentID && finalizer.Has(appliedWork, workv1.AppliedManifestWorkFinalizer)
}

// isReleased reports whether an agent has given the AppliedManifestWork up, as `operator unjoin` has it do.
func isReleased(appliedWork *workv1.AppliedManifestWork) bool {
	return appliedWork.DeletionTimestamp == nil && !finalizer.Has(appliedWork, workv1.AppliedManifestWorkFinalizer)
}

// ensure gives a work an AppliedManifestWork with these annotations. It creates one if cached is nil, and takes over one that
// an earlier agent has left.
func (a *appliedWorks) ensure(
	ctx context.Context, key, hubHash string, work *workv1.ManifestWork, cached *workv1.AppliedManifestWork, annotations map[string]string,
) (_ *workv1.AppliedManifestWork, err error) {
	if cached == nil {
		cached, err = a.create(ctx, key, hubHash, work, annotations)
		if err != nil {
			return nil, err
		}
	}
	annotations = labels.Merge(cached.Annotations, annotations)
	// An eviction that was cut short must not speak for the next.
	delete(annotations, wheelwright.DeletionAnnotation)
	if a.isOurs(cached) && maps.Equal(cached.Labels, work.Labels) && maps.Equal(cached.Annotations, annotations) {
		return cached, nil
	}

	changed := cached.DeepCopy()
	changed.Spec.AgentID = a.agentID
	changed.Labels = work.Labels
	changed.Annotations = annotations
	changed.Finalizers = finalizer.With(changed, workv1.AppliedManifestWorkFinalizer)
	return explainWrite(a.Update(ctx, cached, changed))
}

// create returns the existing AppliedManifestWork if the cache has yet to show it.
func (a *appliedWorks) create(
	ctx context.Context, key, hubHash string, work *workv1.ManifestWork, annotations map[string]string,
) (*workv1.AppliedManifestWork, error) {
	if len(key) > validation.DNS1123SubdomainMaxLength {
		longestName := validation.DNS1123SubdomainMaxLength - len(hubHash) - 1
		return nil, fmt.Errorf("a work's name can have at most %d characters: create the work under a shorter one", longestName)
	}
	created, err := a.client.Create(ctx, &workv1.AppliedManifestWork{
		ObjectMeta: metav1.ObjectMeta{
			Name:        key,
			Labels:      work.Labels,
			Annotations: labels.Merge(annotations, map[string]string{originsAnnotation: origins{Agent: a.agentID}.String()}),
			Finalizers:  []string{workv1.AppliedManifestWorkFinalizer},
		},
		Spec: workv1.AppliedManifestWorkSpec{HubHash: hubHash, AgentID: a.agentID, ManifestWorkName: work.Name},
	}, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		created, err = a.client.Get(ctx, key, metav1.GetOptions{})
	}
	if err == nil {
		created.ManagedFields = nil
		a.Record(created)
	}
	return explainWrite(created, err)
}

// annotate also takes over an AppliedManifestWork that an agent which has left has released.
func (a *appliedWorks) annotate(
	ctx context.Context, cached *workv1.AppliedManifestWork, key, value string,
) (*workv1.AppliedManifestWork, error) {
	changed := cached.DeepCopy()
	metav1.SetMetaDataAnnotation(&changed.ObjectMeta, key, value)
	changed.Spec.AgentID = a.agentID
	if changed.DeletionTimestamp == nil {
		changed.Finalizers = finalizer.With(changed, workv1.AppliedManifestWorkFinalizer)
	}
	return explainWrite(a.Update(ctx, cached, changed))
}

func (a *appliedWorks) setStatus(
	ctx context.Context, cached *workv1.AppliedManifestWork, status workv1.AppliedManifestWorkStatus,
) (*workv1.AppliedManifestWork, error) {
	// The store would find this out too, but by reflection, and most syncs end here.
	isSameInventory := slices.Equal(cached.Status.AppliedResources, status.AppliedResources)
	if isSameInventory && cached.Status.EvictionStartTime.Equal(status.EvictionStartTime) {
		return cached, nil
	}
	changed := *cached
	changed.Status = status
	return explainWrite(a.UpdateStatus(ctx, cached, &changed))
}

func explainWrite(written *workv1.AppliedManifestWork, err error) (*workv1.AppliedManifestWork, error) {
	if err != nil {
		return nil, fmt.Errorf("cannot write the work's AppliedManifestWork on the cluster: %w", err)
	}
	return written, nil
}

// delete removes an AppliedManifestWork that no longer owns anything which it lists. With orphan, the garbage
// collector is told to spare whatever else may name it as an owner.
func (a *appliedWorks) delete(ctx context.Context, cached *workv1.AppliedManifestWork, orphan bool) error {
	isBeingDeleted := cached.DeletionTimestamp != nil
	_, err := a.RemoveFinalizer(ctx, cached, workv1.AppliedManifestWorkFinalizer)
	if err == nil && !isBeingDeleted {
		options := metav1.NewPreconditionDeleteOptions(string(cached.UID))
		if orphan {
			options.PropagationPolicy = new(metav1.DeletePropagationOrphan)
		}
		err = a.client.Delete(ctx, cached.Name, *options)
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("cannot delete AppliedManifestWork %s: %w", cached.Name, err)
	}
	klog.InfoS("Deleted an AppliedManifestWork", "appliedManifestWork", cached.Name, "orphan", orphan)
	// With orphan, it lasts until the garbage collector has removed its own finalizer.
	if !isBeingDeleted && !orphan {
		a.RecordDeletion(cached)
	}
	return nil
}

// noteOrphaning remembers `kubectl delete --cascade=orphan`, whose finalizer the garbage collector soon takes off again.
func (a *appliedWorks) noteOrphaning(appliedWork metav1.Object) {
	if finalizer.IsOrphaning(appliedWork) {
		a.orphaned.Store(appliedWork.GetName(), appliedWork.GetUID())
	}
}

// keepsObjects reports whether a deleted AppliedManifestWork's objects are to stay.
func (a *appliedWorks) keepsObjects(appliedWork *workv1.AppliedManifestWork) bool {
	orphanedUID, _ := a.orphaned.Load(appliedWork.Name)
	isOrphaning := orphanedUID == appliedWork.UID || finalizer.Has(appliedWork, metav1.FinalizerOrphanDependents)
	return isOrphaning || appliedWork.Annotations[wheelwright.DeletionAnnotation] == string(wheelwright.DeletionKeep)
}
