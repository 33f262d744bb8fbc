// Package hubwork writes and reads the ManifestWorks that the hub's own controllers issue.
package hubwork

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/notify"
	"github.com/wheelwright-fleet/wheelwright/pkg/revision"
)

// IssuerLabel names the feature that issued a work. The hub's cache keeps such works' manifests and feedback.
const IssuerLabel = "nucleus.open-cluster-management.io/issuer"

// Trim drops what no hub controller reads of a work.
func Trim(work *workv1.ManifestWork) {
	work.ManagedFields = nil
	delete(work.Annotations, corev1.LastAppliedConfigAnnotation)
	if work.Labels[IssuerLabel] == "" {
		work.Spec.Workload.Manifests, work.Spec.ManifestConfigs, work.Status.ResourceStatus.Manifests = nil, nil, nil
	}
	for at := range work.Status.ResourceStatus.Manifests {
		work.Status.ResourceStatus.Manifests[at].Conditions = nil
	}
}

// Issuer is one feature's view of its works. It sees its own writes at once.
type Issuer struct {
	name     string
	client   workclient.Interface
	informer cache.SharedIndexInformer
	cache    *revision.Cache[*workv1.ManifestWork]
}

// NewIssuer calls wake with the cluster of each work that changes and has the prefix.
func NewIssuer(name, prefix string, client workclient.Interface, informer cache.SharedIndexInformer, wake func(cluster string)) (*Issuer, error) {
	// Even the echo of a write wakes, since All shows a new work only then.
	notify.OnChange(informer, func(work metav1.Object) {
		if strings.HasPrefix(work.GetName(), prefix) {
			wake(work.GetNamespace())
		}
	})
	overlay, err := revision.NewCache[*workv1.ManifestWork](informer, "", func(string) {})
	return &Issuer{name: name, client: client, informer: informer, cache: overlay}, err
}

// Owns reports whether the feature issued the work.
func (i *Issuer) Owns(work metav1.Object) bool {
	return work.GetLabels()[IssuerLabel] == i.name
}

// Get returns a work, whoever made it, or nil.
func (i *Issuer) Get(cluster, name string) *workv1.ManifestWork {
	return i.cache.Get(cache.NewObjectName(cluster, name).String())
}

// All returns the feature's works for a cluster.
func (i *Issuer) All(cluster string) (works []*workv1.ManifestWork) {
	// The informer has this index, so this cannot fail.
	items, _ := i.informer.GetIndexer().ByIndex(cache.NamespaceIndex, cluster)
	for _, item := range items {
		if work := i.Get(cluster, item.(metav1.Object).GetName()); work != nil && i.Owns(work) {
			works = append(works, work)
		}
	}
	return works
}

// AnyLive asks the API server whether the feature has a work for a cluster.
func (i *Issuer) AnyLive(ctx context.Context, cluster string) (bool, error) {
	list, err := i.client.WorkV1().ManifestWorks(cluster).List(ctx, metav1.ListOptions{LabelSelector: IssuerLabel + "=" + i.name})
	return err == nil && len(list.Items) > 0, err
}

// Apply writes a work by server-side apply. With the UID of the work that it changes, it never makes one anew.
func (i *Issuer) Apply(ctx context.Context, cluster, name string, uid types.UID, spec workv1.ManifestWorkSpec) (*workv1.ManifestWork, error) {
	body, err := json.Marshal(struct {
		metav1.TypeMeta
		Metadata metav1.ObjectMeta       `json:"metadata"`
		Spec     workv1.ManifestWorkSpec `json:"spec"`
	}{
		metav1.TypeMeta{APIVersion: workv1.GroupName + "/v1", Kind: "ManifestWork"},
		metav1.ObjectMeta{Name: name, UID: uid, Labels: map[string]string{IssuerLabel: i.name}}, spec,
	})
	if err != nil {
		return nil, err
	}
	work, err := i.client.WorkV1().ManifestWorks(cluster).Patch(ctx, name, types.ApplyPatchType, body, metav1.PatchOptions{FieldManager: "wheelwright-" + i.name, Force: new(true)})
	if err != nil {
		return nil, fmt.Errorf("cannot write ManifestWork %s/%s: %w", cluster, name, err)
	}
	Trim(work)
	i.cache.Wrote(work)
	return work, nil
}

// Delete deletes a work unless it has changed since it was read.
func (i *Issuer) Delete(ctx context.Context, work *workv1.ManifestWork) error {
	err := i.client.WorkV1().ManifestWorks(work.Namespace).Delete(ctx, work.Name, metav1.DeleteOptions{
		Preconditions: &metav1.Preconditions{UID: &work.UID, ResourceVersion: &work.ResourceVersion},
	})
	if err != nil && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
		return fmt.Errorf("cannot delete ManifestWork %s/%s: %w", work.Namespace, work.Name, err)
	}
	return nil
}

// Feedback holds the values of a work's first manifest. They come from the cluster, and can be anything.
type Feedback []workv1.FeedbackValue

// FeedbackOf returns a work's.
func FeedbackOf(work *workv1.ManifestWork) Feedback {
	if len(work.Status.ResourceStatus.Manifests) == 0 {
		return nil
	}
	return work.Status.ResourceStatus.Manifests[0].StatusFeedbacks.Values
}

// Text is empty for a value that is missing or no string.
func (f Feedback) Text(name string) string { return ptr.Deref(f.find(name).String, "") }

// Number is 0 for a value that is missing or no integer.
func (f Feedback) Number(name string) int64 { return ptr.Deref(f.find(name).Integer, 0) }

func (f Feedback) find(name string) workv1.FieldValue {
	for _, value := range f {
		if value.Name == name {
			return value.Value
		}
	}
	return workv1.FieldValue{}
}
