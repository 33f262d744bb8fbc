package replicasets

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

const (
	// revisionAnnotation has REVISION@GENERATION, so that an edit shows without the work's spec in any cache.
	revisionAnnotation = wheelwright.GroupName + "/revision"
)

// template is one revision, ready to send.
type template struct {
	rollout.Change
	spec         *workv1.ManifestWorkSpec
	hasWorkloads bool
}

// newTemplate names the revision by the user's template alone, so that another release's rules start no rollout.
func newTemplate(spec *workv1.ManifestWorkSpec) (*template, error) {
	content, err := json.Marshal(spec)
	t := &template{Change: rollout.Change{Revision: rollout.Hash(content), Content: content}, spec: withHealthRules(spec)}
	t.hasWorkloads = len(t.spec.ManifestConfigs) > len(spec.ManifestConfigs)
	return t, err
}

func (t *template) mark(generation int64) string { return fmt.Sprint(t.Revision, "@", generation) }

func (t *template) isIn(work *workv1.ManifestWork) bool {
	return work != nil && work.DeletionTimestamp == nil && work.Annotations[revisionAnnotation] == t.mark(work.Generation)
}

// revisionIn returns the revision that a work has, or nothing for one that somebody has edited since.
func revisionIn(work *workv1.ManifestWork) string {
	revision, isUnedited := strings.CutSuffix(work.Annotations[revisionAnnotation], fmt.Sprint("@", work.Generation))
	if !isUnedited {
		return ""
	}
	return revision
}

// IsAt reports whether a set's work has a revision, as the hub has sent it.
func IsAt(work *workv1.ManifestWork, revision string) bool { return revisionIn(work) == revision }

// send writes a cluster's work. It has the set's labels, as with Open Cluster Management.
func (p *pass) send(ctx context.Context, placementName, cluster string, has *workv1.ManifestWork, t *template) (err error) {
	set, client := p.set, p.client.WorkV1().ManifestWorks(cluster)
	own := labels.Merge(set.Labels, labels.Set{setLabel: labelOf(set), workv1alpha1.ManifestWorkReplicaSetPlacementNameLabelKey: placementName})
	// These would pass the work off as another feature's.
	delete(own, protocol.IssuerLabel)
	delete(own, kmmhubv1beta1.NameLabel)
	work := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Name: labelOf(set)}, Spec: *t.spec}
	// A rollback does not bring an earlier deleteOption back.
	work.Spec.DeleteOption = set.Spec.ManifestWorkTemplate.DeleteOption
	if has != nil {
		work.ObjectMeta = *has.ObjectMeta.DeepCopy()
		if err := p.noteHandOver(ctx, work, has, t); err != nil {
			return err
		}
	}
	work.Labels = labels.Merge(work.Labels, own)
	metav1.SetMetaDataAnnotation(&work.ObjectMeta, revisionAnnotation, t.mark(work.Generation+1))
	metav1.SetMetaDataAnnotation(&work.ObjectMeta, health.FallbackRulesAnnotation, strconv.FormatBool(t.hasWorkloads))
	if has == nil {
		if work, err = client.Create(ctx, work, metav1.CreateOptions{}); apierrors.IsAlreadyExists(err) {
			return fmt.Errorf("somebody else's ManifestWork has the name %s: delete or rename it", labelOf(set))
		}
	} else if work, err = client.Update(ctx, work, metav1.UpdateOptions{}); err == nil && !t.isIn(work) {
		// It had this spec already, and so has kept its generation.
		work.Annotations[revisionAnnotation] = t.mark(work.Generation)
		work, err = client.Update(ctx, work, metav1.UpdateOptions{})
	}
	if err != nil {
		return fmt.Errorf("cannot write its ManifestWork: %w", err)
	}
	klog.V(1).InfoS("Sent a work", "manifestWork", klog.KObj(work), "revision", t.Revision)
	issuer.Trim(work)
	p.Hub.works.Record(work)
	return nil
}

// worksOf has each cluster's, the oldest first. Open Cluster Management gives its works other names, and a cluster one for each Placement.
func (h *Hub) worksOf(set *workv1alpha1.ManifestWorkReplicaSet, placements []placed) map[string][]*workv1.ManifestWork {
	keys := sets.New[string]()
	for _, work := range caches.Indexed[metav1.Object](h.workInformer, bySet, labelOf(set)) {
		keys.Insert(cache.MetaObjectToName(work).String())
	}
	// The index lacks those that were just made.
	for _, p := range placements {
		for cluster := range p.groups {
			keys.Insert(cluster + "/" + labelOf(set))
		}
	}
	works := map[string][]*workv1.ManifestWork{}
	for _, key := range sets.List(keys) {
		if work := h.works.Get(key); work != nil && work.Labels[setLabel] == labelOf(set) {
			works[work.Namespace] = append(works[work.Namespace], work)
		}
	}
	for _, own := range works {
		slices.SortStableFunc(own, func(a, b *workv1.ManifestWork) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	}
	return works
}
