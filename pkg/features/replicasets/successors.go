package replicasets

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/handover"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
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

func (h *Hub) rememberContents(key string, read func() ([]workv1.Manifest, error)) (contents, error) {
	if known, found := h.contents.Get(key); found {
		return known.(contents), nil
	}
	manifests, err := read()
	if err != nil {
		return nil, err
	}
	objects := contentsOf(manifests)
	h.contents.Add(key, objects)
	return objects, nil
}

func (h *Hub) contentsOfSet(set *workv1alpha1.ManifestWorkReplicaSet) contents {
	// This read cannot fail.
	objects, _ := h.rememberContents(fmt.Sprint(set.UID, "@", set.Generation), func() ([]workv1.Manifest, error) {
		return set.Spec.ManifestWorkTemplate.Workload.Manifests, nil
	})
	return objects
}

// contentsOfWork costs one request for each revision, as the cache has no manifests.
func (h *Hub) contentsOfWork(ctx context.Context, work *workv1.ManifestWork) (contents, error) {
	key := fmt.Sprint(work.UID, "@", work.Generation)
	if revision := revisionIn(work); revision != "" {
		key = work.Labels[setLabel] + "@" + revision
	}
	return h.rememberContents(key, func() ([]workv1.Manifest, error) {
		live, err := h.client.WorkV1().ManifestWorks(work.Namespace).Get(ctx, work.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		if live.UID != work.UID || live.Generation != work.Generation {
			return nil, apierrors.NewConflict(workv1.Resource("manifestworks"), work.Name, errors.New("the cache is behind"))
		}
		return live.Spec.Workload.Manifests, nil
	})
}

// successors finds the other sets that want some of one set's objects on a cluster, and have not sent them there yet.
// Once they have, the agent passes the objects from work to work by itself. It serves one pass, and its goroutines.
type successors struct {
	*Hub
	own        *workv1alpha1.ManifestWorkReplicaSet
	candidates func() []candidate

	// awaited are the sets that the pass has found, and clusters are where. Only the pass's own goroutine touches them.
	awaited, clusters sets.Set[string]
}

// candidate is another set. Its clusters are read only if it shares an object.
type candidate struct {
	set     *workv1alpha1.ManifestWorkReplicaSet
	objects contents
	reach   func() reach
}

type reach struct {
	bound      clusterset.Bound
	placements []placed
	works      map[string][]*workv1.ManifestWork
}

func (h *Hub) successorsOf(own *workv1alpha1.ManifestWorkReplicaSet) *successors {
	s := &successors{Hub: h, own: own, awaited: sets.New[string](), clusters: sets.New[string]()}
	s.candidates = sync.OnceValue(func() (all []candidate) {
		for _, set := range caches.Items[*workv1alpha1.ManifestWorkReplicaSet](h.setInformer) {
			if set.UID != own.UID && set.DeletionTimestamp == nil {
				all = append(all, candidate{set: set, objects: h.contentsOfSet(set), reach: sync.OnceValue(func() reach { return h.reachOf(set) })})
			}
		}
		return all
	})
	return s
}

func (h *Hub) reachOf(set *workv1alpha1.ManifestWorkReplicaSet) reach {
	// A broken set reaches nothing, and its Placements report it.
	bound, _ := clusterset.BoundTo(set.Namespace, h.placements.Bindings, h.placements.Sets)
	placements := h.cachedPlacements(set)
	return reach{bound: bound, placements: placements, works: h.worksOf(set, placements)}
}

func (s *successors) wants(ctx context.Context, r reach, cluster *clusterv1.ManagedCluster) bool {
	isAboutToChoose := func(p placed) bool { return s.placements.IsAboutToChoose(ctx, p.placement, cluster) }
	return r.bound.Has(cluster) && (mayWant(r.placements, cluster.Name) || slices.ContainsFunc(r.placements, isAboutToChoose))
}

// mayBeStrandedReplacement reports whether a set looks like the deleted one's replacement, and has no cluster at all.
// A typo in the replacement's Placement must not cost the fleet what both deliver.
func (s *successors) mayBeStrandedReplacement(other candidate, shared contents) bool {
	isYoungerSibling := other.set.Namespace == s.own.Namespace && !other.set.CreationTimestamp.Before(&s.own.CreationTimestamp)
	// Unrelated sets often list the same Namespace.
	isContent := func(object handover.Object) bool { return object.Group != "" || object.Kind != "Namespace" }
	if s.own.DeletionTimestamp == nil || !isYoungerSibling || !slices.ContainsFunc(shared.UnsortedList(), isContent) {
		return false
	}
	return !slices.ContainsFunc(other.reach().placements, func(p placed) bool { return len(p.groups) > 0 })
}

// find returns those of a work's objects that other sets have yet to send to its cluster, and names those sets.
// It leaves out the objects that the work goes on having.
func (s *successors) find(ctx context.Context, work *workv1.ManifestWork, staying contents) (wanted contents, by []string, _ error) {
	cluster := caches.Item[*clusterv1.ManagedCluster](s.placements.Clusters, work.Namespace)
	if cluster == nil || len(s.candidates()) == 0 {
		return nil, nil, nil
	}
	own, err := s.contentsOfWork(ctx, work)
	if err != nil {
		return nil, nil, err
	}
	// An agent that is offline has yet to see what an earlier revision has handed over. The agent reports an unreadable list.
	handedOver, _ := handover.Of(work)
	leaving := own.Union(sets.New(handedOver...)).Difference(staying)
	wanted = contents{}
	for _, other := range s.candidates() {
		unsent := leaving.Intersection(other.objects)
		if len(unsent) == 0 || !s.wants(ctx, other.reach(), cluster) && !s.mayBeStrandedReplacement(other, unsent) {
			continue
		}
		for _, theirs := range other.reach().works[cluster.Name] {
			if theirs.DeletionTimestamp != nil {
				continue
			}
			sent, err := s.contentsOfWork(ctx, theirs)
			if err != nil {
				return nil, nil, err
			}
			unsent = unsent.Difference(sent)
		}
		if len(unsent) > 0 {
			wanted = wanted.Union(unsent)
			by = append(by, refOf(other.set))
		}
	}
	return wanted, by, nil
}

// withoutAwaited leaves out the works that must stay until another set's has reached their cluster.
func (s *successors) withoutAwaited(ctx context.Context, works []*workv1.ManifestWork) (free []*workv1.ManifestWork, _ error) {
	if len(works) > 0 {
		// This comes first, or a successor's work could arrive between the look and the note.
		s.awaiting.Store(cache.MetaObjectToName(s.own).String(), true)
	}
	for _, work := range works {
		_, by, err := s.find(ctx, work, nil)
		switch {
		case apierrors.IsNotFound(err):
			// A work has just gone, which wakes this set.
		case err != nil:
			return nil, err
		case len(by) > 0:
			s.awaited.Insert(by...)
			s.clusters.Insert(work.Namespace)
		default:
			free = append(free, work)
		}
	}
	return free, nil
}

// noteHandOver tells the agent to retain the objects that a work is about to drop, and that another set has yet to send.
func (p *pass) noteHandOver(ctx context.Context, next, has *workv1.ManifestWork, t *template) error {
	staying, _ := p.rememberContents(labelOf(p.set)+"@"+t.Revision, func() ([]workv1.Manifest, error) { return t.spec.Workload.Manifests, nil })
	wanted, _, err := p.successors.find(ctx, has, staying)
	if err != nil {
		return err
	}
	delete(next.Annotations, handover.Annotation)
	if len(wanted) > 0 {
		metav1.SetMetaDataAnnotation(&next.ObjectMeta, handover.Annotation, handover.Encode(wanted.UnsortedList()))
	}
	return nil
}
