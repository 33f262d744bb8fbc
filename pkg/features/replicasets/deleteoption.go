package replicasets

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/equality"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// spreadDeleteOption gives every work the template's deleteOption at once, past the rollout. It changes nothing that runs,
// and a protection that had yet to reach a cluster would protect nothing.
func (s *setSync) spreadDeleteOption(ctx context.Context) error {
	var group errgroup.Group
	group.SetLimit(writesAtOnce)
	hasWritten := false
	for _, own := range s.works {
		for _, work := range own {
			if s.lacksDeleteOption(work) {
				hasWritten = true
				group.Go(func() error { return s.setDeleteOption(ctx, work) })
			}
		}
	}
	err := group.Wait()
	if hasWritten {
		s.readWorks()
	}
	return err
}

func (s *setSync) lacksDeleteOption(work *workv1.ManifestWork) bool {
	return !issuer.IsDetached(work) && !equality.Semantic.DeepEqual(work.Spec.DeleteOption, s.deleteOptionFor(work))
}

// deleteOptionFor takes no protection from a work whose deletion has begun, nor from one to which a person has given it.
func (s *setSync) deleteOptionFor(work *workv1.ManifestWork) *workv1.DeleteOption {
	wanted := s.set.Spec.ManifestWorkTemplate.DeleteOption
	if work.DeletionTimestamp == nil && RevisionIn(work) != "" {
		return wanted
	}
	return widened(work.Spec.DeleteOption, wanted)
}

// widened orphans all that either option does.
func widened(has, wanted *workv1.DeleteOption) *workv1.DeleteOption {
	orphansAll := func(option *workv1.DeleteOption) bool {
		return option != nil && option.PropagationPolicy == workv1.DeletePropagationPolicyTypeOrphan
	}
	rules := orphaningRulesOf(has)
	missing := slices.DeleteFunc(orphaningRulesOf(wanted), func(rule workv1.OrphaningRule) bool { return slices.Contains(rules, rule) })
	switch {
	case orphansAll(has):
		return has
	case orphansAll(wanted):
		return wanted
	case len(missing) == 0:
		return has
	}
	both := *wanted
	both.SelectivelyOrphan = &workv1.SelectivelyOrphan{OrphaningRules: slices.Concat(rules, missing)}
	return &both
}

func orphaningRulesOf(option *workv1.DeleteOption) []workv1.OrphaningRule {
	if option == nil || option.SelectivelyOrphan == nil {
		return nil
	}
	return slices.Clone(option.SelectivelyOrphan.OrphaningRules)
}

func (s *setSync) setDeleteOption(ctx context.Context, work *workv1.ManifestWork) error {
	// The write raises the work's generation, and the work still has the same revision.
	annotations := map[string]string{}
	if revision := RevisionIn(work); revision != "" {
		annotations[revisionAnnotation] = revisionMark(revision, work.Generation+1)
	}
	cause := fmt.Sprintf("ManifestWorkReplicaSet %s gives the work its deleteOption.", caches.KeyOf(s.set))
	return s.issuer.SetDeleteOption(ctx, work, s.deleteOptionFor(work), annotations, cause)
}
