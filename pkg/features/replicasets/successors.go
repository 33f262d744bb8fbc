package replicasets

import (
	"context"
	"slices"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/handover"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

// successors finds the other sets that want some of one set's objects on a cluster, and have not sent them there yet.
// Once they have, the agent passes the objects from work to work by itself. It serves one sync, and its goroutines.
type successors struct {
	*Controller
	own        *workv1alpha1.ManifestWorkReplicaSet
	candidates func() []candidate

	// awaited are the sets that the sync has found, and clusters those on which it awaits them.
	// Only the sync's own goroutine touches them.
	awaited, clusters sets.Set[string]
}

// candidate is another set. Its clusters are read only if it shares an object.
type candidate struct {
	set     *workv1alpha1.ManifestWorkReplicaSet
	objects contents
	reach   func() reach
}

// reach is where a set is, and where it is meant to be.
type reach struct {
	bound      clusterset.Bound
	placements []placement.Decided
	works      map[string][]*workv1.ManifestWork
}

func (c *Controller) successorsOf(own *workv1alpha1.ManifestWorkReplicaSet) *successors {
	return &successors{
		Controller: c,
		own:        own,
		candidates: sync.OnceValue(func() []candidate { return c.candidatesBeside(own) }),
		awaited:    sets.New[string](),
		clusters:   sets.New[string](),
	}
}

func (c *Controller) candidatesBeside(own *workv1alpha1.ManifestWorkReplicaSet) (all []candidate) {
	for _, set := range c.setInformer.List() {
		if set.UID != own.UID && set.DeletionTimestamp == nil {
			all = append(all, candidate{set: set, objects: c.contentsOfSet(set), reach: sync.OnceValue(func() reach { return c.reachOf(set) })})
		}
	}
	return all
}

// report sets or removes the set's condition.
func (s *successors) report(conditions condition.Writer) {
	withdrawal.ReportSuccessors(conditions, s.awaited, s.clusters)
}

func (c *Controller) reachOf(set *workv1alpha1.ManifestWorkReplicaSet) reach {
	placements := c.cachedPlacements(set)
	return reach{bound: c.fleet.BoundTo(set.Namespace), placements: placements, works: c.worksOf(set, placements)}
}

// wants reports whether a set has chosen a cluster, or is about to.
func (r reach) wants(ctx context.Context, cluster *clusterv1.ManagedCluster) bool {
	isAboutToChoose := func(decided placement.Decided) bool {
		return placement.IsAboutToChoose(ctx, decided.Placement, r.bound, cluster)
	}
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
	return !slices.ContainsFunc(other.reach().placements, func(decided placement.Decided) bool { return len(decided.Groups) > 0 })
}

// find returns those of a work's objects that other sets have yet to send to its cluster, and names those sets.
// It leaves out the objects that the work goes on having.
func (s *successors) find(ctx context.Context, work *workv1.ManifestWork, staying contents) (wanted contents, by []string, _ error) {
	cluster := s.fleet.Clusters.Get(work.Namespace)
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
		unsent, err := s.unsentBy(ctx, other, cluster, leaving.Intersection(other.objects))
		if err != nil {
			return nil, nil, err
		}
		if len(unsent) > 0 {
			wanted = wanted.Union(unsent)
			by = append(by, refOf(other.set))
		}
	}
	return wanted, by, nil
}

// unsentBy returns those of some shared objects that another set means to send to a cluster, and has not sent yet.
func (s *successors) unsentBy(ctx context.Context, other candidate, cluster *clusterv1.ManagedCluster, shared contents) (contents, error) {
	if len(shared) == 0 {
		return nil, nil
	}
	if !other.reach().wants(ctx, cluster) && !s.mayBeStrandedReplacement(other, shared) {
		return nil, nil
	}
	unsent := shared
	for _, theirs := range other.reach().works[cluster.Name] {
		if theirs.DeletionTimestamp != nil {
			continue
		}
		sent, err := s.contentsOfWork(ctx, theirs)
		if err != nil {
			return nil, err
		}
		unsent = unsent.Difference(sent)
	}
	return unsent, nil
}

// withoutAwaited leaves out the works that must stay until another set's has reached their cluster.
func (s *successors) withoutAwaited(ctx context.Context, works []*workv1.ManifestWork) (free []*workv1.ManifestWork, _ error) {
	if len(works) > 0 {
		// This comes first, or a successor's work could arrive between the look and the note.
		s.awaiting.Store(caches.KeyOf(s.own), true)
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
func (s *setSync) noteHandOver(ctx context.Context, next, existing *workv1.ManifestWork, content *template) error {
	// This read cannot fail.
	staying, _ := s.rememberContents(labelOf(s.set)+"@"+content.revision, func() ([]workv1.Manifest, error) {
		return content.spec.Workload.Manifests, nil
	})
	wanted, _, err := s.successors.find(ctx, existing, staying)
	if err != nil {
		return err
	}
	delete(next.Annotations, handover.Annotation)
	if len(wanted) > 0 {
		metav1.SetMetaDataAnnotation(&next.ObjectMeta, handover.Annotation, handover.Encode(wanted.UnsortedList()))
	}
	return nil
}
