package replicasets

import (
	"context"
	"encoding/json"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/handover"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// cachedContents is room for the revisions that a large hub has in use at one time.
const cachedContents = 512

// contents are the objects that a template or a work lists.
type contents = sets.Set[handover.Object]

func contentsOf(manifests []workv1.Manifest) contents {
	objects := contents{}
	for _, manifest := range manifests {
		var head metav1.PartialObjectMetadata
		// The agent reports a manifest that cannot be read.
		if json.Unmarshal(manifest.Raw, &head) == nil {
			objects.Insert(handover.Object{Group: head.GroupVersionKind().Group, Kind: head.Kind, Namespace: head.Namespace, Name: head.Name})
		}
	}
	return objects
}

func (c *Controller) rememberContents(key string, read func() ([]workv1.Manifest, error)) (contents, error) {
	if known, found := c.contents.Get(key); found {
		return known.(contents), nil
	}
	manifests, err := read()
	if err != nil {
		return nil, err
	}
	objects := contentsOf(manifests)
	c.contents.Add(key, objects)
	return objects, nil
}

func (c *Controller) contentsOfSet(set *workv1alpha1.ManifestWorkReplicaSet) contents {
	// This read cannot fail.
	objects, _ := c.rememberContents(fmt.Sprint(set.UID, "@", set.Generation), func() ([]workv1.Manifest, error) {
		return set.Spec.ManifestWorkTemplate.Workload.Manifests, nil
	})
	return objects
}

// contentsOfWork costs one request for each revision, as the cache has no manifests.
func (c *Controller) contentsOfWork(ctx context.Context, work *workv1.ManifestWork) (contents, error) {
	key := fmt.Sprint(work.UID, "@", work.Generation)
	if revision := RevisionIn(work); revision != "" {
		key = work.Labels[setLabel] + "@" + revision
	}
	return c.rememberContents(key, func() ([]workv1.Manifest, error) {
		live, err := c.issuer.GetLive(ctx, work.Namespace, work.Name)
		if err != nil {
			return nil, err
		}
		if live.UID != work.UID || live.Generation != work.Generation {
			return nil, store.ErrStale(issuer.Resource.GroupResource(), work.Name)
		}
		return live.Spec.Workload.Manifests, nil
	})
}
