package agent

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

const (
	// A list that is cut off tries again every resumePause, until no work has arrived for resumeLimit.
	resumePause = 500 * time.Millisecond
	resumeLimit = 3 * time.Minute
	// A list asks for more works at once while they take less than quickBatch, and for fewer when they take longer.
	quickBatch  = time.Second
	widestBatch = 8
)

// workSource lists and watches the hub's works for an informer, over a link that may be slow and may break. An informer
// lists again after each cut, and a plain list that takes longer than the link stays up would never arrive. This source
// keeps the works that it has had, lists only metadata, and reads what has changed one work at a time.
type workSource struct {
	client   workv1client.ManifestWorkInterface
	metadata metadata.ResourceInterface

	mutex sync.Mutex
	// known has the latest revision of each work that has arrived or been written. The informer shares the objects.
	known map[string]*workv1.ManifestWork
	// writing has, by name, a channel that is closed when the agent's write to the work has ended.
	writing sync.Map
	// hasTriedWholeList belongs to the informer's goroutine.
	hasTriedWholeList bool
}

func (s *workSource) newInformer(indexers cache.Indexers) cache.SharedIndexInformer {
	source := &cache.ListWatch{ListWithContextFunc: s.list, WatchFuncWithContext: s.watch}
	return cache.NewSharedIndexInformer(cache.ToListWatcherWithWatchListSemantics(source, s), &workv1.ManifestWork{}, 0, indexers)
}

// IsWatchListSemanticsUnSupported keeps client-go from streaming the list, which would be neither compressed nor resumed.
func (*workSource) IsWatchListSemanticsUnSupported() bool { return true }

func (s *workSource) get(name string) *workv1.ManifestWork {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.known[name]
}

// note takes a work that has arrived or been written, unless a later revision is known.
func (s *workSource) note(work *workv1.ManifestWork) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if known := s.known[work.Name]; known == nil || !store.Newer(known.ResourceVersion, work.ResourceVersion) {
		s.known[work.Name] = work
	}
}

func (s *workSource) forgetWhere(isOutdated func(name string, work *workv1.ManifestWork) bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	maps.DeleteFunc(s.known, isOutdated)
}

// fetch reads one work, and notes it. One that is gone is no error.
func (s *workSource) fetch(ctx context.Context, name string) error {
	work, err := s.client.Get(ctx, name, metav1.GetOptions{})
	if err == nil {
		s.note(trimmed(work))
	}
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

func (s *workSource) list(ctx context.Context, asked metav1.ListOptions) (runtime.Object, error) {
	options := metav1.ListOptions{ResourceVersion: asked.ResourceVersion}
	if !s.hasTriedWholeList {
		s.hasTriedWholeList = true
		return s.listWhole(ctx, options)
	}
	for {
		listed, err := s.metadata.List(ctx, options)
		if err != nil {
			return nil, err
		}
		wasCut, err := s.fetchAll(ctx, s.findChanged(listed.Items))
		if err != nil {
			return nil, err
		}
		// During a cut the hub may have been restored, so the metadata is listed once more.
		if !wasCut {
			return s.knownList(listed), nil
		}
	}
}

// listWhole is the one request that a good link needs at the agent's start.
func (s *workSource) listWhole(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	list, err := s.client.List(ctx, options)
	if err != nil {
		return nil, err
	}
	var names metav1.PartialObjectMetadataList
	names.ResourceVersion = list.ResourceVersion
	for _, work := range list.Items {
		s.note(trimmed(&work))
		names.Items = append(names.Items, metav1.PartialObjectMetadata{ObjectMeta: work.ObjectMeta})
	}
	return s.knownList(&names), nil
}

// findChanged forgets the works that are not exactly as listed, since a restored hub has older ones. It names those to fetch.
func (s *workSource) findChanged(listed []metav1.PartialObjectMetadata) (changed []string) {
	isCurrent := make(map[string]bool, len(listed))
	for _, item := range listed {
		isCurrent[item.Name] = isSameRevision(s.get(item.Name), &item)
		if !isCurrent[item.Name] {
			changed = append(changed, item.Name)
		}
	}
	s.forgetWhere(func(name string, _ *workv1.ManifestWork) bool { return !isCurrent[name] })
	return changed
}

// isSameRevision takes a known work, or nil.
func isSameRevision(known *workv1.ManifestWork, other metav1.Object) bool {
	return known != nil && known.UID == other.GetUID() && known.ResourceVersion == other.GetResourceVersion() &&
		known.Generation == other.GetGeneration()
}

// fetchAll goes on across cuts. The informer's own retries would soon be a minute apart, and miss the time that the link is up.
func (s *workSource) fetchAll(ctx context.Context, names []string) (wasCut bool, _ error) {
	lastArrival := time.Now()
	for width := 1; len(names) > 0; {
		batch := names[:min(width, len(names))]
		started := time.Now()
		err := s.fetchBatch(ctx, batch)
		if err == nil {
			lastArrival = time.Now()
			names = names[len(batch):]
			width = nextWidth(width, time.Since(started))
			continue
		}
		if !isUnanswered(err) || apierrors.IsUnauthorized(err) || time.Since(lastArrival) > resumeLimit {
			return wasCut, err
		}
		wasCut = true
		width = 1
		select {
		case <-ctx.Done():
			return wasCut, ctx.Err()
		case <-time.After(resumePause):
		}
	}
	return wasCut, nil
}

func nextWidth(width int, took time.Duration) int {
	if took < quickBatch {
		return min(2*width, widestBatch)
	}
	return max(width/2, 1)
}

func (s *workSource) fetchBatch(ctx context.Context, names []string) error {
	var requests errgroup.Group
	for _, name := range names {
		if s.get(name) == nil {
			requests.Go(func() error { return s.fetch(ctx, name) })
		}
	}
	return requests.Wait()
}

// knownList returns a list whose items are the known objects themselves, so that no work is in memory twice.
func (s *workSource) knownList(listed *metav1.PartialObjectMetadataList) runtime.Object {
	list := &metav1.List{ListMeta: metav1.ListMeta{ResourceVersion: listed.ResourceVersion}}
	for _, item := range listed.Items {
		if work := s.get(item.Name); work != nil {
			list.Items = append(list.Items, runtime.RawExtension{Object: work})
		}
	}
	return list
}

// hasLargeWork reports whether some work is too large to be sent again with each change of its status.
func (s *workSource) hasLargeWork() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.ContainsFunc(slices.Collect(maps.Values(s.known)), isLarge)
}
