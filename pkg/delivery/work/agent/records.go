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
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// records are the AppliedManifestWorks: the cluster's own list of what each work delivered, and those objects' owner.
type records struct {
	*store.Cache[*workv1.AppliedManifestWork]
	client   workv1client.AppliedManifestWorkInterface
	informer cache.SharedIndexInformer
	agentID  string
	// orphaned holds, by name, the UID of a record that was deleted with --cascade=orphan.
	orphaned sync.Map
}

func newRecords(config *rest.Config, agentID string, wake func(key string)) (*records, error) {
	client, err := workclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	r := &records{client: client.WorkV1().AppliedManifestWorks(), informer: workv1informers.NewAppliedManifestWorkInformer(client, 0, nil), agentID: agentID}
	if err := r.informer.SetTransform(trim); err != nil {
		return nil, err
	}
	caches.OnChange(r.informer, r.noteOrphaning)
	r.Cache = store.NewCache[*workv1.AppliedManifestWork](r.informer, "", wake)
	return r, err
}

// ensure creates a work's record, or takes over one that an earlier agent left.
func (r *records) ensure(ctx context.Context, key, hubHash string, work *workv1.ManifestWork, record *workv1.AppliedManifestWork, notes map[string]string) (*workv1.AppliedManifestWork, error) {
	if record == nil {
		if len(key) > validation.DNS1123SubdomainMaxLength {
			return nil, fmt.Errorf("a work's name can have at most %d characters: create it under a shorter one", validation.DNS1123SubdomainMaxLength-len(hubHash)-1)
		}
		annotations := labels.Merge(notes, map[string]string{originsAnnotation: origins{Agent: r.agentID}.String()})
		created, err := r.client.Create(ctx, &workv1.AppliedManifestWork{
			ObjectMeta: metav1.ObjectMeta{Name: key, Labels: work.Labels, Annotations: annotations, Finalizers: []string{workv1.AppliedManifestWorkFinalizer}},
			Spec:       workv1.AppliedManifestWorkSpec{HubHash: hubHash, AgentID: r.agentID, ManifestWorkName: work.Name},
		}, metav1.CreateOptions{})
		if apierrors.IsAlreadyExists(err) {
			created, err = r.client.Get(ctx, key, metav1.GetOptions{})
		}
		if record, err = r.note(key, created, err); err != nil {
			return nil, err
		}
	}
	annotations := labels.Merge(record.Annotations, notes)
	// An eviction that was cut short must not speak for the next.
	delete(annotations, wheelwright.DeletionAnnotation)
	if r.isOurs(record) && maps.Equal(record.Labels, work.Labels) && maps.Equal(record.Annotations, annotations) {
		return record, nil
	}
	record = record.DeepCopy()
	record.Spec.AgentID, record.Labels, record.Annotations = r.agentID, work.Labels, annotations
	record.Finalizers = finalizer.With(record, workv1.AppliedManifestWorkFinalizer)
	updated, err := r.client.Update(ctx, record, metav1.UpdateOptions{})
	return r.note(key, updated, err)
}

// annotate takes the record over, too, if an agent that has left has released it.
func (r *records) annotate(ctx context.Context, record *workv1.AppliedManifestWork, key, value string) (*workv1.AppliedManifestWork, error) {
	if record.Annotations[key] == value && r.isOurs(record) {
		return record, nil
	}
	record = record.DeepCopy()
	metav1.SetMetaDataAnnotation(&record.ObjectMeta, key, value)
	record.Spec.AgentID = r.agentID
	if record.DeletionTimestamp == nil {
		record.Finalizers = finalizer.With(record, workv1.AppliedManifestWorkFinalizer)
	}
	updated, err := r.client.Update(ctx, record, metav1.UpdateOptions{})
	return r.note(record.Name, updated, err)
}

// isOurs reports whether this agent holds the record.
func (r *records) isOurs(record *workv1.AppliedManifestWork) bool {
	return record.Spec.AgentID == r.agentID && finalizer.Has(record, workv1.AppliedManifestWorkFinalizer)
}

// noteOrphaning remembers `kubectl delete --cascade=orphan`, whose finalizer the garbage collector soon takes off again.
func (r *records) noteOrphaning(record metav1.Object) {
	if record.GetDeletionTimestamp() != nil && finalizer.Has(record, metav1.FinalizerOrphanDependents) {
		r.orphaned.Store(record.GetName(), record.GetUID())
	}
}

// keepsObjects reports whether a deleted record's objects are to stay.
func (r *records) keepsObjects(record *workv1.AppliedManifestWork) bool {
	orphaned, _ := r.orphaned.Load(record.Name)
	return orphaned == record.UID || finalizer.Has(record, metav1.FinalizerOrphanDependents) ||
		record.Annotations[wheelwright.DeletionAnnotation] == string(wheelwright.DeletionKeep)
}

func (r *records) setStatus(ctx context.Context, record *workv1.AppliedManifestWork, status workv1.AppliedManifestWorkStatus) (*workv1.AppliedManifestWork, error) {
	if slices.Equal(record.Status.AppliedResources, status.AppliedResources) && record.Status.EvictionStartTime.Equal(status.EvictionStartTime) {
		return record, nil
	}
	changed := *record
	changed.Status = status
	updated, err := r.client.UpdateStatus(ctx, &changed, metav1.UpdateOptions{})
	return r.note(record.Name, updated, err)
}

// delete removes a record that no longer owns anything which it lists. With orphan, the garbage
// collector is told to spare whatever else may name it as an owner.
func (r *records) delete(ctx context.Context, record *workv1.AppliedManifestWork, orphan bool) error {
	var err error
	if finalizer.Has(record, workv1.AppliedManifestWorkFinalizer) {
		_, err = r.client.Patch(ctx, record.Name, types.MergePatchType, finalizer.Remove(record, workv1.AppliedManifestWorkFinalizer), metav1.PatchOptions{})
	}
	if err == nil && record.DeletionTimestamp == nil {
		options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(record.UID))}
		if orphan {
			options.PropagationPolicy = new(metav1.DeletePropagationOrphan)
		}
		err = r.client.Delete(ctx, record.Name, options)
	}
	if err != nil && !apierrors.IsNotFound(err) {
		r.Invalidate(record.Name)
		return fmt.Errorf("cannot delete AppliedManifestWork %s: %w", record.Name, err)
	}
	if record.DeletionTimestamp == nil && !orphan {
		r.RecordDeletion(record)
	}
	return nil
}

func (r *records) note(name string, written *workv1.AppliedManifestWork, err error) (*workv1.AppliedManifestWork, error) {
	if err != nil {
		r.Invalidate(name)
		return nil, fmt.Errorf("cannot write the work's AppliedManifestWork on the cluster: %w", err)
	}
	written.ManagedFields = nil
	r.Record(written)
	return written, nil
}
