package hub

import (
	"context"
	"errors"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// This file decides whether a draft is a new revision. A new name starts the rollout anew, which ends a halt or an undo,
// and takes one of the two places for good revisions. So the name stays unless a cluster would get something else.

// difference is how clusters fare under a draft, compared with the latest revision.
type difference struct {
	// unanswered are the clusters that the revision has nothing for. isAnyAnswered means that there are others too.
	unanswered    sets.Set[string]
	isAnyAnswered bool
	// isChanged means that a cluster gets something else, isBroken that one no longer gets anything, and isMended the opposite.
	isChanged, isBroken, isMended bool
	// changedInputs are those that the changed clusters have read. affectedInputs has those of the broken ones too.
	changedInputs, affectedInputs sets.Set[inputID]
}

func newDifference() *difference {
	return &difference{unanswered: sets.New[string](), changedInputs: sets.New[inputID](), affectedInputs: sets.New[inputID]()}
}

// add takes one cluster's answers, and the inputs that all of the revision's answers rest on.
func (d *difference) add(was, is *answer, common map[inputID]input) {
	if was.fault != nil {
		d.unanswered.Insert(was.cluster.Name)
		d.isMended = d.isMended || is.fault == nil
		return
	}
	d.isAnyAnswered = true
	if is.fault == nil && equality.Semantic.DeepEqual(was.spec, is.spec) {
		return
	}
	read := slices.AppendSeq(slices.Collect(maps.Keys(was.inputs)), maps.Keys(common))
	d.affectedInputs.Insert(read...)
	if is.fault != nil {
		d.isBroken = true
		return
	}
	d.isChanged = true
	d.changedInputs.Insert(read...)
}

// endsHalt reports whether a rollout, which can be nil, has halted only for clusters that could not be sent the revision,
// and one of those now can. The revision has then done no harm.
func (d *difference) endsHalt(stopped *wheelwright.RolloutStatus) bool {
	if stopped == nil || stopped.State != wheelwright.RolloutHalted || !d.isMended {
		return false
	}
	failed := sets.New[string]()
	for _, target := range stopped.Targets {
		if target.Failure != "" || target.Health == wheelwright.TargetLost {
			failed.Insert(target.Name)
		}
	}
	return len(failed) > 0 && d.unanswered.IsSuperset(failed)
}

// stoppedRollout returns the rollout's status if the latest revision is halted or rolled back, and otherwise nil.
func (s *applicationSync) stoppedRollout() *wheelwright.RolloutStatus {
	status := s.rollouts.StatusOf(s.subject(), "")
	isStopped := status.State == wheelwright.RolloutHalted || status.State == wheelwright.RolloutRolledBack
	if !isStopped || s.revision == nil || status.Revision != s.revision.Name {
		return nil
	}
	return &status
}

// nextRevision returns the latest revision, that revision amended by the draft, or the draft under a new name.
func (s *applicationSync) nextRevision(ctx context.Context, draft *revision) (*revision, error) {
	last := s.revision
	if last == nil {
		return draft.named(s.blobKey, "", "")
	}
	if last.hasSourceAndSpecOf(draft) && len(last.differingInputs(draft)) == 0 {
		s.latest = nil
		return last.amendedBy(draft, nil), nil
	}
	latest, err := s.resolveStored(ctx, last, s.latest)
	if errors.Is(err, errRevisionLost) {
		return draft.named(s.blobKey, last.Name, "")
	}
	if err != nil {
		return nil, err
	}
	s.latest = latest

	hasNewBasis, err := s.hasNewBasis(ctx, draft)
	if err != nil {
		return nil, err
	}
	if hasNewBasis {
		return draft.named(s.blobKey, last.Name, "")
	}
	return s.followInputs(ctx, draft)
}

// hasNewBasis reports whether the draft's source and spec make a change by themselves, with the latest revision's inputs.
func (s *applicationSync) hasNewBasis(ctx context.Context, draft *revision) (_ bool, err error) {
	if s.revision.hasSourceAndSpecOf(draft) {
		return false, nil
	}
	moved := s.current
	if len(s.revision.differingInputs(draft)) > 0 {
		withOldInputs := *draft
		withOldInputs.Inputs = s.revision.Inputs
		moved, err = s.newResolution(ctx, s.fetched.files, &withOldInputs)
		if err != nil {
			return false, err
		}
	}
	isClear := func(found *difference) bool { return found.isChanged || found.isBroken }
	found, err := s.compareWithLatest(ctx, moved, isClear)
	if err != nil {
		return false, err
	}
	return isClear(found) || !found.isAnyAnswered || found.endsHalt(s.stoppedRollout()), nil
}

// followInputs is nextRevision for a draft of the same basis. An input that only breaks clusters is no change, and the
// revision keeps what that input had. So a Secret that is deleted and made again is nothing new.
func (s *applicationSync) followInputs(ctx context.Context, draft *revision) (*revision, error) {
	last := s.revision
	if len(last.differingInputs(draft)) == 0 {
		return last.amendedBy(draft, nil), nil
	}
	found, err := s.compareWithLatest(ctx, s.current, func(*difference) bool { return false })
	if err != nil {
		return nil, err
	}
	stopped := s.stoppedRollout()
	if found.endsHalt(stopped) {
		return draft.named(s.blobKey, last.Name, last.Basis)
	}
	if found.isChanged || !found.isAnyAnswered {
		s.hasHeldInputs, err = s.staysStopped(ctx, stopped, last.differingInputs(draft).Intersection(found.changedInputs))
		if err != nil {
			return nil, err
		}
		if !s.hasHeldInputs {
			return draft.named(s.blobKey, last.Name, last.Basis)
		}
	}
	return last.amendedBy(draft, found.affectedInputs), nil
}

// staysStopped reports whether a change of some inputs leaves in place all that sets a stopped revision apart from the good
// one. A rotated certificate must not ship a bad version again. The rollout's status is nil if it has not stopped.
func (s *applicationSync) staysStopped(ctx context.Context, stopped *wheelwright.RolloutStatus, changed sets.Set[inputID]) (bool, error) {
	if stopped == nil || stopped.Fallback == "" {
		return false, nil
	}
	good, err := s.loadRevision(ctx, stopped.Fallback, s.fallback)
	if errors.Is(err, errRevisionLost) {
		return true, nil
	}
	if err != nil {
		return false, err
	}
	s.fallback = good
	return !s.revision.isCorrectedBy(changed, good), nil
}

// isCorrectedBy reports whether a change of some inputs touches what sets the revision apart from a good one.
func (r *revision) isCorrectedBy(changed sets.Set[inputID], good *revision) bool {
	suspects := good.differingInputs(r)
	return r.Basis == good.Basis && (len(suspects) == 0 || len(suspects.Intersection(changed)) > 0)
}

// compareWithLatest goes through the clusters until it has seen enough.
func (s *applicationSync) compareWithLatest(ctx context.Context, next *resolution, isEnough func(*difference) bool) (*difference, error) {
	found := newDifference()
	for _, cluster := range s.concernedClusters() {
		was, err := s.latest.answerFor(ctx, cluster)
		if err != nil {
			return nil, err
		}
		is, err := next.answerFor(ctx, cluster)
		if err != nil {
			return nil, err
		}
		found.add(was, is, s.latest.common)
		if isEnough(found) {
			break
		}
	}
	return found, nil
}

// concernedClusters has those too that are not chosen and still have a work. They can come back, and a change that they
// then get must not pass for a revision that has proved itself.
func (s *applicationSync) concernedClusters() []*clusterv1.ManagedCluster {
	clusters := slices.Clone(s.clusters)
	for name := range s.works {
		if cluster := s.fleet.Clusters.Get(name); cluster != nil && s.answers[name] == nil {
			clusters = append(clusters, cluster)
		}
	}
	return clusters
}
